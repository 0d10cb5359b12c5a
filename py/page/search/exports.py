"""The Search view's downloads."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from page.context import Context
from page.puzzles.stage import BaseStage
from page.remote import files, traces
from page.screen import Screen
from page.search.timeline import Timeline
from page.solver.job import Job

if TYPE_CHECKING:
    from page.browser import TreeCanvas
    from tilescope.service.downloads import Download

REPORTS = ("bfs", "ucs", "astar")


class Exports:
    def __init__(
        self, context: Context, timeline: Timeline, tree: TreeCanvas, stage: Callable[[], BaseStage]
    ) -> None:
        self._context, self._timeline, self._tree, self._stage = context, timeline, tree, stage
        self._reports: dict[str, Job[Download]] = {
            algorithm: Job(context.solver, context.download, self._no_report) for algorithm in REPORTS
        }

    def on_picture(self, kind: str) -> None:
        self._tree.save(kind)

    def on_trace(self, kind: str) -> None:
        self._timeline.job.ask(traces.export, self._context.download, kind=kind)

    def on_puzzle(self) -> None:
        self._stage().save_picture(self._timeline.job)

    def on_report(self, algorithm: str) -> None:
        """A report comes from a search of its own, with the default conventions, as on the command line."""
        puzzle = self._context.workspace.puzzle.request()
        self._reports[algorithm].start(files.report, puzzle=puzzle, algorithm=algorithm)

    def render(self, screen: Screen) -> None:
        for algorithm, job in self._reports.items():
            screen.enable("report-" + algorithm, not job.running)

    def _no_report(self, cause: str) -> None:
        self._context.toast("There is no report. " + cause)
