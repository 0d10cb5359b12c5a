"""A table of edges: from, to and cost, with or without a header. Lines of the plain form may be mixed in."""

import re

from tilescope.errors import InputError, excerpt
from tilescope.formats.table_reader import ANY_GAP, DELIMITERS, is_filler, split_fields
from tilescope.puzzles.graph import Graph
from tilescope.puzzles.graph.model import read_amount
from tilescope.puzzles.graph.plain import add_lines, split_lines

_ARROW = re.compile(r"""^[^#\n,\t|]*?[\w"'] *(<->|--?>|<-|--|[↔→←]| - ) *[\w"']""", re.MULTILINE)
_FACT = re.compile(r"""\s*((start|initial|goals?)\s*[:=]|h\s*\(|h +("[^"]*"|\S+) +[-\d.]+\s*(#|$))""", re.I)
_PLAIN_ONLY = re.compile(r"^[ \t]*(node +\S+ *$|at +.* [-\d.]+ +[-\d.]+ *($|;))", re.MULTILINE)
_COLUMNS = {
    "from": r"from|source|src|origin|start|tail|parent|u|(node|city|vertex) ?(1|a)",
    "to": r"to|target|dst|dest|destination|end|head|child|v|(node|city|vertex) ?(2|b)",
    "cost": r"cost|weight|distance|dist|length|km|w",
    "name": r"node|state|name|city|vertex",
    "h": r"h|h ?\(n\)|heuristic|estimate",
}
_NO_HEADER = {"from": 0, "to": 1, "cost": 2}


def is_table(text: str) -> bool:
    return not (_ARROW.search(text) or _PLAIN_ONLY.search(text))


def read_edge_table(text: str, notes: list[str], both_ways: bool) -> Graph:
    """A second header, such as `node,h`, begins a table of estimates."""
    graph, lines, columns = Graph(), text.split("\n"), _NO_HEADER
    for number, line in enumerate(lines, 1):
        if is_filler(line) or _FACT.match(line):
            continue
        fields = _fields(line)
        if header := _header(fields):
            columns = header
            if ignored := [name for at, name in enumerate(fields) if name and at not in header.values()]:
                notes.append(
                    f"Ignored the column{'s' * (len(ignored) > 1)} {', '.join(map(excerpt, ignored))}."
                )
            continue
        try:
            _add_row(graph, fields, columns)
        except InputError as error:
            raise InputError(f"Line {number}: {error}") from None
    add_lines(graph, split_lines("\n".join(line if _FACT.match(line) else "" for line in lines)))
    arcs = {(edge.source, edge.target) for edge in graph.edges}
    if not both_ways and any((target, source) not in arcs for source, target in arcs):
        notes.append("Each row was read as an edge that goes one way, from its first node to its second.")
    return graph


def _fields(line: str) -> list[str]:
    """A semicolon or a tab parts the fields of a row whose costs have decimal commas."""
    delimiter = next((one for one in "\t;|" + DELIMITERS if one in line), ANY_GAP)
    fields = list(split_fields(line.strip(" "), delimiter))
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _header(fields: list[str]) -> dict[str, int] | None:
    found: dict[str, int] = {}
    for at, field in enumerate(fields):
        word = re.sub(r"\s*\((?!n\)).*\)$|[_ ](node|city|state)$", "", field.lower()).replace("_", " ")
        for role, pattern in _COLUMNS.items():
            if re.fullmatch(pattern, word):
                found.setdefault(role, at)
    if any(re.fullmatch(r"[-\d.,]+", field) for field in fields):
        return None
    if "from" in found and "to" in found and (len(fields) > 2 or len(fields[0]) > 1):
        # The third of three columns is the cost, whatever it is called.
        cost = {"cost": 2} if len(fields) == 3 and 2 not in found.values() else {}
        return cost | {role: found[role] for role in _NO_HEADER if role in found}
    return {role: found[role] for role in ("name", "h")} if "name" in found and "h" in found else None


def _add_row(graph: Graph, fields: list[str], columns: dict[str, int]) -> None:
    row = {role: fields[at] for role, at in columns.items() if at < len(fields) and fields[at]}
    if "h" in columns and len(row) == 2:
        graph.add_estimate(row["name"], _amount(row["h"], "The estimate"))
    elif "from" in row and "to" in row and (columns is not _NO_HEADER or len(fields) <= 3):
        graph.add_edge(row["from"], row["to"], _amount(row.get("cost", "1"), "The cost"))
    else:
        wanted = "a node and its estimate" if "h" in columns else "an edge, such as “A -> B 2” or “A,B,2”"
        raise InputError(f"{excerpt(' '.join(fields))} is not {wanted}.")


def _amount(field: str, what: str) -> float:
    """A comma before three digits could be either kind, so it is refused."""
    has_decimal_comma = re.fullmatch(r"-?\d+,(\d{1,2}|\d{4,})", field)
    return read_amount(field.replace(",", ".") if has_decimal_comma else field, what)
