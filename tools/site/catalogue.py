"""The registries as data, so that the page can fill its menus before the solver has loaded.

Entries are in lists wherever order matters, since MicroPython's dictionaries keep none.
"""

from tilescope.heuristics import HEURISTICS
from tilescope.heuristics.base import Heuristic
from tilescope.lessons.starters import STARTERS
from tilescope.puzzles.kinds import KINDS
from tilescope.puzzles.problem import Problem
from tilescope.search.algorithm import Algorithm
from tilescope.search.algorithms import ALGORITHMS
from tilescope.search.conventions import CONVENTIONS, RULE_NAMES, UNDO_WORDS
from tilescope.search.options import DEFAULT_AUTO_SECONDS, Options
from tilescope.search.plan import duplicates_refusal, make_plan
from tilescope.search.presets import PRESETS

SAMPLES = {name: kind.load(kind.sample) for name, kind in KINDS.items()}


def catalogue() -> dict[str, object]:
    return {
        "algorithms": [_algorithm(algorithm) for algorithm in ALGORITHMS.values()],
        "heuristics": [_heuristic(one) for one in HEURISTICS.values() if _suits_the_page(one)],
        "default_heuristics": {kind: KINDS[kind].heuristic for kind in SAMPLES},
        "orders": {kind: list(KINDS[kind].orders) for kind in SAMPLES},
        "order_words": {kind: dict(KINDS[kind].orders) for kind in SAMPLES},
        "undo_words": (UNDO_WORDS[False], UNDO_WORDS[True]),
        "rules": [
            {
                "name": name,
                "label": convention.label,
                "choices": [{"name": value, **one._asdict()} for value, one in convention.choices.items()],
            }
            for name, convention in CONVENTIONS.items()
        ],
        "presets": [(name, preset.label) for name, preset in PRESETS.items()],
        "preset_help": {name: preset.about for name, preset in PRESETS.items()},
        "starters": [starter._asdict() for starter in STARTERS.values()],
        "auto_seconds": DEFAULT_AUTO_SECONDS,
    }


def _algorithm(algorithm: Algorithm) -> dict[str, object]:
    refusals = {kind: why for kind, problem in SAMPLES.items() if (why := algorithm.refusal(problem))}
    rules = CONVENTIONS["duplicates"].choices
    return {
        **{field: getattr(algorithm, field) for field in ("name", "label", "about", "uses", "ranks_by")},
        "pseudocode": [
            line._asdict() for line in make_plan(SAMPLES["tiles"], Options(algorithm.name)).pseudocode()
        ],
        "refusals": refusals,
        "refused_duplicates": {rule: why for rule in rules if (why := duplicates_refusal(algorithm, rule))},
        "usual": {kind: _usual_rules(algorithm, SAMPLES[kind]) for kind in SAMPLES if kind not in refusals},
    }


def _usual_rules(algorithm: Algorithm, problem: Problem) -> dict[str, dict[str, object]]:
    """Under "default", every convention that applies. Under another preset, those that it changes."""
    plans = {name: make_plan(problem, Options(algorithm.name, preset=name)) for name in PRESETS}
    usual = plans["default"]
    return {
        preset: {
            name: getattr(plan.options, name)
            for name in RULE_NAMES
            if name in plan.algorithm.uses
            and (plan is usual or getattr(plan.options, name) != getattr(usual.options, name))
        }
        for preset, plan in plans.items()
    }


def _suits_the_page(heuristic: Heuristic) -> bool:
    return any(not heuristic.puzzle_refusal(kind) for kind in SAMPLES)


def _heuristic(heuristic: Heuristic) -> dict[str, object]:
    fields = ("name", "label", "about", "aliases", "max_cells", "max_side", "size_reason")
    return {
        **{field: getattr(heuristic, field) for field in fields},
        "refusals": {kind: why for kind in SAMPLES if (why := heuristic.puzzle_refusal(kind))},
    }
