"""What can be asked of a search, and the settings that it runs with."""

from dataclasses import dataclass

from tilescope.errors import InputError, excerpt
from tilescope.search.conventions import CONVENTIONS
from tilescope.search.presets import PRESETS

DEFAULT_DEPTH_LIMIT = 20
DEFAULT_BEAM_WIDTH = 100
DEFAULT_AUTO_SECONDS = 10
GREATEST_WEIGHT = 1000


@dataclass(frozen=True)
class Options:
    """None stands for the preset's value, or else the default that suits the algorithm and the puzzle."""

    algorithm: str = "auto"
    heuristic: str | None = None
    weight: float = 1
    order: str | None = None
    ties: str | None = None
    duplicates: str | None = None
    goal_test: str | None = None
    allow_undo: bool | None = None
    node_limit: int | None = None
    time_limit: float | None = None
    depth_limit: int | None = None
    beam_width: int | None = None
    dfs_child: str | None = None
    preset: str | None = None

    def __post_init__(self) -> None:
        for name, convention in CONVENTIONS.items():
            value = getattr(self, name)
            if value is not None and value not in convention.choices:
                raise unknown(name.replace("_", " ") + " rule", value, list(convention.choices))
        if self.preset is not None and self.preset not in PRESETS:
            raise unknown("preset", self.preset, list(PRESETS))
        if not 0 <= self.weight <= GREATEST_WEIGHT:
            raise InputError(f"The weight must be from 0 to {GREATEST_WEIGHT}, not {self.weight:g}.")
        for name, least in (("node_limit", 0), ("depth_limit", 0), ("beam_width", 1)):
            value = getattr(self, name)
            if value is not None and (not isinstance(value, int) or value < least):
                words = name.replace("_", " ")
                raise InputError(f"The {words} must be a whole number from {least} up, not {value}.")
        if self.time_limit is not None and not self.time_limit > 0:
            raise InputError(f"The time limit must be more than 0 seconds, not {self.time_limit:g}.")


@dataclass(frozen=True)
class Settings(Options):
    """Options with every convention decided. The defaults here are those of sliding tiles."""

    order: str = "ULRD"
    ties: str = "low-h"
    duplicates: str = "on-generation"
    goal_test: str = "on-removal"
    allow_undo: bool = False
    dfs_child: str = "last"


def unknown(what: str, value: object, choices: list[str]) -> InputError:
    return InputError(f"There is no {what} {excerpt(str(value))}. Choose from: {', '.join(choices)}.")
