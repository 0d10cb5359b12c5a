"""A set of exercises as a worksheet and an answer key: two HTML files that need nothing else to print."""

from dataclasses import replace

from tilescope.formats.moves import write_moves
from tilescope.formats.tables import format_number
from tilescope.formats.text import counted
from tilescope.formats.tree_pictures import escape
from tilescope.jobs.work import Progress, Work, searching, solving_optimally
from tilescope.lessons.exercises.print_figures import TreeNode, board_svg, tree_svg
from tilescope.lessons.exercises.sets import ExerciseSet
from tilescope.puzzles.board import Board
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.node import DROPPED_AT_BIRTH, STATUS_WORDS, Node
from tilescope.search.plan import Plan
from tilescope.search.search import Search
from tilescope.search.trace import Trace, parent_index

TRACED_STEPS, DRAWN_STEPS = 40, 15
MOST_EXPANSIONS = 300_000
_STYLE = """
body { font: 11pt/1.4 system-ui, sans-serif; color: #000; background: #fff;
  max-width: 180mm; margin: 12mm auto; padding: 0 4mm }
h1 { font-size: 16pt } h2 { font-size: 12pt; margin: 0 0 6pt; break-after: avoid }
section { border-top: 1px solid #888; margin-top: 14pt; padding-top: 10pt }
.question { break-inside: avoid } .key + .key { break-before: page }
.pair { display: flex; flex-wrap: wrap; gap: 18pt; align-items: start } figure { margin: 0 }
.pair > div { flex: 1 1 60mm } .pair p { margin: 0 0 8pt } .room { height: 62mm }
a, figcaption, small { font-size: 8pt; color: #333; overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100%; font-size: 8.5pt; margin-top: 10pt }
tr { break-inside: avoid }
th, td { border-bottom: 1px solid #bbb; padding: 2pt 5pt; text-align: left; vertical-align: top }
td:nth-child(2) { white-space: nowrap }
svg { max-width: 100% } .tree { display: block; margin: 8pt auto; max-height: 200mm }
svg text { font-size: 8px; text-anchor: middle }
svg rect, svg path { fill: none; stroke: #000; stroke-width: .5 }
svg .blank { fill: #bbb; stroke: none } svg .turn { fill: #fff; font-size: 7px }
path.route, .route > rect:first-child { stroke-width: 1.8 }
path.dropped, .dropped > rect:first-child { stroke-dasharray: 2 2 } .dropped text { fill: #666 }
@media print { body { margin: 0 auto } }
"""


def worksheet(exercises: ExerciseSet, title: str, site: str = "") -> str:
    plan = exercises.plan(exercises.boards[0])
    sections = []
    for number, board in enumerate(exercises.boards, 1):
        link = escape(exercises.link(board, site))
        blanks = ["h at the start"] * plan.informed + ["Nodes expanded", "Moves in the solution"]
        lines = "".join(f"<p>{blank}: ________</p>" for blank in blanks)
        lines += f'<a href="{link}">{link}</a>' if site else ""
        sections.append(
            f'<section class="question"><h2>Exercise {number}</h2>{_pair(board, exercises.goal, lines)}'
            '<div class="room"></div></section>'
        )
    task = "<p>Name: ______________________________</p>"
    task += f"<p>Run {escape(plan.title())} on each board. "
    task += "Draw the tree, and number the nodes as you take them.</p>"
    return _page(title, task + _rules(plan, exercises.seed) + "".join(sections))


def answer_key(exercises: ExerciseSet, title: str) -> Work[str]:
    sections = []
    for number, board in enumerate(exercises.boards, 1):
        progress = Progress("Writing the answer key", (number - 1) / len(exercises.boards))
        answer = yield from _answer(exercises.plan(board), progress)
        sections.append(f'<section class="key"><h2>Exercise {number}</h2>{answer}</section>')
    plan = exercises.plan(exercises.boards[0])
    legend = (
        f"<p>{escape(plan.title())}. In each tree, a black disc gives the order in which nodes are taken, "
        "the solution is bold, and a dashed node was dropped or cut off.</p>"
    )
    return _page(f"{title}: answer key", legend + _rules(plan, exercises.seed) + "".join(sections))


