"""The estimates that come with a problem."""

import math

from tilescope.errors import InputError, excerpt
from tilescope.heuristics.base import Estimate, Heuristic
from tilescope.puzzles.own import OwnProblem
from tilescope.puzzles.problem import State


def _build(problem: OwnProblem) -> Estimate:
    def estimate(state: State) -> float:
        h = problem.h(state) if problem.h else 0
        if not hasattr(h, "__float__") or not math.isfinite(h):
            raise InputError(f"h({excerpt(repr(state))}) is {excerpt(repr(h))}, not a finite number.")
        return h

    return estimate


def _verify(problem: OwnProblem) -> tuple[bool, bool]:
    return problem.h is None, problem.h is None


GIVEN = Heuristic(
    "given",
    "the given estimates",
    "The estimates that come with the problem. One that is left out is 0.",
    _build,
    puzzles=("own",),
    verify=_verify,
)
