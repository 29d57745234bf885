/** @import { App } from "../core/app.js" */
import { searchKey } from "../core/settings.js";
import { find, make, onSingleClick, placeAt, setText } from "../dom.js";
import { searchAnew } from "./editor.js";

/** @typedef {{game: string, board: PlayBoard}} GameBoard */

/** The most that the panel's board may take, in pixels, and the most that it is enlarged. */
const PANEL_BOARD = { width: 300, height: 190, scale: 3 };

/**
 * Plays a move on a game's board: the large one in the panel, or the root's own. The board needs no
 * search, so it is up to date while one runs, and a second move follows the first.
 */
export class Play {
  #app;
  /**
   * The board that the engine was last asked for.
   * @type {{key: string, board: Promise<PlayBoard | null | undefined>} | null}
   */
  #asked = null;
  /** @type {GameBoard | null} */
  #onPanel = null;
  /** Moves are played in the order that they were clicked. */
  #queue = Promise.resolve();
  /**
   * For each game and position that was reached by playing, the position where that play began.
   * @type {Map<string, string>}
   */
  #beginnings = new Map();

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  connect() {
    const app = this.#app;
    onSingleClick("#new-game", () => this.#startNewGame());
    app.listen(() => {
      if (app.state.view === "edit" && app.state.settings.game) this.#presentBoard();
      if (!app.isBusy) this.#showOnRoot();
    });
  }

  /** The board of the present position. It is asked for once, and shown when it comes. */
  #presentBoard() {
    const { state, shown, engine } = this.#app;
    const { settings, lang } = state;
    const key = searchKey(settings) + lang;
    if (this.#asked?.key === key) return this.#asked.board;

    /** @type {Promise<Reply<PlayBoard | null>>} */
    const reply = engine.ask({ ...shown, settings, lang, task: "board" });
    this.#asked = { key, board: reply.then(({ ok }) => ok) };
    this.#asked.board.then((board) => {
      if (this.#asked?.key !== key) return;
      this.#onPanel = board ? { game: settings.game, board } : null;
      this.#showOnPanel();
      this.#showOnRoot();
    });
    return this.#asked.board;
  }

  /**
   * @param {string} game
   * @param {string} label
   */
  #play(game, label) {
    const app = this.#app;
    this.#queue = this.#queue.then(async () => {
      if (app.state.settings.game !== game) return;
      const board = await this.#presentBoard();
      const move = board?.moves.find((move) => move.label === label);
      if (!move) return;

      const { position = "" } = app.state.settings;
      const beginning = this.#beginnings.get(`${game} ${position}`) ?? position;
      this.#beginnings.set(`${game} ${move.position}`, beginning);
      searchAnew(app, { ...app.state.settings, position: move.position });
    });
  }

  #startNewGame() {
    const app = this.#app;
    const { settings } = app.state;
    const { game } = settings;
    // The opening's depth comes too, since a search from the start may be too long without one.
    const opening = app.data.openings[game];
    const first = app.start.settings.game === game ? app.start.settings : opening;
    const beginning = this.#beginnings.get(`${game} ${settings.position}`) ?? first.position;
    const position = this.#onPanel?.board.startsAnywhere ? (beginning ?? "") : "";
    searchAnew(app, { ...opening, ...settings, position });
  }

  /**
   * A button for each move, to lie over a board that is drawn from this corner at this scale.
   * @param {GameBoard} gameBoard
   * @param {Point} corner
   * @param {number} scale
   */
  #moveButtons({ game, board }, corner, scale) {
    const [boardLeft, boardTop] = board.area;
    const x = corner.x - boardLeft * scale;
    const y = corner.y - boardTop * scale;

    const className = board.marksMoves ? "cell legal" : "cell";
    const buttons = [];
    for (const { area, label } of board.moves) {
      if (!area) continue;
      const ariaLabel = `${this.#app.word("play-move")} ${label}`;
      const button = this.#moveButton(game, label, { className, ariaLabel });
      const [left, top, width, height] = area;
      placeAt(button, [x + left * scale, y + top * scale, width * scale, height * scale]);
      buttons.push(button);
    }
    return buttons;
  }

  /**
   * A button with a word for each move that has no square, such as a pass.
   * @param {GameBoard} gameBoard
   */
  #wordButtons({ game, board }) {
    const squareless = board.moves.filter(({ area }) => !area);
    return squareless.map(({ label }) => {
      const textContent = this.#app.word(label) ?? label;
      return this.#moveButton(game, label, { className: "primary", textContent });
    });
  }

  /**
   * @param {string} game
   * @param {string} label
   * @param {Partial<HTMLButtonElement>} properties
   */
  #moveButton(game, label, properties) {
    const button = make("button", { type: "button", ...properties });
    onSingleClick(button, () => this.#play(game, label));
    return button;
  }

  #showOnPanel() {
    const panel = find("#board");
    const onPanel = this.#onPanel;
    setText("#turn", onPanel?.board.status ?? "");
    find("#turn").classList.toggle("over", onPanel?.board.moves.length === 0);
    if (!onPanel) return panel.replaceChildren();

    const focused = panel.contains(document.activeElement) ? document.activeElement : null;

    const { area, svg } = onPanel.board;
    const [, , width, height] = area;
    const scale = Math.min(
      PANEL_BOARD.width / width,
      PANEL_BOARD.height / height,
      PANEL_BOARD.scale,
    );
    const attributes = `viewBox="${area.join(" ")}" stroke-linecap="round" aria-hidden="true"`;
    panel.style.width = `${width * scale}px`;
    panel.innerHTML = `<svg class="tree" ${attributes}>${svg}</svg>`;
    const cells = this.#moveButtons(onPanel, { x: 0, y: 0 }, scale);
    const buttons = [...cells, ...this.#wordButtons(onPanel)];
    panel.append(...buttons);

    if (focused) {
      const sameMove = buttons.find((button) => button.ariaLabel === focused.ariaLabel);
      (sameMove ?? buttons[0])?.focus();
    }
  }

  #showOnRoot() {
    const { view, settings } = this.#app.shown;
    const rootBoard = this.#app.drawing.nodes[0].board;
    const onPanel = this.#onPanel;
    const isPlayable = view === "edit" && settings.game === onPanel?.game && !settings.focus;
    if (!isPlayable || !rootBoard || !onPanel) return find("#cells").replaceChildren();

    const [x, y, drawnWidth] = rootBoard;
    const [, , ownWidth] = onPanel.board.area;
    const buttons = this.#moveButtons(onPanel, { x, y }, drawnWidth / ownWidth);
    // The panel has the same moves for the keyboard.
    for (const button of buttons) {
      button.tabIndex = -1;
      button.ariaHidden = "true";
    }
    find("#cells").replaceChildren(...buttons);
  }
}
