/** @import { Viewport } from "../watch/viewport.js" */
import { make, onSingleClick, placeAt } from "../dom.js";

/**
 * A button that lies over a vertex. The view follows it when the keyboard reaches it.
 * @param {DrawnNode} node
 * @param {Viewport} viewport
 * @param {() => unknown} action
 */
export function vertexButton(node, viewport, action) {
  const button = make("button", { type: "button", value: String(node.id), ariaLabel: node.name });
  onSingleClick(button, action);
  button.addEventListener("focus", () => {
    if (button.matches(":focus-visible")) viewport.follow([node.extent], "glide");
  });
  return placeAt(button, node.shape);
}
