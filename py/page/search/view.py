"""The Search view: the puzzle and the options make a search, and the search feeds all that is shown."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from page.context import PLAY, Context
from page.lazy import load
from page.link import Field, Link
from page.options.options import Options, read_options
from page.puzzles.registry import FOLDERS, read_puzzle
from page.puzzles.stage import BaseStage, Moment
from page.result import Result
from page.screen import Screen
from page.search import readout
from page.search.draft import SearchDraft
from page.search.exports import Exports
from page.search.inspector import Inspector
from page.search.layout import Layout
from page.search.own_code import OwnCode, SearchForm
from page.search.player import Player
from page.search.timeline import WATCHABLE_RATE, Timeline
from page.tree import feed_tree
from page.view import BaseView

if TYPE_CHECKING:
    from tilescope.service.searches import SearchReport, SearchRequest

CLICKER_STEPS = {"PageDown": "1", "PageUp": "-1"}


class View(BaseView):
    parts = ("puzzle", "settings", "run", "timeline", "tree", "counts", "inspector", "export")
    gives_answers = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = self.workspace.draft(SearchDraft)
        self.timeline = Timeline(context, self._hear, self._show_step, self._fail)
        self.tree = context.browser.makeTree("tree", "minimap")
        self.tree.listen(self._on_tree)
        context.browser.board.follow(self.tree)
        self.player = Player(context)
        self.inspector = Inspector(context, self.timeline, self.tree)
        self._layout = Layout(context, self.draft, self.tree)
        self._own_code = OwnCode(context)
        self._form = SearchForm(context, self._own_code.draft)
        self._exports = Exports(context, self.timeline, self.tree, lambda: self._stage)
        self._stages: dict[str, BaseStage] = {}
        self._searched = self._request()
        """What the timeline's search is of, which the workspace may since have left behind."""
        self._searched_puzzle = self.puzzle

    @property
    def takes_imports(self) -> bool:
        return True

    @property
    def options(self) -> Options:
        return self.workspace.options.options.suited_to(self.puzzle)

    def controllers(self) -> dict[str, object]:
        return {
            "search": self,
            "editor": self.editors.current,
            "options": self._form,
            "stage": self._stage,
            "layout": self._layout,
            "own_code": self._own_code,
            "player": self.player,
            "inspector": self.inspector,
            "exports": self._exports,
        }

    def leave(self) -> None:
        self.player.pause()
        if self.timeline.report and not (self.timeline.drawn or self.timeline.finished):
            self.timeline.stop()  # A paused fast solver holds up to 100 MB, which the next view may need.
        else:
            self.timeline.pause()

    def refresh(self) -> None:
        self._own_code.refresh()
        step, self.context.wanted_step = self.context.wanted_step, None
        if step is not None:
            self._run_to(step)
        if self._request() != self._searched or self.puzzle.kind != self._searched_puzzle.kind:
            self._clear()
        self.timeline.speed = self.draft.speed if self._searched["draw"] else "max"
        self.timeline.recall_counts()
        self.inspector.refresh(self._searched, self.draft.present)

    def read_link(self, link: Link) -> Callable[[], None]:
        puzzle = read_puzzle(link, self.puzzle)
        options, speed = read_options(link, puzzle), link.speed()
        draw, dropped = link.flag("draw", True), link.flag("dropped")
        present = link.flag("present")
        run, step = link.flag("run"), link.whole_number("step", 0, 10**9)

        def apply() -> None:
            self.workspace.set_puzzle(puzzle)
            self.workspace.options.options = options
            self._own_code.draft.in_use = False
            self.draft.speed, self.draft.draw, self.draft.dropped = speed, draw, dropped
            self.draft.present = present
            self._clear()
            if (run or step is not None) and not puzzle.is_code:
                self._run_to(PLAY if step is None else step)

        return apply

    def address_fields(self) -> list[Field]:
        return self.puzzle.link_fields + self.options.link_fields() + self.draft.link_fields()

    def share_fields(self) -> list[Field]:
        timeline, place = self.timeline, None
        if not timeline.begun or timeline.job.solver is self.context.sandbox:
            return self.address_fields()
        if timeline.drawn:
            # A search finds that it has reached its limit only when it is asked for one step more.
            gave_up = timeline.at_end and not timeline.stopped and not self._solved
            place = timeline.step + 1 if gave_up else timeline.step
        return self.address_fields() + [("step", place), ("run", place is None)]

    def left_out(self) -> list[str]:
        notes = self.puzzle.left_out() + self._own_code.left_out() + self.options.left_out(self.puzzle)
        if self.timeline.stopped:
            notes.append("Your Stop is left out: the link's search can go on.")
        if self.inspector.selected >= 0 or (self.player.replay and self.player.replay.at):
            notes.append("The link leaves out the selected node, and your place in the solution.")
        return notes

    def on_start(self) -> None:
        if self.timeline.busy:
            self.timeline.pause()
        elif self.puzzle.solvable:
            if not self.timeline.begun or self.timeline.at_end:
                self._begin()
            self.timeline.play()
            if not self.context.embedded:  # There a focused tree takes the host page's wheel.
                self.context.focus("tree")
            self._layout.on_watch()

    def on_step(self, steps: str) -> None:
        self._layout.on_watch()
        if self.timeline.begun:
            self.timeline.go_by(int(steps))
        elif int(steps) > 0 and self.puzzle.solvable:
            self._begin()
            self.timeline.go_to(1)

    def on_layer(self, direction: str) -> None:
        if not self.timeline.begun:
            self.on_step(direction)
        elif self.timeline.drawn:
            self.timeline.go_to_layer(int(direction))

    def on_scrub(self, step: str) -> None:
        self.timeline.go_to(int(step))

    def on_stop(self) -> None:
        if self.timeline.report:
            self.timeline.stop()
        else:
            self._clear()

    def on_speed(self, speed: str) -> None:
        self.draft.speed = speed

    def on_draw(self, draw: bool) -> None:
        self.draft.draw = draw

    def on_dropped(self, shown: bool) -> None:
        self.draft.dropped = shown

    def on_zoom(self, factor: str) -> None:
        self.tree.zoom(float(factor))

    def on_picture_zoom(self, factor: str) -> None:
        """A factor of 0 shows the whole puzzle."""
        self.context.browser.board.zoom(float(factor))

    def on_jump(self, where: str) -> None:
        self.tree.jump(where)

    def on_board(self, gesture: str, one: int | str, other: int) -> None:
        if not self._stage.covers_editor(self._moment()):
            self.editors.current.on_board(gesture, one, other)
        elif one in ("ArrowLeft", "ArrowRight"):
            self.player.on_by("1" if one == "ArrowRight" else "-1")
        else:
            self.player.on_to("0")

    def on_idle_drag(self) -> None:
        if self._stage.covers_editor(self._moment()):
            self.context.toast(
                "The board is playing the solution. Tap it to go back to the start, then drag."
            )

    def on_key(self, key: str) -> bool:
        if key in ("l", "L") or (key == "Escape" and self.draft.present):
            self._layout.on_present()
        elif key in CLICKER_STEPS and self.draft.present and self.context.restrictions.allows("run"):
            self.on_step(CLICKER_STEPS[key])
        else:
            return False
        return True

    def render(self, screen: Screen) -> None:
        puzzle, editor = self.puzzle, self.editors.current
        for part in ("board", "result", "editor", "options"):
            screen.place(part, "view-search")
        stage, moment = self._stage, self._moment()
        stage.render(screen, puzzle, moment)
        editor.overlay = stage.overlay(puzzle, moment)
        editor.render_kinds(screen, "kinds")
        editor.render(screen)
        if not stage.paint(screen, puzzle, moment):
            editor.paint(screen)
        self._layout.render(screen, puzzle, stage.is_main_picture, self.timeline.begun)
        readout.render_caption(screen, stage.caption(puzzle, moment), moment.searched)
        self._form.render(screen, puzzle)
        self.draft.render(screen)
        if screen.differs("dropped nodes", self.draft.dropped):
            self.tree.showDropped(self.draft.dropped)
        readout.render(screen, self.timeline, puzzle.solvable)
        self.player.render(screen)
        self._own_code.render(screen, self.timeline.report)
        self.inspector.render(screen, puzzle, self.options, self._stage)

    def result(self) -> Result:
        if self.timeline.begun:
            return readout.result(self.timeline, self.puzzle)
        return self.editors.current.idle_result()

    @property
    def _stage(self) -> BaseStage:
        folder = FOLDERS[self._searched_puzzle.kind]
        if folder not in self._stages:
            self._stages[folder] = load(folder + ".stage").Stage(self.context)
        return self._stages[folder]

    @property
    def _solved(self) -> bool:
        return self.timeline.report is not None and self.timeline.report["status"] == "solved"

    def _request(self) -> SearchRequest:
        puzzle, options = self.puzzle, self.options
        return {
            "puzzle": self.workspace.request_for(puzzle),
            "options": options.request(),
            "draw": self.draft.draw and options.has_steps(puzzle),
            "custom": self.workspace.heuristic_code.source if options.uses_custom else None,
            "search": self._own_code.search_source,
        }

    def _moment(self) -> Moment:
        timeline = self.timeline
        shows_path = timeline.step == timeline.known and self.context.restrictions.answer
        searched, has_selection = timeline.report is not None, self.inspector.selected >= 0
        return Moment(searched, timeline.step, self.player.replay, shows_path, has_selection)

    def _clear(self) -> None:
        self.timeline.clear()
        self.tree.begin("")
        self._stage.clear()
        self.player.load(None)
        self.inspector.clear()
        self._searched, self._searched_puzzle = self._request(), self.puzzle

    def _run_to(self, step: int) -> None:
        if self.puzzle.solvable:
            self._begin()
            if step == PLAY:
                self.timeline.play()
            else:
                self.timeline.go_to(step)

    def _begin(self) -> None:
        self.editors.finish()
        self._layout.on_watch()
        self._clear()
        self.timeline.begin(self._searched)
        self.refresh()

    def _hear(self, report: SearchReport) -> None:
        feed_tree(self.tree, report)
        self._stage.hear(report)
        if "solution" in report:
            self.player.load(self._stage.replay(self._searched_puzzle, report["solution"]))

    def _show_step(self) -> None:
        """The canvas follows every step, which is more often than the page is rendered."""
        timeline = self.timeline
        close_up = (timeline.rate < WATCHABLE_RATE or not timeline.busy) and not timeline.at_end
        self.tree.showStep(timeline.step, close_up, not self.context.restrictions.answer)

    def _fail(self, message: str) -> None:
        was_stopped = self.timeline.stopped
        self._clear()
        if not was_stopped:
            self.context.refuse("The search could not run", message)

    def _on_tree(self, event: str, value: int | str) -> None:
        if isinstance(value, int):
            self.inspector.choose_on_tree(value, reveal=event == "walk")
        elif event == "no-goal":
            self.context.toast(self._why_no_goal())
        elif self.context.restrictions.allows("run"):
            if value == "p":
                self.on_start()
            elif value in ",.":
                self.on_step("1" if value == "." else "-1")
            else:
                self.on_layer("1" if value == "]" else "-1")
        self.context.changed(urgent=True)

    def _why_no_goal(self) -> str:
        if self._solved and not self.context.restrictions.answer:
            return "This link hides the answer."
        return (
            "This search did not reach the goal."
            if self.timeline.at_end
            else "The goal has not been reached yet."
        )
