"""Make a seeded set of boards, each with a link, and optionally a worksheet and an answer key."""

import argparse
import json
from pathlib import Path

from tilescope.cli.console import tell
from tilescope.cli.lesson_arguments import PASSED, add_size_argument, goal_from, with_progress
from tilescope.cli.search_arguments import add_search_arguments, options_from
from tilescope.cli.serve import DEFAULT_PORT
from tilescope.cli.tile_arguments import add_goal_argument
from tilescope.formats.files import write_own_files
from tilescope.formats.tables import for_spreadsheets, to_csv
from tilescope.lessons.exercises.sets import checked_site, make_exercises
from tilescope.lessons.exercises.worksheet import answer_key, worksheet

BY_HAND = 10
RECORD = ".tilescope-exercises.json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=5, metavar="N", help="how many boards (default: 5)")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the same seed gives the same set")
    parser.add_argument("--depth", type=int, metavar="N", help="the optimal solution has exactly N moves")
    parser.add_argument(
        "--most-expanded",
        type=int,
        metavar="N",
        help=f"the search expands at most N nodes (default without --depth: {BY_HAND})",
    )
    add_goal_argument(parser)
    add_size_argument(parser)
    parser.add_argument("--strict", action="store_true", help="the links' exercises insist on the tie rule")
    parser.add_argument("--site", metavar="URL", help="where the links lead (default: `tilescope serve`)")
    parser.add_argument("--title", default="Search by hand", help="the worksheet's heading")
    parser.add_argument("--out", metavar="DIR", help="write worksheet.html, answer-key.html and boards.csv")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each board")
    add_search_arguments(parser, "tiles", "astar")


def run(arguments: argparse.Namespace) -> int:
    site = checked_site(arguments.site or f"http://127.0.0.1:{DEFAULT_PORT}/")
    unasked = arguments.depth is None and arguments.most_expanded is None
    exercises = with_progress(
        make_exercises(
            goal_from(arguments),
            options_from(arguments),
            count=arguments.count,
            seed=arguments.seed,
            depth=arguments.depth,
            most_expanded=BY_HAND if unasked else arguments.most_expanded,
            strict=arguments.strict,
        )
    )
    header = ("id", "start", "goal", "link")
    rows = [
        (number, str(board), str(exercises.goal), exercises.link(board, site))
        for number, board in enumerate(exercises.boards, 1)
    ]
    if arguments.out is not None:
        files = {
            "worksheet.html": worksheet(exercises, arguments.title, site if arguments.site else ""),
            "answer-key.html": with_progress(answer_key(exercises, arguments.title)),
            "boards.csv": for_spreadsheets(to_csv(header, rows)),
        }
        encoded = {name: text.encode(errors="replace") for name, text in files.items()}
        write_own_files(Path(arguments.out), encoded, RECORD)
        tell(f"Wrote {', '.join(files)} in {arguments.out}.")
    for row in rows:
        print(json.dumps(dict(zip(header, row, strict=True))) if arguments.json else f"{row[1]}    {row[3]}")
    return PASSED
