/** @import { App } from "../core/app.js" */
// Changes one node of a written tree. The engine makes the change, and gives the new text.
import { searchAnew } from "./editor.js";

/** @typedef {"name" | "move" | "value"} Part */
/** @typedef {"add-child" | "remove" | "move-left" | "move-right"} Command */
/** @typedef {{node: number, change: Command | Partial<Record<Part, string>>}} Change */
/** @typedef {Pick<DrawnNode, "id" | "parent" | "name" | "isLeaf" | "written">} WrittenNode */

/**
 * The engine's answer to a change.
 * @typedef {object} Edited
 * @property {string} text The tree's new text.
 * @property {string | null} branching With `pick`, it says how to read that text.
 * @property {string | null} pick
 * @property {WrittenNode} selected
 * @property {Path} parentPath The path to the parent of the node to select.
 * @property {string[]} sideEffects The keys of the words that say what else has changed.
 */

/** The settings that decide which tree is read, and so which node an id stands for. */
const READING = ["tree", "branching", "pick"];

/**
 * Whether the drawing is of an older text, or of another reading of it. A change to it would lose
 * what was typed since, or would land on another node.
 * @param {App} app
 */
export function isDrawingOutdated({ error, state, shown, isBusy }) {
  const isOtherTree = READING.some((key) => state.settings[key] !== shown.settings[key]);
  return error !== undefined && isOtherTree && !isBusy;
}

/**
 * Makes a change to the tree of `base`, and draws it. A change that is refused, or whose tree
 * cannot be drawn, leaves `base` on the page, so that no change can lock the tools.
 * @param {App} app
 * @param {Settings} base
 * @param {Change} change
 * @param {string} burst
 * @returns {Promise<{selected?: WrittenNode, error?: EngineError}>}
 */
export async function changeNode(app, base, change, burst) {
  const { settings: before, selected } = app.state;
  /** @param {EngineError | undefined} error */
  const refuse = (error) => {
    app.edit({ settings: base, selected }, burst);
    return { error };
  };

  /** @type {Reply<Edited>} */
  const reply = await app.engine.ask({ ...app.shown, settings: base, task: { edit: change } });
  // An Undo in the meantime wins.
  if (app.state.settings !== before) return {};
  if (!reply.ok) return refuse(reply.fault);

  const drawn = searchEdited(app, base, reply.ok, burst);
  const after = app.state.settings;
  await drawn;
  if (app.state.settings !== after) return {};
  if (isDrawingOutdated(app)) return refuse(app.error);

  app.notify(...reply.ok.sideEffects);
  return { selected: reply.ok.selected };
}

/**
 * @param {App} app
 * @param {Settings} base
 * @param {Edited} edited
 * @param {string} burst
 */
function searchEdited(app, base, { text, branching, pick, selected, parentPath }, burst) {
  const otherFolds = app.state.opened.filter((path) => path.join() !== parentPath.join());
  const opened = app.drawing.isAbridged ? [...otherFolds, parentPath] : [];
  const settings = { ...base, tree: text, branching: branching ?? "", pick: pick ?? "" };
  return searchAnew(app, settings, { selected: selected.id, opened }, burst);
}
