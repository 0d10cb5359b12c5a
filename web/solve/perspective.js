// A flat puzzle, seen from an angle, is a projective image of a square. Its four corners fix that map.
import { clamp } from "../canvas/clamp.js";
import { blankCanvas } from "../photos/fitting.js";

/** @typedef {import("../canvas/pointers.js").Point} Point */

/**
 * The map from the unit square to a quadrilateral.
 * @param {number[]} corners x and y of each, clockwise from the top left.
 * @returns {(across: number, down: number) => Point}
 */
export function projection([x0, y0, x1, y1, x2, y2, x3, y3]) {
  // A parallelogram has no skew, and then the map is affine: g and h are 0.
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) || Number.EPSILON;
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / determinant;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / determinant;
  const [a, b] = [x1 - x0 + g * x1, x3 - x0 + h * x3];
  const [d, e] = [y1 - y0 + g * y1, y3 - y0 + h * y3];
  return (across, down) => {
    const depth = g * across + h * down + 1;
    return { x: (a * across + b * down + x0) / depth, y: (d * across + e * down + y0) / depth };
  };
}

/**
 * What lies between the corners, as seen from straight above. A canvas can only draw affine maps itself.
 * @param {ImageData} photo @param {number[]} corners As shares of the photo's width and height.
 * @param {number} width @param {number} height
 */
export function straightened(photo, corners, width, height) {
  const context = blankCanvas(width, height);
  const flat = context.createImageData(width, height);
  const [from, to, stride] = [photo.data, flat.data, 4 * photo.width];
  const project = projection(corners);
  for (let row = 0, out = 0; row < height; row++) {
    for (let col = 0; col < width; col++, out += 4) {
      const at = project((col + 0.5) / width, (row + 0.5) / height);
      // Each pixel is a blend of the four that surround its place in the photo.
      const x = clamp(at.x * photo.width - 0.5, 0, photo.width - 1.001);
      const y = clamp(at.y * photo.height - 0.5, 0, photo.height - 1.001);
      const [right, lower, first] = [x % 1, y % 1, Math.floor(y) * stride + 4 * Math.floor(x)];
      for (let channel = 0; channel < 3; channel++) {
        const [top, bottom] = [first + channel, first + stride + channel];
        const above = from[top] + (from[top + 4] - from[top]) * right;
        const below = from[bottom] + (from[bottom + 4] - from[bottom]) * right;
        to[out + channel] = above + (below - above) * lower;
      }
      to[out + 3] = 255;
    }
  }
  context.putImageData(flat, 0, 0);
  return context.canvas;
}
