"""Sliding tiles: the plain puzzle, and the one with weights or several blanks."""

from dataclasses import replace

from tilescope.puzzles.kind import EACH_DIRECTION_ONCE, Kind, direction_orders
from tilescope.puzzles.tiles.problem import TileProblem

__all__ = ["TILES", "WEIGHTED", "TileProblem"]

TILES = Kind(
    "tiles",
    "tiles",
    "tiles with one blank and no weights",
    heuristic="manhattan",
    orders=direction_orders("blank"),
    order_rule=EACH_DIRECTION_ONCE,
    has_fast_solver=True,
)
WEIGHTED = replace(TILES, name="weighted", plural="weighted tiles or several blanks", has_fast_solver=False)
