"""The registry of kinds of puzzle."""

from tilescope.puzzles.kind import Kind
from tilescope.puzzles.maze import MAZE
from tilescope.puzzles.own import OWN
from tilescope.puzzles.tiles import TILES, WEIGHTED

KINDS: dict[str, Kind] = {kind.name: kind for kind in (TILES, WEIGHTED, MAZE, OWN)}
