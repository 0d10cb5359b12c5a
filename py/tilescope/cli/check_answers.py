"""Mark a CSV or TSV table of answers, and print the marks as CSV.

The table has an "answer" column. Columns named id, start, goal, kind, letters, algorithm, heuristic, order,
ties and duplicates are optional, and win over the options.
"""

import argparse
import json
from dataclasses import replace
from typing import Any

from tilescope.cli.console import BAD_INPUT, tell
from tilescope.cli.inputs import blaming, read_file
from tilescope.cli.lesson_arguments import FAILED, PASSED, add_marking_arguments, with_progress
from tilescope.cli.search_arguments import options_from
from tilescope.cli.tile_arguments import TileSettings
from tilescope.errors import InputError
from tilescope.formats.board import read_puzzle
from tilescope.formats.tables import to_csv
from tilescope.formats.text import counted
from tilescope.lessons.answer_table import read_answer_table
from tilescope.lessons.answers import KINDS, check_answer
from tilescope.lessons.verdict import Verdict
from tilescope.search.options import Options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the table, or - for standard input")
    parser.add_argument("--start", metavar="BOARD", help="the start, for rows that have none")
    parser.add_argument(
        "--kind", choices=KINDS, default="moves", help="for rows that have none (default: moves)"
    )
    add_marking_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    options, settings = options_from(arguments), TileSettings.from_arguments(arguments)
    text = read_file(arguments.file)
    with blaming(arguments.file):
        rows = read_answer_table(text)
    known: dict[str, Verdict] = {}  # A class gives the same few answers many times.
    marks = []
    for row in rows:
        question = repr({**row, "id": ""})
        if question not in known:
            known[question] = _mark(row, arguments, settings, options)
        verdict = known[question]
        marks.append((row["id"], verdict))
        if arguments.json:
            print(json.dumps({"id": row["id"], **verdict.to_json()}), flush=True)
    if not arguments.json:
        table = [
            (name, one.right, one.cause, one.step, one.text, " | ".join(one.conventions))
            for name, one in marks
        ]
        header = ("id", "right", "cause", "step", "explanation", "conventions")
        print(to_csv(header, table).replace("\r\n", "\n"), end="")
    right, unread = (
        sum(bool(one.right) for _, one in marks),
        sum(one.cause == "unreadable" for _, one in marks),
    )
    tell(f"{counted(len(marks), 'answer')}: {right} right, {unread} unreadable.")
    return BAD_INPUT if unread else PASSED if right == len(marks) else FAILED


def _mark(
    row: dict[str, str], arguments: argparse.Namespace, settings: TileSettings, options: Options
) -> Verdict:
    try:
        start = row.get("start", arguments.start)
        if start is None:
            raise InputError("There is no start. Add a “start” column, or give --start.")
        settings = replace(settings, goal=row.get("goal", settings.goal))
        problem = settings.problem(read_puzzle(start, several_blanks=settings.several_blanks))
        own: dict[str, Any] = {
            name: row[name].upper() if name == "order" else row[name].lower()
            for name in ("algorithm", "heuristic", "order", "ties", "duplicates")
            if name in row
        }
        kind, letters = row.get("kind", arguments.kind).lower(), row.get("letters", arguments.letters).lower()
        return with_progress(
            check_answer(
                problem,
                replace(options, **own),
                kind,
                row["answer"],
                letters=letters,
                budget=arguments.budget,
            )
        )
    except InputError as error:
        return Verdict(None, "unreadable", str(error))
