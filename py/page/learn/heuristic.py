"""Write a heuristic and check it. The code runs only on a press, and only in the sandbox worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from page.catalogue import CATALOGUE
from page.context import Context
from page.learn import findings
from page.learn.code import CodePanel
from page.learn.tool import BaseTool, figure, figures
from page.options.options import CUSTOM, USUAL_ALGORITHM, Options
from page.puzzles.puzzle import Puzzle
from page.puzzles.tiles.puzzle import TilesPuzzle
from page.remote import learn_custom
from page.screen import Screen
from page.solver.job import Job
from page.solver.worker import ignore
from page.workspace.compare_setup import CompareSetup

if TYPE_CHECKING:
    from tilescope.service.learn_custom import CheckReply, CodeFault, Finding, HeuristicReport

RIVALS = ["manhattan", "linear-conflict"]


class Tool(BaseTool):
    name = "heuristic"
    failure = "The check could not run"

    def __init__(self, context: Context, puzzle: Puzzle, options: Options) -> None:
        super().__init__(context, puzzle, options)
        self._code = self.workspace.heuristic_code
        self._panel = CodePanel(context, self._code, CATALOGUE["starters"], self.on_check)
        self._check = self.job(self._checked, context.sandbox)
        self._dominance = self.job(self._compared, context.sandbox)
        self._preparation: Job[None] = Job(context.sandbox, ignore, ignore)
        self._prepared_for: object = None
        self._checked_source = ""
        self._report: HeuristicReport | None = None
        self._fault: CodeFault | None = None

    def controllers(self) -> dict[str, object]:
        return super().controllers() | {"learn_code": self._panel}

    def follow(self, puzzle: Puzzle, options: Options) -> None:
        """A check is about the goal and the weights, whatever the start and the method."""
        if _checked_on(puzzle) != _checked_on(self.puzzle):
            self.reset()
        self.puzzle, self.options = puzzle, options
        self._prepare()

    def reset(self) -> None:
        super().reset()
        self._report, self._fault = None, None

    def leave(self) -> None:
        super().leave()
        self._preparation.drop()
        self._prepared_for = None

    def left_out(self) -> list[str]:
        return ["Your code is left out, since a link never carries code. Save it as a file to send it."]

    def on_check(self) -> None:
        if self.working and self._checked_source == self._code.source:
            return
        self.reset()
        self._preparation.drop()
        self._panel.mark(None)
        self._checked_source = self._code.source
        self.say("running", "Checking…")
        self._check.start(learn_custom.check, puzzle=self.puzzle.request(), source=self._checked_source)
        self.context.reveal("learn-status")

    def on_search(self) -> None:
        draft = self.workspace.options
        algorithm = self.options.algorithm["name"] if self.options.informed else USUAL_ALGORITHM
        draft.options = draft.options.changed(algorithm=algorithm, heuristic=CUSTOM)
        self._use_in("search")

    def on_compare(self) -> None:
        setup = self.workspace.draft(CompareSetup)
        self.workspace.checkpoint()
        setup.use([USUAL_ALGORITHM], RIVALS + [CUSTOM], Options({}))
        self._use_in("compare")

    def render(self, screen: Screen) -> None:
        report, fault = self._report, self._fault
        self._panel.render(screen)
        screen.show("learn-check-intro", report is None)
        screen.show("learn-stale", report and self._code.source != self._checked_source)
        if not screen.differs("findings of", (report, fault)):
            return
        if fault and fault["board"]:
            screen.fill(
                "learn-findings", figures(figure(self.puzzle, fault["board"], "The board that h was given"))
            )
        else:
            screen.fill("learn-findings", *(findings.describe(report, self.puzzle) if report else ()))

    def _use_in(self, view: str) -> None:
        self.workspace.set_puzzle(self.puzzle)
        self.workspace.options.offers_custom = True
        self.context.wanted_view = view

    def _prepare(self) -> None:
        """The true distances need no code, so they are worked out while it is being written."""
        sandbox = self.context.sandbox
        wanted = (_checked_on(self.puzzle), sandbox.generation)
        could_not_load = sandbox.state == "failed" and "could not load" in sandbox.ending
        if wanted != self._prepared_for and not (self.working or could_not_load):
            self._prepared_for = wanted
            self._preparation.start(learn_custom.prepare, puzzle=self.puzzle.request())

    def _checked(self, reply: CheckReply) -> None:
        report, fault = reply["report"], reply["fault"]
        self._report, self._fault = report, fault
        if report:
            self.workspace.options.offers_custom = True
            self.say("running", findings.headline(report))
            self._dominance.start(learn_custom.dominance, puzzle=self.puzzle.request())
        elif fault:
            self.say(
                "invalid",
                f"Line {fault['line']}" if fault["line"] else "The code cannot be used",
                fault["reason"],
            )
            if self._checked_source == self._code.source:
                self._panel.mark(fault["line"])
            if fault["out_of_memory"]:
                self.context.sandbox.replace()  # Only ending a worker gives its memory back.

    def _compared(self, dominance: list[Finding]) -> None:
        assert self._report is not None
        report = self._report = self._report.copy()
        report["dominance"] = dominance
        refuted = any(finding["holds"] is False for finding in report["findings"])
        if refuted or report["exhaustive"]:
            self.judge(not refuted, findings.headline(report), report["scope"])
        else:
            self.say("idle", findings.headline(report), report["scope"])


def _checked_on(puzzle: Puzzle) -> object:
    board = cast(TilesPuzzle, puzzle)
    return board.goal, board.weights
