"""Mazes: an agent on a grid, with jewels to fetch, one target to reach, or several to visit."""

from dataclasses import replace

from tilescope.puzzles.kind import EACH_DIRECTION_ONCE, Kind, direction_orders
from tilescope.puzzles.maze.grid import AGENT, COLOURS, FLOOR, TARGET, WALL, Maze
from tilescope.puzzles.maze.problem import MazeProblem

__all__ = ["AGENT", "COLOURS", "FLOOR", "GRID", "MAZE", "TARGET", "TOUR", "WALL", "Maze", "MazeProblem"]

MAZE = Kind(
    "maze",
    "maze",
    "mazes",
    heuristic="jewel-tour",
    orders=direction_orders("agent"),
    order_rule=EACH_DIRECTION_ONCE,
    load=lambda request: MazeProblem(Maze.from_lines(request["maze"])),
    sample={"maze": ["RAGB"]},
)
GRID = replace(
    MAZE, name="grid", plural="mazes with one target", heuristic="manhattan", sample={"maze": ["A*"]}
)
TOUR = replace(
    MAZE,
    name="tour",
    plural="mazes with several targets",
    heuristic="spanning-tree",
    sample={"maze": ["A**"]},
)
