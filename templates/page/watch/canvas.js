/** @import { App } from "../core/app.js" */
import { searchKey } from "../core/settings.js";
import { find, onClick, onSingleClick, setText } from "../dom.js";
import { TreeView } from "./tree.js";
import { Viewport } from "./viewport.js";

/** How far the highlight of the running call reaches beyond its node. */
const HALO = 7;

/**
 * @param {Drawing} drawing
 * @param {number | null | undefined} id
 */
export function nodeOf({ nodes }, id) {
  return nodes.find((node) => node.id === id);
}

/**
 * The drawn node that a click landed on, or whose edge it landed on.
 * @param {App} app
 * @param {Event} event
 * @param {"node" | "edge"} part
 */
export function clickedNode(app, { target }, part = "node") {
  const id =
    target instanceof Element && target.closest(`[data-${part}]`)?.getAttribute(`data-${part}`);
  return id ? nodeOf(app.drawing, Number(id)) : undefined;
}

/**
 * A node's children, from the nearest to `centre`.
 * @param {Drawing} drawing
 * @param {DrawnNode} node
 */
function childrenOf({ nodes }, node, centre = node) {
  const distance = (/** @type {DrawnNode} */ { origin }) =>
    Math.hypot(origin[0] - centre.origin[0], origin[1] - centre.origin[1]);
  return nodes
    .filter(({ parent }) => parent === node.id)
    .sort((one, other) => distance(one) - distance(other));
}

/**
 * What should be in view with a node, most important first: the child that the step is about, its parent, the rest.
 * @param {Drawing} drawing
 * @param {DrawnNode} node
 * @param {DrawnNode} [child]
 */
function familyOf(drawing, node, child) {
  const parent = nodeOf(drawing, node.parent);
  const children = childrenOf(drawing, node, child);
  const siblings = parent ? childrenOf(drawing, parent, node) : [];
  const family = [node, child, parent, ...children, ...(children.length > 0 ? [] : siblings)];
  // Where there is no room for their small print, their shapes alone are worth showing.
  const members = family.flatMap((member) => member ?? []);
  return [
    node.extent,
    ...members.map(({ shape }) => shape),
    ...members.map(({ extent }) => extent),
  ];
}

/**
 * @param {App} app
 * @returns {Box[]}
 */
function boxesToFollow({ drawing, step, shown }) {
  const { nodes } = drawing;
  // A student starts above the first leaf.
  const start =
    shown.view === "fill" ? nodeOf(drawing, nodes.find(({ isLeaf }) => isLeaf)?.parent) : undefined;
  const [[left, top, width, height], ...rest] = familyOf(
    drawing,
    start ?? nodeOf(drawing, step.node) ?? nodes[0],
    nodeOf(drawing, step.child),
  );
  /** @type {Box} */
  const running = [left - HALO, top - HALO, width + 2 * HALO, height + 2 * HALO];
  return [running, ...(step.playoutEnd ? [step.playoutEnd] : []), ...rest];
}

/**
 * Keeps the tree and the view of it in step with the state.
 * @param {App} app
 */
export function connectCanvas(app) {
  const [tree, viewport] = [new TreeView(), new Viewport(app)];
  /** @type {{drawing: Drawing, step: Step, selected: number} | null} */
  let last = null;
  /**
   * The node that the reader just opened.
   * @type {number | null}
   */
  let unfolded = null;

  app.listeners.push((previous) => {
    const { drawing, shown, step, state } = app;
    find("#refold").hidden = shown.opened.length === 0;
    find("#canvas").classList.toggle("stale", app.fault !== undefined && shown.view === "edit");
    find("#canvas").classList.toggle("grows-right", !drawing.growsDown);
    setText("#about", drawing.about);
    const selected =
      shown.view === "edit" && !shown.settings.game ? nodeOf(drawing, state.selected) : undefined;
    const isNewSelection = selected && last && selected.id !== last.selected && !app.isBusy;
    if (last?.drawing !== drawing || last.step !== step) {
      const isSameSearch = searchKey(previous.settings) === searchKey(shown.settings);
      const fold = nodeOf(drawing, unfolded);
      const edited = isSameSearch || previous.settings.game ? undefined : selected;
      const held = fold ?? edited ?? nodeOf(drawing, step.node) ?? drawing.nodes[0];
      const before = last && last.drawing !== drawing && nodeOf(last.drawing, held.id);
      tree.show(drawing, step);
      if (before) viewport.hold(before.shape, held.shape);
      const opened = fold ? childrenOf(drawing, fold).map(({ extent }) => extent) : [];
      if (fold) viewport.unfold(fold.shape, opened);
      else if (edited && last) viewport.follow([], false);
      else viewport.follow(boxesToFollow(app), last?.drawing === drawing);
      if (isSameSearch && shown.step > previous.step) tree.animate(step, state.speed);
      unfolded = null;
    }
    if (isNewSelection) viewport.follow([selected.extent]);
    last = { drawing, step, selected: app.isBusy && last ? last.selected : state.selected };
  });

  onSingleClick("#world", (event) => {
    const node = clickedNode(app, event);
    const { view, settings, opened } = app.shown;
    if (!node || !app.mayStep) return;
    if (node.folded && app.hasEngine) {
      unfolded = node.id;
      const depth = settings["show-depth"];
      if (depth)
        app.edit({ settings: { ...app.state.settings, "show-depth": String(Number(depth) + 1) } });
      else app.go({ opened: [...opened, node.folded] });
    } else if (node.step !== null && (view === "watch" || settings.game)) {
      app.go({ step: node.step });
    }
  });
  onClick("#refold", () => app.go({ opened: [] }));
  return viewport;
}
