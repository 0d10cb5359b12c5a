"""Searches that the page drives slice by slice. Each lives in a named slot until another replaces it."""

import math
from array import array
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from tilescope.puzzles.maze.problem import MazeProblem
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.inspection import Inspection
from tilescope.search.node import DROPPED_AT_BIRTH, WAITING
from tilescope.search.options import Options
from tilescope.search.search import Search
from tilescope.search.trace import NO_PARENT, Trace
from tilescope.service import Reply
from tilescope.service.methods import method_of
from tilescope.service.requests import custom_heuristic, problem_from


@dataclass
class Job:
    search: Search
    inspection: Inspection | None
    explored: "array[int]"
    """In a maze, the states expanded, in order."""
    sent: dict[str, Any] = field(default_factory=dict)


jobs: dict[str, Job] = {}


def start(
    slot: str,
    puzzle: dict[str, Any],
    options: dict[str, Any],
    draw: bool = False,
    custom: dict[str, Any] | None = None,
    seconds: float = 0.01,
) -> Reply:
    drop(slot)
    problem, explored = problem_from(puzzle), array("i")
    search = Search(
        problem,
        Options(**options),
        trace=Trace() if draw else None,
        heuristic=None if custom is None else custom_heuristic(custom, problem),
        always_estimate=False,
        on_expand=explored.append if isinstance(problem, MazeProblem) else None,
    )
    jobs[slot] = Job(search, Inspection(search) if draw else None, explored)
    news = advance(slot, 0 if draw else None, seconds)
    return news | {"method": method_of(search.plan)} | ({"subject": _subject(search)} if draw else {})


def advance(slot: str, steps: int | None = None, seconds: float = 0.01) -> Reply:
    jobs[slot].search.advance(math.inf if steps is None else steps, seconds)
    return _news(jobs[slot])


def stop(slot: str) -> Reply:
    jobs[slot].search.stop()
    return _news(jobs[slot])


def drop(slot: str) -> Reply:
    if job := jobs.pop(slot, None):
        job.search.stop()
    return {}


def _subject(search: Search) -> Reply:
    """What the canvas needs to draw this search's nodes: a Subject in web/tree/store.js."""
    plan, problem = search.plan, search.plan.problem
    if isinstance(problem, MazeProblem):
        shape: Reply = {"cols": problem.maze.cols, "agent": problem.start}
    else:
        assert isinstance(problem, TileProblem)
        start, goal = problem.start_board, problem.goal_board
        shape = {"cols": goal.cols, "start": start.tiles, "goal": goal.tiles}
    ranking = {"weight": plan.options.weight, "ranksBy": plan.algorithm.ranks_by, "informed": plan.informed}
    return {"title": plan.title(), **shape, **ranking}


def _news(job: Job) -> Reply:
    """The counts, and whatever the page has not yet been sent."""
    search, log, sent = job.search, job.search.log, job.sent
    reply = search.result().to_json(with_path=False)
    reply.update(
        title=search.plan.title(),
        ending=search.ending,
        frontier=log.frontier,
        activity=log.activity,
        progress=log.progress,
    )
    if log.solution and log.solution is not sent.get("solution"):
        reply["solution"], sent["solution"] = log.solution.moves, log.solution
    if job.explored:
        reply["explored"] = job.explored[sent.get("explored", 0) :].tobytes()
        sent["explored"] = len(job.explored)
    if job.inspection:
        reply["role"] = job.inspection.role(log.expanded + (log.solution is not None))
        reply |= _growth(job.inspection.trace, sent)
    return reply


def _growth(trace: Trace, sent: dict[str, Any]) -> Reply:
    """What the trace has gained since the last reply, in the columns that web/tree/store.js reads."""
    nodes: list[float] = []
    for node in trace.nodes[sent.get("nodes", 0) :]:
        parent, status = node.parent, node.status
        nodes += (
            parent.index if parent else NO_PARENT,
            node.move,
            node.g,
            node.h,
            node.born,
            status if status in DROPPED_AT_BIRTH else WAITING,
        )
    changes = trace.packed_changes[sent.get("changes", 0) :]
    revaluations = chain.from_iterable(trace.revaluations[sent.get("revaluations", 0) :])
    sent.update(
        nodes=len(trace.nodes), changes=len(trace.packed_changes), revaluations=len(trace.revaluations)
    )
    return {
        "nodes": array("d", nodes).tobytes(),
        "changes": changes.tobytes(),
        "revaluations": array("d", revaluations).tobytes(),
        "ends": trace.ends,
        "drawing_full": trace.full,
        "drawn": len(trace.nodes),
    }
