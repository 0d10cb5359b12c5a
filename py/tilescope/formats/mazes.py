"""Moved to the package `maze`."""

from tilescope.formats.maze import read_maze

__all__ = ["read_maze"]