def _answer(plan: Plan, progress: Progress) -> Work[str]:
    problem = plan.problem
    assert isinstance(problem, TileProblem)
    start = problem.start_board
    trace = Trace(limit=20 * TRACED_STEPS)
    options = replace(plan.options, node_limit=MOST_EXPANSIONS)
    result = yield from searching(Search(problem, options, trace=trace), progress)
    best = result if result.optimal else (yield from solving_optimally(problem))
    facts = [f"h at the start: {format_number(round(result.h_start or 0, 2))}."] * plan.informed
    if result.length is None:
        facts.append(f"The search found no solution in {counted(result.expanded, 'expansion')}.")
    else:
        facts.append(
            f"Expanded {result.expanded:,}, visited {result.visited:,}, generated {result.generated:,}."
        )
        facts.append(f"Its solution has {counted(result.length, 'move')}.")
    if best.optimal:
        slides = write_moves(start, best.moves, "tiles")
        facts.append(f"Optimal: {counted(len(best.moves), 'move')}. Slide the tiles {slides}.")
    parts = [_pair(start, problem.goal_board, "".join(f"<p>{fact}</p>" for fact in facts))]
    parts.append(tree_svg(_tree(plan, problem, trace)))
    if result.expanded > DRAWN_STEPS:
        parts.append(f"<small>The tree shows the first {DRAWN_STEPS} steps.</small>")
    parts.append(_table(plan, trace))
    if result.visited > TRACED_STEPS:
        parts.append(f"<small>The trace shows the first {TRACED_STEPS} steps.</small>")
    return "".join(parts)


def _figures(plan: Plan, node: Node) -> str:
    g, h, f = (
        format_number(round(value, 2)) for value in (node.g, node.h, node.g + plan.options.weight * node.h)
    )
    if plan.algorithm.ranks_by == "h":
        return f"h={h}"
    weight = "" if plan.options.weight == 1 else f"{plan.options.weight}×"
    return f"{g}+{weight}{h}={f}" if plan.informed else f"g={g}"


def _tree(plan: Plan, problem: TileProblem, trace: Trace) -> list[TreeNode]:
    route = {node for end in trace.ends for node in trace.nodes[end].path()}
    turns = {node: step for step, node in enumerate(trace.visits()[: DRAWN_STEPS + 1], 1)}
    drawn = []
    for node in trace.nodes:
        if node.born > DRAWN_STEPS:
            break
        style = "route" if node in route else "dropped" if node.status in DROPPED_AT_BIRTH else "open"
        board = problem.board_of(node.state)
        drawn.append(TreeNode(parent_index(node), board, _figures(plan, node), turns.get(node), style))
    return drawn


def _table(plan: Plan, trace: Trace) -> str:
    describe = plan.problem.describe
    children: dict[Node | None, list[str]] = {}
    for node in trace.nodes:
        note = f", {STATUS_WORDS[node.status]}" if node.status in DROPPED_AT_BIRTH else ""
        children.setdefault(node.parent, []).append(f"{describe(node.state)} ({_figures(plan, node)}{note})")
    rows = [
        f"<tr><td>{step}</td><td>{describe(node.state)}</td><td>{_figures(plan, node)}</td>"
        f"<td>{'<br>'.join(children.get(node, ['The goal'] if node.index in trace.ends else []))}</td></tr>"
        for step, node in enumerate(trace.visits()[:TRACED_STEPS], 1)
    ]
    head = "".join(f"<th>{name}</th>" for name in ("Step", "Node taken", "Its value", "Children, in order"))
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def _pair(start: Board, goal: Board, beside: str) -> str:
    size = min(22, 200 / max(start.rows, start.cols))
    figures = (
        f"<figure>{board_svg(board, size)}<figcaption>{caption}</figcaption></figure>"
        for board, caption in ((start, "Start"), (goal, "Goal"))
    )
    return f'<div class="pair">{"".join(figures)}<div>{beside}</div></div>'


def _rules(plan: Plan, seed: int) -> str:
    rules = escape(plan.conventions())
    return f"<p>Conventions: {rules}. The goal is not expanded. <small>Seed {seed}.</small></p>"


def _page(title: str, body: str) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>"
        f"<body><main><h1>{escape(title)}</h1>{body}</main></body></html>\n"
    )
