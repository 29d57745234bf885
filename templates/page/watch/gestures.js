import { find } from "../dom.js";

/** A pointer that moves less than this is a click. */
const DRAG_THRESHOLD = 5;

/**
 * Where a pointer is on the canvas.
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointOf(event) {
  const { left, top } = find("#canvas").getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/**
 * Dragging, pinching and the wheel.
 * @param {{pan(right: number, down: number): void, zoom(factor: number, about: Point): void}} viewport
 */
export function connectGestures(viewport) {
  const canvas = find("#canvas");
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let isDragging = false;

  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    viewport.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
  canvas.addEventListener("pointerdown", (event) => {
    if (pointers.size === 0) isDragging = false;
    const isControl =
      event.target instanceof Element && event.target.closest("input, .zoom, #progress");
    if (event.button === 0 && !isControl) pointers.set(event.pointerId, pointOf(event));
  });
  addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pointOf(event);
    isDragging ||= Math.hypot(now.x - before.x, now.y - before.y) > DRAG_THRESHOLD;
    if (!isDragging) return;
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) {
      const spread = (/** @type {Point} */ point) =>
        Math.hypot(point.x - other.x, point.y - other.y) || 1;
      viewport.zoom(spread(now) / spread(before), {
        x: (before.x + other.x) / 2,
        y: (before.y + other.y) / 2,
      });
    }
    viewport.pan((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    addEventListener(type, (event) => pointers.delete(event.pointerId));
  // The click that ends a drag must not also choose a node.
  canvas.addEventListener(
    "click",
    (event) => isDragging && event.detail > 0 && event.stopPropagation(),
    true,
  );
}
