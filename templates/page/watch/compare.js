/** @import { App } from "../core/app.js" */
import { searchKey } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { find, make } from "../dom.js";

/** @typedef {{algorithm: string, order: string, leaves: number | null}} Run */

/** Lets typing go first, in milliseconds. */
const COMPARE_DELAY = 200;

/**
 * The leaves read with and without pruning. It has an engine of its own, so stepping never waits for it.
 * @param {App} app
 */
export function connectComparison(app) {
  find("#compare").hidden = false;
  const engine = app.newEngine();
  /** @type {Run[]} */
  let runs = [];
  let [subject, family, shown, timer] = ["", "", "", 0];

  const show = () => {
    const key = JSON.stringify([runs, app.shown.lang, searchKey(app.shown.settings)]);
    if (key === shown) return;
    shown = key;
    const focused = [...find("#comparison").children].indexOf(document.activeElement ?? document.body);
    const buttons = runs.map((run, index) =>
      runButton(app, run, index, Math.max(...runs.map(({ leaves }) => leaves ?? 0))),
    );
    find("#comparison").replaceChildren(...(runs.length > 0 ? buttons : ["…"]));
    buttons[focused]?.focus();
  };
  const refresh = async () => {
    const asked = subject;
    /** @type {Reply<Run[]>} */
    const { ok } = await engine.ask({ ...app.shown, task: "compare" }, true);
    if (asked === subject) runs = ok ?? [];
    show();
  };

  app.listeners.push(() => {
    // Every run that is listed gives the same comparison.
    const { algorithm = "minimax", order: _order, ...rest } = app.shown.settings;
    if (!runs.some((run) => run.algorithm === algorithm)) family = algorithm;
    const key = searchKey({ ...rest, algorithm: family });
    if (key !== subject && app.hasEngine && app.mayStep) {
      [subject, runs] = [key, []];
      clearTimeout(timer);
      timer = setTimeout(refresh, COMPARE_DELAY);
    }
    show();
  });
}

/**
 * @param {App} app
 * @param {Run} run
 * @param {number} index
 * @param {number} most
 */
function runButton(app, { algorithm, order, leaves }, index, most) {
  const { settings, lang } = app.shown;
  const isCurrent = (settings.algorithm ?? "minimax") === algorithm && (settings.order ?? "given") === order;
  const button = make(
    "button",
    { type: "button", disabled: leaves === null, ariaPressed: String(isCurrent) },
    make("span", {}, app.word(index === 0 ? "compare-plain" : `compare-${order}`)),
    make("span", {}, leaves?.toLocaleString(lang) ?? app.word("unavailable")),
  );
  button.style.setProperty("--share", `${(100 * (leaves ?? 0)) / most}%`);
  button.addEventListener("click", () => {
    if (!isCurrent) app.edit({ settings: { ...app.state.settings, algorithm, order }, step: LAST_STEP, opened: [] });
  });
  return button;
}
