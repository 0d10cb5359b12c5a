"""The `.lay` files of Berkeley's Pac-Man projects."""

from tilescope.errors import InputError
from tilescope.puzzles.maze.grid import AGENT, FLOOR, TARGET, WALL

_MARKS = {"%": WALL, "P": AGENT, ".": TARGET}
_EXTRAS = {"G": "ghosts", "o": "capsules"}


def is_layout(lines: list[str]) -> bool:
    return any("%" in line for line in lines) and not any(WALL in line for line in lines)


def from_layout(lines: list[str], notes: list[str]) -> list[str]:
    """The same lines in Tilescope's own marks."""
    text = "".join(lines)
    if "P" not in text and AGENT not in text:
        raise InputError("The layout has no agent. Mark the start with P.")
    if "." not in text and TARGET not in text:
        raise InputError("The layout has no target. Mark one with a dot.")
    if extras := [name for mark, name in _EXTRAS.items() if mark in text]:
        notes.append(f"The {' and '.join(extras)} play no part in a search, so they were read as floor.")
    marks = str.maketrans(_MARKS | dict.fromkeys(_EXTRAS, FLOOR))
    # A space beyond the outer wall would add a column to the whole maze.
    walled = all(line.rstrip().endswith("%") for line in lines if line.strip())
    return [(line.rstrip() if walled else line).translate(marks) for line in lines]
