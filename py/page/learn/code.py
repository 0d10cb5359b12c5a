"""The editor of a user's code, with its starting points and earlier versions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from page.catalogue import Starter
from page.context import Context
from page.elements import button, tag
from page.screen import Screen
from page.workspace.code import Code

if TYPE_CHECKING:
    from page.browser import CodeEditor

EXCERPT_LENGTH = 28


class CodePanel:
    def __init__(
        self, context: Context, code: Code, starters: Sequence[Starter], on_submit: Callable[[], None]
    ) -> None:
        self._context, self.code, self._starters, self._on_submit = context, code, starters, on_submit
        self._editor: CodeEditor | None = None
        self._opened = self._is_plain = False
        self._in_editor = code.source

    def mark(self, line: int | None) -> None:
        if self._editor:
            self._editor.mark(line or 0)

    def on_starter(self, index: str) -> None:
        self._replace(self._starters[int(index)]["source"])

    def on_earlier(self, index: str) -> None:
        self._replace(self.code.earlier[int(index)])

    def on_type(self, source: str) -> None:
        self.code.edit(source)

    def on_save(self) -> None:
        self._context.browser.download("heuristic.py", "text/x-python", self.code.source)

    def render(self, screen: Screen) -> None:
        code = self.code
        if not self._opened:
            self._opened = True
            screen.after(self._open)
        if self._editor and code.source != self._in_editor:
            self._in_editor = code.source
            self._editor.replace(code.source)
        screen.show("learn-editor", not self._is_plain)
        screen.show("learn-plain-editor", self._is_plain)
        screen.value("learn-plain-editor", code.source)
        screen.show("learn-not-kept", not code.kept)
        entries = [
            button("learn_code.starter", index, one["label"]) for index, one in enumerate(self._starters)
        ]
        for index, source in enumerate(code.earlier):
            label = "Older code" if index else "My earlier code"
            entries.append(
                button("learn_code.earlier", index, label, tag("code", _excerpt(source), class_="hint"))
            )
        screen.fill("learn-starters", *entries)

    def _open(self) -> None:
        def source() -> str:
            self._in_editor = self.code.source
            return self._in_editor

        def edited(text: str) -> None:
            if text != self._in_editor:
                self._in_editor = text
                self.code.edit(text)
                self._context.changed()

        def submitted() -> None:
            self._on_submit()
            self._context.changed(urgent=True)

        def opened(editor: CodeEditor | None) -> None:
            # If the editor cannot be fetched, a plain text box does its job.
            self._editor, self._is_plain = editor, editor is None
            self._context.changed(urgent=True)

        self._context.browser.openEditor("learn-editor", source, edited, submitted, opened)

    def _replace(self, source: str) -> None:
        if self.code.replace(source):
            self._context.toast("Your code is kept, under “Start from”.")


def _excerpt(source: str) -> str:
    """The last line tells versions apart better than the first, which is usually the same def."""
    line = source.strip().split("\n")[-1].strip()
    return line if len(line) <= EXCERPT_LENGTH else line[:EXCERPT_LENGTH] + "…"
