/** @import { App } from "../core/app.js" */
// Chooses what should be in view at each step.
import { childrenOf, nodeOf } from "../core/nodes.js";
import { withMargin } from "./geometry.js";

/** How far the highlight of the running call reaches beyond its node, in pixels. */
const HALO = 7;

/**
 * The boxes to keep in view, the most important first.
 * @param {App} app
 * @returns {Box[]}
 */
export function boxesToFollow(app) {
  const { drawing, step } = app;
  const node = nodeToFollow(app);
  const boxes = [withMargin(node.extent, HALO)];
  if (step.playoutEnd) boxes.push(step.playoutEnd);

  // Where there is no room for their small print, the relatives' shapes alone are worth showing.
  const relatives = relativesOf(drawing, node, nodeOf(drawing, step.named?.find((id) => id !== node.id)));
  const shapes = relatives.map(({ shape }) => shape);
  const extents = relatives.map(({ extent }) => extent);
  return [...boxes, ...shapes, ...extents];
}

/** @param {App} app */
function nodeToFollow({ drawing, step, shown }) {
  if (shown.view === "fill") {
    // A student starts above the first leaf.
    const firstLeaf = drawing.nodes.find(({ isLeaf }) => isLeaf);
    const parent = nodeOf(drawing, firstLeaf?.parent);
    if (parent) return parent;
  }
  return nodeOf(drawing, step.node) ?? drawing.nodes[0];
}

/**
 * In order of importance: the node, the child that the step is about, the node's parent, and then
 * its children or, if it has none, its siblings.
 * @param {Drawing} drawing
 * @param {DrawnNode} node
 * @param {DrawnNode | undefined} child
 */
function relativesOf(drawing, node, child) {
  const parent = nodeOf(drawing, node.parent);
  const closest = [node];
  if (child) closest.push(child);
  if (parent) closest.push(parent);

  const children = childrenOf(drawing, node);
  if (children.length > 0) return [...closest, ...nearestFirst(children, child ?? node)];
  const siblings = parent ? childrenOf(drawing, parent) : [];
  return [...closest, ...nearestFirst(siblings, node)];
}

/**
 * @param {DrawnNode[]} nodes
 * @param {DrawnNode} centre
 */
export function nearestFirst(nodes, centre) {
  const [centreX, centreY] = centre.origin;
  /** @param {DrawnNode} node */
  const distance = ({ origin: [x, y] }) => Math.hypot(x - centreX, y - centreY);
  return [...nodes].sort((one, other) => distance(one) - distance(other));
}
