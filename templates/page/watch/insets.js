/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "./viewport.js" */
// A sentence may name nodes that are too far apart to be in view together at a size that can be
// read. Each that is left out is then shown as an inset, on the side of the canvas where it lies.
import { stateAt } from "../data.js";
import { find, make, placeAt } from "../dom.js";
import { namedNodes } from "./following.js";
import { centreOf, clamp, contains, distance, overlap, perAxis, withMargin } from "./geometry.js";
import { transformOf } from "./tree.js";

/** The space between an inset's node and its frame, in the drawing's units. */
const PADDING = 6;
/** The pixels between an inset and the canvas's edge, which hold its arrow. */
const MARGIN = 14;

/**
 * @param {App} app
 * @param {Viewport} viewport
 */
export function connectInsets(app, viewport) {
  const layer = find("#insets");
  viewport.listen(() => {
    const named = namedNodes(app);
    /** @param {DrawnNode} node */
    const isInView = ({ shape }) => contains(viewport.view, shape);
    const taken = named.filter(isInView).map(({ extent }) => viewport.onCanvas(extent));

    const insets = [];
    for (const node of named) {
      if (isInView(node) || !viewport.isAimedAt(node.extent)) continue;
      const box = freePlaceFor(node, viewport, taken);
      taken.push(box);
      insets.push(makeInset(app, viewport, node, box));
    }
    if (insets.length > 0 || layer.hasChildNodes()) layer.replaceChildren(...insets);
  });
}

/**
 * @param {Box} box
 * @returns {Point}
 */
function centre(box) {
  return perAxis((axis) => centreOf(box, axis));
}

/**
 * The place on the canvas that is nearest to the node, or else the nearest corner that is free.
 * @param {DrawnNode} node
 * @param {Viewport} viewport
 * @param {Box[]} taken
 * @returns {Box}
 */
function freePlaceFor(node, viewport, taken) {
  const framed = withMargin(node.extent, PADDING);
  const width = framed[2] * viewport.readableScale;
  const height = framed[3] * viewport.readableScale;
  const lastLeft = viewport.room.x - width - MARGIN;
  const lastTop = viewport.room.y - height - MARGIN;
  const real = centre(viewport.onCanvas(framed));

  /** @type {Box[]} */
  const places = [];
  for (const left of [clamp(MARGIN, real.x - width / 2, lastLeft), MARGIN, lastLeft]) {
    for (const top of [clamp(MARGIN, real.y - height / 2, lastTop), MARGIN, lastTop]) {
      places.push([left, top, width, height]);
    }
  }
  places.sort((one, other) => distance(centre(one), real) - distance(centre(other), real));
  return places.find((place) => !taken.some((box) => overlap(place, box))) ?? places[0];
}

/**
 * A button that shows a node, points to where it really is, and leads there.
 * @param {App} app
 * @param {Viewport} viewport
 * @param {DrawnNode} node
 * @param {Box} box
 */
function makeInset(app, viewport, node, box) {
  const viewBox = withMargin(node.extent, PADDING).join(" ");
  const look = `<g transform="${transformOf(node)}">${stateAt(node.looks, app.step.number)}</g>`;
  const inset = make("button", {
    type: "button",
    ariaLabel: `${app.word("go-to")} ${node.name}`,
    // The markup comes from Rust, which has escaped every name in it.
    innerHTML: `<svg class="tree" viewBox="${viewBox}" aria-hidden="true">${look}</svg>`,
    onclick: () => viewport.follow([node.extent], "glide"),
  });
  inset.dataset.inset = String(node.id);
  inset.dataset.side = sideOf(centre(viewport.onCanvas(node.shape)), centre(box));
  return placeAt(inset, box);
}

/**
 * On which side of `from` a point lies.
 * @param {Point} point
 * @param {Point} from
 */
function sideOf(point, from) {
  const away = perAxis((axis) => point[axis] - from[axis]);
  if (Math.abs(away.x) > Math.abs(away.y)) return away.x < 0 ? "left" : "right";
  return away.y < 0 ? "top" : "bottom";
}
