"""Reading what users paste or open, and writing what they take away."""

from tilescope.formats.board import read_puzzle
from tilescope.formats.maze_picture import maze_png
from tilescope.formats.mazes import read_maze
from tilescope.formats.moves import write_moves
from tilescope.formats.reports import REPORT_FILES, weighted_report
from tilescope.formats.text import decode
from tilescope.formats.weights import read_weights
from tilescope.puzzles.board import from_plain
from tilescope.puzzles.maze.problem import MazeProblem, cell_of
from tilescope.puzzles.maze_generator import generate_maze
from tilescope.puzzles.packing import unpack_move
from tilescope.puzzles.tiles import TileProblem
from tilescope.service import Reply
from tilescope.service.searches import jobs


def text_of(file: bytes) -> Reply:
    return {"text": decode(file)}


def board(text: str, several_blanks: bool) -> Reply:
    reading = read_puzzle(text, several_blanks=several_blanks)
    return {"start": str(reading.start), "goal": reading.goal and str(reading.goal), "notes": reading.notes}


def weights(text: str, count: int) -> Reply:
    return {"weights": read_weights(text, count)}


def maze(text: str) -> Reply:
    return {"maze": str(read_maze(text)).split("\n")}


def new_maze(rows: int, cols: int, seed: int) -> Reply:
    return {"maze": str(generate_maze(rows, cols, seed)).split("\n")}


def moves(start: str, solution: list[int], notation: str, grouped: bool = False) -> Reply:
    slides = [unpack_move(move) for move in solution]
    return {"text": write_moves(from_plain(start, labelled=True), slides, notation, grouped=grouped)}


def report(slot: str) -> Reply:
    """The weighted puzzle's report of a solved search."""
    search = jobs[slot].search
    problem, result = search.plan.problem, search.result()
    assert isinstance(problem, TileProblem)
    assert result.cost is not None
    text = weighted_report(problem.start_board, result.moves, visited=result.visited, cost=result.cost)
    return {"name": REPORT_FILES[result.algorithm], "file": text.encode()}


def maze_picture(slot: str, held: int | None) -> Reply:
    job = jobs[slot]
    problem, solution = job.search.plan.problem, job.search.log.solution
    assert isinstance(problem, MazeProblem)
    path = [cell_of(state) for state in solution.states or ()] if solution else []
    return {"file": maze_png(problem.maze, path, problem.explored(job.explored), held)}
