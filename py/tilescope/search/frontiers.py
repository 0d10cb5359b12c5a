"""Frontiers: the nodes that wait to be expanded, and which of them goes next.

A node that has stopped waiting, because it was expanded or a cheaper path replaced it, is left where it
is and thrown out when it comes to the front. That is far quicker than finding it.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from operator import attrgetter
from typing import Any

from tilescope.search.node import WAITING, Node
from tilescope.search.recorder import Recorder, Steer

Key = Callable[[Node], Any]
LINE_BYTES = 600
"""What one line of a priority queue takes, in the browser."""


class Frontier(ABC):
    @abstractmethod
    def add(self, node: Node) -> None: ...

    @abstractmethod
    def first(self) -> Node | None:
        """The node that goes next, or None if none waits. It leaves by being expanded or closed."""

    @abstractmethod
    def turn(self, node: Node) -> Any:
        """Sorts a trace's nodes into the order in which they would leave."""


class Queue(Frontier):
    """First in, first out."""

    def __init__(self) -> None:
        self._nodes: deque[Node] = deque()

    def add(self, node: Node) -> None:
        self._nodes.append(node)

    def first(self) -> Node | None:
        nodes = self._nodes
        while nodes and nodes[0].status != WAITING:
            nodes.popleft()
        return nodes[0] if nodes else None

    def turn(self, node: Node) -> Any:
        return node.index


class Stack(Frontier):
    """Last in, first out, so a node's last child is the first to be tried."""

    def __init__(self) -> None:
        self._nodes: list[Node] = []

    def add(self, node: Node) -> None:
        self._nodes.append(node)

    def first(self) -> Node | None:
        nodes = self._nodes
        while nodes and nodes[-1].status != WAITING:
            nodes.pop()
        return nodes[-1] if nodes else None

    def turn(self, node: Node) -> Any:
        return -node.index


class FirstChildStack(Stack):
    """A stack on which each child goes beneath its elder siblings, so that the first is tried first."""

    def add(self, node: Node) -> None:
        at = len(self._nodes)
        while at and self._nodes[at - 1].parent is node.parent:
            at -= 1
        self._nodes.insert(at, node)

    def turn(self, node: Node) -> Any:
        return -node.born, node.index


class PriorityQueue(Frontier):
    """The least key first. Among equal keys, the oldest or the newest.

    Nodes with the same key wait in one line, so the heap holds only the few distinct keys.
    """

    def __init__(self, key: Key, log: Recorder, newest_first: bool = False) -> None:
        self._key, self._log, self._newest_first = key, log, newest_first
        self._keys: list[Any] = []
        self._lines: dict[Any, deque[Node]] = {}

    def add(self, node: Node) -> None:
        key = self._key(node)
        line = self._lines.get(key)
        if line is None:
            line = self._lines[key] = deque()
            heappush(self._keys, key)
            self._log.reserve(LINE_BYTES)
        if self._newest_first:
            line.appendleft(node)
        else:
            line.append(node)

    def first(self) -> Node | None:
        while self._keys:
            line = self._lines[self._keys[0]]
            while line:
                if line[0].status == WAITING:
                    return line[0]
                line.popleft()
            del self._lines[heappop(self._keys)]
            self._log.reserve(-LINE_BYTES)
        return None

    def turn(self, node: Node) -> Any:
        return self._key(node), -node.index if self._newest_first else node.index


class Steered(Frontier):
    """Lets someone else choose the next node, as a student does in Predict."""

    def __init__(self, frontier: Frontier, steer: Steer) -> None:
        self._frontier, self._steer = frontier, steer

    def add(self, node: Node) -> None:
        self._frontier.add(node)

    def first(self) -> Node | None:
        own_choice = self._frontier.first()
        return own_choice and self._steer(own_choice)

    def turn(self, node: Node) -> Any:
        return self._frontier.turn(node)


class LeftToRight:
    """Spells a node's path as a word, with a letter for each child taken, so that words sort as leaves do."""

    def __init__(self, log: Recorder) -> None:
        self._log = log
        self._parent: Node | None = None
        self._children = 0

    def __call__(self, node: Node) -> Any:
        if not hasattr(node, "place"):
            self._children = self._children + 1 if node.parent is self._parent else 0
            self._parent = node.parent
            node.place = node.parent.place + chr(self._children) if node.parent else ""
            self._log.reserve(node.depth)
        return node.place


def priority_queue(log: Recorder, *measures: str) -> PriorityQueue:
    """One that ranks nodes by some of their fields, such as "f", and then by the search's tie rule."""
    ties, rank, sort_key = log.settings.ties, attrgetter(*measures), log.problem.sort_key
    left_to_right = LeftToRight(log)
    keys: dict[str, Key] = {
        "low-h": attrgetter(*measures, "h"),
        "leftmost": lambda node: (rank(node), left_to_right(node)),
        "smallest-state": lambda node: (rank(node), sort_key(node.state), node.g),
    }
    return PriorityQueue(keys.get(ties, rank), log, newest_first=ties in ("low-h", "newest"))
