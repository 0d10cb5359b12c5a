"""A user's code as a heuristic that any search can use."""

from tilescope.heuristics.base import TILE_PUZZLES, Estimate, Heuristic
from tilescope.lessons.heuristic_check.check import Checked
from tilescope.lessons.user_code.function import UserFunction
from tilescope.puzzles.problem import Problem, tidy
from tilescope.puzzles.tiles import TileProblem

NAME, LABEL = "custom", "your heuristic"
_ABOUT = "The function h(board, goal) that you wrote in Learn."


def custom_heuristic(source: str, problem: Problem, checked: Checked | None = None) -> Heuristic:
    """`checked` is a check of this same source. It counts only if it was exhaustive and for this puzzle."""
    if checked is None or not _covers(checked, problem):
        return Heuristic(
            NAME,
            LABEL,
            _ABOUT,
            lambda asked: UserFunction(source, asked),
            puzzles=TILE_PUZZLES,
            admissible=False,
            consistent=False,
        )
    places, values = checked.atlas.places, checked.values

    def build(_asked: Problem) -> Estimate:
        # The guarantee is about the values that were checked, so those are used, and the code is not run.
        return lambda state: tidy(values[places[state]]) if state in places else 0

    return Heuristic(
        NAME,
        LABEL,
        _ABOUT,
        build,
        puzzles=TILE_PUZZLES,
        admissible=checked.report.keeps_optimal,
        consistent=bool(checked.report.consistent.holds),
    )


def _covers(checked: Checked, problem: Problem) -> bool:
    known = checked.atlas.problem
    return (
        checked.report.exhaustive
        and isinstance(problem, TileProblem)
        and (problem.goal_board, problem.weights) == (known.goal_board, known.weights)
    )
