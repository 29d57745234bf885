/** @import { App } from "../core/app.js" */
import { find, make, setText } from "../dom.js";

/**
 * Shows another program's report, and its own source at the line that runs.
 * @param {App} app
 */
export function connectProgram(app) {
  /** @type {Drawing | null} */
  let shownDrawing = null;
  /** @type {Step | null} */
  let shownStep = null;
  app.listen(() => {
    const { drawing, step } = app;
    if (drawing !== shownDrawing) showReport(app, drawing.program?.report);
    if (step !== shownStep) showSource(drawing.program?.sources ?? [], step.sourceLine);
    shownDrawing = drawing;
    shownStep = step;
  });
}

/**
 * @param {App} app
 * @param {ProgramReport | undefined} report
 */
function showReport(app, report) {
  find("#report").hidden = !report;
  find("#remarks").hidden = !report;
  if (!report) return;

  find("#report").dataset.verdict = report.verdict;
  setText("#report-headline", report.headline);
  const causes = report.causes.map(({ text, step }) => {
    const button = make("button", { type: "button", onclick: () => app.go({ step }) }, text);
    return make("li", {}, button);
  });
  // The same words again would take the keyboard's focus off the cause that was just pressed.
  const hasSameWords = find("#causes").textContent === causes.map((li) => li.textContent).join("");
  if (!hasSameWords) find("#causes").replaceChildren(...causes);
  find("#remarks").replaceChildren(...report.remarks.map((text) => make("p", {}, text)));
}

/**
 * @param {SourceText[]} sources
 * @param {Step["sourceLine"]} running
 */
function showSource(sources, running) {
  const source = sources[running?.source ?? 0];
  find("#program").hidden = !source;
  if (!source) return;

  find("#pseudocode").hidden = true;
  const lines = source.lines.map((text, index) => {
    const number = source.first + index;
    const ariaCurrent = number === running?.number ? "step" : null;
    const line = make("div", { ariaCurrent }, make("span", {}, String(number)), text);
    line.style.setProperty("--blanks", String(text.length - text.trimStart().length));
    return line;
  });
  const box = find("#program-lines");
  box.replaceChildren(...lines);

  // Only the box scrolls, so that the report above it stays where it is.
  const current = lines.find((line) => line.ariaCurrent);
  if (current) box.scrollTop = current.offsetTop - (box.clientHeight - current.offsetHeight) / 2;
}
