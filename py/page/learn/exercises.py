"""Set an exercise: a seeded set of boards, with links, a worksheet and an answer key."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from page.context import Context
from page.elements import tag
from page.learn.tool import BaseTool, figure
from page.link import Field, Link
from page.numbers import read_count
from page.options.options import Options
from page.puzzles.puzzle import Puzzle
from page.remote import learn
from page.screen import Screen
from page.words import counted
from page.workspace.draft import Draft

if TYPE_CHECKING:
    from tilescope.service.learn import ExerciseSet

# (the field, its name in a message, least, most, whether it may be left empty)
NUMBERS = (
    ("count", "number of boards", 1, 200, False),
    ("seed", "seed", 0, 10**9, False),
    ("depth", "optimal depth", 1, 50, True),
    ("most_expanded", "most expansions", 1, 200, True),
)
TEXTS = [number[0] for number in NUMBERS] + ["title"]
USUAL_TITLE = "Search by hand"
LONGEST_TEXT = 200


class ExercisesDraft(Draft):
    """The form as it was typed. Its numbers are read when the set is made."""

    name = "exercises"

    def __init__(self) -> None:
        self.count, self.seed, self.depth, self.most_expanded = "6", "1", "", "10"
        self.title = USUAL_TITLE
        self.strict = False


class Tool(BaseTool):
    name = "exercises"
    failure = "That set cannot be made"

    def __init__(self, context: Context, puzzle: Puzzle, options: Options) -> None:
        super().__init__(context, puzzle, options)
        self.draft = self.workspace.draft(ExercisesDraft)
        self._making = self.job(self._made)
        self._set: ExerciseSet | None = None
        self._link_wants_set = False

    def follow(self, puzzle: Puzzle, options: Options) -> None:
        super().follow(puzzle, options)
        if self._link_wants_set:
            self._link_wants_set = False
            self.on_make()

    def reset(self) -> None:
        super().reset()
        self._set = None

    def read_link(self, link: Link) -> Callable[[], None]:
        draft, fields = ExercisesDraft(), [name.replace("_", "-") for name in TEXTS]
        for name, field in zip(TEXTS, fields):
            setattr(draft, name, link.fields.get(field, getattr(draft, name))[:LONGEST_TEXT])
        draft.strict, run = link.flag("strict"), link.flag("run")
        if run:
            _wishes(draft)

        def apply() -> None:
            if run or link.has_any(fields + ["strict"]):
                self.draft.take(draft.record())
            self.reset()
            self._link_wants_set = run

        return apply

    def link_fields(self) -> list[Field]:
        fields: list[Field] = [(name.replace("_", "-"), getattr(self.draft, name)) for name in TEXTS]
        return fields + [("strict", self.draft.strict), ("run", self._set is not None)]

    def on_edit(self, field: str, value: str | bool) -> None:
        setattr(self.draft, field, value)
        self.reset()

    def on_make(self) -> None:
        self.reset()
        if self.puzzle.solver_kind != "tiles":
            self.fail("Sets are made for plain tiles. Choose Tiles under “Puzzle and method”.")
            return
        wishes = _wishes(self.draft)
        self.say("running", "Making the set…")
        self._making.start(
            learn.exercises,
            puzzle=self.puzzle.request(),
            options=self.options.request(),
            wishes=wishes,
            title=self.draft.title or USUAL_TITLE,
            site=self.context.browser.site,
        )

    def on_download(self, name: str) -> None:
        if self._set and name == "key":
            self.context.browser.download("answer-key.html", "text/html", self._set["key"])
        elif self._set:
            self.context.browser.download("worksheet.html", "text/html", self._set["worksheet"])

    def on_copy(self) -> None:
        if self._set:
            self.context.copy("".join(entry["link"] + "\n" for entry in self._set["boards"]), "Links copied.")

    def render(self, screen: Screen) -> None:
        for name in TEXTS:
            screen.value("learn-set-" + name, getattr(self.draft, name))
        screen.check("learn-set-strict", self.draft.strict)
        screen.show("learn-set", self._set)
        boards = self._set["boards"] if self._set else []
        if screen.differs("set of", boards):
            links = [
                tag("a", f"Exercise {place}", href=entry["link"], target="_blank", rel="noopener")
                for place, entry in enumerate(boards, 1)
            ]
            screen.fill(
                "learn-set-boards", *[figure(self.puzzle, one["board"], a) for one, a in zip(boards, links)]
            )

    def _made(self, made: ExerciseSet) -> None:
        self._set = made
        self.say(
            "solved", counted(len(made["boards"]), "board"), "The same seed and settings give the same set."
        )


def _wishes(draft: ExercisesDraft) -> dict[str, int]:
    wishes: dict[str, int] = {"strict": draft.strict}
    for name, words, least, most, is_optional in NUMBERS:
        text = getattr(draft, name)
        if text or not is_optional:
            wishes[name] = read_count(text, words, least, most)
    return wishes
