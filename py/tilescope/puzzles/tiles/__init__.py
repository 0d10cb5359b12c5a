"""Sliding tiles: the plain puzzle, and the one with weights or several blanks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tilescope.puzzles.board import from_plain
from tilescope.puzzles.kind import EACH_DIRECTION_ONCE, Kind, direction_orders
from tilescope.puzzles.tiles.problem import TileProblem

__all__ = ["TILES", "WEIGHTED", "TileProblem"]


def _load(request: Mapping[str, Any]) -> TileProblem:
    start, goal = (from_plain(request[name], labelled=True) for name in ("start", "goal"))
    return TileProblem(start, goal, request.get("weights"))


TILES = Kind(
    "tiles",
    "tiles",
    "tiles with one blank and no weights",
    heuristic="manhattan",
    orders=direction_orders("blank"),
    order_rule=EACH_DIRECTION_ONCE,
    has_fast_solver=True,
    load=_load,
    sample={"start": "1 2/3 0", "goal": "1 2/3 0"},
)
WEIGHTED = replace(
    TILES,
    name="weighted",
    plural="weighted tiles or several blanks",
    has_fast_solver=False,
    sample={**TILES.sample, "weights": [1, 2, 3]},
)
