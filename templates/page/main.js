// The page is a player: it holds no search, layout, parsing or grading.

import { decompress } from "./compression.js";
import { App } from "./core/app.js";
import { connectNavigation } from "./core/navigation.js";
import { find, findAll } from "./dom.js";
import { connectEditor } from "./edit/editor.js";
import { NodeTools } from "./edit/node-tools.js";
import { Play } from "./edit/play.js";
import { connectDownloads } from "./frame/downloads.js";
import { connectHeader } from "./frame/header.js";
import { connectKeys } from "./frame/keys.js";
import { connectNotices } from "./frame/notices.js";
import { connectPresenting } from "./frame/presenting.js";
import { connectShare } from "./frame/share.js";
import { connectGraph } from "./graph/graph.js";
import { FillIn } from "./practise/fill.js";
import { Grading } from "./practise/grading.js";
import { Guided } from "./practise/guided.js";
import { connectPractice } from "./practise/practice.js";
import { Canvas } from "./watch/canvas.js";
import { connectChart } from "./watch/chart.js";
import { Comparison } from "./watch/compare.js";
import { connectDetails } from "./watch/details.js";
import { connectInsets } from "./watch/insets.js";
import { connectProgram } from "./watch/program.js";
import { connectRowNames } from "./watch/row-names.js";
import { connectSlider } from "./watch/slider.js";
import { connectTables } from "./watch/tables.js";
import { Transport } from "./watch/transport.js";
import { Viewport } from "./watch/viewport.js";
import { connectWayBack } from "./watch/way-back.js";

/**
 * Reads the data in a script element, which is either plain JSON or compressed JSON.
 * @param {HTMLScriptElement} script
 */
function readPayload({ type, text }) {
  return type === "application/json" ? JSON.parse(text) : decompress(text).json();
}

/** @returns {Promise<PageData>} */
async function readPageData() {
  /** @type {HTMLScriptElement[]} */
  const scripts = findAll("[data-drawing]");
  const drawingsByLanguage = await Promise.all(
    scripts.map(async (script) => [script.dataset.drawing, await readPayload(script)]),
  );
  const data = await readPayload(find("#data"));
  return { ...data, drawings: Object.fromEntries(drawingsByLanguage) };
}

async function startPage() {
  const untouched = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  const app = new App(await readPageData());

  // Navigation listens first, since writing the address makes the browser lay out whatever
  // the listeners before it have changed.
  const openPage = connectNavigation(app);
  connectHeader(app);
  connectNotices(app);
  connectPresenting(app);
  connectDetails(app);
  connectProgram(app);
  connectTables(app);
  new Transport(app).connect();
  connectWayBack(app);
  const viewport = new Viewport(app);
  viewport.connect();
  new Canvas(app, viewport).connect();
  connectInsets(app, viewport);
  connectRowNames(app, viewport);
  connectKeys(app, viewport);
  connectShare(app);
  connectDownloads(app, untouched);
  if (app.hasEngine) connectPartsThatNeedTheEngine(app, viewport);
  connectGraph(app, viewport);

  openPage();
  if (app.hasEngine) app.engine.start();
  if (app.data.notice && app.notices.length === 0) app.notify({ verbatim: app.data.notice });
}

/**
 * @param {App} app
 * @param {Viewport} viewport
 */
function connectPartsThatNeedTheEngine(app, viewport) {
  // Another program's search cannot be made again in another order.
  if (!app.data.faults) new Comparison(app).connect();
  connectChart(app);
  connectSlider(app);
  connectPractice(app);
  new Guided(app).connect();
  new FillIn(app, viewport).connect();
  new Grading(app, viewport).connect();
  connectEditor(app);
  new NodeTools(app).connect();
  new Play(app).connect();
}

startPage()
  .catch((error) => {
    // The page falls back to the finished figure, as it does without JavaScript.
    document.documentElement.classList.remove("js");
    throw error;
  })
  .finally(() => document.documentElement.classList.remove("starting"));
