import { clamp } from "../canvas/clamp.js";

/** @typedef {import("../canvas/pointers.js").Point} Point */

// In pixels: a shorter stroke is a shaky tap, and a longer one is meant.
const WOBBLE = 14;
const SWIPE = 24;

/** One stroke on the board. It drags the tiles of a lane if it starts on one, and is otherwise a swipe. */
export class Finger {
  #offset = { x: 0, y: 0 };
  #furthest = 0;
  #deepest = 0;

  /** @param {number} cell @param {import("./scene.js").PlayView} view @param {number} size Of a cell. */
  constructor(cell, { lanes, tiles, cols, peek }, size) {
    const lane = lanes.find((cells) => !peek && cells.includes(cell)) ?? [];
    const blank = tiles.indexOf(0);
    this.cell = cell;
    this.size = size;
    this.held = lane.slice(0, lane.indexOf(cell) + 1);
    this.way = {
      x: lane.length && Math.sign((blank % cols) - (cell % cols)),
      y: lane.length && Math.sign(Math.floor(blank / cols) - Math.floor(cell / cols)),
    };
  }

  /** Pixels travelled toward the blank. */
  get #along() {
    return this.#offset.x * this.way.x + this.#offset.y * this.way.y;
  }

  /** @param {Point} offset From where the stroke began. */
  move(offset) {
    this.#offset = offset;
    this.#furthest = Math.max(this.#furthest, Math.hypot(offset.x, offset.y));
    this.#deepest = Math.max(this.#deepest, Math.min(this.#along, this.size));
  }

  /** @param {number} cell @returns {Point | null} How far its tile is pulled, in cells. */
  pull(cell) {
    if (!this.#furthest || !this.held.includes(cell)) return null;
    const share = clamp(this.#along / this.size, 0, 1);
    return { x: this.way.x * share, y: this.way.y * share };
  }

  /** @returns {[string, number | string] | null} What the stroke meant, now that it has ended. */
  gesture() {
    const { x, y } = this.#offset;
    if (this.#furthest < WOBBLE) return this.cell < 0 ? null : ["tap", this.cell];
    if (this.#deepest >= Math.min(WOBBLE, this.size / 2) && this.#along >= Math.hypot(x, y) / 2) {
      const pulledBack = this.#along < Math.min(this.#deepest * 0.8, this.size / 2);
      return pulledBack ? null : ["tap", this.cell];
    }
    // A tile that was dragged and put back means that the player thought better of it.
    if (this.#deepest >= SWIPE || Math.hypot(x, y) < SWIPE) return null;
    return ["swipe", Math.abs(x) > Math.abs(y) ? "LR"[Number(x > 0)] : "UD"[Number(y > 0)]];
  }
}
