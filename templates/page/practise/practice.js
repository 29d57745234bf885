/** @import { App } from "../core/app.js" */
import { conventionsOf, searchKey, without } from "../core/settings.js";
import { BLANK_SHEET, withSheet } from "../core/sheet.js";
import { find, onClick, onSingleClick, setText } from "../dom.js";
import { clearFeedback } from "./feedback.js";

/**
 * What the two forms of exercise share.
 * @param {App} app
 */
export function connectPractice(app) {
  onClick("#fill-in", () => app.go({ view: "fill", exercise: "fill" }));
  onClick("#guided", () => app.go({ view: "guided", exercise: "guided" }));
  onSingleClick("#another", () => another(app));
  onSingleClick("#small-tree", () => another(app));
  onClick("#clear", () => {
    const { guided, ...sheet } = BLANK_SHEET;
    const { sheets } = app.state;
    clearFeedback();
    app.edit(
      withSheet(app.state, app.shown.settings, app.shown.view === "guided" ? { guided } : sheet),
    );
    if (JSON.stringify(sheets) !== JSON.stringify(app.state.sheets)) app.notify("cleared");
  });
  app.listeners.push((previous) => {
    const { view, settings, lang } = app.shown;
    const isOtherSearch =
      settings !== previous.settings && searchKey(settings) !== searchKey(previous.settings);
    if (view !== previous.view || lang !== previous.lang || isOtherSearch) clearFeedback();
    find("#fill-in").ariaPressed = String(view === "fill");
    find("#guided").ariaPressed = String(view === "guided");
    setText("#task", app.data.question ?? "");
    find("#task").hidden = !app.data.question || !app.showsExported;
    setText("#instructions", app.drawing.instructions ?? "");
  });
}

/**
 * The sheet that is left stays with its tree, and Undo goes back to both.
 * @param {App} app
 */
async function another(app) {
  const { settings } = app.shown;
  const hadAnswers = searchKey(settings) in app.state.sheets;
  /** @type {string | undefined} */
  const tree = await app.ask({ another: crypto.getRandomValues(new Uint32Array(1))[0] });
  if (!tree) return;
  const kept = settings.game
    ? conventionsOf(settings)
    : without(settings, "title", "focus", "branching", "pick");
  const aside = { ...app.state.aside, [settings.game ?? ""]: app.state.settings };
  app.edit({ settings: { ...kept, tree }, aside, step: 0, opened: [], view: app.state.exercise });
  if (hadAnswers) app.notify("sheet-kept");
}
