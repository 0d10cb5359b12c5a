"""Heuristics that add up a price for each tile alone. The blank is never priced."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from operator import getitem

from tilescope.heuristics.base import TILE_PUZZLES, Building, Estimate, Heuristic, Working
from tilescope.heuristics.jewel_tour import build_open_tour, explain_open_tour
from tilescope.puzzles.maze.problem import MazeProblem
from tilescope.puzzles.packing import MOVE_BASE
from tilescope.puzzles.problem import State, tidy
from tilescope.puzzles.tiles import TileProblem

Measure = Callable[[int, int], float]
"""A tile's price, from how many rows and columns it is from its place."""


def _steps(rows: int, cols: int) -> float:
    return rows + cols


def _away(rows: int, cols: int) -> float:
    return 1 if rows or cols else 0


def _price(measure: Measure, problem: TileProblem, cell: int, tile: int) -> float:
    if not tile:
        return 0
    cols, home = problem.goal_board.cols, problem.homes[tile]
    return problem.weights[tile] * measure(abs(cell // cols - home // cols), abs(cell % cols - home % cols))


class _WholePrices:
    """Whole numbers add up exactly, so a move need only correct the price of the tile that it slid."""

    def __init__(self, prices: list[list[float]]) -> None:
        self._prices = prices

    def __call__(self, state: State) -> float:
        return sum(map(getitem, self._prices, state))

    def adjust(self, parent_h: float, move: int, child: Sequence[int]) -> float:
        target, prices = move % MOVE_BASE, self._prices
        tile = child[target]
        return parent_h + prices[target][tile] - prices[move // MOVE_BASE][tile]


def _build(measure: Measure, problem: TileProblem) -> Building:
    prices = []
    for cell in range(len(problem.start)):
        prices.append([_price(measure, problem, cell, tile) for tile in range(len(problem.weights))])
        yield None
    if all(isinstance(price, int) for price in prices[0]):
        return _WholePrices(prices)
    return lambda state: tidy(sum(map(getitem, prices, state)))


def _explain(measure: Measure, what: str, problem: TileProblem, state: State) -> Working:
    prices = {cell: _price(measure, problem, cell, tile) for cell, tile in enumerate(state)}
    badges = {cell: f"{tidy(round(price, 2))}" for cell, price in prices.items() if price}
    total = tidy(round(sum(prices.values()), 2))
    terms = " + ".join(badges.values()) + " = " if 1 < len(badges) <= 24 else ""
    weighed = ", times its weight" if problem.move_costs != {1} else ""
    arrows = tuple((cell, problem.homes[state[cell]]) for cell in badges)
    return Working(f"{what}{weighed}: {terms}{total}.", badges, () if measure is _away else arrows)


def build_manhattan(problem: TileProblem | MazeProblem) -> Building:
    return build_open_tour(problem) if isinstance(problem, MazeProblem) else _build(_steps, problem)


def explain_manhattan(problem: TileProblem | MazeProblem, state: State) -> Working:
    if isinstance(problem, MazeProblem):
        return explain_open_tour(problem, state)
    return _explain(_steps, "Each tile's rows plus columns from its place", problem, state)


def _build_zero(_problem: object) -> Estimate:
    return lambda _state: 0


MANHATTAN = Heuristic(
    "manhattan",
    "Manhattan distance",
    "Adds up the rows and columns between each tile and its place, as if tiles could slide through one "
    "another. In a maze it is the shortest round of the missing colours with the walls taken away.",
    build_manhattan,
    explain_manhattan,
    puzzles=(*TILE_PUZZLES, "maze"),
)
MISPLACED = Heuristic(
    "misplaced",
    "Misplaced tiles",
    "Counts the tiles that are not in their place, as if each could jump there in one move. "
    "The blank is not a tile, so it is not counted.",
    partial(_build, _away),
    partial(_explain, _away, "One for each tile out of place"),
    aliases=("hamming",),
    puzzles=TILE_PUZZLES,
)
EUCLIDEAN = Heuristic(
    "euclidean",
    "Euclidean distance",
    "Adds up each tile's straight-line distance from its place. Tiles cannot move diagonally, "
    "so it is never above Manhattan distance and guides the search less well.",
    partial(_build, math.hypot),
    partial(_explain, math.hypot, "Each tile's straight-line distance from its place"),
    puzzles=TILE_PUZZLES,
)
ZERO = Heuristic(
    "zero",
    "Zero",
    "Estimates 0 everywhere. It never overestimates and never helps: with it, A* is uniform-cost search.",
    _build_zero,
    lambda _problem, _state: Working("This heuristic is 0 for every state."),
    puzzles=(),
)
