"""The record that a search keeps of itself, for drawing, stepping back and exporting. It only grows.

Step n is the nth node visited. A node is born in the step that makes it, and what happens to it later
is a change.
"""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from tilescope.search.node import DROPPED_AT_BIRTH, VISITED, WAITING, Node, NodeStatus

DRAWING_LIMIT = 320_000
"""Enough for breadth-first search to cover the whole 8-puzzle, duplicates included."""
NO_PARENT = -1


class Change(NamedTuple):
    node: int
    status: NodeStatus
    step: int


class Revaluation(NamedTuple):
    """From this step on, the node's f is this in place of g + h."""

    node: int
    f: float
    step: int


class Trace:
    def __init__(self, limit: int = DRAWING_LIMIT) -> None:
        self.limit = limit
        self.full = False
        self.nodes: list[Node] = []
        self.packed_changes = array("i")
        """The fields of each Change in turn, which takes a fifth of the memory."""
        self.revaluations: list[Revaluation] = []
        self.ends: list[int] = []
        """The last node of the solution in each tree."""

    def add(self, node: Node, step: int) -> None:
        node.index, node.born = len(self.nodes), step
        self.nodes.append(node)

    def change(self, node: Node, step: int) -> None:
        self.packed_changes.extend((node.index, node.status, step))

    def end_at(self, step: int) -> None:
        """The next step never came, so what was done in preparation for it belongs to this one."""
        at = len(self.packed_changes) - 1
        while at > 0 and self.packed_changes[at] > step:
            self.packed_changes[at] = step
            at -= len(Change._fields)
        if self.nodes:
            self.nodes[-1].born = min(self.nodes[-1].born, step)
        self.revaluations[:] = [
            one._replace(step=step) if one.step > step else one for one in self.revaluations
        ]

    def changes(self, first: int = 0) -> Iterator[Change]:
        packed, size = self.packed_changes, len(Change._fields)
        for at in range(first * size, len(packed), size):
            yield Change(packed[at], packed[at + 1], packed[at + 2])

    def visits(self) -> list[Node]:
        """The node of step 1, 2, 3..."""
        return [self.nodes[change.node] for change in self.changes() if change.status in VISITED]


def status_at_birth(node: Node) -> NodeStatus:
    return node.status if node.status in DROPPED_AT_BIRTH else WAITING


def parent_index(node: Node) -> int:
    return node.parent.index if node.parent else NO_PARENT
