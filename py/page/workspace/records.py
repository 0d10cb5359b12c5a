"""The workspace in storage: small named records, each written only when this tab changes it.

A record goes to the tab's own session storage, which a reload reads, and to local storage, which a new
tab reads. So two tabs can hold two puzzles, and an idle tab never writes over a busy one's work.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from page.workspace.storage import Storage, read_document, write_document

Record: TypeAlias = "dict[str, object]"


class Records:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._saved: dict[str, Record] = {}
        self._refused: set[str] = set()
        self.resumed = storage.read("workspace:puzzles", "session") is not None
        """Whether this tab has shown the page before, and still has what it held then."""

    @property
    def kept(self) -> bool:
        """False while storage is full or denied."""
        return not self._refused

    def load(self, name: str, take: Callable[[Record], None]) -> None:
        """Hand over the stored record, if there is one. `take` raises ValueError to refuse it."""
        key = "workspace:" + name
        text = self._storage.read(key, "session") or self._storage.read(key)
        if text:
            try:
                take(read_document(text))
            except (ValueError, KeyError, TypeError):
                self._storage.set_aside(key, text)

    def assume(self, name: str, record: Record) -> None:
        """Count a record as saved, since it is not this tab's work: it was just loaded, or is a default."""
        self._saved[name] = record
        self._storage.write("workspace:" + name, write_document(record), "session")

    def save(self, name: str, record: Record) -> None:
        if record == self._saved.get(name):
            return
        self._saved[name] = record
        key, text = "workspace:" + name, write_document(record)
        self._storage.write(key, text, "session")
        if self._storage.write(key, text):
            self._refused.discard(name)
        else:
            self._refused.add(name)
