/** @import { App } from "../core/app.js" */
import { find, findAll, make } from "../dom.js";
import { savedCopy } from "./saved-copy.js";

/** @type {Record<string, [extension: string, type: string]>} */
const FORMATS = {
  page: ["html", "text/html"],
  png: ["png", "image/png"],
  svg: ["svg", "image/svg+xml"],
  dot: ["dot", "text/vnd.graphviz"],
  tikz: ["tex", "application/x-tex"],
  tree: ["tree", "application/octet-stream"],
};
const PNG_SCALE = 2;
/** The largest canvas that every browser will paint. */
const CANVAS = { side: 16_000, area: 16_000_000 };

/**
 * @param {App} app
 * @param {HTMLElement} untouched The page as it was before any script ran.
 */
export function connectDownloads(app, untouched) {
  // A log holds the calls that a program made, which are not its tree.
  find("[data-download=tree]").hidden = app.data.faults !== null;
  for (const button of findAll("[data-download]")) {
    button.addEventListener("click", async () => {
      button.closest("details")?.removeAttribute("open");
      const format = button.dataset.download ?? "";
      /** @type {Notice[]} */
      const notices = [];
      const content =
        format === "page" ? await savedCopy(app, untouched) : await exported(app, format, notices);
      if (content === undefined) return;
      const [extension, type] = FORMATS[format];
      const name =
        app.state.settings.title?.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "tree";
      const href = URL.createObjectURL(new Blob([content], { type }));
      make("a", { href, download: `${name}.${extension}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      // A sandbox drops a download without telling the page.
      if (window.top !== window && window.origin === "null") notices.push("framed-download");
      if (notices.length > 0) app.notify(...notices);
    });
  }
}

/**
 * @param {App} app
 * @param {string} format
 * @param {Notice[]} notices Gains what the reader should know about the file.
 * @returns {Promise<BlobPart | undefined>}
 */
async function exported(app, format, notices) {
  const { tree, game } = app.state.settings;
  if (format === "tree" && !game) return tree;
  if (app.fault) notices.push("stand-in-download");
  /** @type {{file: string, notice: Translated | null} | undefined} */
  const reply = await app.ask({ export: format === "png" ? "svg" : format });
  if (reply?.notice) notices.push({ kind: "output", text: reply.notice });
  if (!reply || format !== "png") return reply?.file;
  const png = await rasterise(reply.file);
  if (!png) app.notify("png-too-large");
  return png ?? undefined;
}

/**
 * Gives `null` if the picture would have to be too small to read.
 * @param {string} svg
 * @returns {Promise<Blob | null>}
 */
async function rasterise(svg) {
  // From a blob's address, the image would be of another origin in a sandboxed frame, and could not be read back.
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    PNG_SCALE,
    CANVAS.side / Math.max(width, height),
    Math.sqrt(CANVAS.area / (width * height)),
  );
  if (scale < 0.75) return null;
  const canvas = make("canvas", {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
