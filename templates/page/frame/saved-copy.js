/** @import { App } from "../core/app.js" */
import { compress } from "../compression.js";
import { without } from "../core/settings.js";
import { isExercise, LAST_STEP } from "../core/sight.js";
import { titleOf } from "./header.js";

/**
 * This page as a file that opens on the present tree, options and step. A student's answers are
 * left out. Gives `undefined` if the engine could not draw it.
 * @param {App} app
 * @param {HTMLElement} untouched The page as it was before any script ran.
 */
export async function savedCopy(app, untouched) {
  const page = /** @type {HTMLElement} */ (untouched.cloneNode(true));
  // The reader may go on while the engine draws, so the state is read first.
  const { settings, theme } = app.state;
  const data = dataForCopy(app);

  if (app.hasEngine) {
    const isRedrawn = await redraw(app, page);
    if (!isRedrawn) return undefined;
  }
  if (data.settings) {
    for (const title of page.querySelectorAll("h1, head title")) {
      title.textContent = titleOf(app, settings);
    }
  }
  await setPayload(page.querySelector("#data"), data);
  page.removeAttribute("class");
  page.dataset.theme = theme;
  return `<!DOCTYPE html>\n${page.outerHTML}`;
}

/**
 * The copy's data, without the drawings, which have script elements of their own.
 * @param {App} app
 */
function dataForCopy(app) {
  const { drawings, ...data } = app.data;
  if (app.state.lang in drawings) data.lang = app.state.lang;
  if (data.settings) data.settings = app.shown.settings;
  data.start = startOfCopy(app);

  // What a check found, and what a teacher asked, are about the exported search alone.
  if (!app.showsExported) {
    data.notice = null;
    data.faults = null;
    data.question = null;
  }
  return data;
}

/**
 * @param {App} app
 * @returns {Partial<State>}
 */
function startOfCopy({ state, shown }) {
  // These settings may have an error. They are kept anyway, so that nothing typed is lost.
  const { settings, theme, lang } = state;
  const { view, step, opened } = shown;
  if (isExercise(view)) return { settings, view, theme, lang, step: 0, exercise: view };
  return { settings, view, theme, lang, step, opened };
}

/**
 * Replaces what the page shows without its engine, and without JavaScript.
 * @param {App} app
 * @param {HTMLElement} page
 * @returns Whether that worked.
 */
async function redraw(app, page) {
  const sight = { ...app.shown, settings: without(app.shown.settings, "title"), opened: [] };
  const hidesAnswers = isExercise(sight.view);

  for (const script of page.querySelectorAll("[data-drawing]")) {
    const lang = script.getAttribute("data-drawing") ?? "";
    const drawing = await app.ask("draw", { ...sight, lang, step: hidesAnswers ? 0 : sight.step });
    if (!drawing) return false;
    await setPayload(script, drawing);
  }

  /** @type {{figure: string, sentence: string} | undefined} */
  const still = await app.ask("still", { ...sight, step: hidesAnswers ? 0 : LAST_STEP });
  if (!still) return false;
  const figure = page.querySelector("#world > svg");
  // The markup comes from Rust, which has escaped every name in it.
  if (figure) figure.outerHTML = still.figure;
  page.querySelector("#narration")?.replaceChildren(still.sentence);
  return true;
}

/**
 * Writes data into a script element, for `readPayload` in main.js to read.
 * @param {Element | null} script
 * @param {unknown} data
 */
async function setPayload(script, data) {
  const text = await compress(JSON.stringify(data));
  script?.setAttribute("type", "text/plain");
  script?.replaceChildren(text);
}
