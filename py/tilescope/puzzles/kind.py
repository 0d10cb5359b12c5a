"""What the rest of the solver needs to know about a kind of puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations

from tilescope.errors import InputError, excerpt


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
