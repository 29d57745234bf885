// The page is a player: it holds no search, layout, parsing or grading.
import { App } from "./core/app.js";
import { connectNavigation } from "./core/navigation.js";
import { find, findAll } from "./dom.js";
import { connectEditor } from "./edit/editor.js";
import { NodeTools } from "./edit/node-tools.js";
import { connectPlay } from "./edit/play.js";
import { connectDownloads } from "./frame/downloads.js";
import { connectHeader } from "./frame/header.js";
import { connectKeys } from "./frame/keys.js";
import { connectNotices } from "./frame/notices.js";
import { connectPresenting } from "./frame/presenting.js";
import { connectShare } from "./frame/share.js";
import { fromBase64, inflate } from "./inflate.js";
import { FillIn } from "./practise/fill.js";
import { connectGuided } from "./practise/guided.js";
import { connectMarking } from "./practise/marking.js";
import { connectPractice } from "./practise/practice.js";
import { connectCanvas } from "./watch/canvas.js";
import { connectChart } from "./watch/chart.js";
import { connectComparison } from "./watch/compare.js";
import { connectDetails } from "./watch/details.js";
import { connectTables } from "./watch/tables.js";
import { connectTransport } from "./watch/transport.js";

/** @param {HTMLScriptElement} script */
function readPayload({ type, text }) {
  return type === "application/json" ? JSON.parse(text) : inflate(fromBase64(text)).json();
}

async function startPage() {
  const untouched = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  /** @type {HTMLScriptElement[]} */
  const scripts = findAll("[data-drawing]");
  const drawings = await Promise.all(
    scripts.map(async (script) => [script.dataset.drawing, await readPayload(script)]),
  );
  const app = new App({
    ...(await readPayload(find("#data"))),
    drawings: Object.fromEntries(drawings),
  });
  // First, since writing the address makes the browser lay out whatever has changed.
  const open = connectNavigation(app);
  connectHeader(app);
  connectNotices(app);
  connectPresenting(app);
  connectDetails(app);
  connectTables(app);
  connectTransport(app);
  const viewport = connectCanvas(app);
  connectKeys(app, viewport);
  connectShare(app);
  connectDownloads(app, untouched);
  if (app.hasEngine) {
    // Another program's search cannot be made again in another order.
    if (!app.data.faults) connectComparison(app);
    connectChart(app);
    connectPractice(app);
    connectGuided(app);
    new FillIn(app, viewport);
    connectMarking(app, viewport);
    connectEditor(app);
    new NodeTools(app);
    connectPlay(app);
  }
  open();
  if (app.hasEngine) app.engine.start();
  if (app.data.notice && app.notice.length === 0) app.notify({ verbatim: app.data.notice });
}

startPage()
  .catch((error) => {
    // Fall back to the finished figure.
    document.documentElement.classList.remove("js");
    throw error;
  })
  .finally(() => document.documentElement.classList.remove("starting"));
