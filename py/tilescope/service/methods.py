"""What a choice of options comes to on a puzzle, before any search is run."""

from typing import TypedDict

from tilescope.search.plan import make_plan
from tilescope.service.requests import OptionsRequest, PuzzleRequest, options_from, problem_from


class PseudocodeLine(TypedDict):
    role: str
    indent: int
    text: str


def pseudocode(*, puzzle: PuzzleRequest, options: OptionsRequest) -> list[PseudocodeLine]:
    lines = make_plan(problem_from(puzzle), options_from(options)).pseudocode()
    return [{"role": line.role, "indent": line.indent, "text": line.text} for line in lines]
