// Reads and writes the end of the address: `#step=17&mode=edit&algorithm=alphabeta&tree=…`.
// Stored links must open in every later release.
import { settingsKey, without } from "./settings.js";
import { isExercise, LAST_STEP } from "./sight.js";

/** The keys of a link that are not settings. */
const PAGE_KEYS = ["step", "mode", "lang", "open", "length"];
/**
 * What a link calls each view.
 * @type {Record<ViewName, string>}
 */
const MODES = { watch: "watch", edit: "edit", fill: "practise", guided: "guided" };
/**
 * The escapes for punctuation at the end of a link. In a link, `+` stands for a space.
 * @type {Record<string, string>}
 */
const FINAL_ESCAPES = { ".": "%2E", "*": "%2A", _: "%5F", "+": "%20", "-": "%2D" };

/**
 * The sight that an address asks for, or `null` if it is damaged.
 * @param {string} hash
 * @param {Sight} start The page as it was exported.
 * @param {string[]} languages
 * @returns {Sight | null}
 */
export function readLink(hash, start, languages) {
  if (hasBrokenEscape(hash)) return null;
  const link = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const view = link.mode ? viewCalled(link.mode) : start.view;
  const lang = link.lang ?? start.lang;
  const settings = readSettings(link, start);
  if (!view || !settings || !languages.includes(lang) || isDamaged(link)) return null;

  const step = link.step ? Math.min(Number(link.step), LAST_STEP - 1) : usualStep(view, start);
  const isEmpty = hash.length <= 1;
  const opened = isEmpty ? start.opened : readPaths(link.open);
  return { settings, lang, view, step, opened };
}

/**
 * URLSearchParams would pass over a broken escape in silence.
 * @param {string} hash
 */
function hasBrokenEscape(hash) {
  try {
    decodeURIComponent(hash);
    return false;
  } catch {
    return true;
  }
}

/** @param {Record<string, string>} link */
function isDamaged(link) {
  const hasBadStep = !/^\d*$/.test(link.step ?? "");
  const hasBadPaths = !/^[\d.,]*$/.test(link.open ?? "");
  // A mail program may cut a long link short, so a link says how long its tree is.
  const isCutShort = "length" in link && Number(link.length) !== link.tree?.length;
  return hasBadStep || hasBadPaths || isCutShort;
}

/** @param {string} mode */
function viewCalled(mode) {
  if (mode === "practice") return "fill";
  const views = /** @type {ViewName[]} */ (Object.keys(MODES));
  return views.find((view) => MODES[view] === mode);
}

/**
 * A link with a tree or a game gives all the settings. Any other only changes the page's own, and
 * is damaged if it leaves a value out.
 * @param {Record<string, string>} link
 * @param {Sight} start
 */
function readSettings(link, start) {
  const given = without(link, ...PAGE_KEYS);
  if ("tree" in given || "game" in given) return given;
  if (Object.values(given).includes("")) return null;
  return { ...start.settings, ...given };
}

/**
 * The step for a link that names none.
 * @param {ViewName} view
 * @param {Sight} start
 */
function usualStep(view, start) {
  if (view === start.view || view === "watch") return start.step;
  return isExercise(view) ? 0 : LAST_STEP;
}

/**
 * Reads `4.,4.0.` as the paths `[4]` and `[4, 0]`.
 * @param {string | undefined} text
 * @returns {Path[]}
 */
function readPaths(text) {
  if (!text) return [];
  return text.split(",").map((path) => path.split(".").filter(Boolean).map(Number));
}

/** @param {Path[]} paths */
function writePaths(paths) {
  return paths.map((path) => `${path.join(".")}.`).join(",");
}

/**
 * The link to a sight. It leaves out whatever the page has already.
 * @param {Sight} sight
 * @param {Sight} start
 */
export function linkTo(sight, start) {
  const link = new URLSearchParams({ step: String(sight.step) });
  if (sight.view !== start.view) link.set("mode", MODES[sight.view]);
  if (sight.lang !== start.lang) link.set("lang", sight.lang);
  if (sight.opened.length > 0) link.set("open", writePaths(sight.opened));

  if (settingsKey(sight.settings) !== settingsKey(start.settings)) {
    const { tree, ...options } = sight.settings;
    for (const [key, value] of Object.entries(options)) link.set(key, value);
    if (tree !== undefined) {
      link.set("length", String(tree.length));
      link.set("tree", tree);
    }
  }

  // Mail programs take punctuation at the end of a link for the sentence's own.
  return `#${link}`.replace(/.$/, (last) => FINAL_ESCAPES[last] ?? last);
}
