"""Each tab of the Paste dialog: how its text is read, and how the reading is shown."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from page.context import Context
from page.elements import Element, paragraphs, tag
from page.puzzles.maze.puzzle import MazePuzzle
from page.puzzles.puzzle import Puzzle
from page.puzzles.tiles.puzzle import TilesPuzzle, tile_count
from page.remote import files
from page.words import plain_number
from tilescope.puzzles.board import Board, from_plain, named_goal
from tilescope.puzzles.solvability import GOAL_WORDS, reachable_goal

if TYPE_CHECKING:
    from tilescope.service.files import TilesReading

# (name, label, sample)
TABS = (
    ("board", "Board", "7 2 4\n5 _ 6\n8 3 1\n\nor 724506831, [[7,2,4],[5,0,6],[8,3,1]], a table…"),
    ("weights", "Weights", "1 1 1 1 1 1 4"),
    ("maze", "Maze", "A  # R\n # #\n G   B"),
)
LISTED_WEIGHTS = 24
PICTURE_SIZE = 128


class Reading:
    def __init__(self, puzzle: Puzzle, tabs: tuple[str, ...], preview: list[Element]) -> None:
        """`tabs` are those whose texts it was read from."""
        self.puzzle, self.tabs, self.preview = puzzle, tabs, preview


def is_weights_file(name: str) -> bool:
    return name.lower().startswith("weights")


def guess_tab(text: str, file_name: str) -> str:
    if is_weights_file(file_name):
        return "weights"
    has_digits = any(digit in text for digit in "0123456789１")
    return "maze" if not has_digits and ("A" in text or "#" in text) else "board"


def read(
    context: Context,
    tab: str,
    texts: dict[str, str],
    shown: Puzzle,
    weights_follow: bool,
    on_reading: Callable[[Reading | None], None],
    on_error: Callable[[str], None],
) -> None:
    """The reading is None if there is no text. A board and its weights are read together."""
    board, weights, maze = [texts.get(name, "") for name in ("board", "weights", "maze")]
    if tab == "maze" and maze:
        context.solver.call(files.maze, lambda lines: on_reading(_maze_reading(lines)), on_error, text=maze)
    elif tab != "maze" and (board or weights):
        kinds = (shown.kind,) if isinstance(shown, TilesPuzzle) else ("tiles", "weighted")
        current = cast(TilesPuzzle, context.workspace.latest(kinds))
        context.solver.call(
            files.tiles,
            lambda reply: on_reading(_tiles_reading(reply, current)),
            on_error,
            board=board,
            weights=weights,
            count=tile_count(current.start),
            several_blanks=bool(current.weights or weights or weights_follow),
        )
    else:
        on_reading(None)


def _maze_reading(lines: list[str]) -> Reading:
    maze = MazePuzzle(lines)
    count = maze.cells.count
    jewels = f"Jewels: {count('R')} red, {count('G')} green, {count('B')} blue."
    corner = tag("pre", "\n".join(line[:24].replace(" ", "·") for line in lines[:9]), aria_hidden="true")
    return Reading(maze, ("maze",), [corner, _account(f"A {maze.rows}x{maze.cols} maze", [jewels])])


def _tiles_reading(reply: TilesReading, current: TilesPuzzle) -> Reading:
    """What the texts leave out comes from the puzzle on the page."""
    start = from_plain(reply["start"]) if reply["start"] else current.start
    same_tiles = _shape(start) == _shape(current.start)
    if reply["goal"]:
        goal = from_plain(reply["goal"])
    else:
        goal = current.goal if same_tiles else named_goal(current.goal_name or "last", *_shape(start))
    kept_weights = current.weights if same_tiles else current.weights and [1] * tile_count(start)
    puzzle = TilesPuzzle(start, goal, reply["weights"] or kept_weights)

    notes = list(reply["notes"])
    if reply["start"]:
        source = "from the text" if reply["goal"] else "as chosen on the page"
        notes.append(f"Goal: {GOAL_WORDS.get(puzzle.goal_name or '') or str(goal)[:60]}, {source}.")
    if puzzle.weights:
        pairs = [f"{tile}: {plain_number(weight)}" for tile, weight in enumerate(puzzle.weights, 1)]
        lead = "Weights: " if reply["weights"] else "Weights, until you open or edit others: "
        notes.append(lead + ", ".join(pairs[:LISTED_WEIGHTS]) + ("…" if len(pairs) > LISTED_WEIGHTS else "."))
    if not puzzle.solvable:
        other = reachable_goal(start)
        notes.append(
            "It cannot reach that goal" + (f", but it can reach {GOAL_WORDS[other]}." if other else ".")
        )
    if reply["start"]:
        title = f"A {start.rows}x{start.cols} board" + (", with its weights" if reply["weights"] else "")
    else:
        title = f"Weights for {tile_count(start)} tiles"
    return Reading(puzzle, ("board", "weights"), [puzzle.picture(PICTURE_SIZE), _account(title, notes)])


def _shape(board: Board) -> tuple[int, int, int]:
    return board.rows, board.cols, board.blanks


def _account(title: str, notes: list[str]) -> Element:
    return tag("div", tag("h3", title), *paragraphs(notes))
