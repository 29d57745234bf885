/** @import { App } from "../core/app.js" */
import { searchKey } from "../core/settings.js";
import { find, make, placeAt, setText } from "../dom.js";
import { searchAnew } from "./editor.js";

const PANEL_BOARD = { width: 300, height: 190 };

/**
 * Playing a move on a game's board: the large one in the panel, or the root's own.
 * The board needs no search, so it is up to date while one runs, and a second move follows the first.
 * @param {App} app
 */
export function connectPlay(app) {
  /** @type {{key: string, board: Promise<PlayBoard | null | undefined>} | null} */
  let asked = null;
  /** @type {{board: PlayBoard, settings: Settings} | null} */
  let onPanel = null;
  let moves = Promise.resolve();

  const presentBoard = () => {
    const { settings, lang } = app.state;
    const key = searchKey(settings) + lang;
    if (asked?.key === key) return asked.board;
    /** @type {Promise<Reply<PlayBoard | null>>} */
    const reply = app.engine.ask({ ...app.shown, settings, lang, task: "board" });
    asked = { key, board: reply.then(({ ok }) => ok) };
    asked.board.then((board) => {
      if (asked?.key !== key) return;
      onPanel = board ? { board, settings } : null;
      showPanel();
      showOnRoot();
    });
    return asked.board;
  };
  /** @type {(game: string, label: string) => void} */
  const play = (game, label) => {
    moves = moves.then(async () => {
      if (app.state.settings.game !== game) return;
      const move = (await presentBoard())?.moves.find((move) => move.label === label);
      if (move) searchAnew(app, { ...app.state.settings, position: move.position });
    });
  };
  /** @type {(x: number, y: number, scale: number) => HTMLElement[]} */
  const cells = (x, y, scale) =>
    (onPanel?.board.moves ?? []).map(({ area: [left, top, width, height], label }) => {
      const game = onPanel?.settings.game ?? "";
      const ariaLabel = `${app.word("play-move")} ${label}`;
      const button = make("button", {
        type: "button",
        className: "cell",
        ariaLabel,
        onclick: () => play(game, label),
      });
      return placeAt(button, [x + left * scale, y + top * scale, width * scale, height * scale]);
    });

  const showPanel = () => {
    const panel = find("#board");
    setText("#turn", onPanel?.board.status ?? "");
    find("#turn").classList.toggle("over", onPanel?.board.moves.length === 0);
    if (!onPanel) return panel.replaceChildren();
    const { area, svg } = onPanel.board;
    const scale = Math.min(PANEL_BOARD.width / area[2], PANEL_BOARD.height / area[3], 3);
    const focused = panel.contains(document.activeElement)
      ? document.activeElement?.ariaLabel
      : undefined;
    panel.style.width = `${area[2] * scale}px`;
    panel.innerHTML = `<svg class="tree" viewBox="${area.join(" ")}" stroke-linecap="round" aria-hidden="true">${svg}</svg>`;
    const buttons = cells(-area[0] * scale, -area[1] * scale, scale);
    panel.append(...buttons);
    if (focused) (buttons.find(({ ariaLabel }) => ariaLabel === focused) ?? buttons[0])?.focus();
  };
  const showOnRoot = () => {
    const { view, settings } = app.shown;
    const { board } = app.drawing.nodes[0];
    const isPlayable =
      view === "edit" && board && settings.game === onPanel?.settings.game && !settings.focus;
    const area = onPanel?.board.area ?? [0, 0, 1, 1];
    const scale = board ? board[2] / area[2] : 1;
    const onRoot = isPlayable
      ? cells(board[0] - area[0] * scale, board[1] - area[1] * scale, scale)
      : [];
    // The panel has the same moves for the keyboard.
    for (const cell of onRoot) Object.assign(cell, { tabIndex: -1, ariaHidden: "true" });
    find("#cells").replaceChildren(...onRoot);
  };

  app.listeners.push(() => {
    if (app.state.view === "edit" && app.state.settings.game) presentBoard();
    if (!app.isBusy) showOnRoot();
  });
}
