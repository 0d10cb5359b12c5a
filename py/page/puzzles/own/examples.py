"""The starting points for a problem. Choosing one changes the code, and the puzzle stays the same."""

from page.puzzles.own.puzzle import OwnPuzzle
from page.puzzles.puzzle import Example
from page.starters.problem import STARTERS

EXAMPLES = {"own": [Example(starter["label"], "", OwnPuzzle()) for starter in STARTERS]}
