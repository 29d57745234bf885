// The page is a player: it holds no search, layout, parsing or grading.
import { App } from "./app.js";
import { connectCanvas } from "./canvas.js";
import { connectComparison } from "./compare.js";
import { connectDetails } from "./details.js";
import { find, findAll } from "./dom.js";
import { Editor } from "./editor.js";
import { FillIn } from "./fill.js";
import { connectGuided } from "./guided.js";
import { connectHeader } from "./header.js";
import { inflate } from "./inflate.js";
import { connectNodeTools } from "./node-tools.js";
import { connectPlay } from "./play.js";
import { connectPractice } from "./practice.js";
import { connectTransport } from "./transport.js";

/** @param {HTMLScriptElement} script */
function readPayload({ type, text }) {
  return type === "application/json" ? JSON.parse(text) : inflate(text).json();
}

async function startPage() {
  /** @type {HTMLScriptElement[]} */
  const scripts = findAll("[data-drawing]");
  const drawings = await Promise.all(
    scripts.map(async (script) => [script.dataset.drawing, await readPayload(script)]),
  );
  const app = new App({ ...(await readPayload(find("#data"))), drawings: Object.fromEntries(drawings) });
  connectHeader(app);
  const viewport = connectCanvas(app);
  connectDetails(app);
  connectTransport(app, viewport);
  if (app.hasEngine) {
    connectComparison(app);
    connectPractice(app);
    connectGuided(app);
    new FillIn(app, viewport);
    const editor = new Editor(app);
    connectNodeTools(app, editor);
    connectPlay(app, editor);
  }
  app.start();
}

startPage()
  .catch((error) => {
    // Fall back to the finished figure.
    document.documentElement.classList.remove("js");
    throw error;
  })
  .finally(() => document.documentElement.classList.remove("starting"));
