"""The fast solver, driven like any other algorithm."""

from tilescope.puzzles.problem import Problem
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.algorithm import Algorithm
from tilescope.search.algorithms.idastar_kernel import SLICE_SECONDS, solution_of
from tilescope.search.pseudocode import Line
from tilescope.search.recorder import NODE_LIMIT, GaveUp, Recorder, Steps


def anytime(problem: Problem, log: Recorder) -> Steps:
    from tilescope.fast.anytime import AnytimeSolver  # Not on the path to a first search.

    assert isinstance(problem, TileProblem)
    solver = AnytimeSolver(problem.start_board, problem.goal_board, node_limit=log.settings.node_limit)
    while True:
        solver.advance(SLICE_SECONDS)
        log.generated, log.expanded, log.removed = solver.generated, solver.expanded, solver.expanded
        log.bound, log.activity, log.progress = solver.lower_bound, solver.activity, solver.progress
        if solver.moves is not None and (not log.solution or len(solver.moves) < log.solution.cost):
            log.solution = solution_of(solver.moves)
        if solver.finished and solver.optimal:
            return log.solution
        if solver.finished:
            raise GaveUp(NODE_LIMIT)
        yield


AUTO = Algorithm(
    "auto",
    "Fast solver",
    "Finds some answer at once, then shortens it while IDA* with pattern databases raises the bound below "
    "which no answer exists. When the two meet, the answer is optimal. It draws no tree.",
    anytime,
    lambda _settings: [
        Line("start", 0, "best ← any solution"),
        Line("start", 0, "bound ← h(start)"),
        Line("loop", 0, "while bound < length of best:"),
        Line("expand", 1, "look for a shorter best"),
        Line("back-up", 1, "raise bound with IDA*"),
    ],
    lambda _moment: "The fast solver has no frontier to show.",
    uses=(),
    finds="cheapest",
    stand_in="astar",
)
