/** @import { App } from "../core/app.js" */
import { find, make, setText } from "../dom.js";

/**
 * Keeps the narration, the pseudocode, the call stack and the counts in step with the state.
 * @param {App} app
 */
export function connectDetails(app) {
  /** @type {Step | null} */
  let shown = null;
  app.listeners.push(() => {
    const { drawing, step } = app;
    find("#tally").hidden = !app.shown.settings.counts;
    if (step === shown) return;
    shown = step;
    const narration = find("#narration");
    // Writing the same words again would make a screen reader repeat them.
    if (
      narration.textContent !== `${step.headline} ${step.detail}` ||
      !narration.firstElementChild
    ) {
      narration.replaceChildren(make("strong", {}, step.headline), ` ${step.detail}`);
    }
    showListing(drawing, step);
    showStack(drawing, step);
    for (const place of ["#counts", "#tally"]) setText(place, step.counts);
  });
}

/**
 * @param {Drawing} drawing
 * @param {Step} step
 */
function showListing({ listing }, step) {
  const lines = (listing[step.function] ?? []).map(([role, indent, text]) => {
    const words = text.split("*").map((piece, index) => (index % 2 ? make("b", {}, piece) : piece));
    const line = make(
      "div",
      { className: role, ariaCurrent: step.lines.includes(role) ? "step" : null },
      ...words,
    );
    line.style.setProperty("--indent", String(indent));
    return line;
  });
  find("#listing").replaceChildren(...lines);
  find("aside").style.setProperty(
    "--lines",
    String(Math.max(0, ...Object.values(listing).map((all) => all.length))),
  );
}

/**
 * @param {Drawing} drawing
 * @param {Step} step
 */
function showStack({ stackRows }, step) {
  const rows = [];
  for (let index = step.stackRow; index !== null; index = stackRows[index].caller) {
    const { call, variables } = stackRows[index];
    const cells = variables.map(([name, value]) => `${name}=${value}`);
    rows.unshift(make("tr", {}, ...[call, ...cells].map((text) => make("td", {}, text))));
  }
  find("#stack").replaceChildren(...rows);
  find("#no-call").hidden = rows.length > 0;
}
