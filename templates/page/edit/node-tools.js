/** @import { App } from "../core/app.js" */
/** @import { Change, Command, Part, WrittenNode } from "./node-changes.js" */
import { nodeOf } from "../core/nodes.js";
import { burstIn, newBurst } from "../core/typing.js";
import { find, happenedOn, onClick, onEnter, onSingleClick, placeAt, setText } from "../dom.js";
import { clickedNode } from "../watch/canvas.js";
import { changeNode, isDrawingOutdated } from "./node-changes.js";

/**
 * The typing that is going on in a box. The drawing only previews it: each key changes `base`
 * afresh, so that a refused `1o0` does not leave the 1 of its first key in the tree.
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

/**
 * A game has no text to change, and under maxn a leaf of the drawing is a whole list of the text.
 * @param {Settings} settings
 */
function hasTools({ game, algorithm }) {
  return !game && algorithm !== "maxn";
}

function leaveBox() {
  find("#canvas").focus({ preventScroll: true });
}

/** The boxes and buttons that edit a written tree on its drawing. */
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
  /** @type {{burst: string, text: string} | null} */
  #latestKey = null;
  /**
   * The selected node and the text that it is in. It stays selected when the drawing leaves it out,
   * or else the next key would go to another node.
   * @type {{tree: string, node: WrittenNode} | null}
   */
  #known = null;
  /**
   * The child that was just added. While it is selected, "Add a child" gives it a sibling.
   * @type {WrittenNode | null}
   */
  #added = null;
  /**
   * What the page said when that child was added. Typing its value must not wipe that away unread.
   * @type {Notice[]}
   */
  #noticesOfAdding = [];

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
      box.addEventListener("keydown", ({ key }) => {
        if (key !== "Escape") return;
        this.#enqueue(() => this.#cancelTyping());
        leaveBox();
      });
      onEnter(box, leaveBox);
    }
    onSingleClick("#add-child", () => this.#addChild());
    onSingleClick("#remove", () => this.#press("remove"));
    onClick("#move-left", () => this.#press("move-left"));
    onClick("#move-right", () => this.#press("move-right"));
    find("#world").addEventListener("click", (event) => this.#click(event));
  }

  /** A change that is under way may yet be taken back, so it locks nothing. */
  get #isLocked() {
    return this.#queueLength === 0 && isDrawingOutdated(this.#app);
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
    if (!node || app.shown.view !== "edit" || !hasTools(app.shown.settings) || this.#isLocked) {
      return;
    }

    this.#select(node.id);
    const lacksEstimate = app.error?.kind === "search";
    if (belowEdge) this.#focusBox("move", node);
    else if (happenedOn(event, "[class^=name]")) this.#focusBox("name", node);
    else this.#focusBox(node.isLeaf || lacksEstimate ? "value" : "name", node);
  }

  /** @param {number} selected */
  #select(selected) {
    for (const part of PARTS) boxOf(part).blur();
    this.#enqueue(() => {
      this.#added = null;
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

  /** The node that has just been given a child, if that child is still selected. */
  get #growing() {
    const added = this.#added;
    const known = this.#known?.node;
    const isStillSelected = added?.id === known?.id && added?.parent === known?.parent;
    return isStillSelected ? (added?.parent ?? null) : null;
  }

  #addChild() {
    const app = this.#app;
    this.#enqueue(async () => {
      const added = await this.#run("add-child", this.#growing ?? app.state.selected);
      this.#added = added ?? null;
      if (added && !nodeOf(app.drawing, added.id)) app.notify(...app.notices, "child-not-drawn");
      this.#noticesOfAdding = app.notices;
      // With no new child, what is typed next must not go to the node that is still selected.
      if (!added) boxOf("value").blur();
    });
    this.#focusBox("value");
  }

  /** @param {Command} command */
  #press(command) {
    if (find(`#${command}`).ariaDisabled === "true") return;
    this.#enqueue(() => {
      this.#added = null;
      return this.#run(command, this.#app.state.selected);
    });
  }

  /**
   * @param {Command} command
   * @param {number} node
   * @returns The node that is then selected, if the command was carried out.
   */
  async #run(command, node) {
    const app = this.#app;
    const change = { node, change: command };
    const { selected, error } = await this.#change(app.state.settings, change, newBurst());
    if (error) app.notify("not-changed", error);
    return selected;
  }

  /** @param {Part} part */
  #type(part) {
    const app = this.#app;
    const box = boxOf(part);
    const key = { burst: burstIn(box), text: box.value };
    this.#latestKey = key;

    this.#enqueue(async () => {
      const { burst, text } = key;
      const isOvertaken = this.#latestKey !== key && this.#latestKey?.burst === burst;
      if (isOvertaken) return;

      const typing = this.#typing;
      const continues = typing?.burst === burst && typing.result === app.state.settings;
      const base = continues ? typing.base : app.state.settings;
      const change = { node: app.state.selected, change: { [part]: text } };
      const { selected, error } = await this.#change(base, change, burst);
      if (this.#growing !== null)
        app.notify(...new Set([...this.#noticesOfAdding, ...app.notices]));

      const wasUndone = !selected && !error;
      this.#typing = wasUndone ? null : { burst, box, base, result: app.state.settings, error };
    });
  }

  /** Ends the typing, and gives it unless something else has changed the settings since. */
  #endTyping() {
    const typing = this.#typing;
    this.#typing = null;
    return typing?.result === this.#app.state.settings ? typing : null;
  }

  #finishTyping() {
    const error = this.#endTyping()?.error;
    if (error) this.#app.notify("not-changed", error);
  }

  #cancelTyping() {
    const typing = this.#endTyping();
    if (typing) this.#app.edit({ settings: typing.base }, typing.burst);
  }

  /**
   * @param {Settings} base
   * @param {Change} change
   * @param {string} burst
   */
  async #change(base, change, burst) {
    const app = this.#app;
    const outcome = await changeNode(app, base, change, burst);
    if (outcome.selected) this.#known = { tree: app.state.settings.tree, node: outcome.selected };
    return outcome;
  }

  /** The selected node. If it is no longer there, the top one is selected instead. */
  #selectedNode() {
    const { drawing, state } = this.#app;
    const drawn = nodeOf(drawing, state.selected);
    if (drawn) return drawn;

    const known = this.#known;
    const isKnown = known?.node.id === state.selected;
    if (isKnown && (known.tree === state.settings.tree || this.#typing)) return known.node;
    // The next key was meant for the node that has gone.
    for (const part of PARTS) boxOf(part).blur();
    return drawing.nodes[0];
  }

  #show() {
    const { drawing, state, shown, isBusy } = this.#app;
    const isOffered = shown.view === "edit" && hasTools(state.settings) && hasTools(shown.settings);
    const drawn = nodeOf(drawing, state.selected);
    find("#node-tools").hidden = !isOffered;
    if (!isOffered || !drawn) find("#selection").hidden = true;
    if (!isOffered) return;

    const isQueueEmpty = this.#queueLength === 0;
    // Any other change to the settings, such as an Undo, ends the typing.
    if (isQueueEmpty && this.#typing?.result !== state.settings) this.#typing = null;
    find("#node-tools").inert = this.#isLocked;
    if (isBusy || !isQueueEmpty) return;

    const node = this.#selectedNode();
    this.#known = { tree: state.settings.tree, node };
    this.#app.model.go({ selected: node.id });
    this.#listNodes(nodeOf(drawing, node.id) ? drawing.nodes : [...drawing.nodes, node]);
    this.#showNode(node);
  }

  /** @param {WrittenNode[]} nodes */
  #listNodes(nodes) {
    const listed = JSON.stringify(nodes, ["id", "name"]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    this.#list.replaceChildren(...nodes.map(({ id, name }) => new Option(name, String(id))));
  }

  /** @param {WrittenNode} node */
  #showNode(node) {
    const app = this.#app;
    this.#list.value = String(node.id);
    for (const part of PARTS) this.#showBox(part, node);
    setText("#value-label", app.word(node.isLeaf ? "value" : "estimate"));
    setText("#move-label", app.word(node.written?.isOutcome ? "probability" : "move"));
    setText("#add-child", app.word(this.#growing === null ? "add-child" : "add-sibling"));

    const isRoot = node.parent === null;
    boxOf("move").disabled = isRoot;
    for (const button of ["#remove", "#move-left", "#move-right"]) {
      find(button).ariaDisabled = String(isRoot);
    }
    const drawn = nodeOf(app.drawing, node.id);
    find("#selection").hidden = !drawn;
    if (drawn) placeAt(find("#selection"), drawn.shape);
  }

  /**
   * @param {Part} part
   * @param {WrittenNode} node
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
