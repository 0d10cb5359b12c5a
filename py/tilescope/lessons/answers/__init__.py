"""Check a student's answer: say that it is right, or find the first wrong step and its likely cause."""

from tilescope.errors import InputError
from tilescope.formats.move_chains import read_board_sequence
from tilescope.formats.move_remarks import without_remarks
from tilescope.formats.numbers import read_count, read_decimal
from tilescope.formats.text import tidy_lines
from tilescope.lessons.answer_estimate import check_estimate
from tilescope.lessons.answer_moves import check_moves
from tilescope.lessons.answer_search import COUNTS, check_count, check_order
from tilescope.lessons.conventions import BUDGET
from tilescope.lessons.verdict import Verdict
from tilescope.lessons.work import Work, textbook_plan
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.options import Options, unknown

KINDS = ("moves", "h", "order", *COUNTS)


def check_answer(
    problem: TileProblem,
    options: Options,
    kind: str,
    answer: str,
    *,
    letters: str = "tile",
    budget: int = BUDGET,
) -> Work[Verdict]:
    """`letters` says whose move a direction is. `budget` bounds the expansions spent on other conventions.

    An answer that cannot be read is an InputError.
    """
    if kind not in KINDS:
        raise unknown("kind of answer", kind, list(KINDS))
    if letters not in ("tile", "blank"):
        raise unknown("meaning of letters", letters, ["tile", "blank"])
    lines = tidy_lines(answer)
    if not any(map(str.strip, lines)):
        raise InputError("There is no answer to check.")
    if kind == "moves":
        return check_moves(problem, answer, "tile" if letters == "tile" else "blank")
    if kind == "h":
        heuristic = textbook_plan(problem, Options("astar", options.heuristic)).heuristic
        return check_estimate(problem, heuristic, read_decimal(" ".join(lines)))
    if reason := problem.why_unsolvable():
        raise InputError(reason)
    plan = textbook_plan(problem, options)
    if kind == "order":
        boards = read_board_sequence(without_remarks(lines)[0], problem.start_board)
        if boards is None:
            raise InputError("An expansion order is a list of whole boards, such as one board a line.")
        return check_order(plan, list(boards), budget)
    return check_count(plan, read_count(" ".join(lines)), kind, budget)
