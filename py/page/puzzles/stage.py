"""How a kind of puzzle shows a search and its solution on #board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from page.context import Context
from page.elements import Element, tag
from page.puzzles.puzzle import Puzzle
from page.screen import Screen

if TYPE_CHECKING:
    from tilescope.service.searches import SearchReport
    from tilescope.service.traces import NodeDetails

ARROWS = {"U": "↑", "D": "↓", "L": "←", "R": "→"}


class Replay:
    """A position along a solution."""

    seconds_a_move = 0.38

    def __init__(self, solution: list[int]) -> None:
        self.solution, self.length = solution, len(solution)
        self.at = 0

    @property
    def done(self) -> bool:
        return self.at == self.length

    def go(self, to: int) -> None:
        self.at = max(0, min(to, self.length))

    def labels(self, first: int, end: int) -> list[tuple[str, str]]:
        """Some of the moves, each in brief and in words."""
        raise NotImplementedError


class Moment:
    """The point of a search that is on show."""

    def __init__(self, step: int, replay: Replay | None, shows_path: bool, route: list[int] | None) -> None:
        self.step, self.replay, self.shows_path = step, replay, shows_path
        self.route = route
        """The moves that lead to the selected node."""


class BaseStage:
    """It takes the actions "stage.verb"."""

    is_main_picture = False
    """Whether the puzzle itself is the thing to watch, rather than the tree."""

    def __init__(self, context: Context) -> None:
        self.context = context

    def clear(self) -> None:
        """The last search is gone."""

    def hear(self, report: SearchReport) -> None:
        """The search has gone on."""

    def replay(self, puzzle: Puzzle, solution: list[int]) -> Replay:
        raise NotImplementedError

    def covers_editor(self, moment: Moment) -> bool:
        """Whether the board shows a move of the solution, and so cannot be edited."""
        return False

    def paint(self, screen: Screen, puzzle: Puzzle, moment: Moment) -> bool:
        """False if there is nothing to show but the puzzle, which its editor paints."""
        raise NotImplementedError

    def picture_fields(self) -> dict[str, int]:
        """What a downloaded picture of the search must know in order to match the board."""
        return {}

    def node_picture(self, puzzle: Puzzle, node: NodeDetails) -> Element:
        return tag("h3", node["state"])

    def route_words(self, puzzle: Puzzle, node: NodeDetails) -> str:
        return ""
