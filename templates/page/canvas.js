/** @import { App } from "./app.js" */
import { find, onClick } from "./dom.js";
import { settingsKey } from "./link.js";
import { TreeView } from "./tree.js";
import { Viewport } from "./viewport.js";

/**
 * The drawn node that a click landed on.
 * @param {App} app
 * @param {Event} event
 */
export function clickedNode(app, { target }) {
  const id = target instanceof Element && target.closest("[data-node]")?.getAttribute("data-node");
  return app.drawing.nodes.find((node) => String(node.id) === id);
}

/**
 * The root's row, as wide as its children.
 * @param {Drawing} drawing
 * @returns {Box}
 */
function topOf({ nodes }) {
  const [first, ...others] = nodes.filter(({ parent }) => parent === nodes[0].id);
  const [left, right] = [(first ?? nodes[0]).shape, (others.at(-1) ?? first ?? nodes[0]).shape];
  return [left[0], nodes[0].shape[1], right[0] + right[2] - left[0], nodes[0].shape[3]];
}

/**
 * Where a student starts: above the leftmost leaf.
 * @param {Drawing} drawing
 */
function firstBlank({ nodes }) {
  return nodes[Math.max(0, nodes.findIndex(({ isLeaf }) => isLeaf) - 1)].shape;
}

/**
 * Keeps the tree and the view of it in step with the state.
 * @param {App} app
 */
export function connectCanvas(app) {
  const [tree, viewport] = [new TreeView(), new Viewport()];
  /** @type {Drawing | null} */
  let shown = null;
  /**
   * The node that the reader just opened, which should stay where it is.
   * @type {number | null}
   */
  let opened = null;

  app.listeners.push((previous) => {
    const { drawing, state, step } = app;
    const subject = drawing.nodes.find((node) => node.id === (opened ?? step.node)) ?? drawing.nodes[0];
    const isSameSearch = settingsKey(previous.settings) === settingsKey(state.settings) && previous.view === state.view;
    tree.show(drawing, step);
    if (drawing !== shown) {
      const before = isSameSearch && shown?.nodes.find((node) => node.id === subject.id);
      const hasBlanks = state.view === "fill";
      const framed = hasBlanks ? firstBlank(drawing) : subject === drawing.nodes[0] ? topOf(drawing) : subject.shape;
      /** @type {[number, number] | null} */
      const shift = before ? [subject.shape[0] - before.shape[0], subject.shape[1] - before.shape[1]] : null;
      viewport.load(drawing, framed, shift, hasBlanks);
    }
    if ((state.step !== previous.step && state.view !== "fill") || opened !== null) viewport.follow(subject.shape);
    if (isSameSearch && state.step > previous.step)
      tree.animate(step, Number(/** @type {HTMLSelectElement} */ (find("#speed")).value));
    [shown, opened] = [drawing, null];
    find("#refold").hidden = state.opened.length === 0;
    find("#canvas").classList.toggle("stale", app.draft !== null);
  });

  find("#world").addEventListener("click", (event) => {
    const node = clickedNode(app, event);
    const { view, settings } = app.state;
    if (!node || view === "fill" || view === "guided") return;
    if (node.folded && app.hasEngine) {
      opened = node.id;
      const depth = settings["show-depth"];
      if (depth) app.change({ settings: { ...settings, "show-depth": String(Number(depth) + 1) } });
      else app.change({ opened: [...app.state.opened, node.folded] });
    } else if (node.step !== null && (view === "watch" || settings.game)) {
      app.change({ step: node.step });
    }
  });
  onClick("#refold", () => app.change({ opened: [] }));
  onClick("#dismiss", () => app.notify(""));
  return viewport;
}
