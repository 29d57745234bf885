/** @import { App } from "../core/app.js" */
import { familyOf, searchKey } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { burstIn } from "../core/typing.js";
import { find, make, makeRow, setText, setValue } from "../dom.js";
import { numberTable } from "./tables.js";

/**
 * How often each root move had been visited, at each of several points in the search.
 * @typedef {object} Shares
 * @property {number[]} points The iterations that the chart shows.
 * @property {{name: string, visits: number[], truth: string | null}[]} moves
 */

/**
 * The iterations that are over at the step on screen, and each root move's share of them.
 * @typedef {{iteration: number, shares: number[]}} Present
 */

const PLOT = { width: 296, height: 120 };
/** Where the axes' labels are, in pixels from the plot. */
const LABEL = { gap: 4, drop: 15 };
/** The first iterations give one move nearly everything, so the scale ignores the first fifth. */
const UNSETTLED_PART = 5;
const DEFAULT_EXPLORATION = "1.4";
/** Okabe and Ito's colours, which colour-blind readers can tell apart. Further lines are dashed. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#999"];

/**
 * For a Monte Carlo search: the slider for C, and each root move's share of the visits as the
 * iterations go by.
 * @param {App} app
 */
export function connectChart(app) {
  const engine = app.newEngine();
  /** @type {HTMLInputElement} */
  const slider = find("#exploration");
  /** @type {Shares | null | undefined} */
  let shares = null;
  let askedKey = "";

  /** @param {string} key */
  const askForShares = async (key) => {
    askedKey = key;
    /** @type {Reply<Shares | null>} */
    const reply = await engine.askReplaceable({ ...app.shown, task: "shares" });
    if (key === askedKey) shares = reply.ok;
    if (shares) showChart(app, shares);
  };

  slider.addEventListener("input", () => readSlider(app, slider));
  app.listen(() => {
    const { settings, lang } = app.shown;
    const isShown = familyOf(app.data, settings) === "sampling" && app.hasEngine && app.mayStep;
    find("#sampling").hidden = !isShown;
    if (!isShown) return;

    showSlider(app, slider);
    const key = searchKey(settings) + lang;
    if (key !== askedKey) askForShares(key);
    else if (shares) showChart(app, shares);
  });
}

/**
 * @param {App} app
 * @param {HTMLInputElement} slider
 */
function readSlider(app, slider) {
  const settings = { ...app.state.settings, exploration: slider.value };
  // Before the search has started there is nothing for C to change, so the slider shows its end.
  const isUnderWay = app.state.step > 0 && app.state.step < app.drawing.lastStep;
  const step = isUnderWay ? app.state.step : LAST_STEP;
  app.edit({ settings, step, opened: [] }, burstIn(slider));
}

/**
 * @param {App} app
 * @param {HTMLInputElement} slider
 */
function showSlider({ state, shown }, slider) {
  const exploration = state.settings.exploration ?? DEFAULT_EXPLORATION;
  setValue(slider, exploration);
  setText("#sampling output", shown.lang === "en" ? exploration : exploration.replace(".", ","));
}

/**
 * @param {App} app
 * @param {Shares} shares
 */
function showChart(app, shares) {
  const visits = app.step.visits ?? [];
  const iteration = visits.reduce((sum, count) => sum + count, 0);
  const present = { iteration, shares: visits.map((count) => count / Math.max(1, iteration)) };
  find("#chart").innerHTML = chartMarkup(shares, present);
  find("#chart-key").replaceChildren(chartKey(app, shares, present));
}

/**
 * The curves stop at the step on screen, but the axes suit the whole search and so stay still.
 * The markup holds numbers alone, so no user's text can become markup.
 * @param {Shares} shares
 * @param {Present} present
 */
function chartMarkup({ points, moves }, present) {
  const lastIteration = points[points.length - 1];
  const curves = moves.map(({ visits }) => visits.map((count, point) => count / points[point]));
  const top = topOfScale(curves);

  /** @param {number} iteration */
  const x = (iteration) => ((PLOT.width * iteration) / lastIteration).toFixed(1);
  /** @param {number} share */
  const y = (share) => (PLOT.height * (1 - Math.min(share / top, 1))).toFixed(1);
  const past = points.filter((iteration) => iteration < present.iteration);
  const lines = curves.map((curve, place) => {
    const corners = past.map((iteration, point) => `${x(iteration)},${y(curve[point])}`);
    corners.push(`${x(present.iteration)},${y(present.shares[place] ?? 0)}`);
    return lineMarkup(place, corners.join(" "));
  });

  const axes = `M0 0V${PLOT.height}H${PLOT.width}`;
  const cursor = `M${x(present.iteration)} 0V${PLOT.height}`;
  return [
    `<path d="${axes}${cursor}"/>`,
    ...lines,
    `<text x="${-LABEL.gap}" y="${LABEL.gap}">${Math.round(top * 100)}%</text>`,
    `<text x="${-LABEL.gap}" y="${PLOT.height}">0</text>`,
    `<text x="${PLOT.width}" y="${PLOT.height + LABEL.drop}">${lastIteration}</text>`,
  ].join("");
}

/**
 * The share at the top of the chart: a tenth more than the highest, rounded up to whole tenths.
 * @param {number[][]} curves
 */
function topOfScale(curves) {
  const settled = curves.flatMap((curve) => curve.slice(Math.floor(curve.length / UNSETTLED_PART)));
  const highest = Math.max(0.1, ...settled);
  const tenths = Math.ceil(highest * 11);
  return Math.min(1, tenths / 10);
}

/**
 * A line in the colour of the move that has this place.
 * @param {number} place
 * @param {string} corners
 */
function lineMarkup(place, corners) {
  const colour = COLOURS[place % COLOURS.length];
  const dashes = place < COLOURS.length ? "" : ' stroke-dasharray="4 3"';
  return `<polyline stroke="${colour}"${dashes} points="${corners}"/>`;
}

/**
 * The table under the chart, with a row for each move.
 * @param {App} app
 * @param {Shares} shares
 * @param {Present} present
 */
function chartKey(app, { moves }, present) {
  const rows = moves.map(({ name, truth }, place) => {
    const line = lineMarkup(place, "0,4 24,4");
    const sample = `<svg viewBox="0 0 24 8" aria-hidden="true">${line}</svg>`;
    const share = present.shares[place] ?? 0;
    const cells = [
      make("span", { innerHTML: sample }, name),
      share.toLocaleString(app.shown.lang, { style: "percent" }),
    ];
    if (truth !== null) cells.push(truth);
    return makeRow(cells);
  });

  const columns = [app.word("move"), app.word("share-of-visits")];
  if (moves.some(({ truth }) => truth !== null)) columns.push(app.word("true-value"));
  return numberTable(columns, rows);
}
