"""Mazes: an agent on a grid, with things to fetch."""

from tilescope.puzzles.kind import EACH_DIRECTION_ONCE, Kind, direction_orders
from tilescope.puzzles.maze.grid import AGENT, COLOURS, FLOOR, WALL, Maze
from tilescope.puzzles.maze.problem import MazeProblem

__all__ = ["AGENT", "COLOURS", "FLOOR", "MAZE", "WALL", "Maze", "MazeProblem"]

MAZE = Kind(
    "maze", "mazes", heuristic="jewel-tour", orders=direction_orders("agent"), order_rule=EACH_DIRECTION_ONCE
)
