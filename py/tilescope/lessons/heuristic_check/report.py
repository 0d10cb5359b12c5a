"""What a check of a heuristic found."""

from dataclasses import asdict, dataclass
from typing import Any

PlotPoint = tuple[float, float, int, bool]
"""(true cost, h, how many boards, whether h overestimates on them)."""


@dataclass(frozen=True)
class Example:
    """A board in plain form. `cost` is its true cost to the goal, where that is known."""

    board: str
    h: float
    cost: float | None


@dataclass(frozen=True)
class Finding:
    """`holds` is None when a sample held no counterexample, which proves nothing."""

    name: str
    question: str
    holds: bool | None
    text: str
    examples: tuple[Example, ...] = ()

    @property
    def answer(self) -> str:
        return {True: "Yes", False: "No", None: "Not refuted"}[self.holds]

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "answer": self.answer}


@dataclass(frozen=True)
class HeuristicReport:
    goal: str
    exhaustive: bool
    states: int
    admissible: Finding
    consistent: Finding
    zero_at_goal: Finding
    dominance: tuple[Finding, ...]
    plot: tuple[PlotPoint, ...]
    printed: str

    @property
    def properties(self) -> tuple[Finding, ...]:
        return self.admissible, self.consistent, self.zero_at_goal

    @property
    def refuted(self) -> bool:
        return any(finding.holds is False for finding in self.properties)

    @property
    def keeps_optimal(self) -> bool:
        """A value below zero at the goal is admissible, and yet lets a dearer route come out first."""
        return bool(self.admissible.holds and self.zero_at_goal.holds)

    @property
    def scope(self) -> str:
        if self.exhaustive:
            return f"Checked on all {self.states:,} boards that can reach {self.goal}."
        return f"Checked on a sample of {self.states:,} boards. A sample can refute, but cannot prove."

    def to_json(self) -> dict[str, Any]:
        return {
            "goal": self.goal,
            "exhaustive": self.exhaustive,
            "states": self.states,
            "scope": self.scope,
            **{finding.name: finding.holds for finding in self.properties},
            "dominates": {finding.name: finding.holds for finding in self.dominance},
            "findings": [finding.to_json() for finding in self.properties],
            "dominance": [finding.to_json() for finding in self.dominance],
            "plot": self.plot,
            "printed": self.printed,
        }
