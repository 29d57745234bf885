/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { find } from "../dom.js";
import { vertexButton } from "./vertex-button.js";

/**
 * Lets a student mark the vertices of a layer. The marks are the guided exercise's answer, so it
 * is guided.js that has them judged.
 * @param {App} app
 * @param {Viewport} viewport
 */
export function connectMarking(app, viewport) {
  const layer = find("#marks");
  /** @type {Drawing | null} */
  let builtFor = null;

  app.listen(() => {
    const { settings, view, step } = app.shown;
    const isAsking = settings.graph && view === "guided" && step < app.drawing.lastStep;
    const drawing = isAsking ? app.drawing : null;
    if (drawing !== builtFor) {
      const button = (/** @type {DrawnNode} */ node) =>
        vertexButton(node, viewport, () => toggle(app, String(node.id)));
      layer.replaceChildren(...(drawing?.nodes.map(button) ?? []));
      builtFor = drawing;
    }
    const marked = marksOf(app);
    for (const button of layer.querySelectorAll("button")) {
      button.ariaPressed = String(marked.includes(button.value));
    }
  });
}

/** @param {App} app */
function marksOf(app) {
  return app.sheet.guided.guess.split(",").filter(Boolean);
}

/**
 * @param {App} app
 * @param {string} id
 */
function toggle(app, id) {
  const marked = marksOf(app);
  const toggled = marked.includes(id) ? marked.filter((other) => other !== id) : [...marked, id];
  app.edit(app.withSheet({ guided: { ...app.sheet.guided, guess: toggled.join() } }));
}
