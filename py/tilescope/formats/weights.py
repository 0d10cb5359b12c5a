"""Read the tiles' weights: one number a tile, in the tiles' order."""

import re

from tilescope.errors import InputError, excerpt
from tilescope.formats.board.list_columns import split_fields
from tilescope.formats.board.marks import tile_number
from tilescope.formats.text import COMMENT_HASH, counted, tidy_lines
from tilescope.limits import MAX_TILE_WEIGHT, MIN_TILE_WEIGHT

_LINES_ABOVE_A_HEADER = 10
_NUMBER = re.compile(r"([-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,3})?)(?:/(\d{1,9}))?")
_COMMENT = re.compile(rf"{COMMENT_HASH}.*|//.*|^\s*(```|%|sep=).*")
_NOT_FINITE = re.compile(r"\b(nan|inf|infinity)\b|∞", re.I)
_KEYED = re.compile(
    r"""\b(?:tile ?|w_?)?(\d{1,3})["']? ?[:=] {0,9}([^\s;}]{1,40}?)(?=,?[\s;}]|,?$|,["']?\w{1,5}["']?[:=])""",
    re.I,
)
_TWO_COLUMNS = re.compile(r'\s*"?(\d{1,3})"?(?:\s*[,;]\s*|\s+)"?([^\s";]+)"?\s*')
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+")


def read_weights(text: str, count: int) -> tuple[float, ...]:
    """The weights of tiles 1 to `count`. Whole ones are ints, so that costs print as people write them."""
    lines = [_COMMENT.sub("", line) for line in tidy_lines(text)]
    pairs = _table_pairs(lines)
    words = _in_tile_order(pairs, count) if pairs else _words(_number_lines(lines), count)
    weights = tuple(_weight(word, place) for place, word in enumerate(words, 1))
    if len(weights) != count:
        hint = " Blanks have no weight." * (0 < len(weights) - count <= 2)
        raise InputError(
            f"Found {counted(len(weights), 'weight')}, but the board has {counted(count, 'tile')}: "
            f"give one for each tile, in order.{hint}"
        )
    return weights


def _table_pairs(lines: list[str]) -> list[tuple[str, str]]:
    """(tile, weight) from a table whose header has a column named "tile"."""
    for index, header in enumerate(lines[:_LINES_ABOVE_A_HEADER]):
        delimiter = max(",;\t|", key=header.count)
        names = [name.strip(' "').lower() for name in header.split(delimiter)]
        if "tile" not in names:
            continue
        weight = next((at for at, name in enumerate(names) if name.startswith(("weight", "cost"))), None)
        if weight is None:
            raise InputError("The table has a column of tiles, but none named weight.")
        rows = [split_fields(line, delimiter) for line in lines[index + 1 :] if re.search(r"\d", line)]
        if any(any(row[len(names) :]) for row in rows):
            raise InputError("A row has more fields than the header. Write decimals with a point.")
        tile = names.index("tile")
        return [("".join(row[tile : tile + 1]), "".join(row[weight : weight + 1])) for row in rows]
    return []


def _in_tile_order(pairs: list[tuple[str, str]], count: int) -> list[str]:
    by_tile = {tile_number(tile): weight for tile, weight in pairs}
    if len(pairs) != count or by_tile.keys() != set(range(1, count + 1)):
        raise InputError(f"Give each of the tiles 1 to {count} exactly one weight.")
    return [by_tile[tile] for tile in range(1, count + 1)]


def _words(lines: list[str], count: int) -> list[str]:
    if not lines:
        raise InputError(f"There are no weights. Give {counted(count, 'number')}, one for each tile.")
    if len(lines) == 2 and re.findall(r"\d+", lines[0]) == [str(tile + 1) for tile in range(count)]:
        lines = lines[1:]  # The tiles' numbers head the columns.
    pairs = _KEYED.findall("\n".join(lines)) or _two_columns(lines, count)
    return _in_tile_order(pairs, count) if pairs else _in_order(lines, count)


def _number_lines(all_lines: list[str]) -> list[str]:
    """The lines without a title or a label before the first number."""
    lines: list[str] = []
    for line in map(str.strip, all_lines):
        label = re.match(r"""[{"' ]*[^\W\d][^:=]*[:=]|(weights?|costs?)[ ,;\t]+(?=\d)""", line, re.I)
        if label and not _KEYED.match(line):
            line = line[label.end() :]
        words = len(re.findall(r"\b[^\W\d]\w", line))
        is_title = not lines and words and 2 * words >= len(re.findall(r"\d+", line)) - 1
        if is_title and not _NOT_FINITE.search(line) and not _KEYED.match(line) and not line[0].isdigit():
            continue
        if is_title and re.match(r"\d+[- ]puzzle", line, re.I):
            continue
        if re.search(r"[^\s\][(){},;|=-]", line):
            lines.append(line)
    return lines


def _two_columns(lines: list[str], count: int) -> list[tuple[str, str]]:
    """(tile, weight), if every line is such a pair and every tile has one."""
    rows = [_TWO_COLUMNS.fullmatch(line) if len(line) < 100 else None for line in lines]
    pairs = [(row[1], row[2]) for row in rows if row]
    if len(pairs) != len(lines) or sorted(int(tile) for tile, _ in pairs) != list(range(1, count + 1)):
        return []
    if all(_DECIMAL_COMMA.fullmatch(line) for line in lines):
        raise InputError(
            f"{excerpt(lines[0])} could be a tile and its weight, or a decimal. Write it as 1: 5 or as 1.5."
        )
    return pairs


def _in_order(lines: list[str], count: int) -> list[str]:
    """Commas part the numbers, unless something else already does and the count says so: "1 2,5 3"."""
    text = re.sub(r"""[][(){}"']""", " ", "\n".join(lines))
    if re.search(r"\d *[,;] *[,;] *\d", text):
        raise InputError("There is an empty field among the weights. Write 0 for a tile that costs nothing.")
    groups = [group.strip(",") for group in re.split(r"[\s;|]+", text) if group.strip(",")]
    words = [word for group in groups for word in group.split(",") if word]
    if len(groups) == len(words) or len(groups) == 1:
        return words
    may_be_decimals = all("," not in group or _DECIMAL_COMMA.fullmatch(group) for group in groups)
    if may_be_decimals and len(words) == count and not re.search(r",\s|,$", text):
        doubtful = next(group for group in groups if "," in group)
        raise InputError(
            f"{excerpt(doubtful)} could be one weight or two. Write decimals with a point, "
            "and put the same separator between all the weights."
        )
    return groups if may_be_decimals and len(words) != count else words


def _weight(word: str, place: int) -> float:
    if not word:
        raise InputError(f"Tile {place} has no weight.")
    about = f"Weight {place}, {excerpt(word)},"
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", word):
        raise InputError(f"{about} could be a decimal or thousands. Write it with a point, or with no comma.")
    number = _NUMBER.fullmatch(word.replace(",", "."))
    if not number or (number[2] and not int(number[2])):
        raise InputError(f"{about} is not a {'finite ' * bool(_NOT_FINITE.search(word))}number.")
    weight = float(number[1]) / int(number[2] or 1)
    if weight < 0:
        raise InputError(f"{about} is negative. Weights may be zero or fractions, but not negative.")
    is_zero = not re.match(r"[-+0.]*[1-9]", number[1])
    if not (is_zero or MIN_TILE_WEIGHT <= weight <= MAX_TILE_WEIGHT):
        raise InputError(f"{about} is out of range. A weight is 0, or from 0.000001 to {MAX_TILE_WEIGHT:,}.")
    return int(weight) if weight.is_integer() else weight
