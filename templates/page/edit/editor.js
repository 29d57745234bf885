/** @import { App } from "../core/app.js" */
import { withControls, wording } from "../core/messages.js";
import { conventionsOf, familyOf, withinFamily, without } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { burstIn } from "../core/typing.js";
import { find, findAll, onClick, onSingleClick, setText, setValue } from "../dom.js";

const NEW_TREE = "[[3, 5], [2, 9]]\n";

/**
 * Searches another tree or position. Whoever edits wants the result, so it shows the last step.
 * @param {App} app
 * @param {Settings} settings
 * @param {Partial<State>} changes
 */
export function searchAnew(app, settings, changes = {}, burst = "") {
  const game = settings.game ?? "";
  const all = { ...unusedSettings(app, game), ...without(settings, "focus") };
  const usable = withinFamily(app.data, all);
  const unused = { ...app.state.unused, [game]: without(all, ...Object.keys(usable)) };
  return app.edit({ settings: usable, unused, step: LAST_STEP, opened: [], ...changes }, burst);
}

/**
 * The settings of a game that were put away when an algorithm with no use for them was chosen. A
 * page that was made for Monte Carlo has none, and takes the depth that the game opens with.
 * @param {App} app
 * @param {string} game
 */
function unusedSettings({ data, state }, game) {
  const opening = { ...data.openings[game], algorithm: state.settings.algorithm };
  return state.unused[game] ?? without(opening, ...Object.keys(withinFamily(data, opening)));
}

/**
 * The edit panel's fields, and their errors.
 * @param {App} app
 */
export function connectEditor(app) {
  /** @type {HTMLInputElement[]} */
  const fields = findAll("#editor [name]");
  for (const field of fields) field.addEventListener("input", () => readField(app, field));
  onSingleClick("#new-tree", () => startNewTree(app));
  onClick("#show-place", () => selectCharacter(...(app.error?.place ?? [1, 1])));
  onClick("#retry", () => app.retry());

  app.listen(() => {
    if (app.shown.view !== "edit") return;
    for (const field of fields) showField(field, app.state.settings);
    hideUnusedFields(app);
    // While a search runs, the last verdict stays, so that the panel does not jump at each key.
    if (!app.isBusy || app.error) showVerdict(app);
  });
}

/** @returns {HTMLTextAreaElement} */
function sourceField() {
  return find("#source");
}

/** @param {App} app */
function startNewTree(app) {
  // These are named so that they also replace what was put away for the tree that is left.
  const noLimit = { depth: "", deepen: "", order: "", bounds: "" };
  changeSubject(app, { ...noLimit, ...conventionsOf(app.state.settings), tree: NEW_TREE });
  sourceField().focus({ preventScroll: true });
  sourceField().select();
}

/**
 * Takes what the reader put in a field into the settings.
 * @param {App} app
 * @param {HTMLInputElement} field
 */
function readField(app, field) {
  const { name } = field;
  if (name === "game") return chooseGame(app, field.value);

  const settings = { ...app.state.settings, [name]: settingIn(field) };
  const burst = field.type.startsWith("text") ? burstIn(field) : "";
  const changesOnlyLooks = field.closest("#looks") || name === "title";
  if (changesOnlyLooks) return app.edit({ settings }, burst);

  // Typing in the text mostly changes values, so the folds that are open stay so.
  const opened = name === "tree" ? app.state.opened : [];
  return searchAnew(app, settings, { opened }, burst);
}

/** @param {HTMLInputElement} field */
function settingIn(field) {
  if (field.type !== "checkbox") return field.value;
  return field.checked ? "1" : "";
}

/**
 * Turns to a game as it was left, under the present conventions.
 * @param {App} app
 * @param {string} game The game's name, which is empty for the written tree.
 */
function chooseGame(app, game) {
  const { settings, aside } = app.state;
  const opening = game ? { ...app.data.openings[game], game } : { tree: NEW_TREE };
  const earlier = aside[game] ?? opening;
  const subject = without(earlier, ...Object.keys(conventionsOf(earlier)));
  return changeSubject(app, { ...subject, ...conventionsOf(settings) });
}

/**
 * The tree or game that is left is set aside, and comes back when it is chosen again.
 * @param {App} app
 * @param {Settings} next
 */
function changeSubject(app, next) {
  const { settings } = app.state;
  const aside = { ...app.state.aside, [settings.game ?? ""]: settings };
  return searchAnew(app, next, { aside, selected: 0 });
}

/**
 * @param {HTMLInputElement} field
 * @param {Settings} settings
 */
function showField(field, settings) {
  const value = settings[field.name] ?? "";
  if (field.type === "checkbox") field.checked = value === "1";
  else setValue(field, value);
  // A default is left out of the settings, and comes first in its list.
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
}

/**
 * Hides the fields of other games, and of the other family of algorithms.
 * @param {App} app
 */
function hideUnusedFields({ data, state }) {
  for (const element of findAll("[data-for]")) {
    const games = element.dataset.for?.split(" ") ?? [];
    element.hidden = !games.includes(state.settings.game ?? "");
  }
  for (const element of findAll("#editor [data-family]")) {
    const families = element.dataset.family?.split(" ") ?? [];
    element.hidden = !families.includes(familyOf(data, state.settings));
  }
  for (const element of findAll("#editor [data-algorithm]")) {
    element.hidden = element.dataset.algorithm !== state.settings.algorithm;
  }
}

/**
 * Shows the error in the settings, or else the warnings and notes about how the tree was read.
 * @param {App} app
 */
function showVerdict(app) {
  const { error } = app;
  sourceField().ariaInvalid = String(Boolean(error?.place));
  const { doubts, notes = [] } = app.drawing;
  const warnings = doubts.map((doubt) => `${app.word("warning")} ${doubt}`);
  setText("#doubts", error ? "" : withControls(app, warnings.join("\n")));
  setText("#notes", error ? "" : withControls(app, notes.join("\n")));
  find("#error").hidden = !error;
  setText("#error p", error ? wording(app, error) : "");
  find("#show-place").hidden = !error?.place;
  find("#retry").hidden = error?.kind !== "stopped";
}

/**
 * Selects a character of the tree's text. Lines and columns count from 1.
 * @param {number} line
 * @param {number} column
 */
function selectCharacter(line, column) {
  const source = sourceField();
  const lines = source.value.split("\n");
  // A column counts whole characters, but a selection counts UTF-16 units.
  const startOfLine = [...lines[line - 1]].slice(0, column - 1).join("");
  const textBefore = [...lines.slice(0, line - 1), startOfLine].join("\n");
  source.setSelectionRange(textBefore.length, textBefore.length + 1);
  source.focus();
}
