"""Check a node count or an expansion order, and find the conventions that would give it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tilescope.errors import InputError
from tilescope.formats.text import counted
from tilescope.lessons.conventions import Survey, survey
from tilescope.lessons.next_node import make_quiz
from tilescope.lessons.verdict import Verdict
from tilescope.lessons.work import Progress, Work, searching
from tilescope.puzzles.board import Board
from tilescope.puzzles.problem import State
from tilescope.puzzles.tiles import TileProblem
from tilescope.search.plan import Plan
from tilescope.search.result import Result
from tilescope.search.search import Search
from tilescope.search.trace import Trace

MOST_EXPANSIONS = 500_000
COUNTS: dict[str, Callable[[Result], int]] = {
    "expanded": lambda result: result.expanded,
    "visited": lambda result: result.visited,
    "generated": lambda result: result.generated,
    "removed": lambda result: result.removed,
    "max_frontier": lambda result: result.max_frontier,
}
_READINGS: dict[str, Callable[[Result], int]] = {
    "expanded": COUNTS["expanded"],
    "visited (expanded, plus the goal)": COUNTS["visited"],
    "generated": COUNTS["generated"],
    "generated, not counting the start": lambda result: result.generated - 1,
    "removed from the frontier": COUNTS["removed"],
}


def check_count(plan: Plan, claimed: int, count: str, budget: int) -> Work[Verdict]:
    """With a `budget` of 0, no other conventions are tried."""
    search = Search(plan.problem, replace(plan.options, node_limit=MOST_EXPANSIONS, time_limit=None))
    result = yield from searching(search, Progress("Running the search"))
    if result.status != "solved":
        text = f"{plan.title()} found no solution in {counted(result.expanded, 'expansion')}."
        return Verdict(None, "unproved", text)
    stated = (
        f"{plan.title()} has {result.expanded:,} expanded, {result.visited:,} visited (the goal too), "
        f"{result.generated:,} generated, {result.removed:,} removed and a largest frontier of "
        f"{result.max_frontier:,} ({plan.conventions()})."
    )
    if COUNTS[count](result) == claimed:
        return Verdict(True, "right", stated)
    readings = {"as the largest frontier": COUNTS[count]} if count == "max_frontier" else _READINGS

    def test(found: Result, _expanded: list[State]) -> list[str]:
        ways = [
            name for name, read in readings.items() if found.status == "solved" and read(found) == claimed
        ]
        return [f"{claimed:,} {way}" for way in ways if not way.startswith("removed") or len(ways) == 1]

    # No count but the frontier's can be less than the expansions, so a longer search cannot match.
    limit = max(10 * claimed, 2 * result.expanded) if count == "max_frontier" else claimed
    found = yield from survey(plan, min(limit, MOST_EXPANSIONS), test, budget)
    return _with_survey(Verdict(False, "wrong", stated), found, f"{claimed:,}")


def check_order(plan: Plan, boards: Sequence[Board], budget: int) -> Work[Verdict]:
    """The order may leave out the start, and may end with the goal or before it."""
    problem = plan.problem
    assert isinstance(problem, TileProblem)
    if len(boards) > 5000:
        raise InputError("An expansion order can have up to 5,000 boards.")
    skipped = int(boards[0] != problem.start_board)
    claimed = [problem.start] * skipped + [problem.state_of(board) for board in boards]

    def taken(result: Result, expanded: list[State]) -> list[State]:
        return [*expanded, problem.goal] if result.status == "solved" else expanded

    expanded: list[State] = []
    options = replace(plan.options, node_limit=len(claimed), time_limit=None)
    trace = Trace()
    result = yield from searching(
        Search(problem, options, trace=trace, on_expand=expanded.append), Progress("Running the search")
    )
    actual = taken(result, expanded)
    agreed = next((at for at, state in enumerate(claimed) if actual[at : at + 1] != [state]), len(claimed))
    rules = f"{plan.title()} ({plan.conventions()})"
    if agreed == len(claimed):
        if result.status == "solved" and agreed >= result.expanded:
            return Verdict(True, "right", f"This is the order of {rules}.")
        text = f"This is how {rules} begins, but the search goes on after these boards."
        return Verdict(False, "unfinished", text)

    step = agreed + 1 - skipped
    shown = [(f"Your board {step}", problem.describe(claimed[agreed]))]
    if agreed < len(actual):
        shown.append(("The search takes", problem.describe(actual[agreed])))
        why = yield from _why_not_next(plan, trace, claimed[agreed], actual[:agreed])
        text = f"Board {step} is the first that differs from {rules}. {why}".strip()
    else:
        text = f"The search has ended before board {step}: {rules}."
    found = yield from survey(
        plan,
        len(claimed),
        lambda result, expanded: ["This order"] * (taken(result, expanded)[: len(claimed)] == claimed),
        budget,
    )
    return _with_survey(Verdict(False, "wrong", text, step, tuple(shown)), found, "this order")


def _why_not_next(plan: Plan, trace: Trace, state: State, before: list[State]) -> Work[str]:
    problem = plan.problem
    if not plan.algorithm.taking or trace.full:
        return ""
    quiz = yield from make_quiz(problem, plan.options, strict=True)
    picks = [node.index for node in trace.visits()][: len(before)]
    position = quiz.position(picks)
    for choice in position.frontier:
        if choice.board == problem.describe(state):
            return quiz.explain(position, choice.node)
    return "It has been expanded already." if state in before else "It is not on the frontier at that point."


def _with_survey(verdict: Verdict, found: Survey, what: str) -> Verdict:
    if not found.tried:
        return verdict
    if not found.matches:
        return replace(verdict, text=f"{verdict.text} {found.coverage()} None gives {what}.")
    text = f"{verdict.text} {found.coverage()} Some give {what}."
    return replace(verdict, cause="other-conventions", text=text, conventions=found.lines())
