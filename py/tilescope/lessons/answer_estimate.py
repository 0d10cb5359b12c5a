"""Check a value of h, and look for the slip that would give a wrong one."""

import math
from collections.abc import Iterator

from tilescope.formats.numbers import Number
from tilescope.formats.tables import format_number
from tilescope.heuristics import HEURISTICS
from tilescope.heuristics.base import Heuristic
from tilescope.lessons.starters import STARTERS
from tilescope.lessons.user_code import UserFunction
from tilescope.lessons.verdict import Verdict
from tilescope.lessons.work import Work, building
from tilescope.puzzles.board import GOAL_NAMES, in_order
from tilescope.puzzles.solvability import GOAL_WORDS
from tilescope.puzzles.tiles import TileProblem

_SLOW_TO_BUILD = "pattern-database"


def check_estimate(problem: TileProblem, heuristic: Heuristic, readings: list[Number]) -> Work[Verdict]:
    """Of the answer's readings, the nearest is marked. A rounded answer is right if it has a decimal."""
    value = (yield from building(heuristic, problem))(problem.start)
    claimed, decimals = min(readings, key=lambda reading: abs(reading.value - value))

    def agrees(value: float) -> bool:
        return abs(value - claimed) <= (0.5 * 0.1**decimals if decimals else 0) + 1e-9

    working = heuristic.explain(problem, problem.start).text if heuristic.explain else ""
    truth = f"{heuristic.label} is {format_number(round(value, 4))} here."
    boards = (("The board", str(problem.start_board)), ("The goal", str(problem.goal_board)))
    if agrees(value):
        return Verdict(True, "right", f"{truth} {working}".strip(), boards=boards)

    def wrong(cause: str, how: str) -> Verdict:
        return Verdict(False, cause, f"{truth} {how} {working}".strip(), boards=boards)

    yours = f"You get {format_number(claimed)}"
    blank = _blank_term(heuristic, problem)
    if blank and agrees(value + blank):
        return wrong("blank-counted", f"{yours} by counting the blank, which is not a tile.")
    if (
        heuristic.name == "linear-conflict"
        and not problem.goal_board.has_repeats
        and agrees(_by_pairs(problem))
    ):
        return wrong(
            "pairwise-conflict", f"{yours} by adding 2 for each pair, not each tile that must leave."
        )
    for cause, how, other, variant in _variants(problem, heuristic):
        mistaken = (yield from building(other, variant))(variant.start)
        if agrees(mistaken):
            return wrong(cause, f"{yours} {how}.")
        if other is heuristic and agrees(mistaken + _blank_term(other, variant)):
            return wrong(cause, f"{yours} {how}, and counting the blank.")
    return wrong("wrong", "No common slip gives your value.")


def _blank_term(heuristic: Heuristic, problem: TileProblem) -> float:
    start, goal = problem.start_board, problem.goal_board
    if heuristic.name == "misplaced":
        return sum(not tile and wanted != 0 for tile, wanted in zip(start.tiles, goal.tiles, strict=True))
    if start.blanks > 1:
        return 0  # Blanks have no places of their own to measure from.
    if heuristic.name == "euclidean":
        return math.dist(divmod(start.blank, start.cols), divmod(goal.blank, start.cols))
    return (
        start.distance(start.blank, goal.blank) if heuristic.name in ("manhattan", "linear-conflict") else 0
    )


def _by_pairs(problem: TileProblem) -> float:
    return UserFunction(STARTERS["pairwise-conflict"].source, problem)(problem.start)


def _variants(
    problem: TileProblem, heuristic: Heuristic
) -> Iterator[tuple[str, str, Heuristic, TileProblem]]:
    """(cause, how, heuristic, problem) for the questions that the student may have answered instead."""
    start, goal = problem.start_board, problem.goal_board
    if problem.move_costs != {1}:
        yield "weights-ignored", "by leaving out the tiles' weights", heuristic, TileProblem(start, goal)
    for name in GOAL_NAMES if heuristic.name != _SLOW_TO_BUILD else ():
        other_goal = in_order(goal, name)
        if other_goal != goal:
            how = f"by measuring to the {GOAL_WORDS[name]} goal, {other_goal}"
            yield "other-goal", how, heuristic, TileProblem(start, other_goal, problem.weights[1:])
    for other in HEURISTICS.values():
        if other.name not in (heuristic.name, "zero", _SLOW_TO_BUILD) and not other.refusal(problem):
            yield "other-heuristic", f"with another heuristic: {other.label}", other, problem
