/** @import { App } from "../core/app.js" */
import { familyOf, searchKey } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { find, make } from "../dom.js";
import { numberTable } from "./tables.js";

/** @typedef {{algorithm: string, order: string, leaves: number | null}} Run */

/** @typedef {{runs: Run[], calls: (number | null)[] | null}} Comparison */

/** Lets typing go first, in milliseconds. */
const COMPARE_DELAY = 200;

/**
 * The leaves read with and without pruning. It has an engine of its own, so stepping never waits for it.
 * @param {App} app
 */
export function connectComparison(app) {
  const engine = app.newEngine();
  /** @type {Run[]} */
  let runs = [];
  /** @type {Comparison["calls"]} */
  let calls = null;
  let [subject, family, shown, timer] = ["", "", "", 0];

  const show = () => {
    const key = JSON.stringify([runs, calls, app.shown.lang, searchKey(app.shown.settings)]);
    if (key === shown) return;
    shown = key;
    const focused = [...find("#comparison").children].indexOf(
      document.activeElement ?? document.body,
    );
    const buttons = runs.map((run, index) =>
      runButton(app, run, index, Math.max(...runs.map(({ leaves }) => leaves ?? 0))),
    );
    find("#comparison").replaceChildren(...(runs.length > 0 ? buttons : ["…"]));
    buttons[focused]?.focus();
    showCalls(app, calls);
  };
  const refresh = async () => {
    const asked = subject;
    /** @type {Reply<Comparison>} */
    const { ok } = await engine.ask({ ...app.shown, task: "compare" }, true);
    if (asked === subject) [runs, calls] = [ok?.runs ?? [], ok?.calls ?? null];
    show();
  };

  app.listeners.push(() => {
    const isSampled = familyOf(app.data, app.shown.settings) === "sampling";
    find("#compare").hidden = isSampled;
    if (isSampled) return showCalls(app, null);
    // Every run that is listed gives the same comparison, but for the table's savings.
    const { algorithm = "minimax", order: _order, ...rest } = app.shown.settings;
    if (!runs.some((run) => run.algorithm === algorithm)) family = algorithm;
    const key = searchKey(rest.memo ? app.shown.settings : { ...rest, algorithm: family });
    if (key !== subject && app.hasEngine && app.mayStep) {
      [subject, runs, calls] = [key, [], null];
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
  const isCurrent =
    (settings.algorithm ?? "minimax") === algorithm && (settings.order ?? "given") === order;
  const button = make(
    "button",
    { type: "button", disabled: leaves === null, ariaPressed: String(isCurrent) },
    make("span", {}, app.word(index === 0 ? "compare-plain" : `compare-${order}`)),
    make("span", {}, leaves?.toLocaleString(lang) ?? app.word("unavailable")),
  );
  button.style.setProperty("--share", `${(100 * (leaves ?? 0)) / most}%`);
  button.addEventListener("click", () => {
    if (!isCurrent)
      app.edit({
        settings: { ...app.state.settings, algorithm, order },
        step: LAST_STEP,
        opened: [],
      });
  });
  return button;
}

/**
 * @param {App} app
 * @param {Comparison["calls"]} calls
 */
function showCalls(app, calls) {
  find("#calls").hidden = !calls;
  const cells = (calls ?? []).map((count) =>
    make("td", {}, count?.toLocaleString(app.shown.lang) ?? app.word("unavailable")),
  );
  const columns = [app.word("without-table"), app.word("with-table")];
  find("#calls div").replaceChildren(numberTable(columns, [make("tr", {}, ...cells)]));
}
