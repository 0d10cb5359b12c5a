"""Entering a board by tapping or typing its numbers in reading order."""

from __future__ import annotations

from collections.abc import Callable

from page.context import Context
from page.elements import button, flag
from page.puzzles.tiles.pictures import paint_tiles
from page.screen import Screen
from page.solve.draft import SolveDraft

MOST_KEYS = 64
BLANK_KEYS = ("_", "b", "x", "*", "-")
SEPARATORS = (" ", ",", "/")
EMPTY = -1


class Entry:
    def __init__(self, context: Context, draft: SolveDraft, take_draft: Callable[[], None]) -> None:
        """`take_draft` makes the draft that of the puzzle on show."""
        self._context, self._draft, self._take_draft = context, draft, take_draft

    @property
    def begun(self) -> bool:
        draft = self._draft
        return draft.puzzle_link == self._context.workspace.tiles.link and bool(draft.entered or draft.digits)

    def prompt(self) -> str:
        row, col = divmod(len(self._draft.entered), self._context.workspace.tiles.goal.cols)
        typed = (
            f" You have typed {self._draft.digits}: add a digit, or a space." if self._draft.digits else ""
        )
        return f"Next: row {row + 1}, column {col + 1}.{typed}"

    def type(self, key: str) -> bool:
        """Take a key, if it means anything here. A number counts as soon as no digit could follow it."""
        draft, digits = self._draft, self._draft.digits if self.begun else ""
        if len(key) == 1 and "0" <= key <= "9":
            self._take_draft()
            draft.digits += key
            if draft.digits == "0" or int(draft.digits) * 10 >= len(self._context.workspace.tiles.goal.tiles):
                self._add(int(draft.digits), fills_last=False)
        elif digits and (key in SEPARATORS or key == "Enter"):
            self._add(int(digits), fills_last=False)
        elif key in BLANK_KEYS and not digits:
            self._add(0, fills_last=False)
        elif key == "Backspace" and self.begun:
            self.on_erase()
        else:
            return key in SEPARATORS and self.begun
        return True

    def on_tile(self, number: str) -> None:
        self._add(int(number), fills_last=True)

    def on_erase(self) -> None:
        draft = self._draft
        draft.entered, draft.digits = draft.entered if draft.digits else draft.entered[:-1], ""

    def render(self, screen: Screen) -> None:
        goal = self._context.workspace.tiles.goal
        count, entered = len(goal.tiles), self._draft.entered if self.begun else []
        keys = list(range(1, count)) + [0] if count <= MOST_KEYS else []
        screen.press("sizes", str(goal.rows) if goal.rows == goal.cols else "")
        screen.attribute("keypad", "style", f"--keys: {5 if count <= 10 else 8 if count != 25 else 7}")
        # A used key keeps its place and the keyboard's focus, so it is not disabled outright.
        buttons = [
            button("entry.tile", tile, str(tile or "Blank"), aria_disabled=flag(tile in entered))
            for tile in keys
        ]
        screen.fill("keypad", *buttons)
        if self.begun:
            paint_tiles(
                screen, entered + [EMPTY] * (count - len(entered)), goal, "watch", picked=len(entered)
            )

    def _add(self, tile: int, fills_last: bool) -> None:
        """A typist goes on to type the last tile, so only the keypad fills it in."""
        self._take_draft()
        draft, workspace = self._draft, self._context.workspace
        goal, draft.digits = workspace.tiles.goal, ""
        if tile in draft.entered:
            self._context.toast(f"{tile or 'The blank'} is already on the board.")
        elif tile not in goal.tiles:
            self._context.toast(f"This board has no tile {tile}.")
        elif len(draft.entered) + 1 < len(goal.tiles) - (1 if fills_last else 0):
            draft.entered = draft.entered + [tile]
        else:
            tiles = draft.entered + [tile]
            tiles += [last for last in goal.tiles if last not in tiles]
            workspace.set_puzzle(workspace.tiles.with_start(goal.with_tiles(tiles)))
            draft.begin(workspace.tiles.link)
