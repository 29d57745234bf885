// Finds nodes in a drawing.

/**
 * @param {Drawing} drawing
 * @param {number | null | undefined} id
 */
export function nodeOf({ nodes }, id) {
  return nodes.find((node) => node.id === id);
}

/**
 * @param {Drawing} drawing
 * @param {DrawnNode} node
 */
export function childrenOf({ nodes }, node) {
  return nodes.filter(({ parent }) => parent === node.id);
}
