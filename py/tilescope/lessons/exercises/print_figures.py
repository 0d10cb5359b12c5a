"""Boards and search trees as SVG, in black on white, for paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilescope.formats.tree_pictures import tidy_columns
from tilescope.puzzles.board import Board

CELL = 12
GAP = 10
CAPTION = 11


@dataclass(frozen=True)
class TreeNode:
    """Parents come before their children, and a root's is -1. `style` is a class of the style sheet."""

    parent: int
    board: Board
    caption: str
    turn: int | None
    style: str


def board_svg(board: Board, cell_points: float) -> str:
    width, height = board.cols * CELL + 2, board.rows * CELL + 2
    return (
        f'<svg role="img" aria-label="{board}" viewBox="-1 -1 {width} {height}" '
        f'width="{width * cell_points / CELL:.0f}pt" height="{height * cell_points / CELL:.0f}pt">'
        f"{_board(board)}</svg>"
    )


def tree_svg(nodes: Sequence[TreeNode]) -> str:
    first = nodes[0].board
    width, height = first.cols * CELL, first.rows * CELL
    across, down = max(width, 4 * CELL) + GAP, height + CAPTION + 2 * GAP
    columns, depths = tidy_columns([node.parent for node in nodes])
    corners = [
        (GAP + column * across, GAP + depth * down) for column, depth in zip(columns, depths, strict=True)
    ]
    parts = []
    for node, (x, y) in zip(nodes, corners, strict=True):
        if node.parent >= 0:
            above_x, above_y = corners[node.parent]
            parts.append(
                f'<path class="{node.style}" d="M{above_x + width / 2:g} {above_y + height + CAPTION:g}'
                f'L{x + width / 2:g} {y:g}"/>'
            )
        turn = (
            f'<circle cx="-2" r="6"/><text class="turn" x="-2" y="2.6">{node.turn}</text>'
            if node.turn
            else ""
        )
        parts.append(
            f'<g class="{node.style}" transform="translate({x:g} {y:g})">{_board(node.board)}{turn}'
            f'<text x="{width / 2:g}" y="{height + 9}">{node.caption}</text></g>'
        )
    whole_width, whole_height = (max(columns) + 1) * across + GAP, (max(depths) + 1) * down
    return (
        f'<svg class="tree" role="img" aria-label="The search tree" width="{whole_width:g}pt" '
        f'viewBox="0 0 {whole_width:g} {whole_height}">{"".join(parts)}</svg>'
    )


def _board(board: Board) -> str:
    parts = [f'<rect width="{board.cols * CELL}" height="{board.rows * CELL}"/>']
    for cell, tile in enumerate(board.tiles):
        x, y = cell % board.cols * CELL, cell // board.cols * CELL
        if tile:
            parts.append(f'<text x="{x + CELL // 2}" y="{y + 9}">{tile}</text>')
        else:
            parts.append(
                f'<rect class="blank" x="{x + 1}" y="{y + 1}" width="{CELL - 2}" height="{CELL - 2}"/>'
            )
    return "".join(parts)
