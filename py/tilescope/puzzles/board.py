"""A sliding-tile board, its named goals and its moves.

The page imports this module under MicroPython, so it uses plain Python only.

Cells are numbered in reading order. A move is (source, target): the tile on the source cell slides
into the blank on the target cell.
"""

from tilescope.errors import InputError, excerpt

MIN_SIDE = 2
MAX_SIDE = 20
GOAL_NAMES = ("last", "first", "snail")
STEPS = {"U": (-1, 0), "L": (0, -1), "R": (0, 1), "D": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
DIRECTION_WORDS = {"U": "up", "D": "down", "L": "left", "R": "right"}


class Board:
    """An arrangement of tiles 1..n and one or more blanks (0). Treat it as immutable."""

    def __init__(self, rows: int, cols: int, tiles: "tuple[int, ...] | list[int]") -> None:
        check_size(rows, cols)
        if len(tiles) != rows * cols:
            raise InputError(f"A {rows}x{cols} board has {rows * cols} cells, not {len(tiles)}.")
        self.rows = rows
        self.cols = cols
        self.tiles = tuple(tiles)
        self.blanks = self.tiles.count(0)
        _check_tiles(self.tiles, self.blanks)

    def __str__(self) -> str:
        return "/".join(" ".join(str(tile) for tile in row) for row in self.grid())

    def __repr__(self) -> str:
        return f"<Board {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.cols == other.cols and self.tiles == other.tiles

    def __hash__(self) -> int:
        return hash((self.cols, self.tiles))

    @property
    def blank(self) -> int:
        """The cell of the first blank."""
        return self.tiles.index(0)

    def grid(self) -> tuple[tuple[int, ...], ...]:
        return tuple(self.tiles[at : at + self.cols] for at in range(0, len(self.tiles), self.cols))

    def with_tiles(self, tiles: "tuple[int, ...] | list[int]") -> "Board":
        return Board(self.rows, self.cols, tiles)

    def swapped(self, one: int, other: int) -> "Board":
        tiles = list(self.tiles)
        tiles[one], tiles[other] = tiles[other], tiles[one]
        return self.with_tiles(tiles)

    def neighbour(self, cell: int, direction: str) -> "int | None":
        down, right = STEPS[direction]
        row, col = cell // self.cols + down, cell % self.cols + right
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def neighbours(self, cell: int, order: str = "ULRD") -> list[int]:
        cells = [self.neighbour(cell, direction) for direction in order]
        return [near for near in cells if near is not None]

    def distance(self, one: int, other: int) -> int:
        return abs(one // self.cols - other // self.cols) + abs(one % self.cols - other % self.cols)

    def direction(self, source: int, target: int) -> str:
        """The way that a tile travels between two cells of one row or column: U, D, L or R."""
        if source // self.cols == target // self.cols:
            return "L" if target < source else "R"
        return "U" if target < source else "D"

    def push(self, cell: int) -> list[tuple[int, int]]:
        """The moves made by pushing the tile on a cell, and any between, toward the blank."""
        blank = self.blank
        if cell // self.cols == blank // self.cols:
            stride = 1
        elif cell % self.cols == blank % self.cols:
            stride = self.cols
        else:
            return []
        stride = stride if cell > blank else -stride
        return [(target + stride, target) for target in range(blank, cell, stride)]

    def after(self, moves: list[tuple[int, int]]) -> "Board":
        """The board that the moves lead to. An illegal one is an InputError."""
        tiles = list(self.tiles)
        for number, (source, target) in enumerate(moves):
            inside = 0 <= source < len(tiles) and 0 <= target < len(tiles)
            if not inside or tiles[target] or not tiles[source] or self.distance(source, target) != 1:
                raise InputError(f"Move {number + 1} does not slide a tile into a blank beside it.")
            tiles[target], tiles[source] = tiles[source], 0
        return self.with_tiles(tiles)


def check_size(rows: int, cols: int) -> None:
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
        raise InputError(f"The board is {rows}x{cols}. Boards go from 2x2 to {MAX_SIDE}x{MAX_SIDE}.")


def first_wrong_tile(tiles: "tuple[int, ...] | list[int]") -> "int | None":
    """In reading order, the first that is out of range or repeats an earlier one."""
    highest = len(tiles) - max(tiles.count(0), 1)
    seen = set()
    for tile in tiles:
        if tile in seen or not 0 <= tile <= highest:
            return tile
        if tile:
            seen.add(tile)
    return None


def _check_tiles(tiles: tuple[int, ...], blanks: int) -> None:
    if blanks == len(tiles):
        raise InputError("The board has no tiles, only blanks.")
    if not blanks:
        raise InputError("There is no blank. Write it as 0 or _.")
    highest, present = len(tiles) - blanks, set(tiles)
    if len(present) == highest + 1 and min(tiles) == 0 and max(tiles) == highest:
        return
    wrong = first_wrong_tile(tiles) or 0
    if 0 < wrong <= highest:
        fault = "is there " + ("twice" if tiles.count(wrong) == 2 else f"{tiles.count(wrong)} times")
    else:
        fault = f"is not a tile of this board (1 to {highest})"
    missing = min(tile for tile in range(1, highest + 1) if tile not in present)
    raise InputError(f"{wrong} {fault} and {missing} is missing.")


def from_plain(text: str) -> Board:
    """Read the plain form, "7 2 4/5 0 6/8 3 1", with spaces or commas between the tiles."""
    if len(text) > 8 * MAX_SIDE * MAX_SIDE:
        raise InputError(f"That is too long for a board. Boards go up to {MAX_SIDE}x{MAX_SIDE}.")
    rows = [row.replace(",", " ").split() for row in text.split("/")]
    tiles = []
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise InputError(f"Row {number + 1} has {len(row)} cells, but row 1 has {len(rows[0])}.")
        for word in row:
            if len(word) > 4 or not all("0" <= letter <= "9" for letter in word):
                raise InputError(f"{excerpt(word)} in row {number + 1} is not a tile number.")
            tiles.append(int(word))
    if not tiles:
        raise InputError("There is no board.")
    return Board(len(rows), len(rows[0]), tiles)


def named_goal(name: str, rows: int, cols: int, blanks: int = 1) -> Board:
    check_size(rows, cols)
    numbers = list(range(1, rows * cols - blanks + 1))
    if name == "last":
        return Board(rows, cols, numbers + [0] * blanks)
    if name == "first":
        return Board(rows, cols, [0] * blanks + numbers)
    if name != "snail":
        raise InputError(f"The goal {excerpt(name)} is not last, first, snail or a board.")
    tiles = [0] * (rows * cols)
    row, col, down, right = 0, 0, 0, 1
    for number in numbers:
        tiles[row * cols + col] = number
        inside = 0 <= row + down < rows and 0 <= col + right < cols
        if not inside or tiles[(row + down) * cols + col + right]:
            down, right = right, -down
        row, col = row + down, col + right
    return Board(rows, cols, tiles)


def goal_name(goal: Board) -> "str | None":
    for name in GOAL_NAMES:
        if goal == named_goal(name, goal.rows, goal.cols, goal.blanks):
            return name
    return None


def check_pair(start: Board, goal: Board) -> None:
    """Refuse a goal that is not an arrangement of the start's own tiles."""
    if (start.rows, start.cols) != (goal.rows, goal.cols):
        raise InputError(f"The board is {start.rows}x{start.cols}, but the goal is {goal.rows}x{goal.cols}.")
    if start.blanks != goal.blanks:
        raise InputError(f"The board and the goal differ in blanks: {start.blanks} and {goal.blanks}.")
