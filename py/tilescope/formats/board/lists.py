"""Read a list of boards: one a line, or a table with a header. A bad line spoils only itself."""

import re
from dataclasses import dataclass, replace

from tilescope.errors import InputError, excerpt
from tilescope.formats.board.labels import goal_name, is_bare_label
from tilescope.formats.board.list_columns import Columns, find_columns, guess_columns, split_fields
from tilescope.formats.board.marks import is_plain
from tilescope.formats.board.reading import Reading, goal_has_several_blanks, read_goal, read_lines
from tilescope.formats.text import COMMENT_HASH, tidy_lines

_NOT_AN_ENTRY = re.compile(
    rf"""["']?({COMMENT_HASH}(?!"?[,;\t]"?[A-Za-z]\w*"?([,;\t]|$))|//|%|```)|sep=.$|[-=+|:,;"'\s\][]*$"""
)
_LEADING_LABEL = re.compile(r"""["']?([^,;:\t"']{1,60}?)["']?[,;:\t]|(\S{1,60}?)[.)]? """)
_GOAL_LINE = re.compile(r"goal(?: state)? ?[:=] *((?:blank[- ])?\w+ *$|[\d\[(_].*)", re.I)
_LINES_ABOVE_A_HEADER = 30
_TRIAL_LINES = 500
_NO_VALUE = ("", "-", "na", "n/a", "null", "none")


@dataclass(frozen=True)
class Entry:
    """One board of a list, or why it could not be read. `label` is its id, or else its place in the list."""

    label: str
    line: int
    reading: Reading | None
    error: str | None


def read_board_list(text: str, *, several_blanks: bool = False) -> list[Entry]:
    lines = tidy_lines(text)
    # Every way of reading a line is tried before it is given up, which is slow on a long file of other data.
    filled = [index for index, line in enumerate(lines) if not _NOT_AN_ENTRY.match(line.strip())]
    if len(filled) > 2 * _TRIAL_LINES:
        trial = _read_entries(lines[: filled[_TRIAL_LINES]], several_blanks)
        if not any(entry.reading for entry in trial):
            first = f" Line {trial[0].line}: {trial[0].error}" if trial else ""
            raise InputError(f"The list has no board in its first {_TRIAL_LINES} lines.{first}")
    entries = _read_entries(lines, several_blanks)
    if not entries:
        raise InputError("There are no boards in the list.")
    return entries


def _read_entries(all_lines: list[str], several_blanks: bool) -> list[Entry]:
    lines = [(n, line) for n, line in enumerate(all_lines, 1) if not _NOT_AN_ENTRY.match(line.strip())]
    shared_goal = _take_shared_goal(lines)
    several_blanks = several_blanks or goal_has_several_blanks(shared_goal)
    entries = _read_table(lines, several_blanks)
    if entries is None:
        entries = _read_plain_list(lines, several_blanks)
        if not all(entry.reading for entry in entries):
            entries = _read_blocks(all_lines, entries, several_blanks) or entries
    return [_completed(entry, place, shared_goal) for place, entry in enumerate(entries, 1)]


def _take_shared_goal(lines: list[tuple[int, str]]) -> str:
    """A list may have one line such as "Goal: first", for every board without a goal of its own."""
    found = [(at, goal[1]) for at, (_, line) in enumerate(lines) if (goal := _GOAL_LINE.match(line))]
    if len(found) != 1:
        return ""
    del lines[found[0][0]]
    return found[0][1]


def _completed(entry: Entry, place: int, shared_goal: str) -> Entry:
    label, reading = entry.label or str(place), entry.reading
    if shared_goal and reading and reading.goal is None:
        try:
            reading = replace(reading, goal=read_goal(shared_goal, reading.start))
        except InputError as error:
            return Entry(label, entry.line, None, str(error))
    return Entry(label, entry.line, reading, entry.error)


def _read_table(lines: list[tuple[int, str]], several_blanks: bool) -> list[Entry] | None:
    for index, (number, header) in enumerate(lines[:_LINES_ABOVE_A_HEADER]):
        if columns := find_columns(header, [line for _, line in lines[index + 1 : index + 6]]):
            rows = [(n, line) for n, line in lines[index + 1 :] if line.strip() != header.strip()]
            return [_read_record(n, record, columns, several_blanks) for n, record in _records(rows)]
        if _read_line(number, header, several_blanks).reading:
            break
        if columns := guess_columns(header):
            others = [(n, line) for n, line in lines[:index] if _has_numbers(line)] + lines[index:]
            if all(columns.delimiter in line for _, line in others if _has_numbers(line)):
                return [_read_record(n, line, columns, several_blanks) for n, line in others]
            break
    return None


