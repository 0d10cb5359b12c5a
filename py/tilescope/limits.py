"""The limits on input that both the page and the solver enforce. docs/input.md states them all."""

MAX_MAZE_SIDE = 500
MAX_TARGETS = 20
MAX_TEXT_BYTES = 1 << 20
MIN_TILE_WEIGHT, MAX_TILE_WEIGHT = 1e-6, 1_000_000
"""A tile may also weigh 0."""
