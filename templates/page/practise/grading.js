/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { nodeOf } from "../core/nodes.js";
import { searchKey } from "../core/settings.js";
import { isSameData } from "../data.js";
import { find, findAll, onClick } from "../dom.js";
import { withMargin } from "../watch/geometry.js";
import { clearFeedback, giveFeedback } from "./feedback.js";

/** How far the mark of a mistake reaches beyond its box, in the drawing's units. */
const MARK_WIDTH = 6;

/**
 * @typedef {object} Grade
 * @property {string} summary
 * @property {boolean} isFinished
 * @property {number | null} next The first node whose value is still to be written.
 * @property {Mistake[]} mistakes
 */

/**
 * Check and Hint in the fill-in exercise. The sheet keeps the answers that were checked, so its
 * grade comes back with it, in any language.
 */
export class Grading {
  #app;
  #viewport;
  /**
   * What the engine was last asked to grade, and the grade once it has come.
   * @type {{key: string, grade?: Grade}}
   */
  #asked = { key: "" };
  #shownKey = "";

  /**
   * @param {App} app
   * @param {Viewport} viewport
   */
  constructor(app, viewport) {
    this.#app = app;
    this.#viewport = viewport;
  }

  connect() {
    const app = this.#app;
    app.listen(() => this.#update());
    onClick("#check", () => this.#check());
    onClick("#hint", () => this.#giveHint());
    onClick("#show-step", () => this.#watchFirstMistake());
    onClick("#to-sheet", () => app.go({ view: "fill", exercise: "fill" }));
  }

  #check() {
    // The verdict is given again even if nothing has changed.
    this.#shownKey = "";
    this.#app.go(this.#app.withSheet({ checked: this.#app.sheet.answers }));
  }

  #watchFirstMistake() {
    const step = this.#asked.grade?.mistakes[0].step ?? 0;
    this.#app.jump(step, "watch");
  }

  async #giveHint() {
    const app = this.#app;
    /** @type {[node: number | null, text: string] | undefined} */
    const hint = await app.ask({ hint: app.sheet.answers });
    if (!hint) return;

    const [id, text] = hint;
    giveFeedback("hint", app.word("hint"), text);
    const node = nodeOf(app.drawing, id);
    if (node) this.#viewport.follow([node.extent], "glide");
  }

  async #update() {
    const app = this.#app;
    const { view, settings, lang } = app.shown;
    const { checked } = app.sheet;
    find("#to-sheet").hidden = view !== "watch" || !checked;
    if (view !== "fill") {
      this.#shownKey = "";
      return;
    }

    const key = checked ? JSON.stringify([searchKey(settings), lang, checked]) : "";
    if (key !== this.#asked.key) {
      this.#asked = { key };
      // A grade that comes late goes to its own request, and never to a newer one.
      const request = this.#asked;
      if (checked) request.grade = await app.ask({ grade: checked });
    }
    if (app.shown.view === "fill") this.#showGrade();
  }

  #showGrade() {
    const { answers, checked } = this.#app.sheet;
    const { grade } = this.#asked;
    const key = JSON.stringify([this.#asked.key, answers, Boolean(grade)]);
    if (key === this.#shownKey) return;
    this.#shownKey = key;

    for (const control of findAll(".mistaken, .unreadable")) {
      control.classList.remove("mistaken", "unreadable");
    }
    clearFeedback();
    if (!grade || !checked) return;

    for (const mistake of grade.mistakes) {
      const isUnchanged = answerAt(answers, mistake) === answerAt(checked, mistake);
      const className = mistake.isUnreadable ? "unreadable" : "mistaken";
      if (isUnchanged) controlAt(mistake)?.classList.add(className);
    }
    // A verdict does not outlive the answers that it was about.
    if (!isSameData(answers, checked)) return;
    giveVerdict(this.#app, grade);
    this.#viewport.follow(boxesToShow(this.#app.drawing, grade), "glide");
  }
}

/**
 * What a verdict speaks of: its marks, the first before all, or else the next box to fill in.
 * @param {Drawing} drawing
 * @param {Grade} grade
 */
function boxesToShow(drawing, { mistakes, next }) {
  const marks = mistakes.map(({ node, field }) => {
    const blanks = nodeOf(drawing, node)?.blanks;
    const [alpha, beta] = blanks?.window ?? [];
    const cut = blanks?.cut;
    const boxes = { value: blanks?.value, alpha, beta, "missing-cut": cut, "wrong-cut": cut };
    return field === "choice" ? undefined : boxes[field];
  });
  const boxes = mistakes.length > 0 ? marks : [nodeOf(drawing, next)?.blanks?.value];
  return boxes.flatMap((box) => (box ? [withMargin(box, MARK_WIDTH)] : []));
}

/**
 * What a sheet says where a mistake was found.
 * @param {Answers} answers
 * @param {Mistake} mistake
 */
function answerAt(answers, { field, node }) {
  if (field === "choice") return answers.choice;
  if (field === "missing-cut" || field === "wrong-cut") return answers.cuts.includes(node);
  return answers[`${field}s`][node];
}

/**
 * The control where a mistake was made. fill.js gives the controls these ids.
 * @param {Mistake} mistake
 */
function controlAt({ field, node }) {
  if (field === "choice") return document.getElementById("choices");
  if (field === "missing-cut" || field === "wrong-cut")
    return document.getElementById(`cut-${node}`);
  return document.getElementById(`${field}-${node}`);
}

/**
 * @param {App} app
 * @param {Grade} grade
 */
function giveVerdict(app, { summary, isFinished, mistakes }) {
  const [first] = mistakes;
  if (!first) return giveFeedback(isFinished ? "right" : "hint", summary);
  if (first.isUnreadable) return giveFeedback("hint", summary, first.explanation);

  giveFeedback("wrong", summary, `${app.word("first-mistake")} ${first.explanation}`);
  find("#show-step").hidden = !app.offers("watch");
  find("#verdict").scrollIntoView({ block: "nearest" });
}
