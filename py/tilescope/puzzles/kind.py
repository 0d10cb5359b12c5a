"""What the rest of the solver needs to know about a kind of puzzle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any

from tilescope.errors import InputError, excerpt
from tilescope.puzzles.problem import Problem


@dataclass(frozen=True)
class Kind:
    name: str
    family: str
    """Kinds that are written and drawn alike, and differ in the methods that suit them, are a family."""
    plural: str
    """Ends the sentence "This is not defined for ..."."""
    heuristic: str
    """The default."""
    orders: Mapping[str, str]
    """The orders in which children can be made, default first, with the words that state each."""
    order_rule: str
    """Ends the sentence "The order ... must ..."."""
    load: Callable[[Mapping[str, Any]], Problem]
    """Makes the problem that the page describes, in a request with a field named after the family."""
    sample: Mapping[str, Any]
    """A request for a small, usual problem, on which the build works out the page's defaults."""
    conventions: Mapping[str, object] = field(default_factory=dict)
    """Where its usual conventions differ from those of sliding tiles."""
    has_fast_solver: bool = False

    @property
    def default_order(self) -> str:
        return next(iter(self.orders))

    def checked_order(self, order: str) -> str:
        if order not in self.orders:
            raise InputError(f"The order {excerpt(order)} must {self.order_rule}.")
        return order


EACH_DIRECTION_ONCE = "have each of U, L, R and D once"


def direction_orders(mover: str) -> dict[str, str]:
    return {order: f"{mover} moves in the order {order}" for order in map("".join, permutations("ULRD"))}
