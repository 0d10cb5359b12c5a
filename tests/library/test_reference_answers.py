import pytest

import tilescope
from tests.reference import table

CHEAP_KORF = [row for row in table("korf100.tsv") if row["generated"] != "-"]
CHEAP_KORF.sort(key=lambda row: int(row["generated"]))


def figures(result):
    return result.to_json() | {"seconds": 0, "conventions": ""}


@pytest.mark.parametrize("row", table("eight-puzzle.tsv"), ids=lambda row: row["note"])
@pytest.mark.parametrize("algorithm", ["auto", "astar", "idastar", "bidirectional"])
def test_eight_puzzle(row, algorithm):
    result = tilescope.solve(row["start"], row["goal"], algorithm=algorithm)
    assert str(result.length if result.optimal else result.status) == row["optimal"]


@pytest.mark.slow
@pytest.mark.parametrize("row", table("weighted.tsv"), ids=lambda row: row["start"])
def test_weighted_puzzle(row):
    weights = [int(weight) for weight in row["weights"].split()]
    bfs, ucs, astar = (
        tilescope.solve(row["start"], tile_weights=weights, algorithm=name)
        for name in ("bfs", "ucs", "astar")
    )
    assert (bfs.length, bfs.optimal) == (int(row["fewest_moves"]), len(set(weights)) == 1)
    assert (ucs.cost, ucs.optimal) == (astar.cost, astar.optimal) == (int(row["least_cost"]), True)


@pytest.mark.slow
@pytest.mark.parametrize("row", CHEAP_KORF[:2], ids=lambda row: row["id"])
def test_korf_counts_by_the_plain_search_and_the_kernel(row):
    # A depth limit that is never reached keeps the search off the kernel.
    plain = tilescope.solve(row["start"], "first", algorithm="idastar", depth_limit=99)
    kernel = tilescope.solve(row["start"], "first", algorithm="idastar")
    assert (plain.generated, plain.length) == (int(row["generated"]), int(row["optimal"]))
    assert figures(kernel) == figures(plain)


@pytest.mark.parametrize("heuristic", ["manhattan", "linear-conflict"])
@pytest.mark.parametrize("weight", [1, 1.5, 3])
@pytest.mark.parametrize("start", ["8 7 0/6 5 4/3 2 1", "4 1 7 2/0 6 3 5", "1 2/3 0"])
@pytest.mark.parametrize("node_limit", [None, 40])
def test_the_kernel_counts_like_the_plain_search(start, heuristic, weight, node_limit):
    options = {"algorithm": "idastar", "heuristic": heuristic, "weight": weight, "node_limit": node_limit}
    kernel, plain = (
        tilescope.solve(start, order="DRUL", depth_limit=limit, **options) for limit in (None, 999)
    )
    assert figures(kernel) == figures(plain)


def test_expanded_and_visited_differ_by_the_goal():
    result = tilescope.solve("1 3 4/8 0 2/7 5 6", algorithm="astar", ties="oldest")
    assert (result.expanded, result.visited) == (220, 221)


def test_weighted_idastar_solves_a_twenty_four_puzzle_and_claims_nothing():
    start = "3 8 2 4 5/1 6 0 9 14/19 7 12 10 13/11 21 22 23 15/17 16 18 24 20"
    result = tilescope.solve(start, algorithm="idastar", weight=5)
    assert (result.status, result.optimal) == ("solved", False)


def test_the_goal_option_wins_over_a_goal_in_the_text():
    text = "1 0 2\n3 4 5\n6 7 8\n\n0 1 2\n3 4 5\n6 7 8"
    assert tilescope.solve(text).length == 1
    assert tilescope.solve(text, "last").length > 1
