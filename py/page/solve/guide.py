"""A solution as one instruction at a time."""

from __future__ import annotations

from page.elements import icon, tag
from page.puzzles.tiles.pictures import paint_tiles
from page.puzzles.tiles.stage import TilesReplay
from page.screen import Screen
from page.words import number
from tilescope.puzzles.board import DIRECTION_WORDS, Board
from tilescope.puzzles.packing import unpack_move

ARROW_DEGREES = {"R": 0, "D": 90, "L": 180, "U": 270}
PREVIEWED_MOVES = 6
MOST_NAMED_TILES = 4


class Guide(TilesReplay):
    def span(self, direction: int, grouped: bool) -> int:
        """How many moves the next instruction, or the one before, covers."""
        first, count = self.at if direction > 0 else self.at - 1, 0
        while 0 <= first + count * direction < self.length:
            if count and not (grouped and self._stride(first + count * direction) == self._stride(first)):
                break
            count += 1
        return count

    def render(self, screen: Screen, goal: Board, grouped: bool) -> None:
        count = self.span(1, grouped)
        coming = self.slides(self.at, self.at + count + PREVIEWED_MOVES)
        now, later = coming[:count], coming[count:]
        marks: dict[str, object] = {
            "slides": [unpack_move(move) for move in self.solution[self.at : self.at + count]]
        }
        if later and not grouped:
            marks["badges"] = {str(unpack_move(self.solution[self.at + 1])[0]): "then"}
        paint_tiles(screen, self.tiles, goal, "watch", marks=marks, pace=13)
        screen.slider("instruction-progress", self.at if self.length else 1, max(self.length, 1))
        then = ", ".join(f"{tile} {DIRECTION_WORDS[way]}" for tile, way in later)
        screen.text("instruction-next", "Then " + then if later else "")
        if self.done:
            screen.text("instruction-place", "Every tile is in its place")
            screen.fill("instruction-words", icon("check"), "Solved")
            return
        tiles, way = [tile for tile, _ in now], now[0][1]
        named = ", ".join(tiles) if count <= MOST_NAMED_TILES else f"{tiles[0]} to {tiles[-1]}"
        first, last = number(self.at + 1), number(self.at + count)
        moves = f"Moves {first}–{last}" if count > 1 else f"Move {first}"
        turned = f"rotate: {ARROW_DEGREES[way]}deg"
        arrow = tag("svg", tag("use", href="#i-arrow"), class_="i", aria_hidden="true", style=turned)
        screen.text("instruction-place", f"{moves} of {number(self.length)}")
        screen.fill("instruction-words", f"Slide {named} {DIRECTION_WORDS[way]}", arrow)

    def _stride(self, index: int) -> int:
        source, target = unpack_move(self.solution[index])
        return target - source
