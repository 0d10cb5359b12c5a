"""Looking into a drawn search, and exporting it."""

import math
from dataclasses import asdict

from tilescope.puzzles.problem import tidy
from tilescope.search.inspection import Inspection
from tilescope.search.node import FROM_GOAL, STATUS_WORDS, Node
from tilescope.search.outcome import EXHAUSTED, SOLVED, UNSOLVABLE
from tilescope.search.recorder import STUCK
from tilescope.service import Reply
from tilescope.service.searches import jobs

LONGEST_LISTED_ROUTE = 200


def _inspection(slot: str) -> Inspection:
    inspection = jobs[slot].inspection
    assert inspection is not None
    return inspection


def _figures(inspection: Inspection, node: Node) -> Reply:
    """A dead end's f is infinite, which JSON cannot say, so it is None."""
    problem = inspection.plan.problem
    # The canvas paints a list's boards, but a maze's states are written out.
    return {
        **({"state": problem.describe(node.state)} if problem.kind == "maze" else {}),
        "node": node.index,
        "g": tidy(round(node.g, 6)),
        "h": tidy(round(node.h, 2)),
        "f": None if node.f == math.inf else tidy(round(node.f, 6 if node.h % 1 == 0 else 2)),
    }


def lists(slot: str, step: int, most: int, selected: int = -1) -> Reply:
    """The frontier and the expanded nodes after a step. Each list is made to include the selected node."""
    inspection = _inspection(slot)
    step = min(step, len(inspection.visits))
    waiting, visits = inspection.waiting(step), inspection.visits[:step]
    frontier = list(enumerate(inspection.in_turn(waiting, most), 1))
    if all(node.index != selected for _, node in frontier):
        for chosen in [node for node in waiting if node.index == selected]:
            turn = inspection.turn(chosen)
            frontier.append((1 + sum(inspection.turn(other) < turn for other in waiting), chosen))
    chosen_at = next((at for at, node in enumerate(visits[:-most], 1) if node.index == selected), step)
    last = min(step, chosen_at + most // 2)
    beyond = inspection.trace.full and step == len(inspection.visits)
    return {
        "why": "The record ends at the drawing limit." if beyond else inspection.why_next(step, waiting),
        "ended": beyond or inspection.ending_at(step) in (SOLVED, UNSOLVABLE, EXHAUSTED, STUCK),
        "role": inspection.role(step),
        "frontier": [{"place": place, **_figures(inspection, node)} for place, node in frontier],
        "frontier_size": len(waiting),
        "expanded": [
            {"place": at + 1, **_figures(inspection, inspection.as_it_was(visits[at], step))}
            for at in range(max(last - most, 0), last)
        ],
        "expanded_size": step,
    }


def node(slot: str, index: int, step: int) -> Reply:
    inspection = _inspection(slot)
    plan, node = inspection.plan, inspection.as_it_was(inspection.trace.nodes[index], step)
    root, *descent = node.path()
    explain = plan.heuristic.explain if plan.informed else None
    listed = node.depth <= LONGEST_LISTED_ROUTE or plan.problem.kind == "maze"
    return {
        **_figures(inspection, node),
        "state": plan.problem.describe(node.state),
        "fate": STATUS_WORDS[inspection.status(node, step)],
        "depth": node.depth,
        "from_goal": root.move == FROM_GOAL,
        "route": [one.move for one in descent] if listed else None,
        "working": asdict(explain(plan.problem, node.state)) if explain else None,
    }


def counts(slot: str, step: int) -> Reply:
    """Those of an earlier step. Past the drawing limit there is no record of most of them."""
    inspection = _inspection(slot)
    recorded = inspection.history.after(step) if step <= len(inspection.visits) else {}
    return {"expanded": step, "visited": step, "role": inspection.role(step), **recorded}


def layer(slot: str, step: int, direction: int) -> Reply:
    """The step that begins the next or the previous layer. None if the search has yet to get there."""
    return {"step": _inspection(slot).layer_start(step, direction)}


def export(slot: str, kind: str) -> Reply:
    """`kind` is "csv", "md" or "dot"."""
    from tilescope.formats.trace_tables import csv_rows, trace_csv, trace_markdown
    from tilescope.formats.tree_pictures import tree_picture

    inspection = _inspection(slot)
    if kind == "dot":
        return {"file": tree_picture(inspection, kind).encode()}
    if kind != "csv":
        return {"file": trace_markdown(inspection).encode()}
    rows, nodes = csv_rows(inspection), len(inspection.trace.nodes)
    remark = f"The file has the first {rows:,} of {nodes:,} nodes." if rows < nodes else ""
    return {"file": trace_csv(inspection).encode(), "remark": remark}
