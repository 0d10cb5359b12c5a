// A lesson's grid. It is small enough for each cell to carry the graph's marks, and a number.
import { palette } from "../canvas/palette.js";

/** @typedef {import("./moment.js").Sheet} Sheet */

const GAP = 1;

export class GridFrame {
  /** @param {string} puzzle Rows joined by "/". @param {{width: number, height: number}} room */
  constructor(puzzle, { width, height }) {
    this.cells = puzzle.replaceAll("/", "");
    this.cols = puzzle.indexOf("/");
    this.rows = this.cells.length / this.cols;
    this.size = Math.min(width / this.cols, height / this.rows);
  }

  /** @param {number} cell */
  centre(cell) {
    return [((cell % this.cols) + 0.5) * this.size, (Math.floor(cell / this.cols) + 0.5) * this.size];
  }

  /** @param {number} col @param {number} row The cell there, or -1. */
  cellAt(col, row) {
    const inside = col >= 0 && col < this.cols && row >= 0 && row < this.rows;
    return inside ? Math.floor(row) * this.cols + Math.floor(col) : -1;
  }
}

/**
 * @param {Sheet} sheet @param {import("./moment.js").Drawing} drawing @param {import("./moment.js").Moment} moment
 * @param {import("./moment.js").View} view @param {number} cursor The keyboard's cell, or -1.
 */
export function paintGridFigure(sheet, { tree, ranksBy }, moment, view, cursor) {
  const [{ pen }, frame] = [sheet, new GridFrame(view.puzzle, sheet)];
  const { cells, size } = frame;
  /** @param {number} cell @param {number} inset @param {import("../canvas/pens.js").Ink} ink @param {number} [radius] */
  const square = (cell, inset, ink, radius = size * 0.16) => {
    const [[x, y], side] = [frame.centre(cell), size - 2 * inset];
    pen.box(x - side / 2, y - side / 2, side, side, radius, ink);
  };
  // Where several nodes share a cell, one that was taken speaks for it.
  const shown = [...moment.nodes, ...moment.turns.keys()];
  const nodes = new Map(shown.map((node) => [tree.state[node], node]));
  const path = moment.path.map((node) => tree.state[node]);

  [...cells].forEach((mark, cell) => {
    const node = nodes.get(cell) ?? -1;
    const fill = moment.turns.has(node) ? palette["accent-soft"] : palette.surface;
    if (mark === "x") square(cell, GAP, { fill: palette.muted });
    else if (!moment.waiting.has(node))
      square(cell, GAP, { fill, stroke: moment.turns.has(node) ? undefined : palette.line });
    else square(cell, GAP + 0.5, { fill: palette["warm-soft"], stroke: palette.warm, width: 1.2, dash: 3 });
    if (mark === "5") paintMarsh(sheet, frame, cell);
  });
  pen.line(
    path.flatMap((cell) => frame.centre(cell)),
    { stroke: palette.accent, width: size * 0.17 },
  );

  // A search that has no h shows its g.
  const measure = { h: "h", f: "f" }[ranksBy] ?? "g";
  for (const [cell, node] of view.numbers ? nodes : []) {
    if (cells[cell] !== ".") continue;
    const [[x, y], lit] = [frame.centre(cell), path.includes(cell)];
    const amount = (measure === "h" ? 0 : tree.g[node]) + (measure === "g" ? 0 : tree.h[node]);
    if (lit) square(cell, size * 0.13, { fill: palette.accent }, size * 0.37);
    pen.text(
      String(amount),
      x,
      y,
      Math.min(size * 0.45, 14),
      palette[lit ? "on-accent" : "ink"],
      lit ? 650 : 450,
    );
  }
  for (const piece of "A*") {
    const cell = cells.indexOf(piece);
    square(cell, size * 0.08, { fill: palette[piece === view.held ? "warm" : "ink"] }, size * 0.42);
    if (piece === "A") square(cell, size * 0.35, { fill: palette.surface }, size * 0.15);
    else paintStar(sheet, frame, cell);
  }
  if (cursor < 0) return;
  // Two rings, so that one of them shows on any cell.
  square(cursor, 2.5, { stroke: palette.surface, width: 2 });
  square(cursor, 0, { stroke: palette.ink, width: 3 });
}

/** @param {Sheet} sheet @param {GridFrame} frame @param {number} cell Ripples, which let a search's colours show. */
function paintMarsh({ pen }, frame, cell) {
  const [[x, y], { size }] = [frame.centre(cell), frame];
  for (const row of [-0.2, 0, 0.2]) {
    const wave = Array.from({ length: 13 }, (_, at) => [
      x + (at / 20 - 0.3) * size,
      y + (row + 0.04 * Math.sin((at * Math.PI) / 3)) * size,
    ]);
    pen.line(wave.flat(), { stroke: palette.muted, width: 1.2 });
  }
}

/** @param {Sheet} sheet @param {GridFrame} frame @param {number} cell */
function paintStar({ pen }, frame, cell) {
  const [x, y] = frame.centre(cell);
  const corners = Array.from({ length: 10 }, (_, at) => {
    const [reach, angle] = [frame.size * (at % 2 ? 0.13 : 0.3), (at * Math.PI) / 5];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  pen.line(corners.flat(), { fill: palette.surface });
}
