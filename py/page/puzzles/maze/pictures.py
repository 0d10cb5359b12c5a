"""A maze as the canvas paints it, and the tools that its editor and its stage share."""

from __future__ import annotations

from collections.abc import Sequence

from page.puzzles.maze.puzzle import MazePuzzle
from page.screen import Screen
from page.workspace.draft import Draft, require

BRUSHES = (
    ("#", "Wall"),
    (" ", "Floor"),
    ("A", "Agent"),
    ("R", "Red"),
    ("G", "Green"),
    ("B", "Blue"),
    ("", "Pan"),
)
ALL_HELD = -1
NO_WALKER = -1


class MazeTools(Draft):
    name = "maze-tools"

    def __init__(self) -> None:
        self.brush = "#"
        self.seed = 1

    def check(self) -> None:
        require(self.brush in dict(BRUSHES))


def paint_maze(
    screen: Screen,
    maze: MazePuzzle,
    paints: bool,
    path: Sequence[int] = (),
    steps: int = 0,
    held: int = ALL_HELD,
    walker: int = NO_WALKER,
) -> None:
    """The arguments are those of a MazeView in web/board/maze.js."""
    view: dict[str, object] = {"rows": maze.rows, "cols": maze.cols, "cells": maze.cells, "mode": "arrange"}
    view.update(paints=paints, path=path, steps=steps, held=held, walker=walker)
    keys = "Arrows move the cursor, and Enter paints with the chosen brush."
    screen.board("maze", view, f"Maze, {maze.rows} by {maze.cols}. {keys}", bulky=("cells", "path"))