def _records(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Join the lines of a quoted field, unless its quote is a stray one that never closes."""
    odd = [index for index, (_, line) in enumerate(rows) if line.count('"') % 2]
    opens = re.compile(r'(^|[,;\t]) ?"[^"]*$')
    ends = {}
    for first, last in zip(odd[0::2], odd[1::2], strict=False):
        if last - first < 25 and opens.search(rows[first][1].replace('""', "")):
            ends[first] = last
    records, index = [], 0
    while index < len(rows):
        last = ends.get(index, index)
        records.append((rows[index][0], "\n".join(line for _, line in rows[index : last + 1])))
        index = last + 1
    return records


def _read_record(number: int, record: str, columns: Columns, several_blanks: bool) -> Entry:
    label = ""
    try:
        label, start, goal = columns.pick(split_fields(record, columns.delimiter))
        label = " ".join(label.split())
        has_goal = goal.lower() not in _NO_VALUE
        may_have_blanks = several_blanks or (has_goal and not goal_name(goal))
        reading = read_lines(start.split("\n"), several_blanks=may_have_blanks, first_line=number)
        if has_goal:
            reading = replace(reading, goal=read_goal(goal, reading.start))
    except InputError as error:
        return Entry(label, number, None, str(error))
    return Entry(label, number, reading, None)


def _read_plain_list(lines: list[tuple[int, str]], several_blanks: bool) -> list[Entry]:
    whole = [_read_line(number, line, several_blanks) for number, line in lines]
    labelled = [
        None if entry.reading and is_plain(line) else _read_labelled(number, line, several_blanks)
        for (number, line), entry in zip(lines, whole, strict=True)
    ]
    # A leading number is an id only where the list has ids; in one line alone it is a cell too many.
    has_ids = sum(bool(entry and entry.reading) for entry in labelled) * 2 >= sum(
        _has_numbers(line) for _, line in lines
    )
    entries: list[Entry] = []
    titles: tuple[str, ...] = ()
    for (number, line), entry, with_label in zip(lines, whole, labelled, strict=True):
        if with_label and (has_ids or not with_label.label.isdigit()):
            is_better = with_label.reading or (not entry.reading and _has_numbers(line))
            entry = with_label if is_better else entry
        if not (entries or entry.reading or _has_numbers(line)):
            titles = (*titles, f"Skipped line {number}, {excerpt(line.strip())}, as a title.")[:3]
            continue
        if entry.reading and titles:
            entry, titles = (
                replace(entry, reading=replace(entry.reading, notes=titles + entry.reading.notes)),
                (),
            )
        entries.append(entry)
    return entries


def _has_numbers(line: str) -> bool:
    """Whether a line is mostly numbers, as a mistyped board is and a title is not."""
    digits = sum(map(str.isdigit, line))
    return digits >= 3 and digits > sum(map(str.isalpha, line)) - 3 * (digits >= 8)


def _read_line(number: int, line: str, several_blanks: bool, label: str = "") -> Entry:
    try:
        return Entry(
            label, number, read_lines([line], several_blanks=several_blanks, first_line=number), None
        )
    except InputError as error:
        return Entry(label, number, None, str(error))


def _read_labelled(number: int, line: str, several_blanks: bool) -> Entry | None:
    """The line as an id and then a board, if it starts with something that could be an id."""
    line = line.strip()
    found = _LEADING_LABEL.match(line)
    label = (found[1] or found[2]).strip() if found else ""
    if found and (re.search(r"[][(){}/]|\d \d", label)):
        found = re.match(r"()(\w{1,60})[.)]? ", line)
        label = found[2] if found else ""
    if not found or not label or is_bare_label(label):
        return None
    return _read_line(number, line[found.end() :], several_blanks, label)


def _read_blocks(lines: list[str], by_line: list[Entry], several_blanks: bool) -> list[Entry] | None:
    """Boards in rows with empty lines between them, if the lines are rows and not boards."""
    blocks: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            if number == 1 or not lines[number - 2].strip():
                blocks.append((number, []))
            blocks[-1][1].append(line)
    entries = []
    for number, block in blocks:
        try:
            reading = read_lines(block, several_blanks=several_blanks, first_line=number)
            entries.append(Entry("", number, reading, None))
        except InputError as error:
            if any(_has_numbers(line) for line in block if not _NOT_AN_ENTRY.match(line.strip())):
                entries.append(Entry("", number, None, str(error)))
    # A row of four cells can pass for a 2x2 board, so the readings are weighed by their cells.
    return entries if _cells_read(entries) > _cells_read(by_line) else None


def _cells_read(entries: list[Entry]) -> int:
    return sum(len(entry.reading.start.tiles) for entry in entries if entry.reading)
