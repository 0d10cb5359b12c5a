"""Solve one sliding puzzle."""

import argparse
import textwrap

from tilescope.cli.console import tell
from tilescope.cli.inputs import blaming, read_file_or_text
from tilescope.cli.running import Outcome, add_trace_arguments, run_as_asked
from tilescope.cli.search_arguments import add_search_arguments, mention_ignored_options
from tilescope.cli.tile_arguments import TileSettings, add_tile_arguments, goal_hint
from tilescope.formats.board import read_puzzle
from tilescope.formats.moves import NOTATIONS, write_moves
from tilescope.puzzles.board import Board, goal_name
from tilescope.puzzles.tiles import TileProblem

_NOTATION_TITLES = {
    "tiles": "Tiles to slide",
    "tile-directions": "Directions in which the tiles move",
    "blank-directions": "Directions in which the blank moves",
    "boards": "Boards along the way",
}
_WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "input",
        nargs="+",
        metavar="INPUT",
        help='a file, - for standard input, or a board: "7 2 4/5 0 6/8 3 1"',
    )
    add_tile_arguments(parser)
    parser.add_argument(
        "--moves",
        choices=NOTATIONS,
        metavar="NOTATION",
        help=f"write the moves as {', '.join(NOTATIONS)} (default: tiles, and the blank's directions)",
    )
    parser.add_argument("--grouped", action="store_true", help="write directions as runs: R2D")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_trace_arguments(parser)
    add_search_arguments(parser, "tiles", "auto")


def run(arguments: argparse.Namespace) -> int:
    settings = TileSettings.from_arguments(arguments)
    text, source = read_file_or_text(" ".join(arguments.input))  # A board needs no quotes.
    with blaming(source):
        reading = read_puzzle(text, several_blanks=settings.several_blanks)
    problem = settings.problem(reading)
    outcome = run_as_asked(problem, arguments)
    for note in settings.notes(reading, problem):
        tell(note)
    mention_ignored_options(arguments, outcome.result.algorithm)
    if arguments.json:
        outcome.print_json()
    else:
        notations = [arguments.moves] if arguments.moves else ["tiles", "blank-directions"]
        print("\n\n".join(_paragraphs(problem, outcome, notations, arguments.grouped)), flush=True)
    if outcome.result.status == "unsolvable":
        tell(goal_hint(reading.start))
    return outcome.exit_status


def _paragraphs(problem: TileProblem, outcome: Outcome, notations: list[str], grouped: bool) -> list[str]:
    start, moves = problem.start_board, outcome.result.moves
    paragraphs = [_side_by_side(start, problem.goal_board), textwrap.fill(outcome.verdict(), _WIDTH)]
    for notation in notations if moves else ():
        written = write_moves(start, moves, notation, grouped=grouped)
        mixed = notation != "boards" and any(
            word[0].isdigit() and word[-1].isalpha() for word in written.split()
        )
        key = " (a step such as 7L is tile 7 moving left)" * mixed
        lines = written if notation == "boards" else textwrap.fill(written, _WIDTH, break_long_words=False)
        paragraphs.append(f"{_NOTATION_TITLES[notation]}{key}:\n{lines}")
    return paragraphs + outcome.details()


def _side_by_side(start: Board, goal: Board) -> str:
    """What was understood, so that a misread board or an unintended goal shows at once."""
    digits = len(str(max(start.tiles)))
    left, right = (
        [" ".join(str(tile or "_").rjust(digits) for tile in row) for row in board.grid()]
        for board in (start, goal)
    )
    name = goal_name(goal)
    rows = [("Start", f"Goal ({name})" if name else "Goal"), *zip(left, right, strict=True)]
    return "\n".join(one.ljust(len(left[0]) + 6) + other for one, other in rows)
