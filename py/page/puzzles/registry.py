"""The kinds of puzzle. The views ask here, and never test which kind they hold.

A kind's folder has these modules, each loaded when it is first wanted:
    puzzle.py    read_link(link, current), which gives its subclass of Puzzle
    examples.py  EXAMPLES, a list of Example for each kind that the folder serves
    editor.py    Editor, a subclass of page.puzzles.editor.BaseEditor
    stage.py     Stage, a subclass of page.puzzles.stage.BaseStage
    reading.py   read(context, text, on_reading, on_error), if it has a tab in the Paste dialog
"""

from __future__ import annotations

from page.lazy import load
from page.link import Link
from page.puzzles.puzzle import Example, Puzzle

# (kind, its tab in Search, its folder, the link fields that announce it)
REGISTRY = (
    ("tiles", "Tiles", "tiles", ("start", "goal")),
    ("weighted", "Weighted", "tiles", ("tile-weights",)),
    ("maze", "Maze", "maze", ("maze",)),
    ("graph", "Graph", "graph", ("graph",)),
    ("own", "Python", "own", ("problem",)),
)
KINDS = tuple(entry[0] for entry in REGISTRY)
BUILT_IN_KINDS = tuple(kind for kind in KINDS if kind != "own")
"""Those that can be searched without running a user's code."""
LABELS = {entry[0]: entry[1] for entry in REGISTRY}
FOLDERS = {entry[0]: "puzzles." + entry[2] for entry in REGISTRY}
PUZZLE_FIELDS = [field for entry in REGISTRY for field in entry[3]]


def examples(kind: str) -> list[Example]:
    listed: list[Example] = load(FOLDERS[kind] + ".examples").EXAMPLES[kind]
    return listed


def first_example(kind: str) -> Puzzle:
    return examples(kind)[0].puzzle


def read_puzzle(link: Link, current: Puzzle) -> Puzzle:
    """The link's puzzle. The current one stands in for whatever the link leaves out."""
    for kind, _, _, fields in reversed(REGISTRY):
        if link.has_any(fields):
            like_it = current if FOLDERS[current.kind] == FOLDERS[kind] else first_example(kind)
            puzzle: Puzzle = load(FOLDERS[kind] + ".puzzle").read_link(link, like_it)
            return puzzle
    return current
