import { find, lastAtMost } from "./dom.js";

/** How long a value takes to rise, in milliseconds, at the usual speed. */
const RISE_TIME = 750;

/**
 * @param {Changes} changes
 * @param {number} step
 */
function lookAt(changes, step) {
  return changes[lastAtMost(changes, ([from]) => from, step)][1];
}

/** The SVG. At any step it holds just what a figure of that step would. */
export class TreeView {
  /** @type {SVGSVGElement} */
  #svg = find("#world > svg");
  /** @type {Drawing | null} */
  #drawing = null;
  /** @type {{element: Element, changes: Changes, shown: string}[]} */
  #parts = [];

  /**
   * @param {Drawing} drawing
   * @param {Step} step
   */
  show(drawing, step) {
    if (drawing !== this.#drawing) this.#build(drawing, step.number);
    for (const part of this.#parts) {
      const look = lookAt(part.changes, step.number);
      // The markup comes from Rust, which has escaped every name in it.
      if (look !== part.shown) part.element.innerHTML = look;
      part.shown = look;
    }
    const rising = find("#rising");
    for (const animation of rising.getAnimations()) animation.cancel();
    rising.innerHTML = step.rising?.svg ?? "";
  }

  /**
   * @param {Drawing} drawing
   * @param {number} step
   */
  #build(drawing, step) {
    const groups = [
      ...drawing.nodes.slice(1).map((node) => ({ node, kind: "edge", changes: node.edgeLooks })),
      ...drawing.nodes.map((node) => ({ node, kind: "node", changes: node.looks })),
    ];
    const markup = groups.map(({ node: { id, origin }, kind, changes }) => {
      const place = `translate(${origin[0] / 10} ${origin[1] / 10})`;
      return `<g data-${kind}="${id}" transform="${place}">${lookAt(changes, step)}</g>`;
    });
    const { width, height, description } = drawing;
    const attributes = { width, height, viewBox: `0 0 ${width} ${height}`, "aria-label": description };
    for (const [name, value] of Object.entries(attributes)) this.#svg.setAttribute(name, String(value));
    this.#svg.innerHTML = `<g>${drawing.decor}</g>${markup.join("")}<g id="rising"></g>`;
    const elements = [...this.#svg.children].slice(1);
    this.#parts = groups.map(({ changes }, index) => ({
      element: elements[index],
      changes,
      shown: lookAt(changes, step),
    }));
    this.#drawing = drawing;
  }

  /**
   * Sends the value from the child into the parent, then leaves its marker on the edge.
   * @param {Step} step
   * @param {number} speed
   */
  animate({ rising, node }, speed) {
    if (!rising || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const at = (/** @type {number[]} */ [x, y]) => `translate(${x}px, ${y}px)`;
    const duration = RISE_TIME / speed;
    const journey = [
      { transform: at(rising.from), opacity: 1 },
      { transform: at([0, 0]), opacity: 1, offset: 0.45 },
      { transform: at(rising.to), opacity: 1, offset: 0.7 },
      { transform: at(rising.to), opacity: 0, offset: 0.82 },
      { transform: at([0, 0]), opacity: 0, offset: 0.83 },
      { transform: at([0, 0]), opacity: 1 },
    ];
    find("#rising").animate(journey, duration);
    const arrival = [{ opacity: 0.15 }, { opacity: 0.15, offset: 0.7 }, { opacity: 1 }];
    this.#svg.querySelector(`[data-node="${node}"] .value`)?.animate(arrival, duration);
  }
}
