/** @import { App } from "./app.js" */
/** @import { Editor } from "./editor.js" */
import { find, make, placeAt } from "./dom.js";

const PANEL_BOARD = { width: 300, height: 190 };

/**
 * Playing a move on a game's board: the large one in the panel, or the root's own.
 * @param {App} app
 * @param {Editor} editor
 */
export function connectPlay(app, editor) {
  /** @type {(board: PlayBoard, x: number, y: number, scale: number) => HTMLElement[]} */
  const cells = (board, x, y, scale) =>
    board.moves.map(({ area: [left, top, width, height], label, position }) => {
      // The board of the game just left stays up until the next is drawn.
      const onclick = () => app.settings.game === app.state.settings.game && editor.apply({ position });
      const button = make("button", {
        type: "button",
        className: "cell",
        ariaLabel: `${app.word("play-move")} ${label}`,
        onclick,
      });
      return placeAt(button, [x + left * scale, y + top * scale, width * scale, height * scale]);
    });

  app.listeners.push(() => {
    const { board, drawing } = app.drawn;
    if (app.state.view !== "edit" || !board) return find("#board").replaceChildren();
    const [left, , width, height] = board.area;
    const scale = Math.min(PANEL_BOARD.width / width, PANEL_BOARD.height / height, 3);
    const panel = find("#board");
    const hadFocus = panel.contains(document.activeElement);
    panel.style.width = `${width * scale}px`;
    panel.innerHTML = `<svg class="tree" viewBox="${board.area.join(" ")}" stroke-linecap="round" aria-hidden="true">${board.svg}</svg>`;
    panel.append(...cells(board, -left * scale, 0, scale));
    if (hadFocus) panel.querySelector("button")?.focus();
    const [x, y] = drawing.nodes[0].origin;
    const onRoot = app.state.settings.focus ? [] : cells(board, x / 10, y / 10, 1);
    // The panel has the same moves for the keyboard.
    for (const cell of onRoot) Object.assign(cell, { tabIndex: -1, ariaHidden: "true" });
    find("#overlay").replaceChildren(...onRoot);
  });
}
