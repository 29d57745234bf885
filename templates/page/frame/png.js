import { make } from "../dom.js";

const LIKED_SCALE = 2;
/** Below this scale, a picture is too small to read. */
const LEAST_SCALE = 0.75;
/** The largest canvas that every browser will paint, in pixels. */
const LARGEST_CANVAS = { side: 16_000, area: 16_000_000 };

/**
 * Paints an SVG as a PNG. Gives `null` if the picture would have to be too small to read.
 * @param {string} svg
 * @returns {Promise<Blob | null>}
 */
export async function rasterise(svg) {
  // In a sandboxed frame, an image from a blob's address would be of another origin, and could not
  // be read back. A data address has no such trouble.
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();

  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    LIKED_SCALE,
    LARGEST_CANVAS.side / Math.max(width, height),
    Math.sqrt(LARGEST_CANVAS.area / (width * height)),
  );
  if (scale < LEAST_SCALE) return null;

  const canvas = make("canvas", {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
