"""From the page's description of a puzzle and a heuristic to the solver's own objects."""

from typing import Any

from tilescope.heuristics.base import Heuristic
from tilescope.puzzles.board import from_plain
from tilescope.puzzles.maze import Maze
from tilescope.puzzles.maze.problem import MazeProblem
from tilescope.puzzles.tiles import TileProblem


def problem_from(puzzle: dict[str, Any]) -> TileProblem | MazeProblem:
    """`puzzle` has "maze", a list of lines, or else "start", "goal" and perhaps "weights"."""
    if "maze" in puzzle:
        return MazeProblem(Maze.from_lines(puzzle["maze"]))
    start, goal = (from_plain(puzzle[name], labelled=True) for name in ("start", "goal"))
    return TileProblem(start, goal, puzzle.get("weights"))


def custom_heuristic(custom: dict[str, Any], problem: TileProblem | MazeProblem) -> Heuristic:
    """The user's own heuristic. The page sends one only to a disposable worker."""
    from tilescope.service.learn_custom import heuristic_from

    return heuristic_from(custom, problem)
