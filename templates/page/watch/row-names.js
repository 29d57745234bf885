/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "./viewport.js" */
import { findAll } from "../dom.js";
import { contains, overlap, startOf } from "./geometry.js";

/** The space between a name and the canvas's edge, in the drawing's units. */
const GAP = 3;

/**
 * Keeps MAX and MIN beside their rows while the view moves. A name slides along its row to stay in
 * view, and is hidden where it would be cut off or would cover a node.
 * @param {App} app
 * @param {Viewport} viewport
 */
export function connectRowNames(app, viewport) {
  /** @type {Drawing | null} */
  let measuredFor = null;
  /** @type {{element: SVGTextElement, box: Box}[]} */
  let names = [];

  viewport.listen(() => {
    if (measuredFor !== app.drawing) names = measureNames();
    measuredFor = app.drawing;
    for (const { element, box } of names) placeName(element, box, app.drawing, viewport.view);
  });
}

function measureNames() {
  /** @type {SVGTextElement[]} */
  const elements = findAll("#world text[class^=row]");
  return elements.map((element) => {
    const { x, y, width, height } = element.getBBox();
    return { element, box: /** @type {Box} */ ([x, y, width, height]) };
  });
}

/**
 * @param {SVGTextElement} element
 * @param {Box} box Where the name stands in the drawing.
 * @param {Drawing} drawing
 * @param {Box} view
 */
function placeName(element, box, { growsDown, nodes }, view) {
  if (contains(view, box)) {
    element.removeAttribute("transform");
    element.removeAttribute("visibility");
    return;
  }

  const alongRow = growsDown ? "x" : "y";
  const shift = { x: 0, y: 0 };
  shift[alongRow] = Math.max(0, startOf(view, alongRow) + GAP - startOf(box, alongRow));

  const [left, top, width, height] = box;
  /** @type {Box} */
  const moved = [left + shift.x, top + shift.y, width, height];
  const isClear = contains(view, moved) && !nodes.some(({ extent }) => overlap(extent, moved));
  element.setAttribute("transform", `translate(${shift.x} ${shift.y})`);
  element.setAttribute("visibility", isClear ? "inherit" : "hidden");
}
