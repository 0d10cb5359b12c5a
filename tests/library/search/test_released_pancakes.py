"""The example of a new puzzle from the manual of version 1.0.0, which must keep running."""

from collections.abc import Sequence

from tilescope.puzzles.problem import State, Successor
from tilescope.search.options import Options
from tilescope.search.search import Search


class Pancakes:
    kind = "pancakes"
    state_bytes = 64
    move_costs: frozenset[float] = frozenset({1})

    def __init__(self, stack: Sequence[int]) -> None:
        self.start: State = tuple(stack)
        self.goal: State | None = tuple(sorted(stack))

    def is_goal(self, state: State) -> bool:
        return bool(state == self.goal)

    def successors(self, state: State, order: str) -> list[Successor]:
        return [(top, self.apply(state, [top]), 1) for top in range(2, len(state) + 1)]

    def apply(self, state: State, moves: Sequence[int]) -> State:
        for top in moves:
            state = state[:top][::-1] + state[top:]
        return state

    def obstacle(self) -> str | None:
        return None

    def path_cost(self, moves: Sequence[int]) -> float:
        return len(moves)

    def reverse(self, move: int) -> int:
        return move

    def plain(self, state: State) -> object:
        return list(state)

    def describe(self, state: State) -> str:
        return " ".join(map(str, state))


def test_it_runs_and_its_moves_make_sense():
    pancakes = Pancakes([5, 3, 6, 1, 4, 2])
    result = Search(pancakes, Options("bidirectional")).finish()
    assert (result.length, result.optimal, result.path[-1]) == (7, True, [1, 2, 3, 4, 5, 6])
    assert pancakes.apply(pancakes.start, result.moves) == pancakes.goal
    assert result.conventions == "successors in the order given; no undo moves"
