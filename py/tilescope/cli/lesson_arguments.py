"""What the teaching commands share: a goal without a start, how answers are marked, and progress."""

import argparse
import re

from tilescope.cli.console import show_progress
from tilescope.cli.search_arguments import add_search_arguments
from tilescope.cli.tile_arguments import add_tile_arguments, goal_text
from tilescope.errors import InputError, excerpt
from tilescope.formats.board import goal_name, read_goal, read_puzzle
from tilescope.lessons.conventions import BUDGET
from tilescope.lessons.work import Outcome, Work
from tilescope.puzzles.board import Board, named_goal

PASSED, FAILED = 0, 1


def add_size_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="ROWSxCOLS", help="the board's size (default: the goal's, or 3x3)")


def goal_from(arguments: argparse.Namespace, blanks: int = 1) -> Board:
    """A goal that is given as a board brings its own size and blanks."""
    size = re.fullmatch(r"([0-9]{1,3})(?:[x×]([0-9]{1,3}))?", (arguments.size or "3").lower())
    if size is None:
        raise InputError(f"--size takes rows and columns, such as 3x3, not {excerpt(arguments.size)}.")
    rows, cols = int(size[1]), int(size[2] or size[1])
    text = goal_text(arguments.goal) or "last"
    if name := goal_name(text):
        return named_goal(name, rows, cols, blanks)
    goal = read_puzzle(text, several_blanks=True).start if arguments.size is None else None
    return goal or read_goal(text, named_goal("last", rows, cols, blanks))


def add_marking_arguments(parser: argparse.ArgumentParser) -> None:
    add_tile_arguments(parser)
    parser.add_argument(
        "--letters",
        choices=("tile", "blank"),
        default="tile",
        help="whose move U, D, L and R name (default: tile)",
    )
    parser.add_argument(
        "--budget",
        type=int,
        default=BUDGET,
        metavar="N",
        help=f"expansions to spend on trying other conventions for an answer (default: {BUDGET})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each answer")
    add_search_arguments(parser, "tiles", "astar")


def with_progress(work: Work[Outcome]) -> Outcome:
    try:
        while True:
            activity, fraction = next(work)
            show_progress(activity + ("" if fraction is None else f" {fraction:.0%}"))
    except StopIteration as done:
        outcome: Outcome = done.value
        return outcome
    finally:
        work.close()
        show_progress("")
