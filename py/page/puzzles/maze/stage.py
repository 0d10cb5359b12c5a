"""A maze while it is searched: the cells explored, the path found, and the agent walking it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from page.context import Context
from page.puzzles.maze.pictures import ALL_HELD, NO_WALKER, MazeTools, paint_maze
from page.puzzles.maze.puzzle import MazePuzzle
from page.puzzles.puzzle import Puzzle
from page.puzzles.stage import ARROWS, BaseStage, Moment, Replay
from page.screen import Screen
from tilescope.puzzles.board import DIRECTION_WORDS

if TYPE_CHECKING:
    from tilescope.service.searches import SearchReport

HELD_SETS = ("no jewels", "red", "green", "red and green", "blue", "red and blue", "green and blue")
HELD_CHOICES = [(ALL_HELD, "All")] + [(bits, "Holding " + words) for bits, words in enumerate(HELD_SETS)]
HELD_BITS = 3
"""A state is its cell, followed by a bit for each colour held."""


class MazeReplay(Replay):
    seconds_a_move = 0.1

    def __init__(self, maze: MazePuzzle, solution: list[int]) -> None:
        super().__init__(solution)
        self._cols = maze.cols
        self.states = [_start_state(maze)] + solution

    def labels(self, first: int, end: int) -> list[tuple[str, str]]:
        listed = []
        for index in range(first, min(end, self.length)):
            stride = (self.states[index + 1] >> HELD_BITS) - (self.states[index] >> HELD_BITS)
            back, forward = "UD" if abs(stride) == self._cols else "LR"
            way = forward if stride > 0 else back
            listed.append((ARROWS[way], "agent " + DIRECTION_WORDS[way]))
        return listed


class Stage(BaseStage):
    is_main_picture = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.held = ALL_HELD
        """The one set of colours whose explored cells are shown."""
        self._tools = context.workspace.draft(MazeTools)

    def clear(self) -> None:
        self.context.browser.board.maze.explore(None)

    def hear(self, report: SearchReport) -> None:
        if "explored" in report:
            self.context.browser.board.maze.explore(report["explored"])

    def on_held(self, bits: str) -> None:
        self.held = int(bits)

    def replay(self, puzzle: Puzzle, solution: list[int]) -> Replay:
        return MazeReplay(cast(MazePuzzle, puzzle), solution)

    def picture_fields(self) -> dict[str, int]:
        return {} if self.held == ALL_HELD else {"held": self.held}

    def paint(self, screen: Screen, puzzle: Puzzle, moment: Moment) -> bool:
        maze, replay = cast(MazePuzzle, puzzle), cast("MazeReplay | None", moment.replay)
        path = replay.states if replay and moment.shows_path else []
        walker = replay.states[replay.at] if replay and replay.at else NO_WALKER
        if moment.route is not None:
            path = [_start_state(maze)] + moment.route
            walker = path[-1]
        screen.options("held", HELD_CHOICES, self.held)
        paint_maze(screen, maze, bool(self._tools.brush), path, moment.step, self.held, walker)
        return True


def _start_state(maze: MazePuzzle) -> int:
    return max(maze.cells.find("A"), 0) << HELD_BITS
