"""Check my answer: moves, a value of h, an expansion order or a count."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from page.context import Context
from page.elements import Element, tag
from page.learn.tool import BaseTool, figure, figures
from page.link import Field, Link
from page.options.options import Options
from page.puzzles.puzzle import Puzzle
from page.remote import learn
from page.screen import Screen
from page.workspace.draft import Draft, require

if TYPE_CHECKING:
    from tilescope.service.learn import VerdictReply

MOST_CONVENTIONS = 6
# (kind, label, an example)
KINDS = (
    ("moves", "Moves, or a chain of boards", "4 5 8   or   L U L   or   123406758 -> 123456708"),
    ("h", "The value of h at the start", "14"),
    ("order", "The order of expansion", "One board a line"),
    ("expanded", "Nodes expanded", "220"),
    ("visited", "Nodes visited, the goal too", "221"),
    ("generated", "Nodes generated", "385"),
    ("removed", "Nodes removed from the frontier", "220"),
    ("max_frontier", "The largest frontier", "142"),
)
KIND_NAMES = [kind[0] for kind in KINDS]
LETTERS = ("tile", "blank")


class AnswerDraft(Draft):
    name = "answer"

    def __init__(self) -> None:
        self.kind = KIND_NAMES[0]
        self.letters = LETTERS[0]
        self.text = ""

    def check(self) -> None:
        require(self.kind in KIND_NAMES and self.letters in LETTERS)


class Tool(BaseTool):
    name = "answer"
    failure = "That answer cannot be checked"

    def __init__(self, context: Context, puzzle: Puzzle, options: Options) -> None:
        super().__init__(context, puzzle, options)
        self.draft = self.workspace.draft(AnswerDraft)
        self._check = self.job(self._judged)
        self._reply: VerdictReply | None = None

    def reset(self) -> None:
        super().reset()
        self._reply = None

    def read_link(self, link: Link) -> Callable[[], None]:
        kind = link.choice("kind", KIND_NAMES, KIND_NAMES[0])
        letters = link.choice("letters", LETTERS, LETTERS[0])

        def apply() -> None:
            self.draft.kind, self.draft.letters = kind, letters
            self.reset()

        return apply

    def link_fields(self) -> list[Field]:
        draft = self.draft
        return [
            ("kind", None if draft.kind == KIND_NAMES[0] else draft.kind),
            ("letters", None if draft.letters == LETTERS[0] else draft.letters),
        ]

    def left_out(self) -> list[str]:
        return ["Your answer and its verdict are left out."] if self.draft.text else []

    def on_edit(self, field: str, value: str) -> None:
        setattr(self.draft, field, value)
        self.reset()

    def on_check(self) -> None:
        self.reset()
        self.say("running", "Checking…")
        draft, puzzle, options = self.draft, self.puzzle.request(), self.options.request()
        self._check.start(
            learn.answer,
            puzzle=puzzle,
            options=options,
            kind=draft.kind,
            text=draft.text,
            letters=draft.letters,
        )

    def render(self, screen: Screen) -> None:
        draft = self.draft
        screen.options("learn-kind", [(name, label) for name, label, _ in KINDS], draft.kind)
        screen.value("learn-letters", draft.letters)
        screen.show("learn-letters-field", draft.kind == "moves")
        screen.value("learn-answer-text", draft.text)
        screen.attribute("learn-answer-text", "placeholder", KINDS[KIND_NAMES.index(draft.kind)][2])
        screen.attribute("learn-answer-text", "rows", 5 if draft.kind in ("moves", "order") else 1)
        screen.fill("learn-verdict", *(self._details(self._reply) if self._reply else ()))

    def _judged(self, verdict: VerdictReply) -> None:
        self._reply = verdict
        if verdict["right"] is None:
            self.say("idle", verdict["headline"], verdict["text"])
        else:
            self.judge(verdict["right"], verdict["headline"], verdict["text"])
        self.context.reveal("learn-status")

    def _details(self, verdict: VerdictReply) -> list[Element]:
        parts, lines = [], verdict["conventions"]
        if verdict["boards"]:
            parts.append(
                figures(*[figure(self.puzzle, state, caption) for caption, state in verdict["boards"]])
            )
        if lines:
            parts += [
                tag("h3", "Conventions that give your answer, nearest first"),
                _list(lines[:MOST_CONVENTIONS]),
            ]
        if len(lines) > MOST_CONVENTIONS:
            summary = tag("summary", f"{len(lines) - MOST_CONVENTIONS} more")
            parts.append(tag("details", summary, _list(lines[MOST_CONVENTIONS:]), class_="fold"))
        return parts


def _list(lines: list[str]) -> Element:
    return tag("ul", *[tag("li", line) for line in lines])
