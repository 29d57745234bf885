/** @import { App } from "../core/app.js" */
import { find, make, makeRow } from "../dom.js";

/**
 * @param {string[]} columns
 * @param {HTMLTableRowElement[]} rows
 */
export function numberTable(columns, rows) {
  // An empty heading is a plain cell, since a screen reader would have nothing to say for it.
  const headings = columns.map((column) => make(column ? "th" : "td", {}, column));
  return make("table", { className: "numbers" }, make("tr", {}, ...headings), ...rows);
}

/**
 * The tables of the search's lesson. A row leads to the step that it comes from.
 * @param {App} app
 */
export function connectTables(app) {
  /** @type {Step | null} */
  let shownStep = null;
  app.listen(() => {
    if (app.step === shownStep) return;
    shownStep = app.step;
    const sections = (shownStep.tables ?? []).map((table) => tableSection(app, table));
    find("#tables").replaceChildren(...sections);
    // A presenter cannot scroll a long table.
    if (app.state.isPresenting) {
      document.querySelector("#tables [aria-current]")?.scrollIntoView({ block: "nearest" });
    }
  });
}

/**
 * @param {App} app
 * @param {Table} table
 */
function tableSection(app, table) {
  const rows = table.rows.map(({ cells, step, isCurrent }) => {
    const [first, ...rest] = cells;
    const link = make("button", { type: "button", onclick: () => app.jump(step) }, first);
    const row = makeRow([link, ...rest]);
    if (isCurrent) row.ariaCurrent = "step";
    return row;
  });
  return make("section", {}, make("h2", {}, table.title), numberTable(table.columns, rows));
}
