/** @import { App } from "../core/app.js" */
import { find, findAll, make } from "../dom.js";
import { rasterise } from "./png.js";
import { savedCopy } from "./saved-copy.js";

/**
 * A file's content, and what the reader should know about it.
 * @typedef {{content: BlobPart, notices: Notice[]}} Download
 */

/** @type {Record<string, {extension: string, type: string}>} */
const FORMATS = {
  page: { extension: "html", type: "text/html" },
  png: { extension: "png", type: "image/png" },
  svg: { extension: "svg", type: "image/svg+xml" },
  dot: { extension: "dot", type: "text/vnd.graphviz" },
  tikz: { extension: "tex", type: "application/x-tex" },
  tree: { extension: "tree", type: "application/octet-stream" },
};
/** How long the browser has to fetch a download before its memory is freed, in milliseconds. */
const DOWNLOAD_LIFETIME = 60_000;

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
      const download = await prepare(app, format, untouched);
      if (download) handOver(app, format, download);
    });
  }
}

/**
 * @param {App} app
 * @param {string} format
 * @param {HTMLElement} untouched
 * @returns {Promise<Download | null>}
 */
async function prepare(app, format, untouched) {
  if (format === "page") return withoutNotices(await savedCopy(app, untouched));
  if (format === "tree" && !app.state.settings.game) return withoutNotices(await treeText(app));
  if (format === "png") return exportPng(app);
  return exportText(app, format);
}

/**
 * The tree's text, as a file that needs no option. One with an error is given as it was typed.
 * @param {App} app
 */
async function treeText({ engine, shown, state }) {
  const { settings } = state;
  /** @type {Reply<string>} */
  const reply = await engine.ask({ ...shown, settings, task: "text" });
  return reply.ok ?? settings.tree;
}

/** @param {string | undefined} content */
function withoutNotices(content) {
  return content === undefined ? null : { content, notices: [] };
}

/**
 * Has the engine write the step on screen in one of its text formats.
 * @param {App} app
 * @param {string} format
 */
async function exportText(app, format) {
  /** @type {Notice[]} */
  const notices = [];
  if (app.error) notices.push("stand-in-download");

  /** @type {{file: string, notice: Translated | null} | undefined} */
  const reply = await app.ask({ export: format });
  if (!reply) return null;
  if (reply.notice) notices.push({ kind: "output", text: reply.notice });
  return { content: reply.file, notices };
}

/** @param {App} app */
async function exportPng(app) {
  const svg = await exportText(app, "svg");
  if (!svg) return null;

  const png = await rasterise(svg.content);
  if (!png) {
    app.notify("png-too-large");
    return null;
  }
  return { content: png, notices: svg.notices };
}

/**
 * Gives the file to the browser to save.
 * @param {App} app
 * @param {string} format
 * @param {Download} download
 */
function handOver(app, format, { content, notices }) {
  const { extension, type } = FORMATS[format];
  const name = fileNameFor(app.state.settings.title ?? "");
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);

  // A sandbox drops a download without telling the page.
  const isSandboxed = window.top !== window && window.origin === "null";
  if (isSandboxed) notices.push("framed-download");
  if (notices.length > 0) app.notify(...notices);
}

/**
 * The title's words and numbers, joined by hyphens.
 * @param {string} title
 */
function fileNameFor(title) {
  const words = title.match(/[\p{L}\p{N}]+/gu);
  return words ? words.join("-") : "tree";
}
