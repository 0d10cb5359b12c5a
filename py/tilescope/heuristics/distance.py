"""Heuristics that add up a price for each tile alone. The blank is never priced."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from operator import getitem

from tilescope.heuristics.base import TILE_PUZZLES, Building, Estimate, Heuristic, Working
from tilescope.heuristics.jewel_tour import build_open_tour, explain_open_tour
from tilescope.heuristics.spanning_tree import build_open_tree, explain_open_tree
from tilescope.puzzles.maze import MAZE, MazeProblem
from tilescope.puzzles.packing import MOVE_BASE
from tilescope.puzzles.problem import State, tidy
from tilescope.puzzles.tiles import TileProblem
from tilescope.puzzles.tiles.equal import cells_by_tile, share_places

MOST_SHARED = 16
"""Sharing out places takes cubic time. More equal tiles than this each go to the nearest, which is less."""
REMEMBERED_SHARINGS = 50_000

Measure = Callable[[int, int], float]
"""A tile's price, from how many rows and columns it is from its place."""


def _steps(rows: int, cols: int) -> float:
    return rows + cols


def _away(rows: int, cols: int) -> float:
    return 1 if rows or cols else 0


def _distance(measure: Measure, cols: int, cell: int, home: int) -> float:
    return measure(abs(cell // cols - home // cols), abs(cell % cols - home % cols))


def _homes(measure: Measure, problem: TileProblem, tile: int, cells: Sequence[int]) -> dict[int, int]:
    """Where the tile on each of these cells is going. Equal tiles share out their places at best."""
    distance, places = partial(_distance, measure, problem.goal_board.cols), problem.places[tile]
    if len(places) <= MOST_SHARED:
        return share_places(cells, places, distance)
    return {cell: min(places, key=partial(distance, cell)) for cell in cells}


def _price(measure: Measure, problem: TileProblem, tile: int, cell: int, home: int) -> float:
    return problem.weights[tile] * _distance(measure, problem.goal_board.cols, cell, home)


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


def _build_for_equal_tiles(measure: Measure, problem: TileProblem) -> Estimate:
    @lru_cache(REMEMBERED_SHARINGS)
    def price(tile: int, cells: tuple[int, ...]) -> float:
        return sum(
            _price(measure, problem, tile, *way) for way in _homes(measure, problem, tile, cells).items()
        )

    return lambda state: tidy(sum(price(tile, tuple(cells)) for tile, cells in cells_by_tile(state).items()))


def _build(measure: Measure, problem: TileProblem) -> Building:
    if problem.goal_board.has_repeats:
        return _build_for_equal_tiles(measure, problem)
    prices, homes = [], sorted(problem.homes.items())
    for cell in range(len(problem.start)):
        prices.append([0, *(_price(measure, problem, tile, cell, home) for tile, home in homes)])
        yield None
    if all(isinstance(price, int) for price in prices[0]):
        return _WholePrices(prices)
    return lambda state: tidy(sum(map(getitem, prices, state)))


def _explain(measure: Measure, what: str, problem: TileProblem, state: State) -> Working:
    homes: dict[int, int] = {}
    for tile, cells in cells_by_tile(state).items():
        homes |= _homes(measure, problem, tile, cells)
    prices = {cell: _price(measure, problem, state[cell], cell, homes[cell]) for cell in sorted(homes)}
    badges = {cell: f"{tidy(round(price, 2))}" for cell, price in prices.items() if price}
    total = tidy(round(sum(prices.values()), 2))
    terms = " + ".join(badges.values()) + " = " if 1 < len(badges) <= 24 else ""
    weighed = ", times its weight" if problem.move_costs != {1} else ""
    arrows = tuple((cell, homes[cell]) for cell in badges)
    return Working(f"{what}{weighed}: {terms}{total}.", badges, () if measure is _away else arrows)


def build_manhattan(problem: TileProblem | MazeProblem) -> Building:
    if isinstance(problem, MazeProblem):
        return build_open_tour(problem) if problem.kind == MAZE.name else build_open_tree(problem)
    return _build(_steps, problem)


def explain_manhattan(problem: TileProblem | MazeProblem, state: State) -> Working:
    if isinstance(problem, MazeProblem):
        return (explain_open_tour if problem.kind == MAZE.name else explain_open_tree)(problem, state)
    return _explain(_steps, "Each tile's rows plus columns from its place", problem, state)


def _build_zero(_problem: object) -> Estimate:
    return lambda _state: 0


MANHATTAN = Heuristic(
    "manhattan",
    "Manhattan distance",
    "Adds up the rows and columns between each tile and its place, as if tiles could slide through one "
    "another. In a maze it counts the steps to the target, or round the missing colours or targets, with the "
    "walls taken away.",
    build_manhattan,
    explain_manhattan,
    puzzles=(*TILE_PUZZLES, "maze", "grid", "tour"),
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
