"""The Solve view: enter a real puzzle, then follow the best solution one move at a time."""

from __future__ import annotations

from collections.abc import Callable

from page.catalogue import CATALOGUE
from page.context import Context
from page.elements import button, flag, icon
from page.link import Field, Link
from page.puzzles.registry import read_puzzle
from page.puzzles.tiles.puzzle import TilesPuzzle
from page.remote import files
from page.result import Result
from page.screen import Screen
from page.solve.draft import SolveDraft
from page.solve.entry import Entry
from page.solve.guide import Guide
from page.solve.planner import Planner
from page.view import BaseView
from page.words import counted, number
from tilescope.errors import InputError
from tilescope.puzzles.board import named_goal
from tilescope.puzzles.packing import unpack_move

AUTOPLAY_SECONDS = 1.1
ENTRY_HINT = "Tap or type your puzzle's numbers in reading order, or drag the tiles, or paste."
SLIP_HINT = "Make this board match yours: tap a tile to slide it, or drag to swap. Then press Solve."
NOTATIONS = {
    "tiles": "tile numbers",
    "tile-directions": "the tiles' directions",
    "blank-directions": "the blank's directions",
}


class View(BaseView):
    kinds = ("tiles",)
    parts = ("puzzle", "run")
    gives_answers = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = self.workspace.draft(SolveDraft)
        self.entry = Entry(context, self.draft, self._take_draft)
        self.planner = Planner(context, self._follow_best, self._fail)
        self.guide: Guide | None = None
        """The draft's route, at the draft's place."""
        self._planned = ""
        self._linked_step = 0
        self._autoplay = context.timer(self._play_on)

    @property
    def takes_imports(self) -> bool:
        return True

    @property
    def tiles(self) -> TilesPuzzle:
        return self.workspace.tiles

    @property
    def solving(self) -> bool:
        return self._draft_applies and self.draft.solving

    def controllers(self) -> dict[str, object]:
        return {"solve": self, "entry": self.entry, "editor": self.editors.current}

    def leave(self) -> None:
        self._autoplay.cancel()
        self.planner.job.drop()  # A paused solver holds up to 100 MB, which the next view may need.

    def refresh(self) -> None:
        draft, puzzle = self.draft, self.tiles
        if not self.solving or self._planned != puzzle.link:
            self.planner.clear()
            self._autoplay.cancel()
            self._planned, self.guide = puzzle.link, None
        if self.solving and not draft.has_route and not self.planner.job.alive:
            self.planner.start(puzzle, draft.time_limit)
        if (
            self.solving
            and draft.has_route
            and (self.guide is None or self.guide.solution is not draft.route)
        ):
            self.guide = Guide(puzzle.start, draft.route) if draft.fits(puzzle) else None
            if self.guide is None:
                draft.begin(puzzle.link)
        if self.guide:
            self.guide.go(draft.place)

    def read_link(self, link: Link) -> Callable[[], None]:
        puzzle = read_puzzle(link, self.tiles)
        if puzzle.kind != "tiles":
            raise InputError(
                "Solve takes plain tiles with one blank. Open mazes and weights with view=search."
            )
        seconds = link.number("time-limit", 0.001, 1e6) or CATALOGUE["auto_seconds"]
        run, step, grouped = link.flag("run"), link.whole_number("step", 0, 10**9) or 0, link.flag("grouped")

        def apply() -> None:
            if puzzle == self.workspace.puzzle and (self.solving or self.entry.begun):
                self.workspace.checkpoint()
            self.workspace.set_puzzle(puzzle)
            self.draft.begin(puzzle.link)
            self.draft.time_limit, self.draft.grouped = seconds, grouped
            if puzzle.solvable and (run or step):
                self._solve()
                self._linked_step = step

        return apply

    def address_fields(self) -> list[Field]:
        draft = self.draft
        return self.tiles.link_fields + [
            ("time-limit", None if draft.time_limit == CATALOGUE["auto_seconds"] else draft.time_limit),
            ("grouped", draft.grouped),
            ("step", draft.place if self.solving and draft.place else None),
            ("run", self.solving),
        ]

    def left_out(self) -> list[str]:
        if self.entry.begun:
            return ["The board that you are still entering is left out."]
        if self.guide and not self._proved:
            return ["The link solves the board afresh, and may find another route than yours."]
        return []

    def can_undo(self) -> bool:
        return self.entry.begun or super().can_undo()

    def undo(self) -> None:
        if self.entry.begun:
            self.entry.on_erase()
        else:
            super().undo()

    def on_board(self, gesture: str, one: int | str, other: int) -> None:
        puzzle, guide, slipped = self.tiles, self._shown_guide, self._slipped
        if isinstance(one, str):
            self.on_key("ArrowRight" if guide and one in ("Enter", " ") else one)
        elif guide:
            if not guide.done and one == unpack_move(guide.solution[guide.at])[0]:
                self.on_by("1")
        elif slipped and gesture == "tap" and puzzle.start.push(one):
            self.workspace.set_puzzle(puzzle.with_start(puzzle.start.after(puzzle.start.push(one))))
        elif not self.entry.begun:
            self.editors.current.on_board(gesture, one, other)
        if slipped:  # It is still the board that is being corrected.
            self.draft.puzzle_link = self.tiles.link

    def on_key(self, key: str) -> bool:
        if self._shown_guide and key in ("ArrowRight", "ArrowLeft"):
            self.on_by("1" if key == "ArrowRight" else "-1")
            return True
        return not self.solving and self.context.restrictions.allows("puzzle") and self.entry.type(key)

    def on_size(self, side: str) -> None:
        goal = named_goal(self.tiles.goal_name or "last", int(side), int(side))
        if (goal.rows, goal.cols) != (self.tiles.goal.rows, self.tiles.goal.cols):
            self.workspace.set_puzzle(TilesPuzzle(goal, goal))

    def on_go(self) -> None:
        if self.guide:
            self.on_by("1")
        else:
            self._solve()
            self.context.reveal("board")

    def on_by(self, direction: str) -> None:
        self._autoplay.cancel()
        self._step(int(direction))

    def on_auto(self) -> None:
        if self._autoplay.pending:
            self._autoplay.cancel()
        else:
            self._autoplay.start(0.3)

    def on_grouped(self, grouped: bool) -> None:
        self.draft.grouped = grouped

    def on_stop(self) -> None:
        self.planner.job.pause()
        self.draft.solving = self.draft.has_route

    def on_keep_going(self) -> None:
        self.planner.keep_going(self.tiles, self.draft.time_limit)

    def on_restart(self) -> None:
        self.workspace.checkpoint()
        self.draft.place = 0
        self._follow_best()

    def on_slipped(self) -> None:
        if self.guide:
            self._start_over(self.tiles.with_start(self.tiles.goal.with_tiles(self.guide.tiles)))
            self.draft.slipped = True

    def on_edit(self) -> None:
        self._start_over(self.tiles)

    def on_copy(self, notation: str) -> None:
        self.context.solver.call(
            files.moves,
            lambda text: self.context.copy(text, f"Copied as {NOTATIONS[notation]}."),
            self.context.toast,
            start=self.tiles.start_text,
            solution=self.draft.route,
            notation=notation,
            grouped=self.draft.grouped,
        )

    def render(self, screen: Screen) -> None:
        guide, editor = self._shown_guide, self.editors.current
        for part in ("board", "result", "editor"):
            screen.place(part, "view-solve")
        for name in ("instruction", "following", "solve-back", "solve-auto"):
            screen.show(name, guide)
        for name in ("entry", "entry-editor"):
            screen.show(name, not self.solving)
        screen.show("entry-erase", self.entry.begun)
        screen.text("solve-go", "Next" if guide else "Solve this board")
        screen.check("grouped", self.draft.grouped)
        if guide is None:
            screen.enable("solve-go", self.tiles.solvable and not (self.entry.begun or self.solving))
            editor.render(screen)
            self.entry.render(screen)
            if not self.entry.begun:
                editor.paint(screen)
            return
        guide.render(screen, self.tiles.goal, self.draft.grouped)
        screen.enable("solve-go", not guide.done)
        screen.enable("solve-back", guide.at)
        screen.attribute("solve-auto", "aria-pressed", flag(self._autoplay.pending))
        screen.fill("solve-auto", icon("pause" if self._autoplay.pending else "play"))

    def result(self) -> Result:
        start, planner, draft = self.tiles.start_text, self.planner, self.draft
        if self.entry.begun:
            return Result("idle", start, detail=self.entry.prompt())
        if not self.solving:
            return self.editors.current.idle_result(SLIP_HINT if self._slipped else ENTRY_HINT)
        stop = button("solve.stop", None, "Stop", class_="small")
        if not draft.has_route:
            return Result("running", start, "", planner.activity(), planner.report, [stop])
        length, working = self._best_length, planner.job.running
        headline, actions = (
            f"{counted(length, 'move')}; nothing shorter than {number(draft.lower_bound)}",
            [stop],
        )
        if self._proved:
            headline, detail, actions = counted(length, "move"), "This is the shortest solution.", []
        elif working:
            detail = planner.activity() + " Start whenever you like."
        else:
            detail = "The best found. It is not proved to be the shortest."
            actions = [button("solve.keep_going", None, "Keep going", class_="small")]
        if length < len(draft.route):
            detail = (
                f"That route begins differently from the one of {len(draft.route)} moves that you are on."
            )
            actions.append(button("solve.restart", None, "Start over on it", class_="small"))
            actions.append(button("solve.slipped", None, "Re-plan from here", class_="small"))
        expanded = planner.report["expanded"] if planner.report else None
        figures = {"length": length, "cost": length, "optimal": self._proved, "expanded": expanded}
        return Result("running" if working else "solved", start, headline, detail, figures, actions)

    @property
    def _draft_applies(self) -> bool:
        return self.draft.puzzle_link == self.tiles.link

    @property
    def _slipped(self) -> bool:
        return self._draft_applies and self.draft.slipped

    @property
    def _shown_guide(self) -> Guide | None:
        return self.guide if self.context.restrictions.answer else None

    @property
    def _best_length(self) -> int:
        best = self.planner.solution
        return len(self.draft.route) if best is None else min(len(best), len(self.draft.route))

    @property
    def _proved(self) -> bool:
        return self._best_length == self.draft.lower_bound

    def _take_draft(self) -> None:
        self.editors.finish()
        if not self._draft_applies:
            self.draft.begin(self.tiles.link)

    def _start_over(self, puzzle: TilesPuzzle) -> None:
        self.workspace.checkpoint()
        self.workspace.set_puzzle(puzzle, continuing=True)
        self.draft.begin(puzzle.link)

    def _solve(self) -> None:
        self.editors.finish()
        self.planner.clear()
        self.draft.begin(self.tiles.link)
        self.draft.solving, self.guide, self._linked_step = True, None, 0

    def _follow_best(self) -> None:
        """A better route takes over only if it begins with the moves already made."""
        draft, best, report = self.draft, self.planner.solution, self.planner.report
        if best is None or report is None or not self.solving:
            return
        draft.lower_bound = max(draft.lower_bound, int(report["lower_bound"] or 0))
        made = draft.route[: draft.place]
        if not draft.has_route or (len(best) < len(draft.route) and best[: draft.place] == made):
            draft.route, draft.has_route = best, True
        if self._linked_step and not self.planner.job.running:
            draft.place, self._linked_step = min(self._linked_step, len(draft.route)), 0

    def _fail(self, message: str) -> None:
        if not self.draft.has_route:
            self.draft.solving = False
            self.context.refuse("The solver could not run", message)

    def _step(self, direction: int) -> None:
        if self.guide:
            self.guide.go(self.guide.at + direction * self.guide.span(direction, self.draft.grouped))
            self.draft.place, self._linked_step = self.guide.at, 0
            self._follow_best()

    def _play_on(self) -> None:
        if self.guide and not self.guide.done:
            self._autoplay.start(AUTOPLAY_SECONDS)
            self._step(1)
