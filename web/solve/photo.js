// The photo of a real puzzle, and its pieces. It never leaves this browser.
import { blankCanvas } from "../photos/fitting.js";
import { loadImage, openPhoto } from "../photos/open.js";
import { straightened } from "./perspective.js";

/** @typedef {{corners: number[], rows: number, cols: number}} Cut How the photo is cut into pieces. */

// Sharp on a phone, and about 200 KB in storage.
const KEPT_SIDE = 1280;
const KEPT_QUALITY = 0.8;
const FLAT_SIDE = 900;
// Pieces are compared as this many patches a side, without their rims, where the seams' shadows lie.
const PATCHES = 6;
const RIM = 0.12;

/** @param {File} file @returns {Promise<{url?: string, problem?: string}>} A small copy, as a data URL. */
export async function smallCopy(file) {
  const photo = await openPhoto(file);
  if (typeof photo === "string") return { problem: photo };
  const scale = Math.min(1, KEPT_SIDE / Math.max(photo.width, photo.height));
  const context = blankCanvas(Math.ceil(photo.width * scale), Math.ceil(photo.height * scale));
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, 0, 0, context.canvas.width, context.canvas.height);
  return { url: context.canvas.toDataURL("image/jpeg", KEPT_QUALITY) };
}

export class Photo {
  /** @type {{cut: string, picture: HTMLCanvasElement} | null} */
  #flat = null;

  /** @param {string} url @returns {Promise<Photo | null>} */
  static async load(url) {
    const image = url.startsWith("data:image/") ? await loadImage(url) : null;
    return image && new Photo(image);
  }

  /** @param {HTMLImageElement} image */
  constructor(image) {
    const context = blankCanvas(image.naturalWidth, image.naturalHeight);
    context.drawImage(image, 0, 0);
    this.canvas = context.canvas;
    this.pixels = context.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  /** The puzzle alone, with square pieces. @param {Cut} cut */
  flat({ corners, rows, cols }) {
    const cut = String([corners, rows, cols]);
    if (this.#flat?.cut !== cut) {
      const side = Math.floor(FLAT_SIDE / Math.max(rows, cols));
      this.#flat = { cut, picture: straightened(this.pixels, corners, side * cols, side * rows) };
    }
    return this.#flat.picture;
  }

  /** @param {Cut} cut @param {number} gap @returns {number[]} The cells of the two pieces that differ least. */
  mostAlike(cut, gap) {
    const looks = Array.from({ length: cut.rows * cut.cols }, (_, cell) => this.#look(cut, cell));
    let best = { difference: Infinity, pair: [0, 0] };
    for (let one = 0; one < looks.length; one++) {
      for (let other = one + 1; other < looks.length; other++) {
        const difference = looks[one].reduce((sum, value, at) => sum + (value - looks[other][at]) ** 2, 0);
        if (one !== gap && other !== gap && difference < best.difference)
          best = { difference, pair: [one, other] };
      }
    }
    return best.pair;
  }

  /** @param {Cut} cut @param {number} cell */
  #look(cut, cell) {
    const picture = this.flat(cut);
    const side = picture.width / cut.cols;
    const [x, y] = [((cell % cut.cols) + RIM) * side, (Math.floor(cell / cut.cols) + RIM) * side];
    const context = blankCanvas(PATCHES, PATCHES);
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, x, y, side * (1 - 2 * RIM), side * (1 - 2 * RIM), 0, 0, PATCHES, PATCHES);
    return context.getImageData(0, 0, PATCHES, PATCHES).data;
  }
}
