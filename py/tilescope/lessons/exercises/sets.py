"""Seeded sets of distinct boards: of an exact optimal depth, or with a search small enough to do by hand."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

from tilescope.errors import InputError, excerpt
from tilescope.formats.text import counted
from tilescope.jobs.sweep import MOST_BOARDS, reachable_count, sweep
from tilescope.jobs.work import Progress, Work, prebuilt, searching, solving_optimally, textbook_plan
from tilescope.puzzles.board import Board, goal_name
from tilescope.puzzles.solvability import scrambled
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.options import Options
from tilescope.search.plan import Plan
from tilescope.search.search import Search

MOST_EXERCISES, MOST_DEPTH, MOST_EXPANDED = 200, 50, 200
SWEPT_CELLS = 320_000
WALKS_PER_BOARD = 200
_LINKED_OPTIONS = (
    *("weight", "order", "ties", "goal_test", "allow_undo"),
    *("depth_limit", "beam_width", "duplicates", "dfs_child"),
)


@dataclass(frozen=True)
class ExerciseSet:
    """With `strict`, a link's exercise accepts only the node that the tie rule picks."""

    goal: Board
    boards: tuple[Board, ...]
    options: Options
    seed: int
    strict: bool = False

    def plan(self, board: Board) -> Plan:
        return textbook_plan(TileProblem(board, self.goal), self.options)

    def link(self, board: Board, site: str = "") -> str:
        """Opens "predict the next node", or Search for an algorithm that has no frontier to pick from."""
        plan = self.plan(board)
        usual = textbook_plan(plan.problem, Options(plan.algorithm.name)).options
        fields = {"view": "learn", "tool": "predict"} if plan.algorithm.taking else {"view": "search"}
        fields |= {"start": str(board), "goal": goal_name(self.goal) or str(self.goal)}
        fields |= {"algorithm": plan.algorithm.name} | (
            {"heuristic": plan.heuristic.name} if plan.informed else {}
        )
        for name in _LINKED_OPTIONS:
            value = getattr(plan.options, name)
            if value != getattr(usual, name) or (name == "duplicates" and self.options.duplicates == value):
                fields[name.replace("_", "-")] = str(int(value) if isinstance(value, bool) else value)
        fields |= {"strict": "1"} if self.strict else {}
        written = "&".join(f"{name}={value}" for name, value in fields.items()).replace(" ", ",")
        return f"{checked_site(site)}#{written}"


def checked_site(site: str) -> str:
    if not site or re.fullmatch(r"https?://[^\s/#]\S*", site):
        return site.partition("#")[0]
    raise InputError(f"The site {excerpt(site)} is not an address that begins with https:// or http://.")


def make_exercises(
    goal: Board,
    options: Options,
    *,
    count: int,
    seed: int,
    depth: int | None = None,
    most_expanded: int | None = None,
    strict: bool = False,
) -> Work[ExerciseSet]:
    """Given `most_expanded` and no depth, each search also expands at least half as many nodes."""
    _check_range("number of boards", count, MOST_EXERCISES)
    _check_range("depth", depth, MOST_DEPTH)
    _check_range("number of expansions", most_expanded, MOST_EXPANDED)
    if depth is None and most_expanded is None:
        raise InputError("Give a depth, a number of expansions, or both.")
    random = Random(seed)

    def randrange(size: int) -> int:
        return int(random.random() * size)  # Only random() is promised to stay the same in every Python.

    plan = textbook_plan(TileProblem(goal, goal), replace(options, node_limit=most_expanded, time_limit=None))
    heuristic = yield from prebuilt(plan)
    least_expanded = ((most_expanded or 0) + 1) // 2 if depth is None else 0
    candidates = yield from _swept(goal, depth, depth or most_expanded or 0, randrange)
    boards: list[Board] = []
    for board in _walked(goal, depth or 0, count, randrange) if candidates is None else candidates:
        progress = Progress("Choosing boards", len(boards) / count)
        yield progress
        problem = TileProblem(board, goal)
        if most_expanded is not None:
            result = yield from searching(Search(problem, plan.options, heuristic=heuristic), progress)
            if result.status != "solved" or result.expanded < least_expanded:
                continue
        if candidates is None:
            best = yield from solving_optimally(problem)
            if not best.optimal or best.length != depth:
                continue
        boards.append(board)
        if len(boards) == count:
            return ExerciseSet(goal, tuple(boards), replace(options, node_limit=None), seed, strict)
    found = "No board" if not boards else f"Only {counted(len(boards), 'board')}"
    raise InputError(
        f"{found} of this kind could be found. Ask for fewer, or change the depth or expansions."
    )


def _check_range(what: str, value: int | None, most: int) -> None:
    if value is not None and not 1 <= value <= most:
        raise InputError(f"The {what} must be from 1 to {most}, not {value}.")


def _swept(
    goal: Board, depth: int | None, deepest: int, randrange: Callable[[int], int]
) -> Work[Iterator[Board] | None]:
    """Every board of the depth in a random order, or None if that depth is too far to sweep."""
    whole = reachable_count(goal) <= MOST_BOARDS and depth is not None
    problem = TileProblem(goal, goal)
    atlas = yield from sweep(problem, MOST_BOARDS if whole else SWEPT_CELLS // len(goal.tiles), deepest)
    if depth is not None and not whole and atlas.costs[-1] <= depth:
        return None
    layers: dict[float, list[int]] = {}
    for place, cost in enumerate(atlas.costs):
        if cost == depth or (depth is None and 0 < cost <= deepest):
            layers.setdefault(cost, []).append(place)

    def drawn() -> Iterator[Board]:
        # Depths are drawn evenly. Otherwise the deepest, which has most boards, would crowd out the rest.
        while layers:
            cost = list(layers)[randrange(len(layers))]
            yield problem.board_of(atlas.states[layers[cost].pop(randrange(len(layers[cost])))])
            if not layers[cost]:
                del layers[cost]

    return drawn()


def _walked(goal: Board, depth: int, count: int, randrange: Callable[[int], int]) -> Iterator[Board]:
    """Distinct ends of random walks. A walk wastes more of its moves the longer it is."""
    seen = set()
    for _ in range(count * WALKS_PER_BOARD):
        board = scrambled(goal, depth + 2 * randrange(1 + depth * depth // 100), randrange)
        if board not in seen:
            seen.add(board)
            yield board
