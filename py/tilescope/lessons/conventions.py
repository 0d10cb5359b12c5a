"""Which conventions give my number? Run a search under each set, nearest to the stated one first."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import Any

from tilescope.errors import InputError
from tilescope.lessons.work import Progress, Work, prebuilt, searching
from tilescope.puzzles.problem import State
from tilescope.search.conventions import CONVENTIONS, RULE_NAMES, words_for
from tilescope.search.options import Settings
from tilescope.search.plan import Plan, make_plan
from tilescope.search.result import Result
from tilescope.search.search import Search

BUDGET = 1_500_000
"""Expansions for all the searches together: enough for every set of conventions at a count of 300."""
MOST_ORDERS_NAMED = 6

_USUAL_ORDERS = ("ULRD", "UDLR", "LRUD", "URDL", "LURD", "RLDU", "DURL", "RDLU")
_CHOICES: dict[str, tuple[Any, ...]] = {
    **{name: tuple(convention.choices) for name, convention in CONVENTIONS.items()},
    "allow_undo": (False, True),
    "order": tuple(dict.fromkeys((*_USUAL_ORDERS, *map("".join, permutations("ULRD"))))),
}
Test = Callable[[Result, list[State]], list[str]]
"""From a search's result and the states that it expanded: the ways in which it matches, if any."""


@dataclass(frozen=True)
class Survey:
    stated: Settings
    matches: tuple[tuple[Settings, str], ...]
    tried: int
    total: int

    def lines(self) -> tuple[str, ...]:
        """One for each way to match and set of changes, but none for changes that make no difference."""
        orders: dict[tuple[str, tuple[str, ...]], list[str]] = {}
        for options, way in self.matches:
            orders.setdefault((way, self._changes(options)), []).append(options.order)
        return tuple(
            f"{way}: {'; '.join(changes) or 'the stated rules'}; {_name_orders(found)}"
            for (way, changes), found in orders.items()
            if not any(
                other_way == way and set(fewer) < set(changes) and set(found) <= set(other_found)
                for (other_way, fewer), other_found in orders.items()
            )
        )

    def coverage(self) -> str:
        if self.tried == self.total:
            return f"All {self.total:,} sets of conventions were tried."
        return f"The searches are long, so only the nearest {self.tried:,} of {self.total:,} sets were tried."

    def _changes(self, options: Settings) -> tuple[str, ...]:
        return tuple(
            words_for(name, getattr(options, name)) or "last child tried first"
            for name in RULE_NAMES[1:]
            if getattr(options, name) != getattr(self.stated, name)
        )


def _name_orders(orders: list[str]) -> str:
    if len(orders) == len(_CHOICES["order"]):
        return "any move order"
    more = len(orders) - MOST_ORDERS_NAMED
    return f"move order {', '.join(orders[:MOST_ORDERS_NAMED])}" + (f" or {more} more" if more > 0 else "")


def survey(plan: Plan, node_limit: int, test: Test, budget: int = BUDGET) -> Work[Survey]:
    heuristic = yield from prebuilt(plan)
    variants = _variants(plan)
    matches: list[tuple[Settings, str]] = []
    tried = spent = 0
    while tried < len(variants) and spent < budget:
        options = variants[tried]
        expanded: list[State] = []
        limited = replace(options, node_limit=node_limit, time_limit=None)
        search = Search(plan.problem, limited, heuristic=heuristic, on_expand=expanded.append)
        progress = Progress("Trying conventions", max(tried / len(variants), spent / budget))
        result = yield from searching(search, progress)
        matches += [(options, way) for way in test(result, expanded)]
        tried, spent = tried + 1, spent + result.expanded
    return Survey(plan.options, tuple(matches), tried, len(variants))


def _variants(plan: Plan) -> list[Settings]:
    stated = plan.options
    names = [name for name in _CHOICES if name in plan.algorithm.uses]
    variants = []
    for values in product(*(_CHOICES[name] for name in names)):
        options = replace(stated, **dict(zip(names, values, strict=True)))
        try:
            make_plan(plan.problem, options, plan.heuristic)
        except InputError:
            continue
        variants.append(options)

    def strangeness(options: Settings) -> int:
        changes = sum(getattr(options, name) != getattr(stated, name) for name in names)
        return changes + 2 * (options.order not in (stated.order, *_USUAL_ORDERS))

    return sorted(variants, key=strangeness)
