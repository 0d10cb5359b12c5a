"""Pseudocode that says what a search will really do under its conventions."""

from typing import Literal, NamedTuple

from tilescope.search.options import Settings

Role = Literal[
    "start",
    "loop",
    "take",
    "goal-test",
    "discard",
    "expand",
    "duplicate",
    "queue",
    "cut-off",
    "back-up",
    "fail",
]
"""What a line does, whatever its wording, so that a page can mark the current one."""


class Line(NamedTuple):
    role: Role
    indent: int
    text: str


def as_text(lines: list[Line]) -> str:
    return "\n".join("    " * line.indent + line.text for line in lines)


def f_formula(settings: Settings) -> str:
    return "g + h" if settings.weight == 1 else f"g + {settings.weight:g}·h"


def for_each_child(settings: Settings, indent: int, manner: str = "") -> Line:
    but = "" if settings.allow_undo else " but its parent"
    return Line("expand", indent, f"for each child of node{but}{manner}:")


def child_checks(settings: Settings, indent: int, cheaper: str = "cheaper") -> list[Line]:
    """The reasons for which a child that has just been made goes no further."""
    no_better = f"its state was reached before, and this path is no {cheaper}"
    duplicate = {
        "on-generation": no_better,
        "keep-stale": no_better,
        "first-only": "its state was ever queued",
        "expanded-only": "its state was expanded",
        "on-path": "its state is on the path to node",
    }.get(settings.duplicates)
    lines = [Line("duplicate", indent, f"if {duplicate}: skip it")] if duplicate else []
    if settings.depth_limit is not None:
        lines.append(Line("cut-off", indent, f"if it is deeper than {settings.depth_limit}: skip it"))
    return lines
