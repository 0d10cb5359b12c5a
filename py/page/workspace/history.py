"""Undo and redo, as two stacks of earlier and later states."""

from __future__ import annotations

from typing import Generic, TypeVar

State = TypeVar("State")

MOST_STEPS = 100


class History(Generic[State]):
    def __init__(self) -> None:
        self.earlier: list[State] = []
        self.later: list[State] = []

    def remember(self, state: State) -> None:
        """Call this with the state that is about to be replaced."""
        self.earlier, self.later = self.earlier[1 - MOST_STEPS :] + [state], []

    def undo(self, present: State) -> State:
        self.later.append(present)
        return self.earlier.pop()

    def redo(self, present: State) -> State:
        self.earlier.append(present)
        return self.later.pop()
