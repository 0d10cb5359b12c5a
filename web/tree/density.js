import { palette } from "../canvas/palette.js";
import { WAITING } from "./store.js";

const GRAIN = 2;

/** @param {string} colour As #rrggbb. */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** A tree too fine for dots, as a picture of how many nodes fall on each grain of the canvas. */
export class Density {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);
  #counts = new Uint32Array(0);

  /**
   * @param {CanvasRenderingContext2D} context @param {import("./painter.js").Scene} scene
   * @param {import("./camera.js").Lens} lens @param {[number, number, number][]} runs Row, start and end.
   */
  paint(context, { store, layout, step }, lens, runs) {
    // Where rows are far apart, one line of the picture is one row, and is stretched to a band.
    const banded = lens.rowHeight >= GRAIN;
    const firstRow = runs[0]?.[0] ?? 0;
    const width = Math.ceil(lens.width / GRAIN);
    const height = Math.max(1, banded ? runs.length : Math.ceil(lens.height / GRAIN));
    this.#resize(width, height);
    const counts = this.#counts.fill(0, 0, 2 * width * height);
    const { x, order, from } = layout;
    const { born } = store;
    const [origin, slot] = [lens.originX / GRAIN, lens.slotWidth / GRAIN];
    const spread = Math.max(1, Math.round(slot));
    let most = 1;
    for (const [row, start, end] of runs) {
      const line = banded ? row - firstRow : Math.floor((lens.originY + row * lens.rowHeight) / GRAIN);
      if (line < 0 || line >= height) continue;
      // Beyond a few nodes to a grain, a sample looks the same.
      const stride = Math.max(1, Math.floor((end - start) / (8 * width)));
      for (let at = start; at < end; at += stride) {
        const node = order[at] + from;
        if (born[node] > step) continue;
        const waiting = store.statusAt(node, step) === WAITING ? 1 : 0;
        const left = Math.floor(origin + x[node - from] * slot - spread / 2 + 0.5);
        for (let across = Math.max(left, 0); across < Math.min(left + spread, width); across++) {
          const grain = 2 * (line * width + across);
          counts[grain + waiting] += stride;
          most = Math.max(most, counts[grain] + counts[grain + 1]);
        }
      }
    }
    this.#shade(width * height, most);

    context.imageSmoothingEnabled = false;
    if (!banded)
      return context.drawImage(this.#canvas, 0, 0, width, height, 0, 0, width * GRAIN, height * GRAIN);
    const band = lens.rowHeight < 8 ? lens.rowHeight : Math.min(lens.rowHeight * 0.62, 28);
    for (let line = 0; line < runs.length; line++) {
      const top = lens.originY + (firstRow + line) * lens.rowHeight - band / 2;
      context.drawImage(this.#canvas, 0, line, width, 1, 0, top, width * GRAIN, band);
    }
  }

  /** @param {number} width @param {number} height */
  #resize(width, height) {
    if (this.#image.width === width && this.#image.height === height) return;
    this.#image = new ImageData(width, height);
    Object.assign(this.#canvas, { width, height });
    if (this.#counts.length < 2 * width * height) this.#counts = new Uint32Array(2 * width * height);
  }

  /** @param {number} grains @param {number} most */
  #shade(grains, most) {
    const [done, open] = [channels(palette.muted), channels(palette.warm)];
    const [counts, pixels] = [this.#counts, this.#image.data.fill(0)];
    const perLog = 150 / Math.log(most + 1);
    for (let grain = 0; grain < grains; grain++) {
      const total = counts[2 * grain] + counts[2 * grain + 1];
      if (!total) continue;
      const share = counts[2 * grain + 1] / total;
      for (let at = 0; at < 3; at++) pixels[4 * grain + at] = done[at] + (open[at] - done[at]) * share;
      pixels[4 * grain + 3] = 80 + perLog * Math.log(total + 1);
    }
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
  }
}
