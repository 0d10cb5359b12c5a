"""Painting, resizing, generating and saving a maze."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import cast

from page.context import Context
from page.elements import button
from page.numbers import read_count
from page.puzzles.editor import BaseEditor
from page.puzzles.maze.pictures import BRUSHES, MazeTools, paint_maze
from page.puzzles.maze.puzzle import MazePuzzle
from page.remote import files
from page.screen import Screen
from tilescope.limits import MAX_MAZE_SIDE

SMALLEST_GENERATED = 3
GREATEST_SEED = 10**9


class Editor(BaseEditor):
    hint = "Paint the maze with a brush."

    def __init__(self, context: Context, kinds: Sequence[str]) -> None:
        super().__init__(context, kinds)
        self._tools = self.workspace.draft(MazeTools)
        self._stroke_has_painted = False
        self._requests = 0

    @property
    def puzzle(self) -> MazePuzzle:
        return cast(MazePuzzle, self.workspace.latest(self.kinds))

    def on_board(self, gesture: str, one: int | str, other: int) -> None:
        if self.locked or isinstance(one, str):
            return
        if gesture == "cursor":
            row, col = divmod(one, self.puzzle.cols)
            self.context.announce(f"{dict(BRUSHES)[self.puzzle.cells[one]]}, row {row + 1}, column {col + 1}")
        elif gesture == "stroke":
            self._stroke_has_painted = False
        elif gesture == "paint":
            painted = _painted(self.puzzle, self._tools.brush, one, other)
            if painted != self.puzzle:
                self.workspace.set_puzzle(painted, continuing=self._stroke_has_painted)
                self._stroke_has_painted = True

    def on_brush(self, mark: str) -> None:
        self._tools.brush = mark

    def on_rows(self, text: str) -> None:
        self._set_size(read_count(text, "number of rows", 1, MAX_MAZE_SIDE), self.puzzle.cols)

    def on_cols(self, text: str) -> None:
        self._set_size(self.puzzle.rows, read_count(text, "number of columns", 1, MAX_MAZE_SIDE))

    def on_seed(self, text: str) -> None:
        self._generate(read_count(text, "seed", 0, GREATEST_SEED))

    def on_shuffle(self) -> None:
        self._generate(random.randrange(100_000))

    def on_zoom(self, factor: str) -> None:
        self.context.browser.board.maze.zoom(float(factor))

    def on_clear(self) -> None:
        self.workspace.set_puzzle(MazePuzzle([line.replace("#", " ") for line in self.puzzle.lines]))

    def on_save(self) -> None:
        self.context.browser.download("maze.txt", "text/plain", "\n".join(self.puzzle.lines) + "\n")

    def render(self, screen: Screen) -> None:
        super().render(screen)
        screen.show("goal-banner", False)
        screen.text("shuffle-label", "Generate")
        screen.value("rows", self.puzzle.rows)
        screen.value("cols", self.puzzle.cols)
        screen.value("seed", self._tools.seed)
        if screen.differs("brushes", BRUSHES):
            screen.fill("brushes", *[button("editor.brush", mark, name) for mark, name in BRUSHES])
        screen.press("brushes", self._tools.brush)

    def paint(self, screen: Screen) -> None:
        paint_maze(screen, self.puzzle, bool(self._tools.brush))

    def _set_size(self, rows: int, cols: int) -> None:
        """The drawing stays in the top left corner, cut or padded with floor."""

        def resized(maze: MazePuzzle) -> MazePuzzle:
            lines = (maze.lines + [""] * rows)[:rows]
            return MazePuzzle([(line + " " * cols)[:cols] for line in lines])

        before = self.puzzle
        self.resize(resized)
        if _pieces(self.puzzle) < _pieces(before):
            self.context.toast("Some pieces lie outside the smaller maze. Enlarge it again to get them back.")

    def _generate(self, seed: int) -> None:
        maze, self._tools.seed = self.puzzle, seed
        request = self._requests = self._requests + 1

        def generated(lines: list[str]) -> None:
            # The solver may have been loading, and the user may have moved on meanwhile.
            if request == self._requests and self.workspace.puzzle == maze:
                self.workspace.set_puzzle(MazePuzzle(lines))

        rows, cols = max(maze.rows, SMALLEST_GENERATED), max(maze.cols, SMALLEST_GENERATED)
        self.context.solver.call(
            files.new_maze, generated, self.context.toast, rows=rows, cols=cols, seed=seed
        )


def _pieces(maze: MazePuzzle) -> int:
    return len(maze.cells) - maze.cells.count(" ") - maze.cells.count("#")


def _painted(maze: MazePuzzle, brush: str, start: int, end: int) -> MazePuzzle:
    """A quick stroke skips cells, so the line between its two ends is filled."""
    lines = list(maze.lines)
    if brush == "A":
        lines, start = [line.replace("A", " ") for line in lines], end
    (from_row, from_col), (to_row, to_col) = divmod(start, maze.cols), divmod(end, maze.cols)
    steps = max(abs(to_row - from_row), abs(to_col - from_col), 1)
    for step in range(steps + 1):
        row = from_row + round((to_row - from_row) * step / steps)
        col = from_col + round((to_col - from_col) * step / steps)
        lines[row] = lines[row][:col] + brush + lines[row][col + 1 :]
    return MazePuzzle(lines)
