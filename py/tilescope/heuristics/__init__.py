"""The heuristic registry. Menus, the command line's choices and the contract tests follow from it."""

from tilescope.heuristics.base import Heuristic
from tilescope.heuristics.conflict import LINEAR_CONFLICT
from tilescope.heuristics.distance import EUCLIDEAN, MANHATTAN, MISPLACED, ZERO
from tilescope.heuristics.gaschnig import GASCHNIG
from tilescope.heuristics.given import GIVEN
from tilescope.heuristics.jewel_tour import JEWEL_TOUR
from tilescope.heuristics.pattern_database import PATTERN_DATABASE
from tilescope.heuristics.spanning_tree import SPANNING_TREE
from tilescope.heuristics.walking import WALKING_DISTANCE
from tilescope.puzzles.kinds import KINDS

HEURISTICS: dict[str, Heuristic] = {
    heuristic.name: heuristic
    for heuristic in (
        MANHATTAN,
        MISPLACED,
        GASCHNIG,
        LINEAR_CONFLICT,
        WALKING_DISTANCE,
        PATTERN_DATABASE,
        EUCLIDEAN,
        JEWEL_TOUR,
        SPANNING_TREE,
        GIVEN,
        ZERO,
    )
}


def default_heuristic(puzzle: str) -> Heuristic:
    return HEURISTICS[KINDS[puzzle].heuristic]


def heuristic_names() -> dict[str, Heuristic]:
    """Every name that a heuristic answers to."""
    return {name: one for one in HEURISTICS.values() for name in one.names}
