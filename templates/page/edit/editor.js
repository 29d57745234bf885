/** @import { App } from "../core/app.js" */
import { wording } from "../core/messages.js";
import { conventionsOf, familyOf, withinFamily, without } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { burstIn } from "../core/typing.js";
import { find, findAll, onClick, onSingleClick, setText, setValue } from "../dom.js";

const NEW_TREE = "[[3, 5], [2, 9]]\n";

/**
 * Searches another tree or position. An edit is a question about the result, so the result is what it shows.
 * @param {App} app
 * @param {Settings} settings
 * @param {Partial<State>} changes
 */
export function searchAnew(app, settings, changes = {}, burst = "") {
  const usable = withinFamily(app.data, without(settings, "focus"));
  return app.edit({ settings: usable, step: LAST_STEP, opened: [], ...changes }, burst);
}

/**
 * The edit panel's fields, and their faults.
 * @param {App} app
 */
export function connectEditor(app) {
  /** @type {HTMLInputElement[]} */
  const fields = findAll("#editor [name]");
  for (const field of fields) field.addEventListener("input", () => read(app, field));
  onSingleClick("#new-tree", () => {
    changeSubject(app, { ...conventionsOf(app.state.settings), tree: NEW_TREE });
    /** @type {HTMLTextAreaElement} */
    const source = find("#source");
    source.focus({ preventScroll: true });
    source.select();
  });
  onClick("#show-place", () => showPlace(app.fault?.place ?? [1, 1]));
  onClick("#retry", () => app.retry());
  app.listeners.push(() => app.shown.view === "edit" && show(app, fields));
}

/**
 * @param {App} app
 * @param {HTMLInputElement} field
 */
function read(app, field) {
  const { name, type, checked } = field;
  const value = type === "checkbox" ? (checked ? "1" : "") : field.value;
  const { settings, aside } = app.state;
  if (name === "game") {
    const opening = value ? { ...app.data.openings[value], game: value } : { tree: NEW_TREE };
    const earlier = aside[value] ?? opening;
    return changeSubject(app, {
      ...without(earlier, ...Object.keys(conventionsOf(earlier))),
      ...conventionsOf(settings),
    });
  }
  const [changed, burst] = [
    { ...settings, [name]: value },
    type.startsWith("text") ? burstIn(field) : "",
  ];
  if (field.closest("#looks") || name === "title") return app.edit({ settings: changed }, burst);
  // Typing in the text mostly changes values, so the folds that are open stay so.
  return searchAnew(app, changed, name === "tree" ? { opened: app.state.opened } : {}, burst);
}

/**
 * The tree or game that is left is set aside, and comes back when it is chosen again.
 * @param {App} app
 * @param {Settings} next
 */
function changeSubject(app, next) {
  const { settings, aside } = app.state;
  return searchAnew(app, next, {
    aside: { ...aside, [settings.game ?? ""]: settings },
    selected: 0,
  });
}

/**
 * @param {App} app
 * @param {HTMLInputElement[]} fields
 */
function show(app, fields) {
  const { fault } = app;
  const { settings } = app.state;
  for (const field of fields) {
    const value = settings[field.name] ?? "";
    if (field.type === "checkbox") field.checked = value === "1";
    else setValue(field, value);
    // A default is left out of the settings, and comes first in its list.
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
  }
  for (const element of findAll("[data-for]"))
    element.hidden = !element.dataset.for?.split(" ").includes(settings.game ?? "");
  for (const element of findAll("#editor [data-family]"))
    element.hidden = element.dataset.family !== familyOf(app.data, settings);
  // While a search runs, the last verdict stays, so that the panel does not jump at each key.
  if (app.isBusy && !fault) return;
  find("#source").ariaInvalid = String(Boolean(fault?.place));
  const doubts = fault ? [] : app.drawing.doubts;
  setText(
    "#doubts",
    wording(app, { kind: "input", text: { [app.state.lang]: doubts.join("\n") } }),
  );
  find("#fault").hidden = !fault;
  setText("#fault p", fault ? wording(app, fault) : "");
  find("#show-place").hidden = !fault?.place;
  find("#retry").hidden = fault?.kind !== "stopped";
}

/** @param {[number, number]} place */
function showPlace([line, column]) {
  /** @type {HTMLTextAreaElement} */
  const source = find("#source");
  const lines = source.value.split("\n");
  const start = [
    ...lines.slice(0, line - 1),
    [...lines[line - 1]].slice(0, column - 1).join(""),
  ].join("\n").length;
  source.setSelectionRange(start, start + 1);
  source.focus();
}
