"""Mark a CSV or TSV table of answers, and print the marks as CSV.

The table has an "answer" column. Columns named id, start, goal, kind, letters, algorithm, heuristic, order,
ties and duplicates are optional, and win over the options. Ctrl-C keeps the marks that are finished.
"""

import argparse
import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tilescope.cli.console import BAD_INPUT, INTERRUPTED, print_csv, tell
from tilescope.cli.inputs import blaming, read_file
from tilescope.cli.lesson_arguments import FAILED, PASSED, add_marking_arguments, with_progress
from tilescope.cli.search_arguments import options_from
from tilescope.cli.tile_arguments import TileSettings
from tilescope.errors import InputError
from tilescope.formats.tables import to_csv
from tilescope.formats.text import counted
from tilescope.lessons.answer_table import AnswerRow, read_answer_table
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
        table = read_answer_table(text)
    for note in table.notes:
        tell(note)
    known: dict[str, Verdict] = {}  # A class gives the same few answers many times.
    marks: list[tuple[AnswerRow, Verdict]] = []
    with suppress(KeyboardInterrupt):
        for row in table.rows:
            question = repr((row.answer, row.settings, row.fault))
            if question not in known:
                known[question] = _mark(row, arguments, settings, options)
            marks.append((row, known[question]))
            if arguments.json:
                identity = {"identity": row.identity} if len(row.identity) > 1 else {}
                print(json.dumps({"id": row.label, **identity, **known[question].to_json()}), flush=True)
    if not arguments.json:
        print_csv(_marks_table(marks, table.rows[0]))
    right = sum(bool(verdict.right) for _, verdict in marks)
    unread = sum(verdict.cause == "unreadable" for _, verdict in marks)
    tell(f"{counted(len(marks), 'answer')}: {right} right, {unread} unreadable.")
    if len(marks) < len(table.rows):
        tell(f"Interrupted, with {counted(len(table.rows) - len(marks), 'answer')} not marked.")
        return INTERRUPTED
    return BAD_INPUT if unread else PASSED if right == len(marks) else FAILED


def _marks_table(marks: list[tuple[AnswerRow, Verdict]], first: AnswerRow) -> str:
    """Further identifying columns go last, so that the others are always in the same places."""
    names = [name for name in first.identity if name.lower() != "id" and len(first.identity) > 1]
    rows = [
        (
            row.label,
            one.right,
            one.cause,
            one.step,
            one.text,
            " | ".join(one.conventions),
            *(row.identity[name] for name in names),
        )
        for row, one in marks
    ]
    return to_csv(("id", "right", "cause", "step", "explanation", "conventions", *names), rows)


def _mark(
    answer: AnswerRow, arguments: argparse.Namespace, settings: TileSettings, options: Options
) -> Verdict:
    row = answer.settings
    try:
        if answer.fault:
            raise InputError(answer.fault)
        start = row.get("start", arguments.start)
        if start is None:
            raise InputError("There is no start. Add a “start” column, or give --start.")
        settings = replace(settings, goal=row.get("goal", settings.goal))
        problem = settings.problem(settings.read(start))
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
                answer.answer,
                letters=letters,
                budget=arguments.budget,
            )
        )
    except InputError as error:
        return Verdict(None, "unreadable", str(error))
