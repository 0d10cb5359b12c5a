"""From the page's description of a puzzle and a heuristic to the solver's own objects."""

from typing import Any, TypeAlias, TypedDict, cast

from tilescope.errors import InputError
from tilescope.heuristics.base import Heuristic
from tilescope.puzzles.kinds import KINDS
from tilescope.puzzles.problem import Problem
from tilescope.puzzles.tiles import TILES, TileProblem
from tilescope.search.options import Options

OptionsRequest: TypeAlias = dict[str, str | float | bool | None]
"""Some of the fields of Options."""


class PuzzleRequest(TypedDict, total=False):
    """A maze's lines, a graph's plain form, a problem's code, or else a start, a goal and perhaps weights."""

    maze: list[str]
    graph: str
    own: str
    start: str
    goal: str
    weights: list[float] | None


def options_from(options: OptionsRequest) -> Options:
    return Options(**cast(dict[str, Any], options))


def problem_from(puzzle: PuzzleRequest) -> Problem:
    kind = next((kind for kind in KINDS.values() if kind.family in puzzle), TILES)
    return kind.load(puzzle)


def tiles_from(puzzle: PuzzleRequest) -> TileProblem:
    problem = problem_from(puzzle)
    if not isinstance(problem, TileProblem):
        raise InputError("This part of Learn works only with sliding tiles.")
    return problem


def problem_to_search(puzzle: PuzzleRequest) -> Problem:
    """Unlike problem_from, it runs a problem's code. The page asks for that only of a disposable worker."""
    if "own" not in puzzle:
        return problem_from(puzzle)
    from tilescope.service.own_checks import checked_problem

    return checked_problem(puzzle["own"])


def custom_heuristic(source: str, problem: Problem) -> Heuristic:
    """The user's own heuristic. The page sends one only to a disposable worker."""
    from tilescope.service.own_heuristic import heuristic_from

    return heuristic_from(source, problem)
