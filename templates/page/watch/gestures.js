import { find, happenedOn } from "../dom.js";
import { distance, perAxis } from "./geometry.js";

/**
 * @typedef {object} Movable
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, about: Point) => void} zoom
 */

/** A pointer that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 5;
/** Some browsers measure the wheel in lines. */
const PIXELS_PER_LINE = 30;
/** How fast each pixel zooms. A trackpad's pinch comes in much smaller steps than a wheel does. */
const ZOOM_RATE = { wheel: 0.002, pinch: 0.01 };
const MAIN_BUTTON = 0;

/**
 * Dragging, pinching and the wheel.
 * @param {Movable} viewport
 * @param {() => boolean} isPresenting
 */
export function connectGestures(viewport, isPresenting) {
  connectWheel(viewport, isPresenting);
  connectPointers(viewport);
}

/**
 * Where a pointer is on the canvas.
 * @param {MouseEvent} event
 * @returns {Point}
 */
function pointOf(event) {
  const { left, top } = find("#canvas").getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/**
 * @param {Movable} viewport
 * @param {() => boolean} isPresenting
 */
function connectWheel(viewport, isPresenting) {
  /** @param {WheelEvent} event */
  const zoom = (event) => {
    event.preventDefault();
    // A presenter's hand may brush the wheel, so there it only zooms with Ctrl.
    if (isPresenting() && !event.ctrlKey) return;
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const pixels = isInPixels ? event.deltaY : event.deltaY * PIXELS_PER_LINE;
    // A trackpad's pinch arrives as a wheel with Ctrl.
    const rate = event.ctrlKey ? ZOOM_RATE.pinch : ZOOM_RATE.wheel;
    viewport.zoom(Math.exp(-pixels * rate), pointOf(event));
  };
  find("#canvas").addEventListener("wheel", zoom, { passive: false });
}

/** @param {Movable} viewport */
function connectPointers(viewport) {
  const canvas = find("#canvas");
  /**
   * Where each pointer that is down was last seen, by its id.
   * @type {Map<number, Point>}
   */
  const pointers = new Map();
  let isDragging = false;

  canvas.addEventListener("pointerdown", (event) => {
    if (pointers.size === 0) isDragging = false;
    // A mouse that drags in a box selects its text, but a finger pans.
    const selectsText = event.pointerType === "mouse" && happenedOn(event, "input");
    if (event.button === MAIN_BUTTON && !selectsText) pointers.set(event.pointerId, pointOf(event));
  });

  addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pointOf(event);
    if (distance(now, before) > DRAG_THRESHOLD) isDragging = true;
    if (!isDragging) return;

    pointers.set(event.pointerId, now);
    const otherFinger = [...pointers.values()].find((point) => point !== now);
    if (otherFinger) pinch(viewport, otherFinger, before, now);
    viewport.pan((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
  });

  addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
  addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  /**
   * The click that ends a drag must not also choose a node.
   * @param {MouseEvent} event
   */
  const ignoreEndOfDrag = (event) => {
    const isFromPointer = event.detail > 0;
    if (isDragging && isFromPointer) event.stopPropagation();
  };
  canvas.addEventListener("click", ignoreEndOfDrag, { capture: true });
}

/**
 * Zooms as one finger moves from `before` to `now`, while the other stays still.
 * @param {Movable} viewport
 * @param {Point} still
 * @param {Point} before
 * @param {Point} now
 */
function pinch(viewport, still, before, now) {
  // Two fingers on one spot count as a pixel apart, so that nothing is divided by zero.
  const oldSpread = distance(before, still) || 1;
  const newSpread = distance(now, still) || 1;
  const middle = perAxis((axis) => (before[axis] + still[axis]) / 2);
  viewport.zoom(newSpread / oldSpread, middle);
}
