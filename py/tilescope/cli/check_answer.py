"""Check one answer: moves, a value of h, an expansion order or a count of nodes."""

import argparse
import json

from tilescope.cli.console import printable, tell
from tilescope.cli.inputs import STANDARD_INPUT, blaming, read_file, read_file_or_text
from tilescope.cli.lesson_arguments import FAILED, PASSED, add_marking_arguments, with_progress
from tilescope.cli.search_arguments import options_from
from tilescope.cli.tile_arguments import TileSettings
from tilescope.lessons.answers import KINDS, check_answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("start", metavar="BOARD", help="the start: a file, or a board typed in place")
    parser.add_argument("kind", metavar="KIND", choices=KINDS, help=f"what the answer is: {', '.join(KINDS)}")
    parser.add_argument("answer", metavar="ANSWER", help="the answer itself, or - for standard input")
    add_marking_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    settings = TileSettings.from_arguments(arguments)
    text, source = read_file_or_text(arguments.start)
    with blaming(source):
        reading = settings.read(text)
    problem = settings.problem(reading)
    for note in settings.notes(reading, problem):
        tell(note)
    answer = read_file(STANDARD_INPUT) if arguments.answer == STANDARD_INPUT else arguments.answer
    options = options_from(arguments)
    verdict = with_progress(
        check_answer(
            problem, options, arguments.kind, answer, letters=arguments.letters, budget=arguments.budget
        )
    )
    if arguments.json:
        print(json.dumps(verdict.to_json()))
    else:
        print(printable(f"{verdict.headline}. {verdict.text}"))
        for line in (*(f"{caption}: {board}" for caption, board in verdict.boards), *verdict.conventions):
            print(f"    {line}")
    return PASSED if verdict.right else FAILED
