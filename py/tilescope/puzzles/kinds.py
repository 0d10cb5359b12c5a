"""The registry of kinds of puzzle."""

from tilescope.puzzles.graph import GRAPH
from tilescope.puzzles.kind import Kind
from tilescope.puzzles.maze import GRID, MAZE, TOUR
from tilescope.puzzles.own import OWN
from tilescope.puzzles.tiles import TILES, WEIGHTED

KINDS: dict[str, Kind] = {kind.name: kind for kind in (TILES, WEIGHTED, MAZE, GRID, TOUR, GRAPH, OWN)}
