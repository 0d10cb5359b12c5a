"""What Solve keeps: a board half entered, and a solution with the user's place in it."""

from __future__ import annotations

from page.catalogue import CATALOGUE
from page.puzzles.tiles.puzzle import TilesPuzzle
from page.workspace.draft import Draft, require
from tilescope.errors import InputError
from tilescope.puzzles.packing import unpack_move


class SolveDraft(Draft):
    name = "solve"
    follows_undo = True

    def __init__(self) -> None:
        self.grouped = False
        self.time_limit = CATALOGUE["auto_seconds"]
        self.begin("")

    def begin(self, puzzle_link: str) -> None:
        self.puzzle_link = puzzle_link
        """The puzzle that the other fields are about. They wait while another is on show."""
        self.entered: list[int] = []
        self.digits = ""
        """Those of a number that is not yet complete."""
        self.slipped = False
        self.solving = False
        self.has_route = False
        self.route: list[int] = []
        self.place = 0
        self.lower_bound = 0

    def check(self) -> None:
        require(all(type(one) is int for one in self.entered + self.route + [self.place, self.lower_bound]))
        require(self.time_limit > 0 and not self.digits.strip("0123456789"))

    def fits(self, puzzle: TilesPuzzle) -> bool:
        """A route from storage is replayed before it is trusted."""
        try:
            end = puzzle.start.after([unpack_move(move) for move in self.route])
        except InputError:
            return False
        return end == puzzle.goal or not self.has_route
