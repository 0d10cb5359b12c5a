"""Read a solution that is written as the boards along the way."""

import re
from collections.abc import Iterator

from tilescope.errors import InputError, excerpt
from tilescope.formats.board.marks import is_blank_mark, is_cell_like
from tilescope.formats.board.reading import read_lines
from tilescope.formats.board.tile_labels import read_labelled_goal
from tilescope.formats.move_steps import IllegalMoveError, Move, Walk
from tilescope.puzzles.board import Board, check_pair

_MOST_DIGITS_IN_A_CAPTION = 7
_BETWEEN_BOARDS = re.compile(r"[-=]{1,3}>|[→⇒⟶↓]")
# What a trace writes beside a board: "(slide 4)", "h = 3".
_REMARK = re.compile(
    r"\((?![^()]{0,80}(?:None|null))[^()]{0,40}[A-Za-z]{3}[^()]{0,40}\)"
    r"|\b[fgh](?:\(n\))? ?[=:] ?[\d.+]+(?: ?= ?[\d.]+)?,?"
)
_PROSE = re.compile(r"(?=.*?[G-WYZg-wyz]{2})\D*+")
_CELL = re.compile(r"""[^\s,;|/'"\][(){}+│║]+""")


def read_chain(lines: list[str], start: Board) -> list[Move] | None:
    """The moves between the boards, or None if the text is not boards. The start may be left out."""
    boards = read_board_sequence(lines, start)
    if boards is None:
        return None
    walk = Walk(start)
    for index, board in enumerate(boards):
        if index or board != start:
            walk.make(_move_to(board, walk))
    return walk.moves


def read_board_sequence(lines: list[str], start: Board) -> Iterator[Board] | None:
    """Boards of the start's size, one after another, or None if the text is not boards."""
    text = "\n".join(lines)
    if start.labels:  # Any word may be a tile, so each board has to be on one line, with no caption.
        written = [piece for line in lines for piece in _BETWEEN_BOARDS.split(line) if piece.strip()]
        return (read_labelled_goal([piece], start) for piece in written) if "/" in text else None
    if not all(str(tile) in text for tile in start.tiles if 0 < tile <= 3):
        return None  # A quick way out for a long list of directions.
    pieces = [
        (number, piece, _cells(piece, start))
        for number, line in enumerate(lines, 1)
        if not _PROSE.fullmatch(line)
        for piece in _BETWEEN_BOARDS.split(_REMARK.sub(" ", line))
    ]
    # A list of tile numbers has no blank in it, and every board has.
    if not any(_is_blank(cell, start) for _, _, cells in pieces for cell in cells):
        return None
    cells_in_all = [(number, cell) for number, _, cells in pieces for cell in cells]
    size = len(start.tiles)
    if len(cells_in_all) < size or len({cell for _, cell in cells_in_all[:size]}) < size - start.blanks - 1:
        return None
    for number, piece, cells in pieces:
        # Skipping a board as a caption would make a right chain look broken.
        if not cells and len(re.findall(r"\d", piece)) >= max(size - start.blanks, _MOST_DIGITS_IN_A_CAPTION):
            raise InputError(
                f"Line {number} seems to have a board among other words: {excerpt(piece.strip())}."
            )
    return (
        _read_board(cells_in_all[at : at + size], at // size + 1, start)
        for at in range(0, len(cells_in_all), size)
    )


def _is_blank(cell: str, start: Board) -> bool:
    return cell in ("0", "00", str(len(start.tiles))) or (is_blank_mark(cell) and cell not in "-.E")


def _cells(piece: str, start: Board) -> list[str]:
    """The cells in a piece of a line; none if it is a caption or a rule."""
    if "|" in piece:
        piece = re.sub(r"(?<=\|) +(?=\|)", "0", piece)
    cells = _CELL.findall(piece.rpartition(":")[2].rpartition("=")[2])
    if not any(map(str.isalnum, "".join(cells))) and len(cells) != start.cols:
        return []
    if any(not is_cell_like(word) for cell in set(cells) for word in re.findall(r"\w+", cell)):
        return []
    if any(len(cell) > 2 and not any(map(str.isalnum, cell)) for cell in cells):
        return []
    if cells == [str(start.rows)]:
        return []  # Some solvers print the size above each board.
    is_run = len(start.tiles) <= 10 or len(start.tiles) == 16
    if is_run and all(len(cell) in (start.cols, len(start.tiles)) and len(cell) > 2 for cell in cells):
        return list("".join(cells))
    return ["_" if cell in ("-", ".") and len(cells) % start.cols == 0 else cell for cell in cells]


def _read_board(cells: list[tuple[int, str]], place: int, start: Board) -> Board:
    line = cells[0][0]
    try:
        if len(cells) < len(start.tiles):
            raise InputError(f"It has {len(cells)} of the {len(start.tiles)} cells.")
        text = " ".join(cell for _, cell in cells)
        size = start.rows, start.cols
        board = read_lines([text], several_blanks=start.blanks > 1, first_line=line, flat_size=size).start
        check_pair(start, board)
    except InputError as error:
        raise InputError(f"Board {place} of the chain, from line {line}: {error}") from None
    return board


def _move_to(board: Board, walk: Walk) -> Move:
    changed = [cell for cell, tile in enumerate(board.tiles) if tile != walk.tiles[cell]]
    if not changed:
        raise IllegalMoveError("the board is the same as the one before.", walk.moves)
    if len(changed) == 2 and board.distance(*changed) == 1:
        source, target = changed if walk.tiles[changed[0]] else changed[::-1]
        if not walk.tiles[target]:
            return source, target
    raise IllegalMoveError(f"no single move leads from {walk} to {board}.", walk.moves)
