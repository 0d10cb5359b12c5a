"""A maze, and its field in a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from page.link import Link
from page.puzzles.puzzle import Puzzle
from tilescope.errors import InputError, excerpt
from tilescope.limits import MAX_MAZE_SIDE

if TYPE_CHECKING:
    from tilescope.service.requests import PuzzleRequest


class MazePuzzle(Puzzle):
    kind = noun = "maze"

    def __init__(self, lines: list[str]) -> None:
        """The lines are all of one length."""
        self.lines, self.cells = lines, "".join(lines)
        self.rows, self.cols = len(lines), len(lines[0])
        super().__init__([("maze", "/".join(lines).replace("#", "x").replace(" ", "."))])

    def request(self) -> PuzzleRequest:
        return {"maze": self.lines}


def read_link(link: Link, current: MazePuzzle) -> MazePuzzle:
    lines = link.fields["maze"].replace("x", "#").replace(".", " ").split("/")
    cols = max(len(line) for line in lines)
    if not cols or max(len(lines), cols) > MAX_MAZE_SIDE:
        raise InputError(f"The maze is {len(lines)}x{cols}. Mazes go from 1x1 to 500x500.")
    for number, line in enumerate(lines):
        rest = line.lstrip("# ARGB")
        if rest:
            place = f"line {number + 1}, column {len(line) - len(rest) + 1}"
            raise InputError(f"The maze has the unknown character {excerpt(rest[0])} at {place}.")
    return MazePuzzle([line + " " * (cols - len(line)) for line in lines])
