"""Moved to the package `maze`."""

from tilescope.formats.maze.picture import PALETTE, cell_pixels, maze_png

__all__ = ["PALETTE", "cell_pixels", "maze_png"]
