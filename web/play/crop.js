// The dialog in which the player chooses which part of a photo to play.

import { clamp } from "../canvas/clamp.js";
import { watchPointers } from "../canvas/pointers.js";
import { blankCanvas } from "../photos/fitting.js";
import { openPhoto } from "../photos/open.js";

const PREVIEW_SIDE = 800;
const KEPT_SIDE = 1200;

/** @param {string} name */
const part = (name) => /** @type {HTMLInputElement} */ (document.getElementById(`play-crop-${name}`));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("play-crop"));
const preview = /** @type {HTMLCanvasElement} */ (dialog.querySelector("canvas"));
// The sliders hold the crop, and gestures move the sliders, so that either way will do.
const [zoom, across, down] = [part("zoom"), part("across"), part("down")];
/** @type {{photo: HTMLCanvasElement, shape: number} | null} */
let subject = null;

/** The part that is kept, and the room that it has to move in, in the photo's pixels. */
function frame(/** @type {NonNullable<typeof subject>} */ { photo, shape }) {
  const width = Math.min(photo.width, photo.height * shape) / zoom.valueAsNumber;
  const height = width / shape;
  return { width, height, spareX: photo.width - width, spareY: photo.height - height };
}

/** @param {HTMLCanvasElement} canvas @param {number} side */
function paint(canvas, side) {
  if (!subject) return;
  const { width, height, spareX, spareY } = frame(subject);
  const scale = side / Math.max(width, height);
  Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [x, y] = [spareX * across.valueAsNumber, spareY * down.valueAsNumber];
  context.imageSmoothingQuality = "high";
  context.drawImage(subject.photo, x, y, width, height, 0, 0, canvas.width, canvas.height);
  [across.disabled, down.disabled] = [spareX < 1, spareY < 1];
}

/** @param {number} right @param {number} lower In pixels of the screen. */
function pan(right, lower) {
  if (!subject) return;
  const { width, spareX, spareY } = frame(subject);
  const scale = width / preview.clientWidth;
  if (spareX >= 1) across.valueAsNumber = clamp(across.valueAsNumber - (right * scale) / spareX, 0, 1);
  if (spareY >= 1) down.valueAsNumber = clamp(down.valueAsNumber - (lower * scale) / spareY, 0, 1);
  paint(preview, PREVIEW_SIDE);
}

watchPointers(preview, {
  drag: (at, _from, last) => pan(at.x - last.x, at.y - last.y),
  zoom: (_about, factor, shift) => {
    zoom.valueAsNumber *= factor;
    pan(shift.x, shift.y);
  },
  wantsWheel: () => true,
});
dialog.addEventListener("input", () => paint(preview, PREVIEW_SIDE));
part("use").addEventListener("click", () => dialog.close("use"));

/**
 * @param {File} file @param {number} shape The board's width over its height.
 * @returns {Promise<{photo?: string, problem?: string}>} A data URL, a message, or neither if cancelled.
 */
export async function cropPhoto(file, shape) {
  const photo = await openPhoto(file);
  if (typeof photo === "string") return { problem: photo };
  subject = { photo, shape };
  [zoom.value, across.value, down.value, dialog.returnValue] = ["1", "0.5", "0.5", ""];
  paint(preview, PREVIEW_SIDE);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  const { canvas } = blankCanvas(1, 1);
  paint(canvas, KEPT_SIDE);
  subject = null;
  return dialog.returnValue === "use" ? { photo: canvas.toDataURL("image/jpeg", 0.85) } : {};
}
