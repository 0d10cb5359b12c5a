"""Check my answer, and Set an exercise."""

import json
import re

import pytest

NEAR = "#view=learn&tool=answer&start=1,2,3/0,4,6/7,5,8"
TEXTBOOK = "#view=learn&tool=answer&start=7,2,4/5,0,6/8,3,1&goal=first"


def check(tab, kind, text):
    tab.do("learn_answer.edit", "kind", kind).do("learn_answer.edit", "text", text)
    return tab.do("learn_answer.check").wait(3)


def roles(tab):
    return re.findall(r'"data-role": "(\w+)"', json.dumps(tab.browser.document["learn-run-tree", "children"]))


def test_a_run_is_drawn_with_its_wrong_step(profile):
    tab = check(profile.open(NEAR), "order", "123046758 023146758")
    assert "Board 2" in tab.result.words
    assert sorted(roles(tab)) == ["due", "taken", "waiting", "wrong"]
    assert "f = 1 + 2 = 3" in tab.text("learn-verdict")
    tab.do("learn_answer.edit", "text", "123046758")
    assert not tab.shows("learn-run")
    check(tab, "order", "123046758 876543210")
    assert "stands apart" in tab.text("learn-run-caption")


def test_the_default_conventions_can_be_insisted_on(profile):
    tab = profile.open("#view=learn&tool=answer&start=1,2,3/4,5,6/0,7,8&algorithm=bfs")
    order = "123456078 123456708 123056478"
    assert check(tab, "order", order + " 123456780").result.status == "solved"
    tab.do("learn_answer.edit", "strict", True)
    assert "not under the conventions" in check(tab, "order", order + " 123456780").result.words
    assert "strict=1" in tab.address


@pytest.mark.parametrize(("kind", "text"), [("h", "20"), ("length", "28"), ("order", "724506831 724506831")])
def test_with_answer_0_no_right_value_is_shown(profile, kind, text):
    tab = check(profile.open(TEXTBOOK + "&answer=0"), kind, text)
    shown = tab.result.words + tab.text("learn-verdict") + tab.text("learn-run-tree")
    assert shown.startswith("Not right")
    assert not re.search(r"\b(18|26)\b|Due next", shown)


def test_a_depth_is_not_held_to_a_limit_that_nobody_set(profile):
    tab = profile.open("#view=learn&tool=exercises&start=1,2,3/4,5,6/7,0,8")
    tab.do("learn_exercises.edit", "depth", "12").do("learn_exercises.make").wait(10)
    assert tab.result.words.startswith("6 exercises")
    tab.do("learn_exercises.edit", "most_expanded", "10").do("learn_exercises.make")
    assert "at least 12 expansions" in tab.result.words


@pytest.mark.parametrize(("source", "count"), [("list", 2), ("puzzle", 1), ("graphs", 6)])
def test_exercises_from_each_source_have_links_that_open(profile, source, count):
    tab = profile.open("#view=learn&tool=exercises&start=1,2,3/4,5,6/7,0,8&heuristic=misplaced")
    tab.do("learn_exercises.source", source)
    tab.do("learn_exercises.edit", "list", "1 3 6/4 2 0/7 5 8\n4 1 2/7 0 3/8 5 6")
    tab.do("learn_exercises.make").wait(5)
    links = re.findall(r'(#view[^"]+)"', json.dumps(tab.browser.document["learn-set-boards", "children"]))
    assert len(links) == count
    assert profile.open(links[0]).wait(2).result.status != "invalid"


@pytest.mark.parametrize(
    ("puzzle", "order", "words"),
    [
        ("graph=start:S;goal:G;S--A,1;A--G,2;S--G,5", "S G", "stops as soon as the goal is generated"),
        ("maze=A..*", "(0, 0) (0, 1) (0, 2)", "This is a valid run"),
    ],
)
def test_graphs_and_mazes_are_marked_and_set(profile, puzzle, order, words):
    tab = check(profile.open(f"#view=learn&tool=answer&{puzzle}").wait(2), "order", order)
    assert words in tab.result.words and "taken" in roles(tab)
    tab.do("learn.tool", "exercises").do("learn_exercises.source", "puzzle").do("learn_exercises.make").wait(
        2
    )
    assert tab.result.words.startswith("1 exercise")


WEIGHTED = "#start=5,1,2/4,6,3/7,0,0&goal=last&tile-weights=1,1,1,1,1,1,4&heuristic=misplaced&speed=max"


def test_a_weighted_report_is_of_the_search_on_show_or_says_not(profile):
    tab = profile.open(WEIGHTED + "&run=1").wait(5)
    tab.do("stage.report", "astar").wait(1)
    assert f"states: {int(tab.result.expanded) + 1}\n" in tab.browser.downloads["AStar.txt"].decode()
    assert "not the search on show" not in tab.text("toast")
    assert "not the search on show" in tab.do("stage.report", "ucs").wait(2).text("toast")


def test_a_report_can_be_stopped(profile):
    tab = profile.open(WEIGHTED).do("stage.report", "bfs", wait=False)
    assert tab.text("report-bfs").startswith("Stop BFS.txt")
    assert tab.do("stage.report", "bfs").wait(2).text("report-bfs") == "BFS.txt"
    assert not tab.browser.downloads
