/** @import { App } from "../core/app.js" */
import { without } from "../core/settings.js";
import { burstIn } from "../core/typing.js";
import { find, onEnter, onSingleClick, placeAt, setText, setValue } from "../dom.js";
import { clickedNode, nodeOf } from "../watch/canvas.js";
import { searchAnew } from "./editor.js";

/** @typedef {"name" | "move" | "value"} Part */
/** @typedef {{text: string, selected: number, parent: number[], isRewritten: boolean, lostText: boolean}} Edited */

/** @type {Part[]} */
const PARTS = ["name", "move", "value"];

/** @type {(part: Part) => HTMLInputElement} */
const boxOf = (part) => find(`#node-${part}`);

/** Editing a written tree on its drawing. The engine makes each change, and gives back the new text. */
export class NodeTools {
  #app;
  /** @type {HTMLSelectElement} */
  #list = find("#selected");
  #listed = "";
  /** Choices and changes are made in the order given, each on the text that the last one left. */
  #queue = Promise.resolve();
  #queued = 0;
  /**
   * The box being typed in. Each key changes `base` afresh, so that `1o0` does not leave the 1 of its first key.
   * @type {{burst: string, box: HTMLInputElement, base: Settings, result: Settings, fault?: Fault} | null}
   */
  #typing = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.listeners.push(() => this.#show());
    this.#list.addEventListener("change", () => this.#select(Number(this.#list.value)));
    for (const part of PARTS) {
      const box = boxOf(part);
      box.addEventListener("input", () => this.#type(part));
      box.addEventListener("blur", () => this.#inTurn(() => this.#finishTyping()));
      onEnter(box, () => find("#canvas").focus({ preventScroll: true }));
    }
    for (const change of ["add-child", "remove"])
      onSingleClick(`#${change}`, () => this.#press(change));
    for (const change of ["move-left", "move-right"])
      find(`#${change}`).onclick = () => this.#press(change);
    find("#world").addEventListener("click", (event) => this.#click(event));
  }

  /** Whether the drawing is of an older text. Changing that would throw away what has been typed since. */
  get #isLocked() {
    const { fault, state, shown } = this.#app;
    return fault !== undefined && state.settings.tree !== shown.settings.tree && !this.#app.isBusy;
  }

  /** @param {() => unknown} action */
  #inTurn(action) {
    this.#queued++;
    this.#queue = this.#queue.then(async () => {
      await action();
      this.#queued--;
      this.#show();
    });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const app = this.#app;
    const edge = clickedNode(app, event, "edge");
    const node = edge ?? clickedNode(app, event);
    if (!node || app.shown.view !== "edit" || app.shown.settings.game || this.#isLocked) return;
    const isOnName = event.target instanceof Element && event.target.matches("[class^=name]");
    this.#select(node.id);
    if (edge || isOnName || node.isLeaf)
      this.#enter(edge ? "move" : isOnName ? "name" : "value", node);
  }

  /** @param {number} selected */
  #select(selected) {
    for (const part of PARTS) boxOf(part).blur();
    this.#inTurn(() => {
      this.#app.go({ selected });
    });
  }

  /**
   * At once, and not in turn, so that the very next key goes there.
   * @param {Part} part
   * @param {DrawnNode} [node]
   */
  #enter(part, node) {
    const box = boxOf(part);
    box.disabled = false;
    if (node) box.value = node.written?.[part] ?? "";
    box.focus({ preventScroll: true });
    box.select();
  }

  /** @param {string} change */
  #press(change) {
    if (find(`#${change}`).ariaDisabled === "true") return;
    this.#inTurn(async () => {
      const fault = await this.#change(this.#app.state.settings, change);
      if (fault) this.#app.notify(fault);
    });
    if (change === "add-child") this.#enter("value");
  }

  /** @param {Part} part */
  #type(part) {
    const [app, box] = [this.#app, boxOf(part)];
    const [burst, text] = [burstIn(box), box.value];
    this.#inTurn(async () => {
      const now = app.state.settings;
      const base =
        this.#typing?.burst === burst && this.#typing.result === now ? this.#typing.base : now;
      const fault = await this.#change(base, { [part]: text }, burst);
      if (fault) app.edit({ settings: base }, burst);
      this.#typing = { burst, box, base, result: app.state.settings, fault };
    });
  }

  #finishTyping() {
    const typing = this.#typing;
    this.#typing = null;
    if (typing?.fault && typing.result === this.#app.state.settings)
      this.#app.notify("not-changed", typing.fault);
  }

  /**
   * Changes the selected node, or gives the reason why not.
   * @param {Settings} settings
   * @param {string | object} change
   */
  async #change(settings, change, burst = "") {
    const app = this.#app;
    const before = app.state.settings;
    const task = { edit: { node: app.state.selected, change } };
    /** @type {Reply<Edited>} */
    const { ok, fault } = await app.engine.ask({ ...app.shown, settings, task });
    // An Undo in the meantime wins.
    if (!ok || app.state.settings !== before) return fault;
    const others = app.state.opened.filter((path) => path.join() !== ok.parent.join());
    const opened = app.drawing.isAbridged ? [...others, ok.parent] : [];
    // These say how to read the old text, and the new one needs neither.
    const kept = ok.isRewritten ? without(settings, "branching", "pick") : settings;
    const drawn = searchAnew(
      app,
      { ...kept, tree: ok.text },
      { selected: ok.selected, opened },
      burst,
    );
    if (ok.lostText) app.notify("rewritten");
    // A `?` in a leaf that is read can be written but not searched, and would lock these tools.
    const isUnknown = Object(change).value?.trim() === "?";
    return isUnknown ? drawn.then(() => (this.#isLocked ? app.fault : undefined)) : undefined;
  }

  #show() {
    const { drawing, state, shown, isBusy } = this.#app;
    const isOffered = shown.view === "edit" && !state.settings.game && !shown.settings.game;
    find("#node-tools").hidden = !isOffered;
    find("#selection").hidden = !isOffered;
    if (!isOffered) return;
    if (this.#typing && this.#typing.result !== state.settings && this.#queued === 0)
      this.#typing = null;
    find("#node-tools").inert = this.#isLocked;
    if (isBusy || this.#queued > 0) return;
    const node = nodeOf(drawing, state.selected) ?? drawing.nodes[0];
    // What is being typed keeps its node, even one that the drawing now leaves out.
    if (node.id !== state.selected && this.#typing) return;
    this.#app.model.go({ selected: node.id });
    const names = JSON.stringify(drawing.nodes, ["id", "name"]);
    if (names !== this.#listed)
      this.#list.replaceChildren(
        ...drawing.nodes.map(({ id, name }) => new Option(name, String(id))),
      );
    [this.#listed, this.#list.value] = [names, String(node.id)];
    for (const part of PARTS) this.#showBox(part, node);
    boxOf("move").disabled = node.parent === null;
    setText("#value-label", this.#app.word(node.isLeaf ? "value" : "estimate"));
    for (const id of ["#remove", "#move-left", "#move-right"])
      find(id).ariaDisabled = String(node.parent === null);
    placeAt(find("#selection"), node.shape);
  }

  /**
   * @param {Part} part
   * @param {DrawnNode} node
   */
  #showBox(part, node) {
    const [box, text] = [boxOf(part), node.written?.[part] ?? ""];
    const isTypedIn = this.#typing?.box === box;
    box.ariaInvalid = String(isTypedIn && this.#typing?.fault !== undefined);
    if (isTypedIn || box.value === text) return;
    setValue(box, text);
    if (document.activeElement === box) box.select();
  }
}
