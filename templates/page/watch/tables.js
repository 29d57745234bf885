/** @import { App } from "../core/app.js" */
import { find, make, makeRow } from "../dom.js";

/** An element is in view if this much of it is. Rounding may hide a sliver. */
const IN_VIEW = 0.98;
/** A number must stay on one line, so only a cell with more characters may break anywhere. */
const LONGEST_UNBROKEN = 12;

/**
 * @param {string[]} columns
 * @param {HTMLTableRowElement[]} rows
 */
export function numberTable(columns, rows) {
  // An empty heading is a plain cell, since a screen reader would have nothing to say for it.
  const headings = columns.map((column) => make(column ? "th" : "td", {}, column));
  const table = make("table", { className: "numbers" }, make("tr", {}, ...headings), ...rows);
  for (const cell of table.querySelectorAll("th, td")) {
    cell.classList.toggle("long", (cell.textContent ?? "").length > LONGEST_UNBROKEN);
  }
  return table;
}

/**
 * The tables of the search's lesson. A row leads to the step that it comes from.
 * @param {App} app
 */
export function connectTables(app) {
  /** @type {Step | null} */
  let shownStep = null;
  const repeatNamedRow = namedRowRepeater();
  app.listen(() => {
    if (app.step === shownStep) return;
    shownStep = app.step;
    const sections = (shownStep.tables ?? []).map((table) => tableSection(app, table));
    find("#tables").replaceChildren(...sections);
    repeatNamedRow(shownStep);
    // A presenter cannot scroll a long table.
    if (app.state.isPresenting) {
      document.querySelector("#tables [aria-current]")?.scrollIntoView({ block: "nearest" });
    }
  });
}

/**
 * A row that the sentence names is repeated under it, for as long as its table does not show it.
 * @returns {(step: Step) => void}
 */
function namedRowRepeater() {
  const copy = find("#named-row");
  /** @type {IntersectionObserverCallback} */
  const showIfOutOfView = (entries) => {
    for (const { intersectionRatio } of entries) copy.hidden = intersectionRatio >= IN_VIEW;
  };
  const observer = new IntersectionObserver(showIfOutOfView, { threshold: IN_VIEW });

  return ({ headline, detail, tables = [] }) => {
    observer.disconnect();
    const words = `${headline} ${detail}`.split(/[\s.,:;()]/);
    for (const [index, { columns, rows }] of tables.entries()) {
      const place = rows.findIndex((row) => row.isCurrent && words.includes(row.cells[0]));
      if (place < 0) continue;
      copy.replaceChildren(numberTable(columns, [makeRow(rows[place].cells)]));
      // The headings are the table's first row.
      observer.observe(find("#tables").children[index].querySelectorAll("tr")[place + 1]);
      return;
    }
    copy.hidden = true;
  };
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
