import { find, lastAtMost } from "../dom.js";

/** How long a value takes to rise, in milliseconds, at the usual speed. */
const RISE_TIME = 750;
const BETWEEN_TAGS = />([^<]+)</g;

/**
 * @param {Changes} changes
 * @param {number} step
 */
function lookAt(changes, step) {
  return changes[lastAtMost(changes, ([from]) => from, step)][1];
}

function svgGroup() {
  return document.createElementNS("http://www.w3.org/2000/svg", "g");
}

/**
 * Sets only those that differ, since even an equal value makes the browser lay the element out again.
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Where only the words differ, the elements stay, which spares the browser most of its work.
 * The markup comes from Rust, which has escaped every name in it.
 * @param {Element} element
 * @param {string} shown
 * @param {string} look
 */
function redraw(element, shown, look) {
  if (look.includes("&") || look.replace(BETWEEN_TAGS, "…") !== shown.replace(BETWEEN_TAGS, "…")) {
    element.innerHTML = look;
    return;
  }
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (const [, words] of look.matchAll(BETWEEN_TAGS)) {
    const text = texts.nextNode();
    if (text && text.nodeValue !== words) text.nodeValue = words;
  }
}

/** The SVG. At any step it holds just what a figure of that step would. */
export class TreeView {
  /** @type {SVGSVGElement} */
  #svg = find("#world > svg");
  #decor = svgGroup();
  #rising = Object.assign(svgGroup(), { id: "rising" });
  /** @type {Drawing | null} */
  #drawing = null;
  /**
   * Each edge and node, in drawing order.
   * @type {Map<string, {element: Element, changes: Changes, shown: string}>}
   */
  #parts = new Map();
  /**
   * Kept here because asking the browser for them would force it to compute styles.
   * @type {(Animation | undefined)[]}
   */
  #animations = [];

  /**
   * @param {Drawing} drawing
   * @param {Step} step
   */
  show(drawing, step) {
    if (drawing !== this.#drawing) this.#build(drawing);
    for (const part of this.#parts.values()) {
      const look = lookAt(part.changes, step.number);
      if (look !== part.shown) redraw(part.element, part.shown, look);
      part.shown = look;
    }
    for (const animation of this.#animations) animation?.cancel();
    this.#rising.innerHTML = step.rising?.svg ?? step.overlay ?? "";
  }

  /**
   * Keeps the elements of the last drawing where it can, since an edit or an unfolding changes few of them.
   * @param {Drawing} drawing
   */
  #build(drawing) {
    const { width, height, description, nodes } = drawing;
    const attributes = {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "aria-label": description,
    };
    setAttributes(this.#svg, attributes);
    redraw(this.#decor, this.#drawing?.decor ?? "", drawing.decor);
    const groups = [
      ...nodes.slice(1).map((node) => ({ node, kind: "edge", changes: node.edgeLooks })),
      ...nodes.map((node) => ({ node, kind: "node", changes: node.looks })),
    ];
    const old = this.#parts;
    this.#parts = new Map();
    for (const { node, kind, changes } of groups) {
      const { element, shown } = old.get(kind + node.id) ?? { element: svgGroup(), shown: "" };
      const transform = `translate(${node.origin[0] / 10} ${node.origin[1] / 10})`;
      setAttributes(element, { [`data-${kind}`]: node.id, transform });
      this.#parts.set(kind + node.id, { element, changes, shown });
    }
    if ([...old.keys()].join() !== [...this.#parts.keys()].join()) {
      const all = document.createDocumentFragment();
      for (const { element } of this.#parts.values()) all.append(element);
      this.#svg.replaceChildren(this.#decor, all, this.#rising);
    }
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

    const arrival = [{ opacity: 0.15 }, { opacity: 0.15, offset: 0.7 }, { opacity: 1 }];
    const value = this.#svg.querySelector(`[data-node="${node}"] .value`);
    this.#animations = [this.#rising.animate(journey, duration), value?.animate(arrival, duration)];
  }
}
