"""The estimates that come with a problem."""

import math

from tilescope.errors import InputError, excerpt
from tilescope.heuristics.base import Estimate, Heuristic
from tilescope.puzzles.graph import GraphProblem
from tilescope.puzzles.own import OwnProblem
from tilescope.puzzles.problem import State


def _build(problem: GraphProblem | OwnProblem) -> Estimate:
    def estimate(state: State) -> float:
        h = problem.h(state) if problem.h is not None else 0
        if not hasattr(h, "__float__") or not math.isfinite(h):
            raise InputError(f"h({excerpt(repr(state))}) is {excerpt(repr(h))}, not a finite number.")
        return h

    return estimate


GIVEN = Heuristic(
    "given",
    "Given estimates",
    "The estimates that come with the problem. One that is left out is 0.",
    _build,
    puzzles=("graph", "own"),
    verify=lambda problem: problem.check_estimates(),
)
