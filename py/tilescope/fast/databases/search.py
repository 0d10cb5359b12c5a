"""Prove the shortest solution of a board of up to 16 cells, on the pattern search kernel."""

from collections.abc import Sequence
from itertools import pairwise
from weakref import WeakKeyDictionary

from tilescope.fast.constructive import construct
from tilescope.fast.databases.automaton import DIRECTIONS
from tilescope.fast.databases.groups import View, proof_views
from tilescope.fast.databases.iteration import iterate
from tilescope.fast.databases.rules import LANE_BITS, signed, write_rules
from tilescope.fast.databases.tables import lookups_for
from tilescope.fast.engines import Machine
from tilescope.fast.findings import Findings
from tilescope.fast.geometry import goal_cells, symmetries
from tilescope.fast.machines import Kernel
from tilescope.fast.steps import Steps
from tilescope.fast.store import TableStore
from tilescope.puzzles.board import Board

# As in the kernel.
ROOT_STATE = (1 << 13) - 1  # the last of the automaton's, which no board needs
SLACK_SHIFT = 48

SEARCH = Kernel("pattern_search")

# What each machine was last set up for.
_purposes: WeakKeyDictionary[Machine, object] = WeakKeyDictionary()


def prove(
    start: Board,
    goal: Board,
    store: TableStore,
    findings: Findings,
    kernel: Kernel = SEARCH,
    route: Sequence[int] | None = None,
) -> Steps[None]:
    """Raise the lower bound an iteration at a time. A route to the goal, however long, saves making one."""
    route = route or (yield from construct(start, goal))
    views = proof_views(goal.rows, goal.cols, goal.blank)
    lookups = yield from lookups_for(views, store)
    with (yield from kernel.borrow()) as machine:
        purpose = goal.rows, goal.cols, goal.blank
        if _purposes.get(machine) != purpose:
            _purposes[machine] = None
            yield from write_rules(machine, goal, views, lookups)
            _purposes[machine] = purpose
        _write_goal(machine, views)
        orders, estimates = _walk_to_start(machine, goal, route, len(views))
        findings.lower_bound = max(findings.lower_bound, *estimates)
        _write_root(machine, start, goal)
        while not findings.optimal:
            threshold = findings.lower_bound
            slacks = [(threshold - h) // 2 << SLACK_SHIFT for h in estimates]
            machine.write("orders", [slack | word for slack, word in zip(slacks, orders, strict=True)])
            if (yield from iterate(machine, threshold, findings)):
                findings.offer([start.blank, *machine.read("path", threshold, 1)])
            else:
                findings.lower_bound = threshold + 2  # All solutions have the same parity.


def _write_goal(machine: Machine, views: tuple[View, ...]) -> None:
    """Give slot 0 the goal's words. Every group is in its first order, and needs no detour."""
    lanes = [[sum(1 << cell for cell in group.pattern.cells) for group in view] for view in views]
    machine.write("covers", [sum(cells << at * LANE_BITS for at, cells in enumerate(each)) for each in lanes])


def _walk_to_start(
    machine: Machine, goal: Board, route: Sequence[int], view_count: int
) -> tuple[list[int], list[int]]:
    """The start's orders and its h in each view.

    The tables tell only whether a move raises h or lowers it, so this walks a route back from the goal.
    """
    directions = {down * goal.cols + right: number for number, (down, right) in enumerate(DIRECTIONS)}
    tiles, moves = list(range(len(goal.tiles))), []
    for target, source in pairwise(reversed(route)):
        tiles[target] = tiles[source]
        moves.append(tiles[target] << 6 | source << 2 | directions[source - target])
    machine.write("nodes", moves)
    machine.write("orders", [len(moves) << SLACK_SHIFT] * view_count)
    machine.call("follow", len(moves))
    words = [divmod(word, 1 << SLACK_SHIFT) for word in machine.read("orders", view_count)]
    # Each rise took one from the slack, so what is left counts the falls.
    return [orders for _, orders in words], [len(moves) - 2 * falls for falls, _ in words]


def _write_root(machine: Machine, start: Board, goal: Board) -> None:
    tiles = goal_cells(start, goal)
    machine.write("boards", [signed(sum(tile << cell * 4 for cell, tile in enumerate(tiles)))])
    # Where a board is its own mirror image, a solution's mirror image is one too, so try one first move.
    mirrors = [
        image
        for image in symmetries(goal.rows, goal.cols)
        if image[start.blank] == start.blank and all(tiles[image[at]] == image[tiles[at]] for at in image)
    ]
    exits = machine.read("exits", machine.read("exit_counts", 1, start.blank)[0], start.blank * 4)
    kept = [way for way in exits if all(image[way >> 2 & 15] >= way >> 2 & 15 for image in mirrors)]
    machine.write("exits", kept, ROOT_STATE * 4)
    machine.write("exit_counts", [len(kept)], ROOT_STATE)
    # The root is its own parent, by a move of the blank that changes nothing.
    machine.write("nodes", [ROOT_STATE << 44 | goal.blank << 6])
