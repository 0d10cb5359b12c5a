"""Searches as students write them, right and buggy. They share no code with Tilescope.

A world has `start`, `is_goal`, `successors` and `h`. A program returns what it printed: (state, g, h) for
each node that it took, the goal included.
"""

import heapq
import itertools
import random
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
MOST_STEPS = 1500


class Tiles:
    def __init__(self, start, goal=(1, 2, 3, 4, 5, 6, 7, 8, 0), moves="UDLR", *, blank=False, wraps=False):
        self.start, self.goal, self.moves, self.blank, self.wraps = start, goal, moves, blank, wraps

    def is_goal(self, state):
        return state == self.goal

    def successors(self, state):
        at = state.index(0)
        for move in self.moves:
            down, right = STEPS[move]
            to = at + 3 * down + right
            if 0 <= to < 9 and (self.wraps or 0 <= at % 3 + right < 3):
                tiles = list(state)
                tiles[at], tiles[to] = tiles[to], 0
                yield move, tuple(tiles), 1

    def h(self, state):
        homes = [(at, self.goal.index(tile)) for at, tile in enumerate(state) if tile or self.blank]
        return sum(abs(at // 3 - home // 3) + abs(at % 3 - home % 3) for at, home in homes)


def scrambled_tiles(rng, moves):
    world = Tiles((1, 2, 3, 4, 5, 6, 7, 8, 0))
    path = [world.start]
    while len(path) <= moves:
        path.append(
            rng.choice([state for _, state, _ in world.successors(path[-1]) if state not in path[-2:]])
        )
    return path[-1]


class Graph:
    """Seeded and connected, with estimates that never overestimate but are often inconsistent."""

    def __init__(self, rng, size=8):
        names = "SABCDEFHIJKLMNOP"[: size - 1] + "G"
        self.start, self.edges = "S", {name: {} for name in names}
        pairs = [(name, rng.choice(names[max(0, at - 3) : at])) for at, name in enumerate(names) if at]
        for one, other in pairs + [rng.sample(names, 2) for _ in range(size // 2)]:
            self.edges[one][other] = self.edges[other][one] = rng.randint(1, 6)
        true = dict.fromkeys(names, 99) | {"G": 0}
        for _, name in itertools.product(names, names):
            true[name] = min(true[name], *(cost + true[to] for to, cost in self.edges[name].items()))
        self.estimates = {name: rng.randint(cost // 2, cost) for name, cost in true.items()}

    def is_goal(self, state):
        return state == "G"

    def successors(self, state):
        return [(to, to, cost) for to, cost in self.edges[state].items()]

    def h(self, state):
        return self.estimates[state]

    def __str__(self):
        edges = [f"{one} -> {to} {cost}" for one in self.edges for to, cost in self.edges[one].items()]
        return "\n".join(["start: S", "goal: G", *edges, *(f"h {n} {h}" for n, h in self.estimates.items())])


PRIORITIES = {"astar": lambda g, h: g + h, "ucs": lambda g, h: g, "greedy": lambda g, h: h}
TIES = ("counter", "newest", "state", "deepest", "random")
MEMORIES = ("closed", "best-g", "stale", "closed-children", "parent", "ancestors")


def best_first(world, priority, ties="counter", memory="closed", seed=0, *, early=False, adds=True):
    rng, counter = random.Random(seed), itertools.count()

    def entry(path, g):
        number = next(counter)
        tie = {"counter": number, "newest": -number, "state": path[-1], "deepest": -g, "random": rng.random()}
        return priority(g, world.h(path[-1])), tie[ties], number, g, path

    heap, closed, best, printed = [entry((world.start,), 0)], set(), {world.start: 0}, []
    while heap and len(printed) < MOST_STEPS:
        *_, g, path = heapq.heappop(heap)
        state = path[-1]
        if (memory == "closed" and state in closed) or (memory == "best-g" and g > best[state]):
            continue
        printed.append((state, g, world.h(state)))
        if world.is_goal(state):
            break
        closed.add(state)
        for _, child, cost in world.successors(state):
            child_g = g + cost if adds else cost
            if early and world.is_goal(child):
                return [*printed, (child, child_g, 0)]
            skip = {
                "closed": False,
                "best-g": child_g >= best.get(child, float("inf")),
                "stale": child_g >= best.get(child, float("inf")),
                "closed-children": child in closed,
                "parent": child in path[-2:-1],
                "ancestors": child in path,
                "seen": child in best,
            }
            if not skip[memory]:
                best[child] = child_g
                heapq.heappush(heap, entry((*path, child), child_g))
    return printed


def uninformed(world, *, stack=False, mark_on_push=True, early=False, seed=0):
    rng, waiting, seen, printed = random.Random(seed), deque([(world.start, 0)]), set(), []
    while waiting and len(printed) < MOST_STEPS:
        state, g = waiting.pop() if stack else waiting.popleft()
        if state in seen and not mark_on_push:
            continue
        seen.add(state)
        printed.append((state, g, world.h(state)))
        if world.is_goal(state):
            break
        children = list(world.successors(state))
        rng.shuffle(children)
        for _, child, cost in children:
            if early and world.is_goal(child):
                return printed
            if child not in seen:
                waiting.append((child, g + cost))
                if mark_on_push:
                    seen.add(child)
    return printed


def ida_star(world, seed=0):
    rng, printed = random.Random(seed), []

    def probe(path, g, bound):
        h = world.h(path[-1])
        if g + h > bound:
            return g + h
        printed.append((path[-1], g, h))
        if world.is_goal(path[-1]):
            return None
        least, children = float("inf"), list(world.successors(path[-1]))
        rng.shuffle(children)
        for _, child, cost in children:
            if child not in path:
                if (beyond := probe([*path, child], g + cost, bound)) is None:
                    return None
                least = min(least, beyond)
        return least

    bound = world.h(world.start)
    while bound is not None:
        bound = probe([world.start], 0, bound)
    return printed
