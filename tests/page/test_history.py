"""Undo and redo, and Back and Forward."""

import pytest

SMALL = "1 2 3/8 6 7/4 0 5"
TEXTBOOK = "start=7,2,4/5,0,6/8,3,1&goal=first"


@pytest.mark.parametrize(
    "change",
    [
        lambda tab: tab.gesture("drop", 0, 4),
        lambda tab: tab.do("editor.shuffle"),
        lambda tab: tab.do("editor.rows", "4"),
        lambda tab: tab.do("editor.goal", "snail"),
        lambda tab: tab.do("editor.example", "3"),
        lambda tab: tab.do("editor.kind", "maze"),
        lambda tab: tab.follow("#" + TEXTBOOK),
        lambda tab: tab.do("app.import").do("importer.typed", "1 2/0 3").do("importer.use"),
    ],
)
@pytest.mark.parametrize("reloads", [False, True])
def test_every_change_of_the_puzzle_is_undone_and_redone(profile, change, reloads):
    tab = profile.open()
    before = tab.board
    assert tab.attribute("undo", "disabled")
    after = change(tab).board
    assert after != before
    if reloads:
        tab.reload()
    assert tab.key("Ctrl+z").board == before
    assert tab.do("app.redo").board == after
    assert tab.attribute("redo", "disabled")


def test_one_stroke_is_one_step(profile):
    tab = profile.open("#maze=....A/RGB..").paint(0, 1).paint(2, 3)
    assert tab.key("Ctrl+z").board["cells"] == "##  ARGB  "
    assert tab.key("Ctrl+z").board["cells"] == "    ARGB  "


def test_a_view_does_not_undo_what_it_cannot_show_and_a_lock_holds(profile):
    tab = profile.open("#maze=....A/RGB..").paint(0).view("solve").key("Ctrl+z")
    assert tab.view("search").board["cells"] == "#   ARGB  "
    assert tab.follow(f"#{TEXTBOOK}&lock=puzzle").key("Ctrl+z").result.start == "7 2 4/5 0 6/8 3 1"


@pytest.mark.parametrize("action", ["solve.edit", "solve.slipped"])
def test_new_board_in_solve_is_undone_with_the_place(profile, action):
    tab = profile.open("#view=solve&step=5&" + TEXTBOOK).do(action)
    assert not tab.shows("instruction")
    assert tab.key("Ctrl+z").text("instruction-place") == "Move 6 of 26" and tab.shows("instruction")
    assert not tab.key("Ctrl+y").shows("instruction")


@pytest.mark.parametrize("action", ["learn_predict.restart", "learn_predict.new"])
def test_predicts_score_comes_back(profile, action):
    tab = profile.open("#view=learn&tool=predict&start=1,2,3/4,0,6/7,5,8").do("learn_predict.pick", "4")
    assert tab.do(action).text("learn-score") == ""
    assert tab.key("Ctrl+z").text("learn-score") == "Score: 1 of 1 step"


@pytest.mark.parametrize("actions", [["play.restart"], ["setup.open", "setup.start"]])
def test_restart_and_new_game_are_undone(profile, actions):
    tab = profile.open("#view=play&" + TEXTBOOK).key("ArrowUp", "ArrowLeft")
    played = tab.board["tiles"]
    for action in actions:
        tab.do(action)
    fresh = tab.board["tiles"]
    assert tab.result.length == "0"
    assert (tab.key("Ctrl+z").board["tiles"], tab.result.length) == (played, "2")
    assert tab.key("Ctrl+y").board["tiles"] == fresh
    assert tab.key("Ctrl+z").reload().board["tiles"] == played


def test_back_and_forward_move_between_views_and_lose_no_work(profile):
    tab = profile.open().view("solve").gesture("drop", 0, 1).view("play").do("play.search")
    shown = tab.result.start
    for view in ("play", "solve", "search"):
        assert tab.travel(-1).attribute("root", "data-view") == view
    assert tab.result.start == shown
    assert tab.reload().travel(1).attribute("root", "data-view") == "solve"
    assert tab.key("Ctrl+z").result.start == "2 1 3/8 6 7/4 0 5"


def test_back_from_a_link_returns_to_the_puzzle_before_it(profile):
    tab = profile.open().follow("#" + TEXTBOOK).gesture("drop", 0, 1)
    assert tab.travel(-1).result.start == SMALL
    assert tab.travel(1).result.start == "2 7 4/5 0 6/8 3 1"
