"""What marking needs to know about each family of puzzles: how answers are written, and its usual slips."""

from collections.abc import Callable
from typing import Any

from tilescope.errors import InputError
from tilescope.lessons.answers.subjects.graph import GraphSubject
from tilescope.lessons.answers.subjects.maze import MazeSubject
from tilescope.lessons.answers.subjects.subject import Subject
from tilescope.lessons.answers.subjects.tiles import TileSubject
from tilescope.puzzles.kinds import KINDS
from tilescope.puzzles.problem import Problem

__all__ = ["Subject", "subject_of"]

SUBJECTS: dict[str, Callable[[Any], Subject]] = {
    "tiles": TileSubject,
    "maze": MazeSubject,
    "graph": GraphSubject,
}


def subject_of(problem: Problem) -> Subject:
    kind = KINDS[problem.kind]
    if kind.family not in SUBJECTS:
        raise InputError(f"Written answers cannot be checked for {kind.plural}.")
    return SUBJECTS[kind.family](problem)
