"""The former address of `tilescope.formats.board.lists`."""

from tilescope.formats.board import read_board_list

__all__ = ["read_board_list"]
