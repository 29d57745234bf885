// Settings are the command line's options, as named texts. See src/engine/settings.rs.
import { findAll } from "../dom.js";

/**
 * Equal for equal settings, whatever the order of their keys.
 * @param {Settings} settings
 */
export function settingsKey(settings) {
  return JSON.stringify(Object.entries(settings).sort());
}

/**
 * @param {Settings} settings
 * @param {string[]} keys
 * @returns {Settings}
 */
export function without(settings, ...keys) {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !keys.includes(key)));
}

/**
 * Equal for settings that give the same drawing. The page shows the title itself.
 * @param {Settings} settings
 */
export function searchKey(settings) {
  return settingsKey(without(settings, "title"));
}

/**
 * Leaves out what is empty or says the default, so that one search has one spelling.
 * @param {Settings} settings
 * @returns {Settings}
 */
export function tidy(settings) {
  /** @type {HTMLSelectElement[]} */
  const lists = findAll("#editor select[name]");
  const defaults = new Map(lists.map((list) => [list.name, list.options[0].value]));
  for (const box of findAll("#editor [type=checkbox]"))
    defaults.set(box.getAttribute("name") ?? "", "0");
  const matters = (/** @type {string[]} */ [key, value]) =>
    key === "tree" ? !settings.game : value !== "" && value !== defaults.get(key);
  return Object.fromEntries(Object.entries(settings).filter(matters));
}

/**
 * The settings without what belongs to their tree or game, ready for another.
 * @param {Settings} settings
 */
export function conventionsOf(settings) {
  const own = findAll("#editor [data-for] [name]").map((field) => field.getAttribute("name") ?? "");
  return without(settings, ...own, "game", "title", "depth", "focus", "max-nodes");
}

/**
 * Which of the editor's fields these settings' algorithm has a use for.
 * @param {PageData} data
 * @param {Settings} settings
 */
export function familyOf({ sampling }, { algorithm }) {
  return sampling.includes(algorithm) ? "sampling" : "exact";
}

/**
 * The settings without those that their algorithm would refuse, and whose fields are hidden.
 * @param {PageData} data
 * @param {Settings} settings
 */
export function withinFamily(data, settings) {
  const foreign = findAll(
    `#editor [data-family]:not([data-family=${familyOf(data, settings)}]) [name]`,
  );
  return without(settings, ...foreign.map((field) => field.getAttribute("name") ?? ""));
}
