/** @import { App } from "../core/app.js" */
import { without } from "../core/settings.js";
import { LAST_STEP, MODE_OF } from "../core/sight.js";
import { titleOf } from "./header.js";

/**
 * Zlib, then base64: what `fromBase64` and `inflate` undo.
 * @param {Element | null} script
 * @param {unknown} data
 */
async function setPayload(script, data) {
  const stream = new Response(JSON.stringify(data)).body?.pipeThrough(
    new CompressionStream("deflate"),
  );
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  script?.setAttribute("type", "text/plain");
  script?.replaceChildren(btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
}

/**
 * This page as a file that opens on the present tree, options and step. A student's answers are left out.
 * @param {App} app
 * @param {HTMLElement} untouched
 */
export async function savedCopy(app, untouched) {
  const page = /** @type {HTMLElement} */ (untouched.cloneNode(true));
  const { drawings: _drawings, ...data } = app.data;
  // Settings that have a fault are kept too, so that nothing typed is lost.
  const { settings, theme } = app.state;
  const lang = app.state.lang in app.data.drawings ? app.state.lang : data.lang;
  const { view, step, opened } = app.shown;
  const isExercise = MODE_OF[view] === "practise";
  const start = {
    settings,
    view,
    theme,
    lang: app.state.lang,
    ...(isExercise ? { step: 0, exercise: view } : { step, opened }),
  };
  const drawn = app.shown.settings;
  // What a check found, and what a teacher asked, are about the exported search alone.
  const findings = app.showsExported ? {} : { notice: null, faults: null, question: null };
  if (app.hasEngine && !(await redraw(app, page, start.step, isExercise))) return undefined;
  if (data.settings)
    for (const place of page.querySelectorAll("h1, head title"))
      place.textContent = titleOf(app, settings);
  await setPayload(page.querySelector("#data"), {
    ...data,
    ...findings,
    lang,
    start,
    settings: data.settings && drawn,
  });
  page.removeAttribute("class");
  page.dataset.theme = theme;
  return `<!DOCTYPE html>\n${page.outerHTML}`;
}

/**
 * Replaces what the page shows without its engine, and without JavaScript. Says whether that worked.
 * @param {App} app
 * @param {HTMLElement} page
 * @param {number} step
 * @param {boolean} isExercise
 */
async function redraw(app, page, step, isExercise) {
  const sight = { ...app.shown, settings: without(app.shown.settings, "title"), opened: [] };
  for (const script of page.querySelectorAll("[data-drawing]")) {
    const drawing = await app.ask("draw", {
      ...sight,
      lang: script.getAttribute("data-drawing") ?? "",
      step,
    });
    if (!drawing) return false;
    await setPayload(script, drawing);
  }
  /** @type {{figure: string, sentence: string} | undefined} */
  const still = await app.ask("still", { ...sight, step: isExercise ? 0 : LAST_STEP });
  if (!still) return false;
  const figure = page.querySelector("#world > svg");
  // The markup comes from Rust, which has escaped every name in it.
  if (figure) figure.outerHTML = still.figure;
  page.querySelector("#narration")?.replaceChildren(still.sentence);
  return true;
}
