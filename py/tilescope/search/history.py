"""A traced search as it stood after any earlier step. The trace is replayed, so the search pays nothing."""

from array import array

from tilescope.search.node import EXPANDED, REMOVED, WAITING, Node, NodeStatus
from tilescope.search.trace import Trace, status_at_birth

COUNTS = ("generated", "removed", "frontier", "max_frontier", "iterations")


class Replay:
    """Reads a trace forward, keeping each node's status and the counts."""

    def __init__(self, trace: Trace, deepens: bool) -> None:
        self._trace, self._deepens = trace, deepens
        self.step = -1
        self.statuses = bytearray()
        self.waiting: set[int] = set()
        self.revalued: dict[int, float] = {}
        self.counts = dict.fromkeys(COUNTS, 0)
        self._changes_read = self._revaluations_read = 0

    def run_to(self, step: int) -> None:
        """Asking for the same step again takes in whatever has been added to it since."""
        self._read_births(step)
        self._read_changes(step)
        revaluations = self._trace.revaluations
        while self._revaluations_read < len(revaluations):
            node, f, when = revaluations[self._revaluations_read]
            if when > step:
                break
            self.revalued[node] = f
            self._revaluations_read += 1
        self.step, self.counts["frontier"] = step, len(self.waiting)
        self.counts["max_frontier"] = max(self.counts["max_frontier"], len(self.waiting))

    def _read_births(self, step: int) -> None:
        nodes, counts = self._trace.nodes, self.counts
        for index in range(len(self.statuses), len(nodes)):
            node = nodes[index]
            if node.born > step:
                break
            restarts = self._deepens and not node.parent
            counts["iterations"] += restarts
            counts["generated"] += not (restarts and index)  # The start counts once.
            self.statuses.append(status_at_birth(node))
            if self.statuses[index] == WAITING:
                self.waiting.add(index)

    def _read_changes(self, step: int) -> None:
        counts = self.counts
        for index, status, when in self._trace.changes(self._changes_read):
            if when > step:
                break
            self._changes_read += 1
            self.statuses[index] = status
            (self.waiting.add if status == WAITING else self.waiting.discard)(index)
            counts["removed"] += status in REMOVED
            if self._deepens and status == EXPANDED:
                counts["max_frontier"] = max(counts["max_frontier"], self._trace.nodes[index].depth + 1)

    def status(self, node: Node) -> NodeStatus:
        return self.statuses[node.index] if node.index < len(self.statuses) else status_at_birth(node)


class History:
    """The counts after every step, worked out only as far as they are asked for."""

    def __init__(self, trace: Trace, deepens: bool) -> None:
        self._replay = Replay(trace, deepens)
        self._columns = {name: array("i") for name in COUNTS}

    def after(self, step: int) -> dict[str, int]:
        """The step must be one that the trace holds whole."""
        for unread in range(self._replay.step + 1, step + 1):
            self._replay.run_to(unread)
            for name, column in self._columns.items():
                column.append(self._replay.counts[name])
        return {name: column[step] for name, column in self._columns.items()}
