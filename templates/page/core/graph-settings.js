// Which settings have a meaning for a game's graph. The engine refuses the others.
import { findAll } from "../dom.js";

/** The settings that mean nothing without `graph`. */
export const GRAPH_RULES = ["max-owns", "max-wins", "min-wins", "impartial"];

const SUBJECT = ["graph", "tree", "game", "position", "pick", "title"];
const LOOKS = ["theme", "shapes", "direction", "max-nodes", "show-depth", "focus"];

/** @param {string} key */
export function appliesToGraphs(key) {
  if ([...GRAPH_RULES, ...SUBJECT, ...LOOKS].includes(key)) return true;
  // A game's own parameter has a field that this one game shows.
  const parameters = findAll('#editor [data-for]:not([data-for=""], [data-for*=" "]) [name]');
  return parameters.some((field) => field.getAttribute("name") === key);
}
