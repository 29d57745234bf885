/** @import { App } from "./app.js" */
/** @import { Viewport } from "./viewport.js" */
import { noAnswers, recallAnswers, storeAnswers } from "./answers.js";
import { find, findAll, make, onClick, placeAt } from "./dom.js";
import { settingsKey } from "./link.js";
import { clearFeedback, giveFeedback } from "./practice.js";

/** The fill-in exercise. It only collects answers: the engine grades them. */
export class FillIn {
  #app;
  #viewport;
  #answers = noAnswers();
  /** The search that the answers are about. They outlast a look at another mode. */
  #subject = "";
  #firstMistakeStep = 0;

  /**
   * @param {App} app
   * @param {Viewport} viewport
   */
  constructor(app, viewport) {
    this.#app = app;
    this.#viewport = viewport;
    find("#answers").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#check();
    });
    onClick("#hint", () => this.#hint());
    onClick("#show-step", () => app.change({ view: "watch", step: this.#firstMistakeStep }));
    onClick("#clear", () => {
      this.#answers = noAnswers();
      this.#changed(find("#choices"));
      this.#build();
    });
    app.listeners.push(() => app.state.view === "fill" && this.#build());
  }

  #build() {
    const { drawing, drawn, state } = this.#app;
    const subject = settingsKey(state.settings);
    if (this.#subject !== subject) [this.#subject, this.#answers] = [subject, recallAnswers(subject)];
    const wasFocused = document.activeElement?.closest("#overlay") ? document.activeElement.id : "";
    find("#overlay").replaceChildren(...this.#controls(drawing.nodes[0]));
    document.getElementById(wasFocused)?.focus();
    const choices = drawing.nodes.filter((node) => node.blanks?.choice).map((node) => this.#choice(node));
    find("#choices .row").replaceChildren(...choices);
    Object.assign(find("#choices"), { hidden: choices.length === 0, className: "" });
    find("#instructions").textContent = drawn.instructions ?? "";
  }

  /**
   * A subtree's controls in the order that one works through it: the edge, the children, then the node.
   * @param {DrawnNode} node
   * @returns {HTMLElement[]}
   */
  #controls(node) {
    const { id, name, blanks, isLeaf } = node;
    const word = (/** @type {string} */ key) => this.#app.word(key);
    const children = this.#app.drawing.nodes.filter(({ parent }) => parent === id);
    const controls = [
      ...(blanks?.cut ? [this.#ring(node, blanks.cut)] : []),
      ...children.flatMap((child) => this.#controls(child)),
    ];
    if (blanks && !isLeaf) controls.push(this.#input("value", id, blanks.value, `${word("value-of")} ${name}`));
    if (blanks?.window) {
      controls.push(this.#input("alpha", id, blanks.window[0], `α ${word("of")} ${name}`));
      controls.push(this.#input("beta", id, blanks.window[1], `β ${word("of")} ${name}`));
    }
    return controls;
  }

  /**
   * A text field, so that every keyboard layout and the numeric pad just work.
   * @param {"value" | "alpha" | "beta"} field
   * @param {number} node
   * @param {Box} box
   * @param {string} ariaLabel
   */
  #input(field, node, box, ariaLabel) {
    const written = this.#answers[`${field}s`];
    const className = field === "value" ? "" : "bound";
    const input = make("input", {
      id: `${field}-${node}`,
      value: written[node] ?? "",
      ariaLabel,
      className,
      autocomplete: "off",
      spellcheck: false,
    });
    input.setAttribute("form", "answers");
    const fitText = () => input.style.setProperty("--characters", String(input.value.length));
    fitText();
    input.addEventListener("input", () => {
      if (/[<>]=/.test(input.value)) input.value = input.value.replace("<=", "≤").replace(">=", "≥");
      written[node] = input.value;
      fitText();
      this.#changed(input);
    });
    return this.#placed(input, box);
  }

  /**
   * @param {DrawnNode} node
   * @param {Box} box
   */
  #ring({ id, name }, box) {
    const isCut = () => this.#answers.cuts.includes(id);
    const ariaLabel = `${this.#app.word("cut-edge")} ${name}`;
    const ring = make("button", {
      type: "button",
      id: `cut-${id}`,
      className: "ring",
      ariaLabel,
      ariaPressed: String(isCut()),
    });
    ring.addEventListener("click", () => {
      const { cuts } = this.#answers;
      this.#answers.cuts = isCut() ? cuts.filter((other) => other !== id) : [...cuts, id];
      ring.ariaPressed = String(isCut());
      this.#changed(ring);
    });
    return this.#placed(ring, box);
  }

  /** @param {DrawnNode} node */
  #choice({ id, blanks }) {
    const radio = make("input", { type: "radio", name: "choice", checked: this.#answers.choice === id });
    radio.addEventListener("change", () => {
      this.#answers.choice = id;
      this.#changed(find("#choices"));
    });
    return make("label", {}, radio, blanks?.choice ?? "");
  }

  /**
   * @param {HTMLElement} control
   * @param {Box} box
   */
  #placed(control, box) {
    control.addEventListener("focus", () => control.matches(":focus-visible") && this.#viewport.follow(box));
    return placeAt(control, box);
  }

  /**
   * Keeps the new answer. A verdict does not outlive the old one.
   * @param {HTMLElement} control
   */
  #changed(control) {
    storeAnswers(this.#subject, this.#answers);
    control.classList.remove("mistaken");
    clearFeedback();
  }

  async #check() {
    /** @type {{summary: string, mistakes: Mistake[]} | undefined} */
    const report = await this.#app.ask({ grade: this.#answers });
    if (!report) return;
    for (const control of findAll(".mistaken")) control.classList.remove("mistaken");
    for (const { field, node } of report.mistakes) {
      find(field === "choice" ? "#choices" : `#${field.replace(/.*-/, "")}-${node}`).classList.add("mistaken");
    }
    const [first] = report.mistakes;
    if (!first) return giveFeedback("right", report.summary);
    giveFeedback("wrong", report.summary, `${this.#app.word("first-mistake")} ${first.explanation}`);
    this.#firstMistakeStep = first.step;
    find("#show-step").hidden = false;
  }

  async #hint() {
    /** @type {[node: number | null, text: string] | undefined} */
    const hint = await this.#app.ask({ hint: this.#answers });
    if (!hint) return;
    giveFeedback("hint", this.#app.word("hint"), hint[1]);
    const node = this.#app.drawing.nodes.find(({ id }) => id === hint[0]);
    if (node) this.#viewport.follow(node.shape);
  }
}
