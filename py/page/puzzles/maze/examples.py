"""Ready-made mazes."""

from page.puzzles.maze.puzzle import MazePuzzle
from page.puzzles.puzzle import Example

_THREE_ROOMS = [
    "    #     #   G",
    " R  #     #    ",
    "    #  #  #    ",
    "       #  ## ##",
    "#####  #       ",
    "       A   B   ",
    "  ######  #####",
    "  #    #       ",
    "  #  G #  ###  ",
    "  #       # R  ",
    "B #    #  #    ",
]
_SO_NEAR = [
    "           ",
    " ######### ",
    " R#A    G# ",
    " ####### # ",
    "B          ",
]
EXAMPLES = {
    "maze": [
        Example("Three rooms", "11 x 15", MazePuzzle(_THREE_ROOMS)),
        Example("Turning back", "1 x 4", MazePuzzle(["RAGB"])),
        Example("So near, so far", "5 x 11", MazePuzzle(_SO_NEAR)),
    ]
}
