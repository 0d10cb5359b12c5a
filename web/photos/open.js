// Opens the user's own photo. It is decoded by the browser, on this device, and goes nowhere else.
import { blankCanvas } from "./fitting.js";

const MOST_MEGABYTES = 60;
const MOST_MEGAPIXELS = 70;
const WORKING_SIDE = 3000;

/** @param {string} url @returns {Promise<HTMLImageElement | null>} Upright, whatever its EXIF says. */
export function loadImage(url) {
  return new Promise((done) => {
    const image = new Image();
    image.onload = () => done(image.naturalWidth && image.naturalHeight ? image : null);
    image.onerror = () => done(null);
    image.src = url;
  });
}

/** @param {File} file @returns {Promise<HTMLCanvasElement | string>} A smaller copy, or what is wrong. */
export async function openPhoto(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    return `It is ${Math.ceil(file.size / 1e6)} MB, and the limit is ${MOST_MEGABYTES} MB.`;
  }
  const url = URL.createObjectURL(file);
  try {
    // Loading reads the size alone. The pixels are not decoded until they are drawn.
    const image = await loadImage(url);
    if (!image) return "It is not a picture that this browser can open. Try a JPEG, PNG or WebP file.";
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_MEGAPIXELS * 1e6) {
      return `It has ${Math.ceil((width * height) / 1e6)} megapixels, and the limit is ${MOST_MEGAPIXELS}.`;
    }
    // A drawing has no pixels of its own, so it is as sharp at any size.
    const scale = Math.min(
      file.type === "image/svg+xml" ? Infinity : 1,
      WORKING_SIDE / Math.max(width, height),
    );
    const context = blankCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const { canvas } = context;
    Object.assign(context, { fillStyle: "#ffffff", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    context.getImageData(0, 0, 1, 1); // Throws if the browser will not let the picture be read back.
    return canvas;
  } catch {
    return "The browser could not decode it.";
  } finally {
    URL.revokeObjectURL(url);
  }
}
