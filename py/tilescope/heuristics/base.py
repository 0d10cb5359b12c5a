"""What a heuristic is, and what it says about itself."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tilescope.fast.steps import finish
from tilescope.puzzles.kinds import KINDS
from tilescope.puzzles.problem import Problem, State
from tilescope.puzzles.tiles import TileProblem

Estimate = Callable[[State], float]
Adjust = Callable[[float, int, State], float]
"""A child's h from its parent's h, the move and the child. An estimate may offer one as `adjust`."""
Building = Generator[object, None, Estimate]
"""A build that takes long yields between slices, so that Stop works, and returns the estimate."""

TILE_PUZZLES = ("tiles", "weighted")


@dataclass(frozen=True)
class Working:
    """How one value of h adds up: a sentence, and marks to draw on the board."""

    text: str
    badges: Mapping[int, str] = field(default_factory=dict)
    arrows: tuple[tuple[int, int], ...] = ()
    pairs: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Heuristic:
    name: str
    label: str
    about: str
    build: Callable[[Any], Estimate | Building]
    explain: Callable[[Any, State], Working] | None = None
    puzzles: tuple[str, ...] = ("tiles",)
    """The kinds of puzzle that it suits. Empty stands for all."""
    admissible: bool = True
    consistent: bool = True
    max_cells: int = 400
    max_side: int = 20
    size_reason: str = ""
    aliases: tuple[str, ...] = ()
    verify: Callable[[Any], tuple[bool, bool]] | None = None
    """Whether it is (admissible, consistent), where that depends on the problem."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.aliases

    def verified_on(self, problem: Problem) -> "Heuristic":
        if self.verify is None:
            return self
        admissible, consistent = self.verify(problem)
        return replace(self, admissible=admissible, consistent=consistent, verify=None)

    def puzzle_refusal(self, kind: str) -> str | None:
        if kind in self.puzzles or not self.puzzles:
            return None
        return f"{self.label} is not defined for {KINDS[kind].plural}."

    def refusal(self, problem: Problem) -> str | None:
        """Why this heuristic cannot serve a problem, if it cannot."""
        if isinstance(problem, TileProblem) and problem.kind in self.puzzles:
            board = problem.goal_board
            if len(board.tiles) > self.max_cells or max(board.rows, board.cols) > self.max_side:
                return self.size_reason
        return self.puzzle_refusal(problem.kind)

    def building(self, problem: Problem) -> Building:
        built = self.build(problem)
        return (yield from built) if isinstance(built, Generator) else built

    def estimate(self, problem: Problem) -> Estimate:
        """Build the estimate in one go."""
        return finish(self.building(problem))
