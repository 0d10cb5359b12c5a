import { clamp } from "../canvas/clamp.js";
import { palette } from "../canvas/palette.js";
import { watchPointers } from "../canvas/pointers.js";
import { Density } from "./density.js";
import { runsInView } from "./painter.js";

const [WIDTH, HEIGHT, MARGIN] = [264, 168, 10];
const REDRAW_MILLISECONDS = 400;

/** The whole tree in a corner, with the part in view framed. It hides while all of the tree is in view. */
export class Minimap {
  #density = new Density();
  #picture = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  #drawn = { at: 0, key: "" };
  #lens = { scale: 0, originX: 0, originY: 0, slotWidth: 1, rowHeight: 1, width: WIDTH, height: HEIGHT };

  /** @param {HTMLCanvasElement} canvas @param {(slot: number, row: number) => void} goTo */
  constructor(canvas, goTo) {
    this.canvas = Object.assign(canvas, { width: WIDTH, height: HEIGHT });
    /** @param {import("../canvas/pointers.js").Point} at */
    const point = (at) => {
      const [{ originX, originY, slotWidth, rowHeight }, zoom] = [this.#lens, WIDTH / canvas.clientWidth];
      goTo((at.x * zoom - originX) / slotWidth, (at.y * zoom - originY) / rowHeight);
    };
    watchPointers(canvas, { tap: point, drag: point });
  }

  /**
   * @param {import("./painter.js").Scene} scene @param {import("./camera.js").Lens} view
   * @param {boolean} fitting Whether the camera is on its way to showing it all.
   * @returns {boolean} Whether its picture is behind.
   */
  paint(scene, view, fitting) {
    const { left, right, rowStart, to } = scene.layout;
    const [slots, rows] = [right - left + 1, rowStart.length];
    const [viewLeft, viewTop] = [-view.originX / view.slotWidth, -view.originY / view.rowHeight];
    const [viewRight, viewBottom] = [
      viewLeft + view.width / view.slotWidth,
      viewTop + view.height / view.rowHeight,
    ];
    const allShown = viewLeft <= left && viewRight >= right && viewTop <= 0 && viewBottom >= rows - 1;
    this.canvas.hidden = fitting || allShown;
    if (this.canvas.hidden) return false;

    const key = `${to} ${scene.step} ${slots} ${palette.muted}`;
    if (key !== this.#drawn.key && performance.now() - this.#drawn.at > REDRAW_MILLISECONDS) {
      this.#drawn = { at: performance.now(), key };
      const [slotWidth, rowHeight] = [(WIDTH - 2 * MARGIN) / slots, (HEIGHT - 2 * MARGIN) / rows];
      const [originX, originY] = [MARGIN - (left - 0.5) * slotWidth, MARGIN + rowHeight / 2];
      this.#lens = { ...this.#lens, slotWidth, rowHeight, originX, originY };
      const picture = /** @type {CanvasRenderingContext2D} */ (this.#picture.getContext("2d"));
      picture.clearRect(0, 0, WIDTH, HEIGHT);
      this.#density.paint(picture, scene, this.#lens, runsInView(scene, this.#lens));
    }
    const context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const { originX, originY, slotWidth, rowHeight } = this.#lens;
    const [x, toX] = [viewLeft, viewRight].map((slot) => clamp(originX + slot * slotWidth, 2, WIDTH - 2));
    const [y, toY] = [viewTop, viewBottom].map((row) => clamp(originY + row * rowHeight, 2, HEIGHT - 2));
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.drawImage(this.#picture, 0, 0);
    Object.assign(context, { strokeStyle: palette.accent, lineWidth: 3 });
    context.strokeRect(x, y, Math.max(toX - x, 1), Math.max(toY - y, 1));
    return key !== this.#drawn.key;
  }
}
