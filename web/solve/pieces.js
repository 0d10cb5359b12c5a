import { TileScene } from "../board/tiles.js";

/**
 * @typedef {import("../board/tiles.js").TileView & import("./photo.js").Cut & {pieces: number[]}} PiecesView
 * `pieces` has, for each cell, the cell of the photo whose piece is there now.
 */

const SEAM = 0.75;

/** Tiles that show the pieces of the user's own puzzle. */
export class PiecesScene extends TileScene {
  /** @type {import("./photo.js").Photo | null} */
  photo = null;

  /**
   * @param {import("../board/tiles.js").TileView} view @param {number} cell
   * @param {import("../canvas/pointers.js").Point} at @param {import("../board/tiles.js").Frame} frame
   */
  paintTile(view, cell, at, { size, left, top }) {
    const cut = /** @type {PiecesView} */ (view);
    const [picture, piece] = [this.photo?.flat(cut), cut.pieces[cell]];
    if (!picture) return;
    const side = picture.width / cut.cols;
    const [fromX, fromY] = [(piece % cut.cols) * side, Math.floor(piece / cut.cols) * side];
    const [x, y, drawn] = [left + at.x * size + SEAM, top + at.y * size + SEAM, size - 2 * SEAM];
    this.surface.context.drawImage(picture, fromX, fromY, side, side, x, y, drawn, drawn);
  }
}
