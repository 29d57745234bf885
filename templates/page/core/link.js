// The address: `#step=17&mode=edit&algorithm=alphabeta&tree=…`. Stored links must open in every later release.
import { settingsKey } from "./settings.js";
import { LAST_STEP } from "./sight.js";

const PAGE_KEYS = ["step", "mode", "lang", "open", "length"];
/** @type {Record<ViewName, string>} */
const MODES = { watch: "watch", edit: "edit", fill: "practise", guided: "guided" };

/**
 * The sight that an address asks for, or `null` if it is damaged.
 * @param {string} hash
 * @param {Sight} start The page as it was exported.
 * @param {string[]} languages
 * @returns {Sight | null}
 */
export function readLink(hash, start, languages) {
  try {
    // URLSearchParams would pass over a broken escape in silence.
    decodeURIComponent(hash);
  } catch {
    return null;
  }
  const link = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const views = /** @type {ViewName[]} */ (Object.keys(MODES));
  const mode = link.mode === "practice" ? "practise" : link.mode;
  const view = mode ? views.find((name) => MODES[name] === mode) : start.view;
  const given = Object.fromEntries(
    Object.entries(link).filter(([key]) => !PAGE_KEYS.includes(key)),
  );
  const isWhole = "tree" in given || "game" in given;
  const isDamaged =
    !/^\d*$/.test(link.step ?? "") ||
    !/^[\d.,]*$/.test(link.open ?? "") ||
    !languages.includes(link.lang ?? start.lang) ||
    Object.values(given).some((value) => value === "" && !isWhole) ||
    // A mail program may cut a long link short.
    ("length" in link && Number(link.length) !== link.tree?.length);
  if (!view || isDamaged) return null;
  const usualStep =
    view === start.view
      ? start.step
      : { watch: start.step, edit: LAST_STEP, fill: 0, guided: 0 }[view];
  return {
    settings: isWhole ? given : { ...start.settings, ...given },
    lang: link.lang ?? start.lang,
    view,
    step: link.step ? Math.min(Number(link.step), LAST_STEP - 1) : usualStep,
    opened: link.open
      ? link.open.split(",").map((path) => path.split(".").filter(Boolean).map(Number))
      : hash.length > 1
        ? []
        : start.opened,
  };
}

/**
 * Leaves out whatever the page has already.
 * @param {Sight} sight
 * @param {Sight} start
 */
export function linkTo(sight, start) {
  const link = new URLSearchParams({ step: String(sight.step) });
  if (sight.view !== start.view) link.set("mode", MODES[sight.view]);
  if (sight.lang !== start.lang) link.set("lang", sight.lang);
  if (sight.opened.length > 0)
    link.set("open", sight.opened.map((path) => `${path.join(".")}.`).join(","));
  if (settingsKey(sight.settings) !== settingsKey(start.settings)) {
    const { tree, ...options } = sight.settings;
    for (const [key, value] of Object.entries(options)) link.set(key, value);
    if (tree !== undefined) {
      link.set("length", String(tree.length));
      link.set("tree", tree);
    }
  }
  // Mail programs take punctuation at the end of a link for the sentence's own.
  return `#${link}`.replace(
    /[.*_+-]$/,
    (last) => `%${(last === "+" ? 32 : last.charCodeAt(0)).toString(16).toUpperCase()}`,
  );
}
