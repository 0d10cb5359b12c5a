"""What a choice of options comes to on a puzzle, before any search is run."""

from typing import Any

from tilescope.search.conventions import RULE_NAMES
from tilescope.search.options import Options
from tilescope.search.plan import Plan, make_plan
from tilescope.service import Reply
from tilescope.service.requests import problem_from


def describe(puzzle: dict[str, Any], options: dict[str, Any]) -> Reply:
    return method_of(make_plan(problem_from(puzzle), Options(**options)))


def method_of(plan: Plan) -> Reply:
    return {
        "title": plan.title(),
        "conventions": plan.conventions(),
        "rules": {name: getattr(plan.options, name) for name in RULE_NAMES if name in plan.algorithm.uses},
        "pseudocode": [line._asdict() for line in plan.pseudocode()],
    }
