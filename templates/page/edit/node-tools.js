/** @import { App } from "../core/app.js" */
import { nodeOf } from "../core/nodes.js";
import { without } from "../core/settings.js";
import { burstIn } from "../core/typing.js";
import { find, happenedOn, onClick, onEnter, onSingleClick, placeAt, setText } from "../dom.js";
import { clickedNode } from "../watch/canvas.js";
import { searchAnew } from "./editor.js";

/** @typedef {"name" | "move" | "value"} Part */
/** @typedef {"add-child" | "remove" | "move-left" | "move-right"} Command */
/** @typedef {Command | Partial<Record<Part, string>>} Change */

/**
 * The engine's answer to a change.
 * @typedef {object} Edited
 * @property {string} text The tree's new text.
 * @property {number} selected
 * @property {Path} parent The path to the parent of the node to select.
 * @property {boolean} isRewritten Whether the whole text was written afresh.
 * @property {boolean} lostText Whether that dropped something, such as comments.
 */

/**
 * The typing that is going on in a box. Each key changes `base` afresh, so that a refused `1o0`
 * does not leave the 1 of its first key in the tree.
 * @typedef {object} Typing
 * @property {string} burst
 * @property {HTMLInputElement} box
 * @property {Settings} base The settings before the first key.
 * @property {Settings} result The settings after the latest key.
 * @property {EngineError} [error] Why the latest text was refused.
 */

/** @type {Part[]} */
const PARTS = ["name", "move", "value"];

/**
 * @param {Part} part
 * @returns {HTMLInputElement}
 */
function boxOf(part) {
  return find(`#node-${part}`);
}

/** Edits a written tree on its drawing. The engine makes each change, and gives the new text. */
export class NodeTools {
  #app;
  /** @type {HTMLSelectElement} */
  #list = find("#selected");
  /** The ids and names in the list, as JSON. */
  #listed = "";
  /** Choices and changes are made in the order given, each on the text that the last one left. */
  #queue = Promise.resolve();
  #queueLength = 0;
  /** @type {Typing | null} */
  #typing = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  connect() {
    this.#app.listen(() => this.#show());
    this.#list.addEventListener("change", () => this.#select(Number(this.#list.value)));
    for (const part of PARTS) {
      const box = boxOf(part);
      box.addEventListener("input", () => this.#type(part));
      box.addEventListener("blur", () => this.#enqueue(() => this.#finishTyping()));
      onEnter(box, () => find("#canvas").focus({ preventScroll: true }));
    }
    onSingleClick("#add-child", () => this.#press("add-child"));
    onSingleClick("#remove", () => this.#press("remove"));
    onClick("#move-left", () => this.#press("move-left"));
    onClick("#move-right", () => this.#press("move-right"));
    find("#world").addEventListener("click", (event) => this.#click(event));
  }

  /** Whether the drawing is of an older text. A change to it would lose what was typed since. */
  get #isLocked() {
    const { error, state, shown, isBusy } = this.#app;
    return error !== undefined && state.settings.tree !== shown.settings.tree && !isBusy;
  }

  /** @param {() => unknown} action */
  #enqueue(action) {
    this.#queueLength++;
    this.#queue = this.#queue.then(async () => {
      await action();
      this.#queueLength--;
      this.#show();
    });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const app = this.#app;
    const belowEdge = clickedNode(app, event, "edge");
    const node = belowEdge ?? clickedNode(app, event, "node");
    if (!node || app.shown.view !== "edit" || app.shown.settings.game || this.#isLocked) return;

    this.#select(node.id);
    if (belowEdge) this.#focusBox("move", node);
    else if (happenedOn(event, "[class^=name]")) this.#focusBox("name", node);
    else if (node.isLeaf) this.#focusBox("value", node);
  }

  /** @param {number} selected */
  #select(selected) {
    for (const part of PARTS) boxOf(part).blur();
    this.#enqueue(() => {
      // The queue does not wait for the drawing.
      this.#app.go({ selected });
    });
  }

