/** @import { App } from "../core/app.js" */
import { familyOf, searchKey } from "../core/settings.js";
import { LAST_STEP } from "../core/sight.js";
import { burstIn } from "../core/typing.js";
import { find, lastAtMost, make, setText, setValue } from "../dom.js";
import { numberTable } from "./tables.js";

/** @typedef {{points: [iteration: number, step: number][], moves: {name: string, visits: number[], truth: string | null}[]}} Shares */

const PLOT = { width: 296, height: 120 };
const DEFAULT_EXPLORATION = "1.4";
/** Okabe and Ito's, which colour-blind readers can tell apart. Past these, lines are dashed. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#999"];

/** @param {number} place */
function strokeOf(place) {
  const dashes = place < COLOURS.length ? "" : ' stroke-dasharray="4 3"';
  return `stroke="${COLOURS[place % COLOURS.length]}"${dashes}`;
}

/**
 * Holds numbers alone, so no user's text becomes markup.
 * @param {Shares} shares
 * @param {number} now
 */
function chartMarkup({ points, moves }, now) {
  const iterations = points[points.length - 1][0];
  const shares = moves.map(({ visits }) => visits.map((count, point) => count / points[point][0]));
  // The first iterations give one move nearly everything, which would flatten the rest.
  const settled = shares.flatMap((line) => line.slice(Math.floor(line.length / 5)));
  const top = Math.min(1, Math.ceil(Math.max(0.1, ...settled) * 11) / 10);
  const x = (/** @type {number} */ point) =>
    ((PLOT.width * points[point][0]) / iterations).toFixed(1);
  const y = (/** @type {number} */ share) =>
    (PLOT.height * (1 - Math.min(share / top, 1))).toFixed(1);
  const lines = shares.map(
    (line, place) =>
      `<polyline ${strokeOf(place)} points="${line.map((share, point) => `${x(point)},${y(share)}`).join(" ")}"/>`,
  );
  return `<path d="M0 0V${PLOT.height}H${PLOT.width}M${x(now)} 0V${PLOT.height}"/>${lines.join("")}
<text x="-4" y="4">${Math.round(top * 100)}%</text><text x="-4" y="${PLOT.height}">0</text>
<text x="${PLOT.width}" y="${PLOT.height + 15}">${iterations}</text>`;
}

/**
 * @param {App} app
 * @param {Shares} shares
 * @param {number} now
 */
function chartKey(app, { points, moves }, now) {
  const hasTruth = moves.some(({ truth }) => truth !== null);
  const rows = moves.map(({ name, visits, truth }, place) => {
    const sample = make(
      "span",
      {
        innerHTML: `<svg viewBox="0 0 24 8" aria-hidden="true"><polyline ${strokeOf(place)} points="0,4 24,4"/></svg>`,
      },
      name,
    );
    const share = (visits[now] / points[now][0]).toLocaleString(app.shown.lang, {
      style: "percent",
    });
    return make(
      "tr",
      {},
      ...[sample, share, ...(truth === null ? [] : [truth])].map((cell) => make("td", {}, cell)),
    );
  });
  const columns = ["move", "share-of-visits", ...(hasTruth ? ["true-value"] : [])];
  return numberTable(
    columns.map((key) => app.word(key)),
    rows,
  );
}

/**
 * For a Monte Carlo search: the slider for C, and each root move's share of the visits as iterations go by.
 * @param {App} app
 */
export function connectChart(app) {
  const engine = app.newEngine();
  /** @type {HTMLInputElement} */
  const slider = find("#exploration");
  /** @type {Shares | null | undefined} */
  let shares = null;
  let subject = "";

  const show = () => {
    if (!shares) return;
    const now = lastAtMost(shares.points, ([, step]) => step, app.shown.step || Infinity);
    find("#chart").innerHTML = chartMarkup(shares, now);
    find("#chart-key").replaceChildren(chartKey(app, shares, now));
  };
  const ask = async () => {
    const asked = subject;
    /** @type {Reply<Shares | null>} */
    const { ok } = await engine.ask({ ...app.shown, task: "shares" }, true);
    if (asked === subject) shares = ok;
    show();
  };

  slider.addEventListener("input", () => {
    const isAtEnd = app.state.step >= app.drawing.lastStep;
    const changes = { settings: { ...app.state.settings, exploration: slider.value }, opened: [] };
    app.edit(isAtEnd ? { ...changes, step: LAST_STEP } : changes, burstIn(slider));
  });
  app.listeners.push(() => {
    const { settings, lang } = app.shown;
    const isShown = familyOf(app.data, settings) === "sampling" && app.hasEngine && app.mayStep;
    find("#sampling").hidden = !isShown;
    if (!isShown) return;
    const exploration = app.state.settings.exploration ?? DEFAULT_EXPLORATION;
    setValue(slider, exploration);
    setText("#sampling output", lang === "en" ? exploration : exploration.replace(".", ","));
    if (subject === searchKey(settings) + lang) return show();
    subject = searchKey(settings) + lang;
    ask();
  });
}
