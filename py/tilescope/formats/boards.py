"""The former address of `tilescope.formats.board`."""

from tilescope.formats.board import goal_has_several_blanks, read_goal, read_puzzle

__all__ = ["goal_has_several_blanks", "read_goal", "read_puzzle"]
