"""The header of a table of boards: which columns hold the id, the board and the goal."""

import csv
import re
from dataclasses import dataclass

from tilescope.errors import InputError
from tilescope.formats.board.labels import GOAL, START, goal_name, is_bare_label, role_of, split_words
from tilescope.formats.board.reading import read_lines

_DELIMITERS = "\t,;|"
_ID_WORDS = ("id", "name", "label", "no", "nr", "number", "instance", "index", "case", "problem", "puzzle")
_BOARD_WORDS = ("board", "state", "tiles", "puzzle", "position", "configuration", "grid", "instance")
_MOST_COLUMNS = 1000
_MOST_DIGITS = 2500


@dataclass(frozen=True)
class Columns:
    """A board fills one column, or one column a cell."""

    delimiter: str
    count: int
    label: int | None
    start: range
    goal: int | None

    def pick(self, fields: list[str]) -> tuple[str, str, str]:
        """A record's id, board and goal."""
        start, goal = self.start, self.goal
        label = self.label
        surplus = max((at + 1 for at, field in enumerate(fields) if field), default=0) - self.count
        if surplus >= 3 and len(start) == 1 and all(len(field) <= 5 for field in fields[start[0] :][:3]):
            # The board's own commas were not quoted, which pushed the later columns along.
            goal = goal + surplus if goal is not None and goal > start[0] else goal
            label = label + surplus if label is not None and label > start[0] else label
            start = range(start[0], start[0] + surplus + 1)
        padded = fields + [""] * (self.count + max(surplus, 0) - len(fields))
        board = ",".join(padded[start.start : start.stop])
        return "" if label is None else padded[label], board, "" if goal is None else padded[goal]


def split_fields(record: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return re.split(r" {2,}", record.strip())
    try:
        return [
            field.strip() for field in next(csv.reader([record], delimiter=delimiter, skipinitialspace=True))
        ]
    except (csv.Error, StopIteration):
        raise InputError("The line is not a row of the table: check its quotes and its length.") from None


def find_columns(header: str, records: list[str]) -> Columns | None:
    """The columns, if the line is a header. The first records show which column holds boards."""
    delimiter = max(_DELIMITERS, key=header.count)
    if delimiter not in header:
        delimiter = " " if "  " in header.strip() else "\t"
    names = _fields(header, delimiter)
    if not 0 < len(names) <= _MOST_COLUMNS or not any(map(split_words, names)) or any(map(_is_board, names)):
        return None
    if sum(name.isdigit() for name in names) > 1 and not any(name.lower() in _ID_WORDS for name in names):
        return None
    samples = [_fields(record, delimiter) for record in records]
    goal = next((at for at, name in enumerate(names) if _holds_goals(name, _column(samples, at))), None)
    start = _board_columns(names, samples, goal)
    if start is None or (len(names) == 1 and not _is_only_header(names[0], records, delimiter)):
        return None
    others = [at for at in range(len(names)) if at not in start and at != goal]
    return Columns(delimiter, len(names), _label_column(names, others), start, goal)


def guess_columns(record: str) -> Columns | None:
    """Without a header: a field that is a board, an id before it, and perhaps a goal after it."""
    for delimiter in _DELIMITERS:
        fields = _fields(record, delimiter) if delimiter in record else []
        boards = [at for at, field in enumerate(fields[:_MOST_COLUMNS]) if _is_board(field)]
        if boards:
            at = boards[0]
            has_goal = at + 1 < len(fields) and (at + 1 in boards or goal_name(fields[at + 1]))
            return Columns(
                delimiter, len(fields), 0 if at else None, range(at, at + 1), at + 1 if has_goal else None
            )
    return None


def _fields(record: str, delimiter: str) -> list[str]:
    try:
        return split_fields(record, delimiter)
    except InputError:
        return []


def _is_board(field: str) -> bool:
    if len(field) <= 4 or not 3 <= sum(map(str.isdigit, field)) <= _MOST_DIGITS:
        return False  # An id such as 1023 would pass for a 2x2 board.
    try:
        read_lines([field], several_blanks=True)
    except InputError:
        return False
    return True


def _is_only_header(name: str, records: list[str], delimiter: str) -> bool:
    """Tell the header of a single column from a title, which may have a real header below it."""
    known = (is_bare_label(name) and role_of(name) == START) or name.lower().rstrip("s") in _BOARD_WORDS
    return known and all(delimiter not in record and any(map(str.isdigit, record)) for record in records[:1])


def _column(samples: list[list[str]], at: int) -> list[str]:
    return [fields[at] for fields in samples if at < len(fields)]


def _holds_goals(name: str, values: list[str]) -> bool:
    """The values decide for a name such as "solved" or "goal depth"."""
    if role_of(name) != GOAL:
        return False
    is_sure = is_bare_label(name) and "goal" in split_words(name)
    return is_sure or any(goal_name(value) or _is_board(value) for value in values)


def _board_columns(names: list[str], samples: list[list[str]], goal: int | None) -> range | None:
    filled = [
        at
        for at, name in enumerate(names)
        if name and at != goal and any(map(_is_board, _column(samples, at)))
    ]
    named = [at for at, name in enumerate(names) if role_of(name) == START and len(split_words(name)) <= 3]
    named += [
        at
        for word in _BOARD_WORDS
        for at, name in enumerate(names)
        if at != goal and split_words(name) == [word] and not re.search(r"\d", name)
    ]
    numbered = [
        at for at, name in enumerate(names) if re.fullmatch(r"[A-Za-z_ ]{0,9}\d+([A-Za-z_]\d+)?", name)
    ]
    if not filled and len(numbered) >= 4 and numbered[-1] - numbered[0] == len(numbered) - 1:
        return range(numbered[0], numbered[-1] + 1)
    # A title above the real header has boards below it too, but not in the very next line.
    is_title = not samples or not any(map(_is_board, samples[0]))
    choices = [at for at in named if at in filled] or ([] if is_title else filled) or named
    return range(choices[0], choices[0] + 1) if choices else None


def _label_column(names: list[str], others: list[int]) -> int | None:
    for word in _ID_WORDS:
        for at in others:
            if split_words(names[at])[-1:] == [word]:
                return at
    return 0 if 0 in others and names[0] in ("", "#") else None
