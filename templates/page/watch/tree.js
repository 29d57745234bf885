import { stateAt } from "../data.js";
import { find } from "../dom.js";

/**
 * A node or an edge: its element, the looks that it takes, and the one that it shows now.
 * @typedef {{element: Element, changes: Changes, shown: string}} Part
 */

/** How long a value takes to rise, in milliseconds, at the usual speed. */
const RISE_TIME = 750;
/** How far through that time the value reaches its marker, arrives, is gone, and is put back. */
const RISE = { atMarker: 0.45, arrived: 0.7, gone: 0.82, putBack: 0.83 };
/** The opacity of the parent's new value until the rising one arrives. */
const AWAITED_OPACITY = 0.15;
const TENTHS_PER_PIXEL = 10;
const BETWEEN_TAGS = />([^<]+)</g;

/**
 * @param {number} x
 * @param {number} y
 */
function translation(x, y) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * The SVG transform that puts a node's looks in their place.
 * @param {DrawnNode} node
 */
export function transformOf({ origin: [x, y] }) {
  return `translate(${x / TENTHS_PER_PIXEL} ${y / TENTHS_PER_PIXEL})`;
}

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function svgGroup() {
  return document.createElementNS("http://www.w3.org/2000/svg", "g");
}

/**
 * Sets only the attributes that differ, since even an equal value makes the browser lay the
 * element out again.
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** @param {string} markup */
function withoutWords(markup) {
  return markup.replace(BETWEEN_TAGS, "…");
}

/**
 * Changes an element from the look that is shown to another. If only the words differ, the elements
 * inside stay, which spares the browser most of its work.
 * The markup comes from Rust, which has escaped every name in it.
 * @param {Element} element
 * @param {string} shown
 * @param {string} look
 */
function redraw(element, shown, look) {
  // Words with an escape such as `&lt;` need the browser to read them.
  const hasEscapes = look.includes("&");
  if (hasEscapes || withoutWords(look) !== withoutWords(shown)) {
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
  /** Holds what is neither a node nor an edge. */
  #decor = svgGroup();
  /** Holds what is drawn over the tree at one step alone. */
  #rising = Object.assign(svgGroup(), { id: "rising" });
  /** @type {Drawing | null} */
  #drawing = null;
  /**
   * Each edge and node, in drawing order.
   * @type {Map<string, Part>}
   */
  #parts = new Map();
  /**
   * The running animations. Asking the browser for them would force it to compute styles.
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
      const look = stateAt(part.changes, step.number);
      if (look !== part.shown) redraw(part.element, part.shown, look);
      part.shown = look;
    }
    for (const animation of this.#animations) animation?.cancel();
    this.#rising.innerHTML = step.rising?.svg ?? step.overlay ?? "";
  }

  /**
   * Reuses the elements of the last drawing where it can, since an edit or an unfolding changes few
   * of them.
   * @param {Drawing} drawing
   */
  #build(drawing) {
    const { width, height, description, nodes } = drawing;
    const viewBox = `0 0 ${width} ${height}`;
    setAttributes(this.#svg, { width, height, viewBox, "aria-label": description });
    redraw(this.#decor, this.#drawing?.decor ?? "", drawing.decor);

    const oldParts = this.#parts;
    this.#parts = new Map();
    // The root has no edge. Edges come first, so that the nodes are drawn over them.
    const withEdges = nodes.filter(({ edgeLooks }) => edgeLooks.length > 0);
    for (const node of withEdges) this.#addPart("edge", node, oldParts);
    for (const node of nodes) this.#addPart("node", node, oldParts);

    const hasSameParts = [...oldParts.keys()].join() === [...this.#parts.keys()].join();
    if (!hasSameParts) {
      const elements = document.createDocumentFragment();
      for (const { element } of this.#parts.values()) elements.append(element);
      this.#svg.replaceChildren(this.#decor, elements, this.#rising);
    }
    this.#drawing = drawing;
  }

  /**
   * @param {"node" | "edge"} kind
   * @param {DrawnNode} node
   * @param {Map<string, Part>} oldParts
   */
  #addPart(kind, node, oldParts) {
    const key = kind + node.id;
    const { element, shown } = oldParts.get(key) ?? { element: svgGroup(), shown: "" };
    setAttributes(element, { [`data-${kind}`]: node.id, transform: transformOf(node) });

    const changes = kind === "edge" ? node.edgeLooks : node.looks;
    this.#parts.set(key, { element, changes, shown });
  }

  /**
   * Makes nodes blink once, to point them out.
   * @param {DrawnNode[]} nodes
   */
  blink(nodes) {
    if (prefersStillness()) return;
    const fade = [{ opacity: AWAITED_OPACITY }, { opacity: 1 }];
    for (const { id } of nodes) this.#parts.get(`node${id}`)?.element.animate(fade, RISE_TIME);
  }

  /**
   * Sends the value from the child into the parent, then leaves its marker on the edge.
   * @param {Step} step
   * @param {number} speed
   */
  animate({ rising, node }, speed) {
    if (!rising || prefersStillness()) return;

    const atChild = translation(...rising.from);
    const atMarker = translation(0, 0);
    const atParent = translation(...rising.to);
    const journey = [
      { transform: atChild, opacity: 1 },
      { transform: atMarker, opacity: 1, offset: RISE.atMarker },
      { transform: atParent, opacity: 1, offset: RISE.arrived },
      { transform: atParent, opacity: 0, offset: RISE.gone },
      { transform: atMarker, opacity: 0, offset: RISE.putBack },
      { transform: atMarker, opacity: 1 },
    ];
    const arrival = [
      { opacity: AWAITED_OPACITY },
      { opacity: AWAITED_OPACITY, offset: RISE.arrived },
      { opacity: 1 },
    ];

    const duration = RISE_TIME / speed;
    const value = this.#svg.querySelector(`[data-node="${node}"] .value`);
    this.#animations = [this.#rising.animate(journey, duration), value?.animate(arrival, duration)];
  }
}
