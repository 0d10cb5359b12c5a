import random

import pytest

from tests.page.fake_browser import Profile


@pytest.fixture
def profile():
    """A fresh browser profile. Shuffles and deals are seeded."""
    random.seed(0)
    return Profile()
