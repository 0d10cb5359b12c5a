"""What the first release stored opens whole."""

import json

from tests.page.fake_browser import Profile
from tools.environment import ROOT

STORED = json.loads((ROOT / "tests" / "fixtures" / "storage-release-1.json").read_text(encoding="utf-8"))


def test_games_records_photo_theme_and_code_are_taken_over():
    profile = Profile(STORED)
    tab = profile.open("#view=play")
    for _ in range(2):
        assert (tab.result.start, tab.result.length, tab.board["picture"]) == (
            "7 2 4/5 0 6/8 3 1",
            "3",
            "photo",
        )
        assert tab.browser.game_canvas.calls["usePhoto"] == (STORED["tilescope:play-photo"],)
        assert tab.text("play-aside-words") == "Your 4×4 game is kept, 2 moves in."
        assert tab.text("play-bests") == "3×3 link 2 0:00 1"
        assert tab.attribute("root", "data-theme") == "dark"
        assert tab.app.workspace.heuristic_code.source == "def h(board, goal):\n    return 0  # naïve\n"
        tab.reload()
    assert tab.key("ArrowLeft").do("play.back").result.length == "2"
    # A tab of the first release may still be open, and another copy of the site may have yet to take over.
    assert {key: profile.local[key] for key in STORED} == STORED


def test_an_embedded_game_and_the_code_open_in_a_frame():
    profile = Profile(STORED | {"tilescope:play:7,2,4/5,0,6/8,3,1": STORED["tilescope:play"]})
    frame = profile.open("#view=play&start=7,2,4/5,0,6/8,3,1&goal=first&embed=1", framed=True)
    assert frame.result.length == "3" and "naïve" in frame.app.workspace.heuristic_code.source


def test_a_forgotten_photo_leaves_no_copy():
    profile = Profile(STORED)
    tab = profile.open("#view=play").do("setup.forget").reload()
    assert tab.board["picture"] == "numbers"
    assert not any("data:image" in text for text in profile.local.values())
