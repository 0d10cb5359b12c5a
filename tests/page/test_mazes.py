def test_the_rule_and_the_order_taken_are_stated(profile):
    tab = profile.open("#maze=RAGB&run=1&speed=max")
    assert "Collect one jewel of each colour, in any order." in tab.text("picture-words")
    assert "Order taken: red, green, blue." in tab.text("picture-words")
    assert "To red To green To blue" in tab.text("picture-key")
    assert "Order taken: 2, 1." in profile.open("#maze=*...A*&run=1&speed=max").text("picture-words")


def test_targets_and_dear_ground_are_painted_and_searched(profile):
    tab = (
        profile.open("#maze=A../...&speed=max")
        .do("editor.brush", "*")
        .paint(2)
        .do("editor.brush", "9")
        .paint(1)
    )
    assert tab.board["cells"] == "A9*   " and "maze=A9*/..." in tab.address
    assert (
        "4 moves, cost 4"
        in tab.do("options.set", "algorithm", "bidirectional").do("search.start").result.words
    )


def test_twenty_targets_are_searched_and_no_more_painted(profile):
    tab = profile.open("#maze=A" + "*" * 20 + "./" + "." * 22 + "&run=1&speed=max")
    assert str(tab.result.length) == "20" and tab.do("exports.puzzle").browser.downloads
    assert tab.do("editor.brush", "*").paint(21).board["cells"].count("*") == 20
    assert "up to 20 targets" in tab.text("toast")


def test_the_agent_is_not_painted_over(profile):
    tab = profile.open("#maze=.A./RGB").paint(0, 1, 2)
    assert tab.board["cells"] == "#A#RGB" and "The agent stays" in tab.text("toast")


def test_a_search_puts_the_brush_down(profile):
    tab = profile.open("#maze=.A./RGB&run=1&speed=max").paint(0)
    assert (tab.board["paints"], tab.board["cells"], tab.result.status) == (False, " A RGB", "solved")
    assert tab.do("editor.brush", "#").paint(0).board["cells"] == "#A RGB"


def test_predict_takes_a_maze(profile):
    tab = profile.open("#view=learn&tool=predict&maze=.A.*/....")
    assert (tab.board["quiz"], tab.board["paints"]) == ({"waiting": [0, 2, 5], "taken": [1]}, False)
    assert "Right" in tab.gesture("cell", 2).result.words


def test_learn_generates_a_maze_while_search_holds_a_kind_that_it_does_not_take(profile):
    tab = profile.open("#maze=A../.../..*").do("editor.kind", "own").view("learn").do("learn.tool", "answer")
    before = tab.board["cells"]
    assert tab.do("editor.seed", "7").board["cells"] != before
