/** @import { App } from "./app.js" */
/** @import { Editor } from "./editor.js" */
import { clickedNode } from "./canvas.js";
import { find, make, onClick, placeAt } from "./dom.js";

/**
 * Editing a written tree on its drawing. The engine makes each change, and gives back the new text.
 * @param {App} app
 * @param {Editor} editor
 */
export function connectNodeTools(app, editor) {
  /** @type {HTMLSelectElement} */
  const list = find("#selected");
  /** @type {HTMLInputElement} */
  const value = find("#node-value");
  let selected = 0;
  let listed = "";
  /** Each change starts from the text that the last one gave. */
  let queue = Promise.resolve();

  const show = () => {
    const { drawing, state } = app;
    find("#node-tools").hidden = Boolean(state.settings.game);
    if (state.view !== "edit" || state.settings.game) return;
    const node = drawing.nodes.find(({ id }) => id === selected) ?? drawing.nodes[0];
    const names = JSON.stringify(drawing.nodes, ["id", "name"]);
    if (names !== listed) list.replaceChildren(...drawing.nodes.map(({ id, name }) => new Option(name, String(id))));
    [listed, selected, list.value] = [names, node.id, String(node.id)];
    if (document.activeElement !== value) value.value = node.written ?? "";
    find("#value-label").textContent = app.word(node.isLeaf ? "value" : "estimate");
    for (const id of ["#remove", "#move-left", "#move-right"]) find(id).ariaDisabled = String(node.parent === null);
    // The drawing is of an older text, and changing it would throw away what has been typed since.
    find("#node-tools").inert = app.draft !== null && app.draft.settings.tree !== state.settings.tree;
    find("#overlay").replaceChildren(placeAt(make("div", { className: "selection" }), node.shape));
  };
  const select = (/** @type {number} */ id) => {
    selected = id;
    value.blur();
    show();
  };
  /** @param {string | object} change */
  const edit = (change, isStillTyping = false) => {
    const node = selected;
    queue = queue.then(async () => {
      /** @type {Reply<[text: string, selected: number]>} */
      const { ok, fault } = await app.consult({ edit: { node, change } });
      if (fault && !isStillTyping) app.notify("", fault);
      if (!ok || ok[0] === app.settings.tree) return;
      if (selected === node) selected = ok[1];
      await editor.apply({ tree: ok[0] }, isStillTyping ? `value of ${node}` : "");
    });
  };

  app.listeners.push(show);
  list.addEventListener("change", () => select(Number(list.value)));
  value.addEventListener("input", () => edit({ value: value.value }, true));
  value.addEventListener("change", () => edit({ value: value.value }));
  for (const change of ["add-child", "remove", "move-left", "move-right"]) {
    onClick(`#${change}`, () => find(`#${change}`).ariaDisabled !== "true" && edit(change));
  }
  find("#world").addEventListener("click", (event) => {
    const node = clickedNode(app, event);
    if (!node || app.state.view !== "edit") return;
    select(node.id);
    if (node.isLeaf) {
      value.focus({ preventScroll: true });
      value.select();
    }
  });
}
