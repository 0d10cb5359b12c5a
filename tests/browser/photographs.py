"""Photographs of picture puzzles, rendered in perspective."""

import colorsys
import io

from PIL import Image, ImageDraw

WIDTH, HEIGHT = 1000, 1300
CORNERS = [(230, 330), (800, 280), (930, 1010), (110, 930)]
"""Clockwise from the top left."""
SIDE = 200
SKY = (150, 200, 240)


def colour_of(tile, sky=()):
    return (
        SKY
        if tile in sky
        else tuple(round(255 * part) for part in colorsys.hsv_to_rgb(tile * 0.382 % 1, 0.8, 0.9))
    )


def photograph(board, sky=()):
    """A JPEG of a board on a table. Each piece has its own colour and ring, but for those that are sky."""
    flat = Image.new("RGB", (SIDE * board.cols, SIDE * board.rows), (40, 36, 34))
    pen = ImageDraw.Draw(flat)
    for cell, tile in enumerate(board.tiles):
        y, x = (SIDE * part for part in divmod(cell, board.cols))
        if tile:
            pen.rectangle((x + 3, y + 3, x + SIDE - 4, y + SIDE - 4), colour_of(tile, sky))
        if tile and tile not in sky:
            pen.ellipse((x + 30, y + 30, x + SIDE - 30, y + SIDE - 30), outline="white", width=8)
    square = [(0, 0), (flat.width, 0), (flat.width, flat.height), (0, flat.height)]
    seen = flat.transform(
        (WIDTH, HEIGHT),
        Image.Transform.PERSPECTIVE,
        _homography(CORNERS, square),
        Image.Resampling.BICUBIC,
        fillcolor=(176, 140, 100),
    )
    file = io.BytesIO()
    seen.save(file, "JPEG", quality=90)
    return file.getvalue()


def _homography(sources, targets):
    """Its eight coefficients, by Gauss-Jordan elimination: not the page's closed form."""
    rows = []
    for (x, y), (u, v) in zip(sources, targets, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]]
    for column in range(8):
        rows[column:] = sorted(rows[column:], key=lambda row: -abs(row[column]))
        pivot = [value / rows[column][column] for value in rows[column]]
        rows = [[value - row[column] * by for value, by in zip(row, pivot, strict=True)] for row in rows]
        rows[column] = pivot
    return [row[8] for row in rows]
