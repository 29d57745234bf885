/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "./viewport.js" */
import { childrenOf, nodeOf } from "../core/nodes.js";
import { isSameSearch } from "../core/settings.js";
import { stateAt } from "../data.js";
import { find, onClick, onSingleClick, setText } from "../dom.js";
import { boxesToFollow, nearestFirst } from "./following.js";
import { TreeView } from "./tree.js";

/**
 * The drawn node that a click landed on, or whose edge it landed on.
 * @param {App} app
 * @param {Event} event
 * @param {"node" | "edge"} part
 */
export function clickedNode(app, { target }, part) {
  if (!(target instanceof Element)) return undefined;
  const id = target.closest(`[data-${part}]`)?.getAttribute(`data-${part}`);
  return id ? nodeOf(app.drawing, Number(id)) : undefined;
}

/** Keeps the tree and the view of it in step with the state. */
export class Canvas {
  #app;
  #viewport;
  #tree = new TreeView();
  /**
   * What was last drawn.
   * @type {{drawing: Drawing, step: Step, selected: number} | null}
   */
  #last = null;
  /**
   * The id of the fold that the reader just opened.
   * @type {number | null}
   */
  #unfolded = null;

  /**
   * @param {App} app
   * @param {Viewport} viewport
   */
  constructor(app, viewport) {
    this.#app = app;
    this.#viewport = viewport;
  }

  connect() {
    this.#app.listen((previous) => {
      this.#showSurroundings();
      this.#showTree(previous);
    });
    onSingleClick("#world", (event) => this.#click(event));
    onClick("#refold", () => this.#app.go({ opened: [] }));
  }

  #showSurroundings() {
    const { drawing, shown, state, error } = this.#app;
    find("#refold").hidden = shown.opened.length === 0;
    find("#canvas").classList.toggle("stale", error !== undefined && shown.view === "edit");
    find("#canvas").classList.toggle("grows-right", !drawing.growsDown);
    setText("#about", drawing.about);
    // In large type, the introduction would take the room of a whole row of cards.
    find("#about").hidden = state.isPresenting && shown.step > 0;
  }

  /** @param {Sight} previous */
  #showTree(previous) {
    const { drawing, shown, step, state, isBusy } = this.#app;
    const last = this.#last;
    const isEditingTree = shown.view === "edit" && !shown.settings.game;
    const selected = isEditingTree ? nodeOf(drawing, state.selected) : undefined;

    if (last?.drawing !== drawing || last.step !== step) this.#redraw(previous, selected);

    // A new selection is only followed once its drawing has come.
    const isNewSelection = selected && last && selected.id !== last.selected && !isBusy;
    if (isNewSelection) this.#viewport.follow([selected.extent], "glide");
    this.#last = { drawing, step, selected: isBusy && last ? last.selected : state.selected };
  }

  /**
   * @param {Sight} previous
   * @param {DrawnNode | undefined} selected
   */
  #redraw(previous, selected) {
    const { drawing, shown, step, state } = this.#app;
    const isOtherSearch = !isSameSearch(previous.settings, shown.settings);
    const edited = isOtherSearch && !previous.settings.game ? selected : undefined;
    const fold = nodeOf(drawing, this.#unfolded);
    this.#unfolded = null;

    this.#tree.show(drawing, step);
    this.#holdStill(fold ?? edited ?? nodeOf(drawing, step.node) ?? drawing.nodes[0]);

    if (fold) {
      this.#showChildren(fold);
    } else if (edited && this.#last) {
      // After an edit, the view stays where the reader is working.
      this.#viewport.follow([], "jump");
    } else {
      const motion = this.#last?.drawing === drawing ? "glide" : "jump";
      this.#viewport.follow(boxesToFollow(this.#app), motion);
    }

    if (!isOtherSearch && shown.step > previous.step) this.#tree.animate(step, state.speed);
  }

  /** @param {DrawnNode} node */
  #showChildren(node) {
    const children = nearestFirst(childrenOf(this.#app.drawing, node), node);
    const extents = children.map(({ extent }) => extent);
    this.#viewport.unfold(node.extent, extents);
  }

  /**
   * If the drawing is new, keeps this node where it was on screen.
   * @param {DrawnNode} node
   */
  #holdStill(node) {
    if (!this.#last || this.#last.drawing === this.#app.drawing) return;
    const before = nodeOf(this.#last.drawing, node.id);
    if (before) this.#viewport.hold(before.shape, node.shape);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const app = this.#app;
    const node = clickedNode(app, event, "node");
    if (!node || !app.mayStep) return;

    // In Edit, a click on a written tree selects the node instead. See node-tools.js.
    const leadsToStep = app.shown.view === "watch" || app.shown.settings.game;
    const step = stateAt(node.clicks, app.shown.step);
    if (node.folded && app.hasEngine) {
      this.#unfolded = node.id;
      this.#unfold(node.folded);
    } else if (leadsToStep && this.#isOpenFold(node)) {
      this.#showChildren(node);
      this.#tree.blink(childrenOf(app.drawing, node));
    } else if (leadsToStep && step !== null) {
      app.jump(step);
    }
  }

  /**
   * While no call runs, a folded drawing is there to be explored. A click on one of its moves then
   * shows what follows, whether that move is folded or is open already, as the best one is.
   * @param {DrawnNode} node
   */
  #isOpenFold(node) {
    const { drawing, step, hasEngine } = this.#app;
    if (!hasEngine || !drawing.isAbridged || step.node !== null || node.parent === null)
      return false;
    return childrenOf(drawing, node).length > 0;
  }

  /** @param {Path} path */
  #unfold(path) {
    const app = this.#app;
    const depth = app.shown.settings["show-depth"];
    if (depth) {
      const deeper = String(Number(depth) + 1);
      app.edit({ settings: { ...app.state.settings, "show-depth": deeper } });
    } else {
      app.go({ opened: [...app.shown.opened, path] });
    }
  }
}
