"""The Compare view's requests."""

from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any

from tilescope.errors import InputError
from tilescope.formats.board import read_board_list, read_goal
from tilescope.lessons.comparison import Comparison, Method
from tilescope.lessons.comparison_by_depth import add_boards_by_depth, by_depth
from tilescope.lessons.work import SLICE_SECONDS, Progress, Work
from tilescope.puzzles.problem import Problem
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.options import Options
from tilescope.service import Reply
from tilescope.service.requests import custom_heuristic, problem_from

MOST_BOARDS = 200


@dataclass
class _Job:
    comparison: Comparison
    work: Work[None]
    by_depth: bool
    sent: int = 0


_jobs: dict[str, _Job] = {}


def start(
    slot: str,
    source: dict[str, Any],
    methods: list[dict[str, Any]],
    left_out: list[int],
    runs: list[dict[str, Any]],
) -> Reply:
    """`source` has "puzzle", or "per_depth", or "text" and "goal". `runs` were made by another worker."""
    drop(slot)
    problems: list[tuple[str, Problem]] = []
    skipped: list[str] = []
    if "puzzle" in source:
        problems = [("1", problem_from(source["puzzle"]))]
    elif "text" in source:
        problems, skipped = _read_list(source["text"], source["goal"])
    comparison = Comparison([_method(**method) for method in methods], problems, runs)

    def work() -> Work[None]:
        if "per_depth" in source:
            yield from add_boards_by_depth(comparison, source["per_depth"])
        yield from comparison.work(left_out)

    _jobs[slot] = _Job(comparison, work(), "per_depth" in source, len(runs))
    return {"skipped": skipped}


def advance(slot: str) -> Reply:
    job, deadline = _jobs[slot], perf_counter() + SLICE_SECONDS
    progress: Progress | None = next(job.work, None)
    while progress and perf_counter() < deadline:
        progress = next(job.work, None)
    reply: Reply = {"progress": progress, "runs": job.comparison.runs[job.sent :]}
    job.sent = len(job.comparison.runs)
    return reply


def summary(slot: str) -> Reply:
    job = _jobs[slot]
    return {
        "averages": job.comparison.averages(),
        "depths": by_depth(job.comparison) if job.by_depth else None,
    }


def halt(slot: str) -> Reply:
    """Free the running search, and keep the finished runs."""
    _jobs[slot].work.close()
    return {}


def export(slot: str, kind: str) -> Reply:
    return {"file": _jobs[slot].comparison.table(kind).encode()}


def drop(slot: str) -> Reply:
    _jobs.pop(slot, None)
    return {}


def _method(label: str, options: dict[str, Any], custom: dict[str, Any] | None) -> Method:
    return Method(label, Options(**options), partial(custom_heuristic, custom) if custom else None)


def _read_list(text: str, goal: str) -> tuple[list[tuple[str, Problem]], list[str]]:
    problems: list[tuple[str, Problem]] = []
    skipped = []
    entries = read_board_list(text)
    if len(entries) > MOST_BOARDS:
        raise InputError(
            f"The list has {len(entries):,} boards. Compare takes {MOST_BOARDS}; use “tilescope batch”."
        )
    for entry in entries:
        if entry.reading is None:
            skipped.append(f"Line {entry.line} was skipped. {entry.error}")
        else:
            start = entry.reading.start
            problems.append((entry.label, TileProblem(start, entry.reading.goal or read_goal(goal, start))))
            skipped += [f"Line {entry.line}: {note}" for note in entry.reading.notes]
    if not problems:
        raise InputError(" ".join(["The list has no board that can be read.", *skipped[:1]]))
    return problems, skipped