  /**
   * This does not wait in the queue, so that the very next key goes to the box.
   * @param {Part} part
   * @param {DrawnNode} [node]
   */
  #focusBox(part, node) {
    const box = boxOf(part);
    box.disabled = false;
    if (node) box.value = node.written?.[part] ?? "";
    box.focus({ preventScroll: true });
    box.select();
  }

  /** @param {Command} command */
  #press(command) {
    if (find(`#${command}`).ariaDisabled === "true") return;
    this.#enqueue(async () => {
      const error = await this.#change(this.#app.state.settings, command);
      if (error) this.#app.notify(error);
    });
    if (command === "add-child") this.#focusBox("value");
  }

  /** @param {Part} part */
  #type(part) {
    const app = this.#app;
    const box = boxOf(part);
    const burst = burstIn(box);
    const text = box.value;

    this.#enqueue(async () => {
      const typing = this.#typing;
      const continues = typing?.burst === burst && typing.result === app.state.settings;
      const base = continues ? typing.base : app.state.settings;

      const error = await this.#change(base, { [part]: text }, burst);
      if (error) app.edit({ settings: base }, burst);
      this.#typing = { burst, box, base, result: app.state.settings, error };
    });
  }

  #finishTyping() {
    const typing = this.#typing;
    this.#typing = null;
    if (typing?.error && typing.result === this.#app.state.settings) {
      this.#app.notify("not-changed", typing.error);
    }
  }

  /**
   * Changes the selected node, or gives the reason why not.
   * @param {Settings} settings
   * @param {Change} change
   */
  async #change(settings, change, burst = "") {
    const app = this.#app;
    const before = app.state.settings;
    const task = { edit: { node: app.state.selected, change } };
    /** @type {Reply<Edited>} */
    const { ok: edited, fault: error } = await app.engine.ask({ ...app.shown, settings, task });
    // An Undo in the meantime wins.
    if (!edited || app.state.settings !== before) return error;

    const drawn = this.#searchEdited(settings, edited, burst);
    if (edited.lostText) app.notify("rewritten");

    // A `?` can be written in any leaf. If the search reads that leaf, it fails, and that would
    // lock these tools. So only a `?` waits to see how the search ends.
    const isUnknown = typeof change === "object" && change.value?.trim() === "?";
    if (!isUnknown) return undefined;
    await drawn;
    return this.#isLocked ? app.error : undefined;
  }

  /**
   * @param {Settings} settings
   * @param {Edited} edited
   * @param {string} burst
   */
  #searchEdited(settings, { text, selected, parent, isRewritten }, burst) {
    const app = this.#app;
    const otherFolds = app.state.opened.filter((path) => path.join() !== parent.join());
    const opened = app.drawing.isAbridged ? [...otherFolds, parent] : [];
    // These two settings say how to read the old text, and a rewritten one needs neither.
    const kept = isRewritten ? without(settings, "branching", "pick") : settings;
    return searchAnew(app, { ...kept, tree: text }, { selected, opened }, burst);
  }

  #show() {
    const { drawing, state, shown, isBusy } = this.#app;
    const isOffered = shown.view === "edit" && !state.settings.game && !shown.settings.game;
    find("#node-tools").hidden = !isOffered;
    find("#selection").hidden = !isOffered;
    if (!isOffered) return;

    const isQueueEmpty = this.#queueLength === 0;
    // Any other change to the settings, such as an Undo, ends the typing.
    if (isQueueEmpty && this.#typing?.result !== state.settings) this.#typing = null;
    find("#node-tools").inert = this.#isLocked;
    if (isBusy || !isQueueEmpty) return;

    const node = nodeOf(drawing, state.selected) ?? drawing.nodes[0];
    // What is being typed keeps its node, even one that the drawing now leaves out.
    if (node.id !== state.selected && this.#typing) return;
    this.#app.model.go({ selected: node.id });
    this.#listNodes(drawing.nodes);
    this.#showNode(node);
  }

  /** @param {DrawnNode[]} nodes */
  #listNodes(nodes) {
    const listed = JSON.stringify(nodes, ["id", "name"]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    this.#list.replaceChildren(...nodes.map(({ id, name }) => new Option(name, String(id))));
  }

  /** @param {DrawnNode} node */
  #showNode(node) {
    this.#list.value = String(node.id);
    for (const part of PARTS) this.#showBox(part, node);
    setText("#value-label", this.#app.word(node.isLeaf ? "value" : "estimate"));

    const isRoot = node.parent === null;
    boxOf("move").disabled = isRoot;
    for (const button of ["#remove", "#move-left", "#move-right"]) {
      find(button).ariaDisabled = String(isRoot);
    }
    placeAt(find("#selection"), node.shape);
  }

  /**
   * @param {Part} part
   * @param {DrawnNode} node
   */
  #showBox(part, node) {
    const box = boxOf(part);
    const isTypedIn = this.#typing?.box === box;
    box.ariaInvalid = String(isTypedIn && this.#typing?.error !== undefined);

    const text = node.written?.[part] ?? "";
    if (isTypedIn || box.value === text) return;
    box.value = text;
    if (document.activeElement === box) box.select();
  }
}
