/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { searchKey } from "../core/settings.js";
import { sheetFor, withSheet } from "../core/sheet.js";
import { find, findAll, onClick } from "../dom.js";
import { nodeOf } from "../watch/canvas.js";
import { clearFeedback, giveFeedback } from "./feedback.js";

/** @typedef {{summary: string, isFinished: boolean, mistakes: Mistake[]}} Marks */

/**
 * What a sheet says where a mistake was found.
 * @param {Answers} answers
 * @param {Mistake} mistake
 */
function answerAt(answers, { field, node }) {
  if (field === "choice") return answers.choice;
  return field === "missing-cut" || field === "wrong-cut"
    ? answers.cuts.includes(node)
    : answers[`${field}s`][node];
}

/**
 * Check and Hint. The sheet keeps the answers that were checked, so its marks come back with it, in any language.
 * @param {App} app
 * @param {Viewport} viewport
 */
export function connectMarking(app, viewport) {
  const sheet = () => sheetFor(app.state, app.shown.settings);
  /** @type {{key: string, marks?: Marks}} */
  let graded = { key: "" };
  let shownFor = "";

  const showMarks = () => {
    const { answers, checked } = sheet();
    const { marks } = graded;
    const key = JSON.stringify([graded.key, answers, Boolean(marks)]);
    if (key === shownFor) return;
    shownFor = key;
    for (const control of findAll(".mistaken, .unreadable"))
      control.classList.remove("mistaken", "unreadable");
    clearFeedback();
    if (!marks || !checked) return;
    for (const mistake of marks.mistakes.filter(
      (each) => answerAt(answers, each) === answerAt(checked, each),
    )) {
      const id =
        mistake.field === "choice"
          ? "choices"
          : `${mistake.field.replace(/.*-/, "")}-${mistake.node}`;
      document.getElementById(id)?.classList.add(mistake.isUnreadable ? "unreadable" : "mistaken");
    }
    // A verdict does not outlive the answers that it was about.
    if (JSON.stringify(answers) === JSON.stringify(checked)) giveVerdict(app, marks);
  };

  app.listeners.push(async () => {
    const { view, settings, lang } = app.shown;
    const { checked } = sheet();
    find("#to-sheet").hidden = view !== "watch" || !checked;
    if (view !== "fill") {
      shownFor = "";
      return;
    }
    const key = checked ? JSON.stringify([searchKey(settings), lang, checked]) : "";
    if (key !== graded.key) {
      const asked = { key };
      graded = asked;
      if (checked) Object.assign(asked, { marks: await app.ask({ grade: checked }) });
    }
    if (app.shown.view === "fill") showMarks();
  });

  onClick("#check", () => {
    shownFor = "";
    app.go(withSheet(app.state, app.shown.settings, { checked: sheet().answers }));
  });
  onClick("#show-step", () => app.go({ view: "watch", step: graded.marks?.mistakes[0].step ?? 0 }));
  onClick("#to-sheet", () => app.go({ view: "fill", exercise: "fill" }));
  onClick("#hint", async () => {
    /** @type {[node: number | null, text: string] | undefined} */
    const hint = await app.ask({ hint: sheet().answers });
    if (!hint) return;
    giveFeedback("hint", app.word("hint"), hint[1]);
    const node = nodeOf(app.drawing, hint[0]);
    if (node) viewport.follow([node.extent]);
  });
}

/**
 * @param {App} app
 * @param {Marks} marks
 */
function giveVerdict(app, { summary, isFinished, mistakes: [first] }) {
  if (!first) return giveFeedback(isFinished ? "right" : "hint", summary);
  if (first.isUnreadable) return giveFeedback("hint", summary, first.explanation);
  giveFeedback("wrong", summary, `${app.word("first-mistake")} ${first.explanation}`);
  find("#show-step").hidden = !app.offers("watch");
  find("#verdict").scrollIntoView({ block: "nearest" });
}
