"""The guided lessons: an idea, a guess, an experiment and a way into the workbench."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from page import link as links
from page.catalogue import CATALOGUE, Lesson
from page.context import Context
from page.elements import Element, button, paragraphs, table, tag
from page.learn.tool import BaseTool, figure
from page.link import Field, Link
from page.options.options import Options
from page.puzzles.puzzle import Puzzle
from page.puzzles.tiles.puzzle import TilesPuzzle, tiles_puzzle
from page.remote import learn
from page.screen import Screen
from page.words import number
from page.workspace.draft import Draft, require

if TYPE_CHECKING:
    from tilescope.service.learn import Trial

LESSON_NAMES = [lesson["name"] for lesson in CATALOGUE["lessons"]]


class LessonsDraft(Draft):
    name = "lessons"

    def __init__(self) -> None:
        self.lesson = LESSON_NAMES[0]
        self.guesses: dict[str, int] = {}
        """By lesson."""

    def check(self) -> None:
        require(self.lesson in LESSON_NAMES and all(type(guess) is int for guess in self.guesses.values()))


class Tool(BaseTool):
    name = "lessons"
    failure = "The experiment could not run"
    uses_subject = False

    def __init__(self, context: Context, puzzle: Puzzle, options: Options) -> None:
        super().__init__(context, puzzle, options)
        self.draft = self.workspace.draft(LessonsDraft)
        self._experiment = self.job(self._tried)
        self._trials: list[Trial] = []
        self._tried_for: tuple[str, int | None] | None = None

    @property
    def _lesson(self) -> Lesson:
        return CATALOGUE["lessons"][LESSON_NAMES.index(self.draft.lesson)]

    @property
    def _guess(self) -> int | None:
        return self.draft.guesses.get(self.draft.lesson)

    def follow(self, puzzle: Puzzle, options: Options) -> None:
        super().follow(puzzle, options)
        if self._tried_for != (self.draft.lesson, self._guess):
            self.reset()
            self._tried_for, self._trials = (self.draft.lesson, self._guess), []
            if self._guess is not None:
                self.say("running", "Searching…")
                self._experiment.start(learn.trials, lesson=self.draft.lesson)

    def leave(self) -> None:
        self.reset()
        self._tried_for = None

    def read_link(self, link: Link) -> Callable[[], None]:
        name = link.choice("lesson", LESSON_NAMES, LESSON_NAMES[0])

        def apply() -> None:
            self.draft.lesson = name

        return apply

    def link_fields(self) -> list[Field]:
        return [("lesson", self.draft.lesson)]

    def on_choose(self, name: str) -> None:
        self.draft.lesson = name
        self.context.focus("learn-lesson-title")
        self.context.reveal("learn-lesson-title")

    def on_guess(self, guess: str) -> None:
        self.draft.guesses, self._tried_for = self.draft.guesses | {self.draft.lesson: int(guess)}, None

    def render(self, screen: Screen) -> None:
        if not screen.differs("lesson of", (self._tried_for, self._trials)):
            return
        lesson = self._lesson
        puzzle = tiles_puzzle(lesson["start"], "last", lesson["tile_weights"])
        entries = [
            button("learn_lessons.choose", entry["name"], tag("span", place), entry["title"])
            for place, entry in enumerate(CATALOGUE["lessons"], 1)
        ]
        screen.fill("learn-lesson-list", *entries)
        screen.press("learn-lesson-list", lesson["name"])
        screen.text("learn-lesson-title", lesson["title"])
        screen.fill("learn-lesson-idea", *paragraphs(lesson["idea"]))
        screen.fill(
            "learn-lesson-boards",
            figure(puzzle, lesson["start"], "Start"),
            figure(puzzle, str(puzzle.goal), "Goal"),
        )
        screen.text("learn-lesson-question", lesson["question"])
        screen.fill(
            "learn-guesses",
            *[button("learn_lessons.guess", *entry) for entry in enumerate(lesson["guesses"])],
        )
        screen.press("learn-guesses", str(self._guess))
        screen.fill("learn-lesson-outcome", *(self._outcome(puzzle) if self._trials else ()))

    def _tried(self, trials: list[Trial]) -> None:
        lesson, self._trials = self._lesson, trials
        right = self._guess == lesson["answer"]
        self.judge(
            right, "You guessed right" if right else "Not quite", lesson["guesses"][lesson["answer"]] + "."
        )

    def _outcome(self, puzzle: TilesPuzzle) -> list[Element]:
        lesson = self._lesson
        fields: list[Field] = [("view", "search")]
        fields += puzzle.link_fields + Options(lesson["trials"][-1]).link_fields() + [("run", True)]
        # Following it inside a frame would add to the host page's history.
        target = "_blank" if self.context.embedded else None
        ways = [
            tag(
                "a",
                "Open in the workbench",
                class_="button learn-go",
                href=links.write(fields),
                target=target,
            )
        ]
        for following in LESSON_NAMES[LESSON_NAMES.index(lesson["name"]) + 1 :][:1]:
            ways.append(button("learn_lessons.choose", following, "Next lesson"))
        return [
            _table(self._trials, puzzle.has_costs),
            tag("div", *paragraphs(lesson["moral"] + [lesson["next_step"]]), class_="stack"),
            tag("div", *ways, class_="row wrap"),
        ]


def _table(trials: list[Trial], has_costs: bool) -> Element:
    most, rows = max(trial["expanded"] for trial in trials), []
    for trial in trials:
        bar = tag("div", class_="learn-bar", style=f"width:{100 * trial['expanded'] / most:.1f}%")
        answer = [number(trial["length"]), number(trial["cost"])] if has_costs else [number(trial["length"])]
        row: list[object] = [trial["title"]]
        row.extend(answer + [number(trial["max_frontier"])])
        rows.append(row + [tag("div", number(trial["expanded"]), bar)])
    return table(
        ["Search"], (["Moves", "Cost"] if has_costs else ["Moves"]) + ["Largest frontier", "Expanded"], rows
    )
