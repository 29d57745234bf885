/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { sheetFor, withSheet } from "../core/sheet.js";
import { burstIn } from "../core/typing.js";
import { find, findAll, make, onEnter, onSingleClick, placeAt, setValue } from "../dom.js";

/** The boxes and rings of the fill-in exercise. They only show and change the sheet's answers. */
export class FillIn {
  #app;
  #viewport;
  /** @type {Drawing | null} */
  #built = null;
  /**
   * One for each control, to make it show the answers.
   * @type {((answers: Answers) => void)[]}
   */
  #updates = [];

  /**
   * @param {App} app
   * @param {Viewport} viewport
   */
  constructor(app, viewport) {
    this.#app = app;
    this.#viewport = viewport;
    app.listeners.push(() => {
      const drawing = app.shown.view === "fill" ? app.drawing : null;
      if (drawing !== this.#built) this.#build(drawing);
      for (const update of this.#updates) update(this.#answers);
    });
  }

  get #answers() {
    return sheetFor(this.#app.state, this.#app.shown.settings).answers;
  }

  /** @param {Partial<Answers>} changes */
  #answer(changes, burst = "") {
    const app = this.#app;
    app.edit(
      withSheet(app.state, app.shown.settings, { answers: { ...this.#answers, ...changes } }),
      burst,
    );
  }

  /** @param {Drawing | null} drawing */
  #build(drawing) {
    [this.#built, this.#updates] = [drawing, []];
    const wasFocused = document.activeElement?.closest("#blanks") ? document.activeElement.id : "";
    find("#blanks").replaceChildren(...(drawing ? this.#controls(drawing.nodes[0]) : []));
    if (wasFocused) document.getElementById(wasFocused)?.focus();
    const choices = (drawing?.nodes ?? [])
      .filter((node) => node.blanks?.choice)
      .map((node) => this.#choice(node));
    find("#choices .row").replaceChildren(...choices);
    find("#choices").hidden = choices.length === 0;
  }

  /**
   * A subtree's controls in the order that one works through it: the edge, the children, then the node.
   * @param {DrawnNode} node
   * @returns {HTMLElement[]}
   */
  #controls(node) {
    const { id, name, blanks, isLeaf } = node;
    const app = this.#app;
    const children = app.drawing.nodes.filter(({ parent }) => parent === id);
    const controls = [
      ...(blanks?.cut ? [this.#ring(node, blanks.cut)] : []),
      ...children.flatMap((child) => this.#controls(child)),
    ];
    if (blanks && !isLeaf)
      controls.push(this.#input("value", id, blanks.value, `${app.word("value-of")} ${name}`));
    if (blanks?.window) {
      controls.push(this.#input("alpha", id, blanks.window[0], `α ${app.word("of")} ${name}`));
      controls.push(this.#input("beta", id, blanks.window[1], `β ${app.word("of")} ${name}`));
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
    const list = /** @type {const} */ (`${field}s`);
    const className = field === "value" ? "" : "bound";
    const typing = {
      autocomplete: /** @type {const} */ ("off"),
      spellcheck: false,
      enterKeyHint: "next",
    };
    const input = make("input", { id: `${field}-${node}`, ariaLabel, className, ...typing });
    this.#updates.push((answers) => {
      setValue(input, answers[list][node] ?? "");
      input.style.setProperty("--characters", String(input.value.length));
    });
    input.addEventListener("input", () => {
      const { [node]: _old, ...others } = this.#answers[list];
      const text = input.value.replace("<=", "≤").replace(">=", "≥");
      this.#answer({ [list]: text ? { ...others, [node]: text } : others }, burstIn(input));
    });
    onEnter(input, () => {
      const stops = findAll("#blanks input, #choices input, #check");
      stops[stops.indexOf(input) + 1].focus();
    });
    return this.#placed(input, box);
  }

  /**
   * @param {DrawnNode} node
   * @param {Box} box
   */
  #ring({ id, name }, box) {
    const ariaLabel = `${this.#app.word("cut-edge")} ${name}`;
    const ring = make("button", { type: "button", id: `cut-${id}`, className: "ring", ariaLabel });
    this.#updates.push(({ cuts }) => ring.setAttribute("aria-pressed", String(cuts.includes(id))));
    onSingleClick(ring, () => {
      const { cuts } = this.#answers;
      this.#answer({
        cuts: cuts.includes(id) ? cuts.filter((other) => other !== id) : [...cuts, id],
      });
    });
    return this.#placed(ring, box);
  }

  /** @param {DrawnNode} node */
  #choice({ id, blanks }) {
    const radio = make("input", { type: "radio", name: "choice" });
    this.#updates.push(({ choice }) => {
      radio.checked = choice === id;
    });
    radio.addEventListener("change", () => this.#answer({ choice: id }));
    onEnter(radio, () => find("#check").focus());
    return make("label", {}, radio, blanks?.choice ?? "");
  }

  /**
   * @param {HTMLElement} control
   * @param {Box} box
   */
  #placed(control, box) {
    control.addEventListener(
      "focus",
      () => control.matches(":focus-visible") && this.#viewport.follow([box]),
    );
    return placeAt(control, box);
  }
}
