/** @import { App } from "../core/app.js" */
import { familyOf, searchKey, withinFamily, without } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { find, make, makeRow } from "../dom.js";
import { numberTable } from "./tables.js";

/** @typedef {{algorithm: string, order: string, leaves: number | null}} Run */

/**
 * @typedef {object} Results
 * @property {Run[]} runs The first does not prune. The others prune, each in another order.
 * @property {(number | null)[] | null} calls The calls made without the table, and with it.
 */

/** @type {Results} */
const NO_RESULTS = { runs: [], calls: null };
const DEFAULT_ALGORITHM = "minimax";
const DEFAULT_ORDER = "given";
/** The comparison waits this many milliseconds, so that typing goes first. */
const COMPARE_DELAY = 200;

/**
 * Shows the leaves read with and without pruning. It has an engine of its own, so stepping never
 * waits for it.
 */
export class Comparison {
  #app;
  #engine;
  #results = NO_RESULTS;
  /** The algorithm that stands for all those in the runs. */
  #askedAlgorithm = "";
  #askedKey = "";
  #shownKey = "";
  #timer = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#engine = app.newEngine();
  }

  connect() {
    this.#app.listen(() => this.#update());
  }

  #update() {
    const app = this.#app;
    const cannotPrune = familyOf(app.data, app.shown.settings) !== "exact";
    find("#compare").hidden = cannotPrune;
    if (cannotPrune || app.shown.settings.graph) return showCalls(app, null);

    const { settings } = app.shown;
    const algorithm = settings.algorithm ?? DEFAULT_ALGORITHM;
    const isListed = this.#results.runs.some((run) => run.algorithm === algorithm);
    if (!isListed) this.#askedAlgorithm = algorithm;

    // Every run that is listed gives the same comparison, unless it includes the table's savings.
    const anyRun = { ...without(settings, "order"), algorithm: this.#askedAlgorithm };
    const key = searchKey(settings.memo ? settings : anyRun);
    if (key !== this.#askedKey && app.hasEngine && app.mayStep) {
      this.#askedKey = key;
      this.#results = NO_RESULTS;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#ask(), COMPARE_DELAY);
    }
    this.#show();
  }

  async #ask() {
    const key = this.#askedKey;
    /** @type {Reply<Results>} */
    const reply = await this.#engine.askReplaceable({ ...this.#app.shown, task: "compare" });
    if (key === this.#askedKey) this.#results = reply.ok ?? NO_RESULTS;
    this.#show();
  }

  #show() {
    const { lang, settings } = this.#app.shown;
    const key = JSON.stringify([this.#results, lang, searchKey(settings)]);
    if (key === this.#shownKey) return;
    this.#shownKey = key;
    showRuns(this.#app, this.#results.runs);
    showCalls(this.#app, this.#results.calls);
  }
}

/**
 * @param {App} app
 * @param {Run[]} runs
 */
function showRuns(app, runs) {
  const list = find("#comparison");
  if (runs.length === 0) return list.replaceChildren("…");

  const mostLeaves = Math.max(...runs.map(({ leaves }) => leaves ?? 0));
  const buttons = runs.map((run, index) => {
    const label = app.word(index === 0 ? "compare-plain" : `compare-${run.order}`);
    return runButton(app, run, label, mostLeaves);
  });
  const focusedIndex = [...list.children].indexOf(document.activeElement ?? document.body);
  list.replaceChildren(...buttons);
  buttons[focusedIndex]?.focus();
}

/**
 * A bar as long as the run's share of `mostLeaves`. A click on it switches to that run.
 * @param {App} app
 * @param {Run} run
 * @param {string} label
 * @param {number} mostLeaves
 */
function runButton(app, { algorithm, order, leaves }, label, mostLeaves) {
  const { settings } = app.shown;
  const isCurrent =
    (settings.algorithm ?? DEFAULT_ALGORITHM) === algorithm &&
    (settings.order ?? DEFAULT_ORDER) === order;

  const button = make(
    "button",
    { type: "button", disabled: leaves === null, ariaPressed: String(isCurrent) },
    make("span", {}, label),
    make("span", {}, countText(app, leaves)),
  );
  button.style.setProperty("--share", `${(100 * (leaves ?? 0)) / mostLeaves}%`);
  button.addEventListener("click", () => {
    if (isCurrent) return;
    const chosen = withinFamily(app.data, { ...app.state.settings, algorithm, order });
    app.edit({ settings: chosen, step: LAST_STEP, opened: [] });
  });
  return button;
}

/**
 * @param {App} app
 * @param {Results["calls"]} calls
 */
function showCalls(app, calls) {
  find("#calls").hidden = !calls;
  const columns = [app.word("without-table"), app.word("with-table")];
  const counts = (calls ?? []).map((count) => countText(app, count));
  find("#calls div").replaceChildren(numberTable(columns, [makeRow(counts)]));
}

/**
 * @param {App} app
 * @param {number | null} count
 */
function countText(app, count) {
  return count?.toLocaleString(app.shown.lang) ?? app.word("unavailable");
}
