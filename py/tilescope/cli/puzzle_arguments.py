"""For the commands that take any puzzle: tell a board, a maze and a graph apart, and read it."""

import argparse
import re
from contextlib import suppress
from dataclasses import dataclass

from tilescope.cli.tile_arguments import TileSettings, add_tile_arguments
from tilescope.errors import InputError
from tilescope.formats.graph import read_graph
from tilescope.formats.maze import read_maze
from tilescope.puzzles.graph import GraphProblem
from tilescope.puzzles.maze import MazeProblem
from tilescope.puzzles.problem import Problem

_WALLS = re.compile(r"^[#%][^\n]*[#%]\s*\n[#%]", re.M)
_EDGES = re.compile(r"""^\s*(?:start_state:|(?:\w+|"[^"\n]*") *(?:<?->|--) *["\w])""", re.M)
Reading = tuple[Problem, list[str]]
"""A problem, and notes on what was guessed or left out."""


@dataclass(frozen=True)
class PuzzleSettings:
    """What `goal` means depends on the puzzle, so it is kept as it was given."""

    goal: str | None
    start_node: str | None
    arguments: argparse.Namespace

    @classmethod
    def from_arguments(cls, arguments: argparse.Namespace) -> "PuzzleSettings":
        return cls(arguments.goal, arguments.start_node, arguments)

    def read(self, text: str) -> Reading:
        """A board can be written in so many ways that the stricter forms are tried first."""
        for strict in (self._maze, self._graph):
            with suppress(InputError):
                return strict(text)
        try:
            return self._board(text)
        except InputError:
            if _EDGES.search(text) or self.start_node:
                return self._graph(text)
            if _WALLS.search(text):
                return self._maze(text)
            raise

    def _board(self, text: str) -> Reading:
        settings = TileSettings.from_arguments(
            argparse.Namespace(**vars(self.arguments) | {"goal": self.goal})
        )
        reading = settings.read(text)
        problem = settings.problem(reading)
        return problem, list(settings.notes(reading, problem))

    def _maze(self, text: str) -> Reading:
        notes: list[str] = []
        return MazeProblem(read_maze(text, notes)), notes

    def _graph(self, text: str) -> Reading:
        graph, notes = read_graph(text, self.start_node, [self.goal] if self.goal else [])
        if why := graph.why_incomplete():
            raise InputError(f"{why} Name one with {'--start-node' if graph.start is None else '--goal'}.")
        return GraphProblem(graph), notes


def add_puzzle_arguments(parser: argparse.ArgumentParser) -> None:
    add_tile_arguments(parser)
    parser.add_argument(
        "--start-node", metavar="NAME", help="in a graph, in place of its own start; --goal names a node too"
    )
