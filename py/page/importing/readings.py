"""Each tab of the Paste dialog: how its text is read, and how the reading is shown."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from page.context import Context
from page.importing.reading import Reading, account
from page.lazy import load
from page.puzzles.maze.reading import looks_like as looks_like_a_maze
from page.puzzles.puzzle import Puzzle
from page.puzzles.registry import FOLDERS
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
    ("maze", "Maze", "A  # R\n # #\n G   B\n\nor a .lay file"),
    (
        "graph",
        "Graph",
        "start: S\ngoal: G\nS -> A 2\nA -- G 3.5\nh S 4\nor a table of edges, a dictionary, a .test file",
    ),
)
LISTED_WEIGHTS = 24
PICTURE_SIZE = 128
GUESSED_CHARACTERS = 4000


def is_weights_file(name: str) -> bool:
    return name.lower().startswith("weights")


def guess_tab(text: str, file_name: str) -> str:
    if is_weights_file(file_name):
        return "weights"
    if _looks_like_a_graph(text, file_name.lower()):
        return "graph"
    return "maze" if looks_like_a_maze(text, file_name.lower()) else "board"


def _looks_like_a_graph(text: str, file_name: str) -> bool:
    """A board's text may have arrows and headings too, but never between two names."""
    if file_name.split(".")[-1] in ("graph", "test") or "start_state:" in text:
        return True
    head = text[:GUESSED_CHARACTERS]
    code = head.replace(" ", "").replace('"', "'").replace("\n", "")
    if any(mark in code for mark in ("':{'", "':[('", "':['", "=dict(")):
        return True
    for line in head.lower().split("\n"):
        for mark in ",;|\t":
            line = line.replace(mark, " ")
        words = line.split("#")[0].replace("->", " -- ").replace("--", " -- ").split()
        if words[:2] in (["from", "to"], ["source", "target"]) or _is_an_edge(words):
            return True
    return False


def _is_an_edge(words: list[str]) -> bool:
    """As "a -- b" and "a b 2" are. A board of letters has a 0 where that has its cost."""
    if len(words) not in (3, 4) or not words[0][0].isalpha():
        return False
    is_row = len(words[0]) == len(words[1]) == 1 and words[1].isalpha() and words[2][0] in "123456789"
    return words[1] == "--" or (is_row and len(words) == 3)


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
    board, weights = texts.get("board", ""), texts.get("weights", "")
    if tab in FOLDERS and texts.get(tab):
        load(FOLDERS[tab] + ".reading").read(context, texts[tab], on_reading, on_error)
    elif tab not in FOLDERS and (board or weights):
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


def _tiles_reading(reply: TilesReading, current: TilesPuzzle) -> Reading:
    """What the texts leave out comes from the puzzle on the page."""
    start = from_plain(reply["start"], labelled=True) if reply["start"] else current.start
    same_tiles = _shape(start) == _shape(current.start) and start.labels == current.start.labels
    if reply["goal"]:
        goal = from_plain(reply["goal"], labelled=True)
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
    return Reading(puzzle, ("board", "weights"), [puzzle.picture(PICTURE_SIZE), account(title, notes)])


def _shape(board: Board) -> tuple[int, int, int]:
    return board.rows, board.cols, board.blanks
