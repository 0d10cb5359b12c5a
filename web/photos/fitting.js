/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @type {WeakMap<HTMLCanvasElement, HTMLCanvasElement>} */
const lastFit = new WeakMap();

/**
 * The middle of a picture, scaled to fill a size. Scaling well is slow, so it is not done every frame.
 * @param {HTMLCanvasElement} picture @param {number} width @param {number} height In whole pixels.
 */
export function fitted(picture, width, height) {
  const known = lastFit.get(picture);
  if (known?.width === width && known.height === height) return known;
  const context = blankCanvas(width, height);
  const scale = Math.max(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
  lastFit.set(picture, context.canvas);
  return context.canvas;
}
