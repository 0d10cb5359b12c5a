"""Read sliding-tile boards, however they were written."""

from tilescope.formats.board.labels import goal_name
from tilescope.formats.board.lists import Entry, read_board_list
from tilescope.formats.board.reading import Reading, goal_has_several_blanks, read_goal, read_puzzle

__all__ = [
    "Entry",
    "Reading",
    "goal_has_several_blanks",
    "goal_name",
    "read_board_list",
    "read_goal",
    "read_puzzle",
]
