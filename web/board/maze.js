import { palette } from "../canvas/palette.js";
import { clamp } from "../canvas/surface.js";
import { cellAt } from "./grid.js";

/** @typedef {import("../canvas/pointers.js").Point} Point */
/**
 * @typedef {object} MazeView
 * @property {number} rows
 * @property {number} cols
 * @property {string} mode
 * @property {string} [cells] One character a cell. Left out while the maze stays the same.
 * @property {number[]} [path] States (cell * 8 + colours held), from the start. Left out while the same.
 * @property {number} steps How many of the expanded states to show.
 * @property {number} held The one set of colours whose explored cells are shown, or -1 for all.
 * @property {number} walker The state at which to draw the agent, or -1.
 * @property {boolean} paints Whether a drag paints; otherwise it pans.
 */

/** @type {Record<string, "red" | "green" | "blue" | "ink" | undefined>} */
const PIECES = { R: "red", G: "green", B: "blue", A: "ink" };

/** @param {string} colour As #rgb or #rrggbb. @returns {number} An opaque pixel. */
function pixel(colour) {
  const rgb = Number.parseInt(
    colour.length === 4 ? colour.replace(/\w/g, "$&$&").slice(1) : colour.slice(1),
    16,
  );
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** A maze, drawn as one pixel a cell and scaled up, so that 500x500 costs no more than a picture. */
export class MazeScene {
  /** @type {MazeView | null} */
  view = null;
  cursor = 0;
  #cells = "";
  /** @type {number[]} */
  #path = [];
  /** @type {number[]} */
  #expanded = [];
  /** @type {number[]} */
  #pieces = [];
  #ground = document.createElement("canvas");
  #groundKey = "";
  #zoom = 1;
  #centre = { x: 0, y: 0 };

  /** @param {import("../canvas/surface.js").Surface} surface @param {import("./stage.js").Report} report */
  constructor(surface, report) {
    this.surface = surface;
    this.report = report;
  }

  /** @param {MazeView} view */
  show(view) {
    if (view.rows !== this.view?.rows || view.cols !== this.view.cols) [this.#zoom, this.cursor] = [1, 0];
    if (view.cells !== undefined) {
      this.#cells = view.cells;
      this.#pieces = [...view.cells.matchAll(/[ARGB]/g)].map((piece) => piece.index);
    }
    if (view.cells !== undefined || view.path) this.#groundKey = "";
    this.#path = view.path ?? this.#path;
    this.view = view;
  }

  /** @param {Uint8Array | null} states More expanded states. Null forgets them all. */
  explore(states) {
    if (!states) [this.#expanded, this.#groundKey] = [[], ""];
    for (const state of states ? new Int32Array(states.buffer) : []) this.#expanded.push(state);
  }

  get #frame() {
    const { rows, cols } = this.view ?? { rows: 1, cols: 1 };
    const { width, height } = this.surface;
    const size = Math.min((width - 2) / cols, (height - 2) / rows) * this.#zoom;
    /** @param {number} middle @param {number} count @param {number} room */
    const inside = (middle, count, room) =>
      count * size <= room ? count / 2 : clamp(middle, room / size / 2, count - room / size / 2);
    this.#centre = { x: inside(this.#centre.x, cols, width), y: inside(this.#centre.y, rows, height) };
    return { size, left: width / 2 - this.#centre.x * size, top: height / 2 - this.#centre.y * size };
  }

  /** @param {number} factor @param {Point} [about] @param {Point} [shift] */
  zoom(factor, about = { x: this.surface.width / 2, y: this.surface.height / 2 }, shift = { x: 0, y: 0 }) {
    const { size } = this.#frame;
    const zoom = Math.max(1, this.#zoom * Math.min(factor, Math.max(1, 64 / size)));
    const kept = 1 - this.#zoom / zoom;
    this.#centre.x += ((about.x - this.surface.width / 2) * kept - shift.x) / size;
    this.#centre.y += ((about.y - this.surface.height / 2) * kept - shift.y) / size;
    this.#zoom = zoom;
    this.surface.request();
  }

  /** Keep the keyboard's cursor in sight. */
  reveal() {
    const cols = this.view?.cols ?? 1;
    this.#centre = { x: (this.cursor % cols) + 0.5, y: Math.floor(this.cursor / cols) + 0.5 };
  }

  /** @param {Point} _at All that one stroke paints is one step of Undo. */
  press(_at) {
    if (this.view?.paints) this.report("stroke", -1, -1);
  }

  /** @param {Point} at */
  tap(at) {
    const cell = this.#cellAt(at);
    if (cell >= 0) this.choose(cell);
  }

  /** @param {number} cell */
  choose(cell) {
    this.cursor = cell;
    if (!this.view?.paints) return this.reveal();
    this.report("stroke", -1, -1);
    this.report("paint", cell, cell);
  }

  /** @param {Point} at @param {Point} _from @param {Point} last */
  drag(at, _from, last) {
    const [from, to] = [this.#cellAt(last), this.#cellAt(at)];
    if (!this.view?.paints) this.zoom(1, at, { x: at.x - last.x, y: at.y - last.y });
    else if (from >= 0 && to >= 0) this.report("paint", from, to);
  }

  /** @param {Point | null} _at */
  release(_at) {}

  /** @param {number} _seconds */
  paint(_seconds) {
    const { view } = this;
    if (!view) return false;
    const { pen, context, canvas } = this.surface;
    const { size, left, top } = this.#frame;
    /** @param {number} cell */
    const corner = (cell) => [left + (cell % view.cols) * size, top + Math.floor(cell / view.cols) * size];
    context.imageSmoothingEnabled = size * devicePixelRatio < 1;
    context.drawImage(this.#paintGround(view), left, top, view.cols * size, view.rows * size);
    pen.box(left, top, view.cols * size, view.rows * size, 0, { stroke: palette.edge });

    // Each leg between two jewels keeps its own lane, so a path that crosses itself stays readable.
    const trail = this.#path.flatMap((state) => {
      const lane = 0.5 + ([0, 1, 1, 2, 1, 2, 2, 2][state & 7] - 1) * 0.22;
      return corner(state >> 3).map((place) => place + lane * size);
    });
    if (size >= 5) pen.line(trail, { stroke: "#14612c", width: Math.max(1, size / 11) });
    const side = Math.max(size * 0.84, this.#pieces.length < 40 ? 9 : 0);
    /** @param {number} cell @param {string} letter @param {string} fill */
    const piece = (cell, letter, fill) => {
      const [x, y] = corner(cell).map((place) => place + size / 2);
      if (x < -side || y < -side || x > this.surface.width + side || y > this.surface.height + side) return;
      const ink = { fill, stroke: "#fff", width: Math.max(1, side / 16) };
      pen.box(x - side / 2, y - side / 2, side, side, letter === "A" ? side / 5 : side / 2, ink);
      pen.text(letter, x, y, side * 0.68, "#fff", 700);
    };
    for (const cell of side >= 6 ? this.#pieces : []) {
      const colour = PIECES[this.#cells[cell]] ?? "ink";
      piece(cell, this.#cells[cell], colour === "ink" ? "#1d2430" : palette[colour]);
    }
    if (view.walker >= 0) piece(view.walker >> 3, "A", "#b4530a");
    if (canvas.matches(":focus-visible")) {
      const [x, y] = corner(this.cursor);
      pen.box(x - 1, y - 1, size + 2, size + 2, 2, { stroke: "#b4530a", width: 2.5 });
    }
    return false;
  }

  /** @param {MazeView} view */
  #paintGround({ rows, cols, steps, held }) {
    const shown = Math.min(steps, this.#expanded.length);
    const key = `${shown} ${held} ${palette.wall}`;
    if (key === this.#groundKey) return this.#ground;
    this.#groundKey = key;
    const image = new ImageData(cols, rows);
    const pixels = new Int32Array(image.data.buffer).fill(pixel(palette.floor));
    const [wall, explored, trail] = [palette.wall, palette.explored, palette.trail].map(pixel);
    for (let cell = 0; cell < pixels.length; cell++) if (this.#cells[cell] === "#") pixels[cell] = wall;
    for (let at = 0; at < shown; at++) {
      const state = this.#expanded[at];
      if (held < 0 || (state & 7) === held) pixels[state >> 3] = explored;
    }
    for (const state of this.#path) if (held < 0 || (state & 7) === held) pixels[state >> 3] = trail;
    if (this.#pieces.length >= 40) {
      for (const cell of this.#pieces) pixels[cell] = pixel(palette[PIECES[this.#cells[cell]] ?? "ink"]);
    }
    Object.assign(this.#ground, { width: cols, height: rows });
    this.#ground.getContext("2d")?.putImageData(image, 0, 0);
    return this.#ground;
  }

  /** @param {Point} at */
  #cellAt(at) {
    return cellAt(at, this.#frame, this.view);
  }
}
