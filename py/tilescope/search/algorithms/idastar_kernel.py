"""IDA* on sliding tiles by the fast solver's kernel: the same counts, about a hundred times sooner.

The fast package is imported on first use, which keeps it off the path to a first search.
"""

from tilescope.puzzles.packing import pack_move
from tilescope.puzzles.problem import Problem
from tilescope.puzzles.tiles import TILES, TileProblem
from tilescope.search.recorder import NODE_LIMIT, GaveUp, Recorder, Solution, Steps

SLICE_SECONDS = 0.01
"""A kernel pauses by the clock, not by the node."""


def kernel_fits(problem: Problem, log: Recorder) -> bool:
    """Whether the kernel gives exactly what the plain search would, with nobody watching."""
    settings = log.settings
    conventions = (settings.duplicates, settings.goal_test, settings.allow_undo, settings.depth_limit)
    if log.trace or log.on_expand or conventions != ("none", "on-removal", False, None):
        return False
    if not isinstance(problem, TileProblem) or problem.kind != TILES.name:
        return False
    from tilescope.fast.idastar import HEURISTICS, supports

    return settings.heuristic in HEURISTICS and supports(problem.start_board, settings.weight)


def kernel_idastar(problem: Problem, log: Recorder) -> Steps:
    from tilescope.fast.idastar import KernelIdaStar

    assert isinstance(problem, TileProblem)
    settings = log.settings
    kernel = KernelIdaStar(
        problem.start_board,
        problem.goal_board,
        settings.order,
        settings.weight,
        settings.node_limit,
        heuristic=str(settings.heuristic),
    )
    while True:
        kernel.advance(SLICE_SECONDS)
        log.generated, log.expanded, log.removed = kernel.generated, kernel.expanded, kernel.expanded
        log.max_depth = max(kernel.max_depth, len(kernel.moves or ()))
        log.max_frontier, log.max_stored = kernel.max_depth + 1, log.max_depth + 1
        log.frontier = int(kernel.moves is None)
        log.thresholds = list(kernel.thresholds)
        log.bound = max(log.thresholds, default=0)
        if kernel.moves is not None:
            return solution_of(kernel.moves)
        if kernel.finished:
            raise GaveUp(NODE_LIMIT)
        yield


def solution_of(slides: list[tuple[int, int]]) -> Solution:
    return Solution([pack_move(*slide) for slide in slides], len(slides))
