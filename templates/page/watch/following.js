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
  const named = namedNodes(app);
  const own = shapesThenExtents([node]).map((box) => withMargin(box, HALO));
  const boxes = [...own, ...shapesThenExtents(named)];
  if (step.playoutEnd) boxes.push(step.playoutEnd);

  const child = named.find(({ parent }) => parent === node.id);
  // The question of Guided offers the running call's moves by name.
  if (app.shown.view === "guided") boxes.push(...shapesThenExtents(childrenOf(drawing, node)));
  return [...boxes, ...shapesThenExtents(relativesOf(drawing, node, child))];
}

/**
 * Where there is no room for their small print, the nodes' shapes alone are worth showing.
 * @param {DrawnNode[]} nodes
 */
function shapesThenExtents(nodes) {
  return [...nodes.map(({ shape }) => shape), ...nodes.map(({ extent }) => extent)];
}

/**
 * The drawn nodes that the step's sentence names, after the one whose call is running.
 * @param {App} app
 */
export function namedNodes({ drawing, step }) {
  const ids = new Set([step.node, ...(step.named ?? [])]);
  return [...ids].flatMap((id) => nodeOf(drawing, id) ?? []);
}

/** @param {App} app */
function nodeToFollow(app) {
  const { drawing, step, shown } = app;
  if (shown.view === "fill") {
    // A student starts above the first leaf.
    const firstLeaf = drawing.nodes.find(({ isLeaf }) => isLeaf);
    const parent = nodeOf(drawing, firstLeaf?.parent);
    if (parent) return parent;
  }
  // Once the move is chosen, a game in Edit is played on from the root's board.
  const isPlaying = shown.view === "edit" && "game" in shown.settings && step.node === null;
  if (isPlaying) return drawing.nodes[0];
  return namedNodes(app)[0] ?? drawing.nodes[0];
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
