"""Tell the lines of a printout that answer the question from those that show something else."""

import re
from collections.abc import Callable, Sequence

_PATH = re.compile(r"\W*(?:\w+[ _])?(?:path|route|solution)\b[^:=]{0,30}[:=]", re.I)
_ORDER = re.compile(r"\W*(?:\w+[ _])?(?:order|expan\w+|visit\w*|explor\w+)\b[^:=]{0,30}[:=]", re.I)
_ASIDE = re.compile(
    r"\W*(?:\w+[ _])?(?:frontier|fringe|open|closed|queue|stack|heap|child|children|successors|neighbou?rs"
    r"|generated|pushed|start|goal)\b[^:=]{0,12}[:=]",
    re.I,
)
_RELATIVES = r"parent|child|children|successors?|neighbou?rs?|frontier|fringe"
_RELATIVES_FOLLOW = re.compile(rf"\b(?:{_RELATIVES}) ?[:=]", re.I)
_RELATIVES_LEAD = re.compile(rf"\W*(?:{_RELATIVES}|generat\w+|push\w*)\b", re.I)


def without_relatives(lines: Sequence[str], has_states: Callable[[str], bool]) -> list[str]:
    """Take away the parent or the children that are printed beside a state, or on lines below it."""
    cut = []
    for line in lines:
        own, *relatives = _RELATIVES_FOLLOW.split(line, maxsplit=1)
        cut.append(own if relatives and has_states(own) else line)
    kept = ["" if _RELATIVES_LEAD.match(line) and has_states(line) else line for line in cut]
    return kept if kept != cut and sum(map(has_states, kept)) > 1 else cut


def answering(lines: Sequence[str], wants_path: bool, has_states: Callable[[str], bool]) -> list[str]:
    """The lines, with those emptied that list the frontier or the like, if that leaves an answer."""
    paths = [line if _PATH.match(line) else "" for line in lines]
    if wants_path and any(map(has_states, paths)):
        return paths
    other = _ORDER if wants_path else _PATH
    kept = ["" if other.match(line) or _ASIDE.match(line) else line for line in lines]
    return kept if any(map(has_states, kept)) else list(lines)
