// Helpers for plain data.

/**
 * The index of the last item whose key is at most `target`, by binary search in a sorted list.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} key
 * @param {number} target
 */
export function lastAtMost(items, key, target) {
  let low = 0;
  let high = items.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (key(items[middle]) <= target) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * @template State
 * @param {Changes<State>} changes
 * @param {number} step
 */
export function stateAt(changes, step) {
  const index = lastAtMost(changes, ([firstStep]) => firstStep, step);
  const [, state] = changes[index];
  return state;
}

/**
 * Whether two values hold the same data, with their keys in the same order.
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSameData(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
