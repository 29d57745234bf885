// Boxes and points, taken one axis at a time so that no formula is written twice.

/** @type {Axis[]} */
const AXES = ["x", "y"];

/**
 * Makes a point by working out each of its coordinates in the same way.
 * @param {(axis: Axis) => number} coordinate
 * @returns {Point}
 */
export function perAxis(coordinate) {
  return { x: coordinate("x"), y: coordinate("y") };
}

/**
 * @param {Box} box
 * @param {Axis} axis
 */
export function startOf([left, top], axis) {
  return axis === "x" ? left : top;
}

/**
 * @param {Box} box
 * @param {Axis} axis
 */
export function lengthOf([, , width, height], axis) {
  return axis === "x" ? width : height;
}

/**
 * @param {Box} box
 * @param {Axis} axis
 */
export function endOf(box, axis) {
  return startOf(box, axis) + lengthOf(box, axis);
}

/**
 * @param {Box} box
 * @param {Axis} axis
 */
export function centreOf(box, axis) {
  return startOf(box, axis) + lengthOf(box, axis) / 2;
}

/**
 * The smallest box that holds both.
 * @param {Box} one
 * @param {Box} other
 * @returns {Box}
 */
export function union(one, other) {
  const start = perAxis((axis) => Math.min(startOf(one, axis), startOf(other, axis)));
  const end = perAxis((axis) => Math.max(endOf(one, axis), endOf(other, axis)));
  return [start.x, start.y, end.x - start.x, end.y - start.y];
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function withMargin([left, top, width, height], margin) {
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
export function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export function contains(outer, inner) {
  return AXES.every(
    (axis) =>
      startOf(outer, axis) <= startOf(inner, axis) && endOf(inner, axis) <= endOf(outer, axis),
  );
}

/**
 * @param {Box} one
 * @param {Box} other
 */
export function overlap(one, other) {
  return AXES.every(
    (axis) => startOf(one, axis) < endOf(other, axis) && startOf(other, axis) < endOf(one, axis),
  );
}
