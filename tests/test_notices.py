import json

import pytest

from tools.site.notices import write_notices


def test_every_entry_has_its_text(tmp_path):
    write_notices(tmp_path)
    notices = (tmp_path / "third-party-notices.txt").read_text(encoding="utf-8")
    assert min(map(len, notices.split("=" * 80))) > 500
    for words in ("PYTHON SOFTWARE FOUNDATION LICENSE", "Damien P. George", "Mozilla Public License", "TOML"):
        assert words in notices


def test_a_package_with_no_licence_fails_the_build(tmp_path):
    (tmp_path / "node_modules/bare").mkdir(parents=True)
    (tmp_path / "package-lock.json").write_text(
        json.dumps({"packages": {"node_modules/bare": {"version": "1"}}})
    )
    with pytest.raises(SystemExit, match="bare comes with no licence text"):
        write_notices(tmp_path, tmp_path)
