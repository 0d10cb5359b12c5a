"""The docs' examples run, and their links lead somewhere."""

import re

import pytest

import tilescope
from tests.library.search import test_algorithms as contracts
from tilescope.heuristics import HEURISTICS
from tilescope.search.algorithms import ALGORITHMS
from tools.environment import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_examples(page):
    names = {}
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, names)
    return names


def test_the_library_examples_run():
    assert run_examples("library.md")["result"].length == 26


def test_the_worked_heuristic_needs_only_its_registry_line(monkeypatch):
    heuristic = run_examples("extending.md")["OUT_OF_ROW"]
    monkeypatch.setitem(HEURISTICS, heuristic.name, heuristic)
    result = tilescope.solve("4 1 0/7 2 3/5 8 6", algorithm="astar", heuristic="out-of-row")
    assert (result.h_start, result.length, result.optimal) == (6, 10, True)


def test_the_worked_algorithm_keeps_the_contracts(monkeypatch):
    algorithm = run_examples("extending.md")["CHEAPEST_MOVE"]
    monkeypatch.setitem(ALGORITHMS, algorithm.name, algorithm)
    for contract in (
        contracts.test_stepping_and_tracing_change_no_count,
        contracts.test_the_search_goes_on_past_the_drawing_limit,
        contracts.test_a_node_limit_gives_the_counts_and_advice,
        contracts.test_an_unsolvable_board_is_refused_without_a_search,
    ):
        contract(algorithm.name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_resolve(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
