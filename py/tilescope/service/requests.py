"""From the page's description of a puzzle and a heuristic to the solver's own objects."""

from typing import Any, TypeAlias, TypedDict, cast

from tilescope.heuristics.base import Heuristic
from tilescope.puzzles.board import from_plain
from tilescope.puzzles.maze import Maze
from tilescope.puzzles.maze.problem import MazeProblem
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.options import Options

OptionsRequest: TypeAlias = dict[str, str | float | bool | None]
"""Some of the fields of Options."""


class PuzzleRequest(TypedDict, total=False):
    """A maze's lines, or else a start, a goal and perhaps weights."""

    maze: list[str]
    start: str
    goal: str
    weights: list[float] | None


def options_from(options: OptionsRequest) -> Options:
    return Options(**cast(dict[str, Any], options))


def problem_from(puzzle: PuzzleRequest) -> TileProblem | MazeProblem:
    if "maze" in puzzle:
        return MazeProblem(Maze.from_lines(puzzle["maze"]))
    start, goal = (from_plain(puzzle[name], labelled=True) for name in ("start", "goal"))
    return TileProblem(start, goal, puzzle.get("weights"))


def custom_heuristic(source: str, problem: TileProblem | MazeProblem) -> Heuristic:
    """The user's own heuristic. The page sends one only to a disposable worker."""
    from tilescope.service.learn_custom import heuristic_from

    return heuristic_from(source, problem)
