"""The Search view's downloads."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from page.context import Context
from page.puzzles.stage import BaseStage
from page.remote import traces
from page.search.timeline import Timeline

if TYPE_CHECKING:
    from page.browser import TreeCanvas


class Exports:
    def __init__(
        self, context: Context, timeline: Timeline, tree: TreeCanvas, stage: Callable[[], BaseStage]
    ) -> None:
        self._context, self._timeline, self._tree, self._stage = context, timeline, tree, stage

    def on_picture(self, kind: str) -> None:
        self._tree.save(kind)

    def on_trace(self, kind: str) -> None:
        self._timeline.job.ask(traces.export, self._context.download, kind=kind)

    def on_puzzle(self) -> None:
        self._stage().save_picture(self._timeline.job)
