// The camera is a small immutable value; a lens is the camera applied to a tree and a canvas.
import { clamp } from "../canvas/clamp.js";

/** @typedef {{x: number, y: number, scale: number}} Camera The centre in slots and rows, and the zoom. */
/** @typedef {{left: number, right: number, rows: number}} Extent */
/** @typedef {{width: number, height: number}} Size */
/**
 * @typedef {object} Lens Pixels are originX + slot * slotWidth across, and likewise down.
 * @property {number} scale
 * @property {number} originX
 * @property {number} originY
 * @property {number} slotWidth
 * @property {number} rowHeight
 * @property {number} width
 * @property {number} height
 */

export const SLOT = 78;
export const ROW = 116;
const MOST_SCALE = 6;
/** From the middle of an outermost node to the canvas's edge, in slots or rows. */
const MARGIN = 0.62;

/** @param {Extent} extent @param {Size} size The scales at which the tree just fits across and down. */
function fits({ left, right, rows }, { width, height }) {
  return [
    Math.max(width - 32, 20) / ((right - left + 1) * SLOT),
    Math.max(height - 32, 20) / (Math.max(rows, 1) * ROW),
  ];
}

/** @param {Extent} extent @param {Size} size @param {number} most The largest scale. @returns {Camera} */
export function fitted(extent, size, most = 1.4) {
  const scale = Math.min(...fits(extent, size), most);
  return { x: (extent.left + extent.right) / 2, y: Math.max(extent.rows - 1, 0) / 2, scale };
}

/**
 * As near to a place as a camera of this scale can be without showing more emptiness than it must.
 * @param {{x: number, y: number}} place @param {number} scale @param {Extent} extent @param {Size} size
 * @returns {Camera}
 */
export function closeOn({ x, y }, scale, { left, right, rows }, { width, height }) {
  /** @param {number} wanted @param {number} first @param {number} last @param {number} inView */
  const within = (wanted, first, last, inView) => {
    const reach = inView / 2 - MARGIN;
    return last - first < 2 * reach ? (first + last) / 2 : clamp(wanted, first + reach, last - reach);
  };
  return {
    x: within(x, left, right, width / (SLOT * scale)),
    y: within(y, 0, Math.max(rows - 1, 0), height / (ROW * scale)),
    scale,
  };
}

/**
 * A tree can be ten thousand times as wide as it is deep, or the reverse. So that it never thins to a
 * line, an axis stops shrinking once the tree fits along it.
 * @param {Camera} camera @param {Extent} extent @param {Size} size @returns {Lens}
 */
export function lensFor({ x, y, scale }, extent, size) {
  const both = fits(extent, size);
  const beyond = Math.min(1, scale / Math.min(...both, 1));
  const slotWidth = SLOT * Math.max(scale, Math.min(both[0], 0.25 + scale, 1) * beyond);
  const rowHeight = ROW * Math.max(scale, Math.min(both[1], 1) * beyond);
  const { width, height } = size;
  return {
    scale,
    slotWidth,
    rowHeight,
    originX: width / 2 - x * slotWidth,
    originY: height / 2 - y * rowHeight,
    width,
    height,
  };
}

/**
 * Zoom about a point of the canvas, then shift by some pixels. The tree cannot be lost off an edge.
 * @param {Camera} camera @param {Extent} extent @param {Size} size @param {number} factor
 * @param {import("../canvas/pointers.js").Point} about @param {import("../canvas/pointers.js").Point} shift
 * @returns {Camera}
 */
export function moved(camera, extent, size, factor, about, shift) {
  const least = Math.min(fitted(extent, size).scale / 4, camera.scale);
  const scale = clamp(camera.scale * factor, least, MOST_SCALE);
  const [before, after] = [lensFor(camera, extent, size), lensFor({ ...camera, scale }, extent, size)];
  const x =
    (about.x - before.originX) / before.slotWidth - (about.x + shift.x - size.width / 2) / after.slotWidth;
  const y =
    (about.y - before.originY) / before.rowHeight - (about.y + shift.y - size.height / 2) / after.rowHeight;
  const [spareX, spareY] = [(size.width * 0.45) / after.slotWidth, (size.height * 0.45) / after.rowHeight];
  return {
    x: clamp(x, extent.left - spareX, extent.right + spareX),
    y: clamp(y, -spareY, extent.rows - 1 + spareY),
    scale,
  };
}

/** @param {Camera} from @param {Camera} to @param {number} share @returns {Camera} `to` itself once there. */
export function toward(from, to, share) {
  const pixels = Math.hypot((to.x - from.x) * SLOT, (to.y - from.y) * ROW) * Math.max(from.scale, to.scale);
  if (pixels < 0.3 && Math.abs(Math.log(to.scale / from.scale)) < 0.002) return to;
  // Easing the width of the view, not the zoom, keeps the target in sight all the way.
  const scale = 1 / (1 / from.scale + (1 / to.scale - 1 / from.scale) * share);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, scale };
}
