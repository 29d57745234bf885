// Settings are the command line's options, as named texts. See src/engine/settings.rs.
import { findAll } from "../dom.js";
import { appliesToGraphs, GRAPH_RULES } from "./graph-settings.js";

/**
 * A text that is equal for equal settings, whatever the order of their keys.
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
 * A text that is equal for settings that give the same drawing. The page shows the title itself.
 * @param {Settings} settings
 */
export function searchKey(settings) {
  return settingsKey(without(settings, "title"));
}

/**
 * @param {Settings} one
 * @param {Settings} other
 */
export function isSameSearch(one, other) {
  return one === other || searchKey(one) === searchKey(other);
}

/**
 * Leaves out what is empty or says the default, so that one search has one spelling.
 * @param {Settings} settings
 * @returns {Settings}
 */
export function tidy(settings) {
  const defaults = editorDefaults();
  const kept = Object.entries(settings).filter(([key, value]) => {
    // Even an empty tree is kept, unless a game replaces it.
    if (key === "tree") return !settings.game;
    return value !== "" && value !== defaults.get(key);
  });
  return Object.fromEntries(kept);
}

/** A list's default is its first option, and a checkbox is off by default. */
function editorDefaults() {
  /** @type {HTMLSelectElement[]} */
  const lists = findAll("#editor select[name]");
  const defaults = new Map(lists.map((list) => [list.name, list.options[0].value]));
  for (const name of fieldNames("#editor [type=checkbox]")) defaults.set(name, "0");
  return defaults;
}

/** @param {string} selector */
function fieldNames(selector) {
  return findAll(selector).map((field) => field.getAttribute("name") ?? "");
}

/**
 * The settings without what belongs to their tree or game, ready for another.
 * @param {Settings} settings
 */
export function conventionsOf(settings) {
  const own = fieldNames("#editor [data-for] [name]");
  // Like a depth limit, deepening needs estimates, which another tree may not have.
  const limits = ["depth", "deepen"];
  if (settings.order === "previous") limits.push("order");
  return without(settings, ...own, ...limits, "game", "title", "bounds", "focus", "max-nodes");
}

/**
 * The family of the settings' algorithm, which decides the fields that the editor shows.
 * @param {PageData} data
 * @param {Settings} settings
 */
export function familyOf({ sampling }, { algorithm }) {
  if (algorithm === "maxn") return "vectors";
  return sampling.includes(algorithm) ? "sampling" : "exact";
}

/**
 * The settings without those that their algorithm would refuse, and whose fields are hidden.
 * @param {PageData} data
 * @param {Settings} settings
 */
export function withinFamily(data, settings) {
  if (settings.graph) {
    return without(settings, ...Object.keys(settings).filter((key) => !appliesToGraphs(key)));
  }
  const family = familyOf(data, settings);
  const foreign = fieldNames(`#editor [data-family]:not([data-family~=${family}]) [name]`);
  const isTaken = `[data-algorithm="${CSS.escape(settings.algorithm ?? "")}"]`;
  const ofAnother = fieldNames(`#editor [data-algorithm]:not(${isTaken}) [name]`);
  return without(settings, ...foreign, ...ofAnother, ...GRAPH_RULES);
}
