"""The jewels maze as a search problem: hold a jewel of each colour."""

from collections.abc import Iterator, Sequence

from tilescope.puzzles.maze.grid import COLOURS, WALL, Maze
from tilescope.puzzles.problem import Problem, State, Successor

COLOUR_BITS = {letter: 1 << place for place, letter in enumerate(COLOURS)}
ALL_COLOURS = 7


def cell_of(state: int) -> int:
    return state >> 3


def held_by(state: int) -> int:
    return state & ALL_COLOURS


class MazeProblem(Problem):
    """A state is cell * 8 + the bits of the colours held. A move is named by the state it leads to."""

    kind = "maze"
    why_not_backward = "Searching backward needs one goal state, and a maze has many."
    state_bytes = 16
    move_costs: frozenset[float] = frozenset({1})

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.start: State = maze.agent << 3
        self.goal: State | None = None

    def is_goal(self, state: State) -> bool:
        return held_by(state) == ALL_COLOURS

    def successors(self, state: State, order: str = "ULRD") -> list[Successor]:
        cells, held = self.maze.cells, held_by(state)
        children = [
            near << 3 | held | COLOUR_BITS.get(cells[near], 0) for near in self.beside(cell_of(state), order)
        ]
        return [(child, child, 1) for child in children]

    def beside(self, cell: int, order: str = "ULRD") -> list[int]:
        """The open cells next to a cell."""
        cols, cells = self.maze.cols, self.maze.cells
        col = cell % cols
        near = {
            "U": cell - cols,
            "L": cell - 1 if col else -1,
            "R": cell + 1 if col + 1 < cols else -1,
            "D": cell + cols if cell + cols < len(cells) else -1,
        }
        return [other for way in order if (other := near[way]) >= 0 and cells[other] != WALL]

    def rings(self, sources: list[int]) -> Iterator[list[int]]:
        """The cells 0, 1, 2... steps from the nearest source."""
        maze = self.maze
        cols, size = maze.cols, len(maze.cells)
        unseen = bytearray(maze.cells.replace(WALL, "\0"), "ascii")
        ring = sources
        for cell in ring:
            unseen[cell] = 0
        while ring:
            yield ring
            inner, ring = ring, []
            for cell in inner:
                col = cell % cols
                for near in (cell - cols, cell + cols, cell - (col > 0), cell + (col + 1 < cols)):
                    if 0 <= near < size and unseen[near]:
                        unseen[near] = 0
                        ring.append(near)

    def why_unsolvable(self) -> str | None:
        cells = self.maze.cells
        missing = [f"{name} ({letter})" for letter, name in COLOURS.items() if letter not in cells]
        if missing:
            return f"The maze has no {' or '.join(missing)} jewel, and the agent needs one of each colour."
        wanted = set(COLOURS)
        for ring in self.rings([self.maze.agent]):
            wanted.difference_update(map(cells.__getitem__, ring))
            if not wanted:
                return None
        walled = [name for letter, name in COLOURS.items() if letter in wanted]
        return f"The agent cannot reach any {' or '.join(walled)} jewel: walls are in the way."

    def apply(self, state: State, moves: Sequence[int]) -> State:
        return moves[-1] if moves else state

    def plain_moves(self, moves: Sequence[int]) -> list[object]:
        return []  # Its path says it all.

    def plain(self, state: State) -> object:
        return list(divmod(cell_of(state), self.maze.cols))

    def describe(self, state: State) -> str:
        row, col = divmod(cell_of(state), self.maze.cols)
        held = "".join(letter for letter, bit in COLOUR_BITS.items() if state & bit)
        return f"({row}, {col}) {held}".rstrip()

    def explored(self, states: Sequence[int]) -> bytearray:
        """For each cell, one bit for every set of colours with which it is among the states."""
        marks = bytearray(len(self.maze.cells))
        for state in states:
            marks[state >> 3] |= 1 << (state & ALL_COLOURS)
        return marks
