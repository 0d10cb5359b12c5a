"""Check a solution that is given as moves or as a chain of boards."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from tilescope.errors import InputError, excerpt
from tilescope.formats.move_chains import read_board_sequence
from tilescope.formats.move_remarks import without_remarks
from tilescope.formats.move_steps import Move
from tilescope.formats.moves import IllegalMoveError, read_moves, write_moves
from tilescope.formats.tables import format_number
from tilescope.formats.text import counted, tidy_lines
from tilescope.lessons.verdict import Verdict
from tilescope.lessons.work import Work, solving_optimally
from tilescope.puzzles.board import Board, goal_name
from tilescope.puzzles.packing import pack_move
from tilescope.puzzles.problem import tidy
from tilescope.puzzles.solvability import GOAL_WORDS
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.options import Options
from tilescope.search.search import Search

Letters = Literal["tile", "blank"]
MOST_SKIPPED = 4


def check_moves(problem: TileProblem, answer: str, letters: Letters) -> Work[Verdict]:
    start, goal = problem.start_board, problem.goal_board
    try:
        moves = read_moves(answer, start, letters=letters)
    except IllegalMoveError as error:
        return _misreading(problem, answer, letters) or _illegal(problem, answer, error)
    end = start.after(moves)
    if end == goal:
        return (yield from _judge_cost(problem, moves))
    if not moves and _chain_board(answer, start, 0) is None:
        raise InputError(f"There are no moves in {excerpt(answer.strip())}.")
    boards = (("Where it ends", str(end)), ("The goal", str(goal)))
    if moves and (name := goal_name(end)):
        text = f"Every move is legal, but they lead to another goal, the {GOAL_WORDS[name]} one."
        return Verdict(False, "other-goal", text, boards=boards)
    text = f"Every move is legal, but after {counted(len(moves), 'move')} the board is not the goal."
    return _misreading(problem, answer, letters) or Verdict(
        False, "unfinished", f"{text} {problem.why_unsolvable() or ''}".strip(), boards=boards
    )


def _misreading(problem: TileProblem, answer: str, letters: Letters) -> Verdict | None:
    """The answer may be a solution, but written in another way than was stated."""
    start, goal = problem.start_board, problem.goal_board
    other: Letters = "blank" if letters == "tile" else "tile"
    if _end_of(answer, start, other) == goal:
        text = f"These letters solve the board if they name the {other}'s moves, but not as the {letters}'s."
        return Verdict(False, "letters", text, step=1)
    if _end_of(answer, goal, letters) == start:
        return Verdict(False, "backward", "This leads from the goal to the start. Turn it round.", step=1)
    return None


def _end_of(answer: str, start: Board, letters: Letters) -> Board | None:
    try:
        return start.after(read_moves(answer, start, letters=letters))
    except InputError:
        return None


def _illegal(problem: TileProblem, answer: str, error: IllegalMoveError) -> Verdict:
    start = problem.start_board
    before = start.after(error.moves)
    boards: tuple[tuple[str, str], ...] = ((f"Before step {error.step}", str(before)),)
    after = _chain_board(answer, start, error.step)
    if after is None:
        return Verdict(False, "illegal-move", str(error), error.step, boards)
    text = f"{error} {_why_not_a_move(before, after)}".strip()
    if error.step == 1 and _chain_board(answer, start, 0) != start:
        text += " If the chain begins with its start, that is not the start being checked."
    return Verdict(False, "illegal-move", text, error.step, (*boards, ("After it, you have", str(after))))


def _chain_board(answer: str, start: Board, step: int) -> Board | None:
    """The board that a chain has after a step. Step 0 asks for the first board that is written."""
    try:
        lines, _ = without_remarks(tidy_lines(answer))
        boards: Iterator[Board] = read_board_sequence(lines, start) or iter(())
        written = list(islice(boards, step + 1))
    except InputError:
        return None
    if step and written and written[0] != start:
        step -= 1
    return written[step] if step < len(written) else None


def _why_not_a_move(before: Board, after: Board) -> str:
    changed = [cell for cell, tile in enumerate(before.tiles) if tile != after.tiles[cell]]
    if len(changed) == 2:
        tiles = [before.label(before.tiles[cell]) for cell in changed if before.tiles[cell]]
        if len(tiles) == 2:
            return f"Tiles {tiles[0]} and {tiles[1]} trade places, but a tile can only slide into a blank."
        return f"Tile {tiles[0]} jumps into the blank, but does not share an edge with it."
    if not changed:
        return ""
    between = Search(TileProblem(before, after), Options("astar", depth_limit=MOST_SKIPPED, node_limit=500))
    found = between.finish()
    if found.length:
        tiles_slid = write_moves(before, found.moves, "tiles")
        return f"That takes {found.length} moves (slide {tiles_slid}), so a board is missing between them."
    return f"A move changes two cells, and here {len(changed)} change."


def _cost(problem: TileProblem, moves: Sequence[Move]) -> float:
    return problem.path_cost([pack_move(*move) for move in moves])


def _judge_cost(problem: TileProblem, moves: list[Move]) -> Work[Verdict]:
    unit = problem.move_costs == {1}
    cost = _cost(problem, moves)
    valid = f"It reaches the goal in {counted(len(moves), 'move')}"
    valid += "" if unit else f" at a cost of {format_number(cost)}"
    best = yield from solving_optimally(problem)
    if best.lower_bound is not None and cost <= best.lower_bound:
        return Verdict(True, "right", f"{valid}, and no solution is {'shorter' if unit else 'cheaper'}.")
    if best.cost is None or cost <= best.cost:
        bound = format_number(best.lower_bound or 0)
        text = f"{valid}. Nothing better was found in time, but only {bound} is proved to be needed."
        return Verdict(None, "unproved", text)
    excess = f"{format_number(tidy(cost - best.cost))} {'longer' if unit else 'dearer'}"
    if not best.optimal:
        return Verdict(False, "not-optimal", f"{valid}, which is valid but at least {excess} than optimal.")
    text = f"{valid}, which is valid but {excess} than the optimal {format_number(best.cost)}."
    step = yield from _first_wasted_step(problem, moves, best.cost)
    if step is None:
        return Verdict(False, "not-optimal", text)
    before, after = (problem.start_board.after(moves[:count]) for count in (step - 1, step))
    tile = before.label(before.tiles[moves[step - 1][0]])
    text += f" Step {step}, which slides tile {tile}, is the first to lose ground."
    boards = ((f"Before step {step}", str(before)), ("After it", str(after)))
    return Verdict(False, "not-optimal", text, step, boards)


def _first_wasted_step(problem: TileProblem, moves: list[Move], best: float) -> Work[int | None]:
    """Once a route has left every optimal one it cannot rejoin them, so the step is found by halving."""
    sound, wasteful = 0, len(moves)
    while wasteful - sound > 1:
        middle = (sound + wasteful) // 2
        total = _cost(problem, moves[:middle])
        if total <= best:
            board = problem.start_board.after(moves[:middle])
            rest = yield from solving_optimally(TileProblem(board, problem.goal_board, problem.weights[1:]))
            if not rest.optimal or rest.cost is None:
                return None
            total = tidy(total + rest.cost)
        sound, wasteful = (middle, wasteful) if total <= best else (sound, middle)
    return wasteful
