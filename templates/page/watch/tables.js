/** @import { App } from "../core/app.js" */
import { find, make } from "../dom.js";

/**
 * @param {string[]} columns
 * @param {HTMLTableRowElement[]} rows
 */
export function numberTable(columns, rows) {
  const headings = columns.map((column) => make(column ? "th" : "td", {}, column));
  return make("table", { className: "numbers" }, make("tr", {}, ...headings), ...rows);
}

/**
 * The tables of the search's lesson. A row leads to the step that it comes from.
 * @param {App} app
 */
export function connectTables(app) {
  /** @type {Step | null} */
  let shown = null;
  /** @param {Table["rows"][0]} row */
  const rowOf = ({ cells: [first, ...rest], step, isCurrent }) => {
    const link = make("button", { type: "button", onclick: () => app.go({ step }) }, first);
    const cells = [link, ...rest].map((cell) => make("td", {}, cell));
    return make("tr", { ariaCurrent: isCurrent ? "step" : null }, ...cells);
  };
  app.listeners.push(() => {
    if (app.step === shown) return;
    shown = app.step;
    const sections = (shown.tables ?? []).map(({ title, columns, rows }) =>
      make("section", {}, make("h2", {}, title), numberTable(columns, rows.map(rowOf))),
    );
    find("#tables").replaceChildren(...sections);
  });
}
