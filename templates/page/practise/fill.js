/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { childrenOf } from "../core/nodes.js";
import { burstIn } from "../core/typing.js";
import { find, findAll, make, onEnter, onSingleClick, placeAt, setValue } from "../dom.js";

/** The boxes and rings of the fill-in exercise. They only show and change the sheet's answers. */
export class FillIn {
  #app;
  #viewport;
  /** @type {Drawing | null} */
  #builtFor = null;
  /**
   * A function for each control, which makes it show its part of the answers.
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
  }

  connect() {
    const app = this.#app;
    app.listen(() => {
      const drawing = app.shown.view === "fill" ? app.drawing : null;
      if (drawing !== this.#builtFor) this.#build(drawing);
      for (const update of this.#updates) update(this.#answers);
    });
  }

  get #answers() {
    return this.#app.sheet.answers;
  }

  /** @param {Partial<Answers>} changes */
  #answer(changes, burst = "") {
    const answers = { ...this.#answers, ...changes };
    this.#app.edit(this.#app.withSheet({ answers }), burst);
  }

  /**
   * Makes the controls for a drawing, or removes them all if there is none.
   * @param {Drawing | null} drawing
   */
  #build(drawing) {
    this.#builtFor = drawing;
    this.#updates = [];

    const focusedId = document.activeElement?.closest("#blanks") ? document.activeElement.id : "";
    const controls = drawing ? this.#controls(drawing.nodes[0]) : [];
    find("#blanks").replaceChildren(...controls);
    if (focusedId) document.getElementById(focusedId)?.focus();

    const choosable = drawing?.nodes.filter((node) => node.blanks?.choice) ?? [];
    find("#choices .row").replaceChildren(...choosable.map((node) => this.#choice(node)));
    find("#choices").hidden = choosable.length === 0;
  }

  /**
   * A subtree's controls in the order that one works through it: the edge, the children, the node.
   * @param {DrawnNode} node
   * @returns {HTMLElement[]}
   */
  #controls(node) {
    const { id, name, blanks, isLeaf } = node;
    const app = this.#app;
    const controls = [];

    if (blanks?.cut) controls.push(this.#ring(node, blanks.cut));
    for (const child of childrenOf(app.drawing, node)) controls.push(...this.#controls(child));
    if (blanks && !isLeaf) {
      controls.push(this.#input("value", id, blanks.value, `${app.word("value-of")} ${name}`));
    }
    if (blanks?.window) {
      const [alphaBox, betaBox] = blanks.window;
      controls.push(this.#input("alpha", id, alphaBox, `α ${app.word("of")} ${name}`));
      controls.push(this.#input("beta", id, betaBox, `β ${app.word("of")} ${name}`));
    }
    return controls;
  }

  /**
   * A box for one number. It is a text field, so every keyboard layout and the numeric pad work.
   * @param {"value" | "alpha" | "beta"} field
   * @param {number} node
   * @param {Box} box
   * @param {string} ariaLabel
   */
  #input(field, node, box, ariaLabel) {
    const list = /** @type {const} */ (`${field}s`);
    const input = make("input", {
      id: `${field}-${node}`,
      ariaLabel,
      className: field === "value" ? "" : "bound",
      autocomplete: "off",
      spellcheck: false,
      enterKeyHint: "next",
    });

    this.#updates.push((answers) => {
      setValue(input, answers[list][node] ?? "");
      input.style.setProperty("--characters", String(input.value.length));
    });
    input.addEventListener("input", () => {
      const text = input.value.replace("<=", "≤").replace(">=", "≥");
      const texts = { ...this.#answers[list] };
      if (text) texts[node] = text;
      else delete texts[node];
      this.#answer({ [list]: texts }, burstIn(input));
    });
    onEnter(input, () => {
      const stops = findAll("#blanks input, #choices input, #check");
      stops[stops.indexOf(input) + 1].focus();
    });
    return this.#placed(input, box);
  }

  /**
   * The button on the edge to a node, which says whether that edge is cut.
   * @param {DrawnNode} node
   * @param {Box} box
   */
  #ring({ id, name }, box) {
    const ariaLabel = `${this.#app.word("cut-edge")} ${name}`;
    const ring = make("button", { type: "button", id: `cut-${id}`, className: "ring", ariaLabel });
    this.#updates.push(({ cuts }) => ring.setAttribute("aria-pressed", String(cuts.includes(id))));
    onSingleClick(ring, () => {
      const { cuts } = this.#answers;
      const toggled = cuts.includes(id) ? cuts.filter((other) => other !== id) : [...cuts, id];
      this.#answer({ cuts: toggled });
    });
    return this.#placed(ring, box);
  }

  /**
   * The radio button that chooses the move to a node as the best.
   * @param {DrawnNode} node
   */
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
   * Puts a control on the drawing. The view follows it when the keyboard reaches it.
   * @param {HTMLElement} control
   * @param {Box} box
   */
  #placed(control, box) {
    control.addEventListener("focus", () => {
      if (control.matches(":focus-visible")) this.#viewport.follow([box], "glide");
    });
    return placeAt(control, box);
  }
}
