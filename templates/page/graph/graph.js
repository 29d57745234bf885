/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { appliesToGraphs } from "../core/graph-settings.js";
import { findAll } from "../dom.js";
import { connectMarking } from "./marking.js";
import { Match } from "./match.js";

/**
 * What the page does besides stepping when it shows a game's graph. graph.css hides the rest.
 * @param {App} app
 * @param {Viewport} viewport
 */
export function connectGraph(app, viewport) {
  const root = document.documentElement;
  app.listen(() => {
    const { state, shown } = app;
    root.classList.toggle("shows-graph", isGraph(app.drawing));
    root.classList.toggle("edits-graph", Boolean(state.settings.graph));
    root.classList.toggle("shows-game", Boolean(shown.settings.game));
    // A graph has one form of exercise, which goes a layer at a time.
    if (state.settings.graph && state.view === "fill") app.go({ view: "guided" });
  });
  if (!app.hasEngine) return;

  for (const field of findAll("#editor [name]")) {
    const isForSearches = !appliesToGraphs(field.getAttribute("name") ?? "");
    const holder = field.closest(".fields > *") ?? field.closest("label");
    holder?.classList.toggle("for-searches", isForSearches);
  }
  connectMarking(app, viewport);
  new Match(app, viewport).connect();
}

/**
 * A page without an engine has no settings to tell by.
 * @param {Drawing} drawing
 */
function isGraph(drawing) {
  return "attractor" in drawing.listing;
}
