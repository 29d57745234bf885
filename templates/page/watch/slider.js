/** @import { App } from "../core/app.js" */
import { searchKey } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { burstIn } from "../core/typing.js";
import { find, setText } from "../dom.js";

/**
 * Where the leaf that varies can be set. See src/engine/page/slider.rs.
 * @typedef {object} Slider
 * @property {string} name
 * @property {{setting: string, shown: string}[]} stops
 * @property {number} index
 * @property {string} shown
 * @property {(string | null)[]} rows
 */

/**
 * For a tree with a leaf that varies: the slider that moves it, and the rows of the table of cases,
 * which each set it within their own range.
 * @param {App} app
 */
export function connectSlider(app) {
  const engine = app.newEngine();
  /** @type {HTMLInputElement} */
  const input = find("#varied");
  /** @type {Slider | null | undefined} */
  let slider = null;
  let askedKey = "";

  /** @param {string} key */
  const askForSlider = async (key) => {
    askedKey = key;
    /** @type {Reply<Slider | null>} */
    const reply = await engine.askReplaceable({ ...app.shown, task: "slider" });
    if (key !== askedKey) return;
    slider = reply.ok;
    // While the reader drags on, the answer for an earlier place must not pull the thumb back.
    const isLatest = app.state.settings.vary === app.shown.settings.vary;
    if (slider && isLatest) showSlider(input, slider);
  };

  input.addEventListener("input", () => {
    const stop = slider?.stops[input.valueAsNumber];
    if (!stop) return;
    showValue(input, stop.shown);
    setVaried(app, stop.setting, burstIn(input));
  });
  find("#tables").addEventListener("click", ({ target }) => {
    const row = target instanceof HTMLButtonElement ? target.closest("tr") : null;
    // The first row holds the headings.
    const setting = row && slider?.rows[row.rowIndex - 1];
    if (setting) setVaried(app, setting, "");
  });
  app.listen(() => {
    const { settings, lang } = app.shown;
    const isShown = Boolean(settings.vary) && app.mayStep;
    find("#varying").hidden = !isShown;
    const key = isShown ? searchKey(settings) + lang : "";
    if (key === askedKey) return;
    if (isShown) {
      askForSlider(key);
    } else {
      askedKey = "";
      slider = null;
    }
  });
}

/**
 * Another value prunes other moves, so a step's number would no longer mean the same. The finished
 * search is shown instead.
 * @param {App} app
 * @param {string} vary
 * @param {string} burst
 */
function setVaried(app, vary, burst) {
  app.edit({ settings: { ...app.state.settings, vary }, step: LAST_STEP }, burst);
}

/**
 * @param {HTMLInputElement} input
 * @param {Slider} slider
 */
function showSlider(input, { name, stops, index, shown }) {
  setText("#varied-name", name);
  input.max = String(stops.length - 1);
  input.valueAsNumber = index;
  showValue(input, shown);
}

/**
 * The input's own value is only a stop's index, so a screen reader is given the number.
 * @param {HTMLInputElement} input
 * @param {string} shown
 */
function showValue(input, shown) {
  input.ariaValueText = shown;
  setText("#varying output", shown);
}
