"""Right answers with more in them than the states that were asked for."""

import pytest

from tilescope.fast.steps import finish
from tilescope.formats.graph import read_graph
from tilescope.lessons.answers import check_answer
from tilescope.puzzles.board import from_plain, named_goal
from tilescope.puzzles.graph import GraphProblem
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.options import Options

GRAPH = "start: S; goal: G; S -> A 1; S -> B 2; A -> G 9; B -> C 1; C -> G 1; S -> C 7; h A 2; h B 2; h C 1"
BOARDS = ["1 2 3/0 4 5/7 8 6", "1 2 3/4 0 5/7 8 6", "1 2 3/4 5 0/7 8 6"]
OTHER = "0 2 3/1 4 5/7 8 6"


def cause(graph, kind, answer, algorithm="astar"):
    problem = GraphProblem(read_graph(graph).graph)
    return finish(check_answer(problem, Options(algorithm), kind, answer, budget=0)).cause


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("order", "Expand S: A, B, C\nExpand A: G\nExpand B: C\nExpand C: G"),
        ("order", "Step 1: S, children: A, B, C\nStep 2: A, children: G\nStep 3: B, children: C\nStep 4: C"),
        ("order", "S parent=None\nA parent=S\nB parent=S\nC parent=B"),
        ("order", "Expanding S\n  push A\n  push B\nExpanding A\n  push G\nExpanding B\nExpanding C"),
        ("order", "A* from S: S A B C G"),
        ("moves", "Path from S to G: S -> B -> C -> G"),
    ],
)
def test_children_parents_and_headings_are_not_steps(kind, answer):
    assert cause(GRAPH, kind, answer) == "right"


@pytest.mark.parametrize("answer", ["0 2 3 (cost 3)", "0 2 3, total cost 3", "0 2 3 (2 moves)"])
def test_a_cost_is_not_a_numbered_node(answer):
    assert cause("start: 0; goal: 3; 0 -> 2 2; 2 -> 3 1", "moves", answer) == "right"


@pytest.mark.parametrize("form", ["{} parent={}", "Expanding {}\n  child {}", "{}, children: [{}]"])
def test_a_board_may_be_printed_with_its_relatives(form):
    problem = TileProblem(from_plain(BOARDS[0]), named_goal("last", 3, 3))
    answer = "\n".join(form.format(board, OTHER) for board in BOARDS)
    assert finish(check_answer(problem, Options("astar"), "order", answer, budget=0)).right


def test_nodes_may_be_written_as_their_paths():
    assert cause(GRAPH, "order", "S, SA, SB, SBC, SBCG") == "right"
    assert cause(GRAPH, "order", "S\nS-A\nS-B\nS-B-C") == "right"
    assert cause(GRAPH, "order", "S, SB, SA, SBC, SBCG") != "right"
    assert cause("start: S; goal: G; S -> A; A -> G", "order", "S, SA, SAG", "iddfs") == "right"
