/** @import { App } from "../core/app.js" */
import { conventionsOf, isSameSearch, searchKey, without } from "../core/settings.js";
import { BLANK_SHEET } from "../core/sheet.js";
import { isSameData } from "../data.js";
import { find, onClick, onSingleClick, setText } from "../dom.js";
import { clearFeedback } from "./feedback.js";

/**
 * What the two forms of exercise share.
 * @param {App} app
 */
export function connectPractice(app) {
  onClick("#fill-in", () => app.go({ view: "fill", exercise: "fill" }));
  onClick("#guided", () => app.go({ view: "guided", exercise: "guided" }));
  onSingleClick("#another", () => practiseAnotherTree(app));
  onSingleClick("#small-tree", () => practiseAnotherTree(app));
  onClick("#clear", () => startAgain(app));

  app.listen((previous) => {
    const { view, settings, lang } = app.shown;
    const isOtherSearch = !isSameSearch(settings, previous.settings);
    if (view !== previous.view || lang !== previous.lang || isOtherSearch) clearFeedback();

    find("#fill-in").ariaPressed = String(view === "fill");
    find("#guided").ariaPressed = String(view === "guided");
    setText("#task", app.data.question ?? "");
    find("#task").hidden = !app.data.question || !app.showsExported;
    setText("#instructions", app.drawing.instructions ?? "");
  });
}

/**
 * Clears the work on the form of exercise that is on screen, and keeps that on the other.
 * @param {App} app
 */
function startAgain(app) {
  const before = app.state.sheets;
  const { answers, checked, guided } = BLANK_SHEET;
  const blank = app.shown.view === "guided" ? { guided } : { answers, checked };
  clearFeedback();
  app.edit(app.withSheet(blank));
  if (!isSameData(before, app.state.sheets)) app.notify("cleared");
}

/**
 * The sheet that is left stays with its tree, and Undo goes back to both.
 * @param {App} app
 */
async function practiseAnotherTree(app) {
  const { settings } = app.shown;
  const hadAnswers = searchKey(settings) in app.state.sheets;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  /** @type {string | undefined} */
  const tree = await app.ask({ another: seed });
  if (!tree) return;

  const kept = settings.game
    ? conventionsOf(settings)
    : without(settings, "title", "focus", "branching", "pick");
  const aside = { ...app.state.aside, [settings.game ?? ""]: app.state.settings };
  app.edit({ settings: { ...kept, tree }, aside, step: 0, opened: [], view: app.state.exercise });
  if (hadAnswers) app.notify("sheet-kept");
}
