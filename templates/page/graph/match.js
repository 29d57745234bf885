/** @import { App } from "../core/app.js" */
/** @import { Viewport } from "../watch/viewport.js" */
import { nodeOf } from "../core/nodes.js";
import { isSameSearch } from "../core/settings.js";
import { find, make, onClick, onSingleClick, placeAt, setText } from "../dom.js";
import { vertexButton } from "./vertex-button.js";

/** @typedef {{id: number, name: string}} Vertex */

/**
 * @typedef {object} Turn
 * @property {string} status
 * @property {Vertex[]} moves The reader's moves, if it is their turn.
 * @property {Vertex | null} reply The strategy's move, if it is its turn.
 */

/**
 * A game so far, and what the engine says of it once it has answered.
 * @typedef {{trail: Vertex[], isReaderFirst: boolean, turn?: Turn | null}} Game
 */

/** The strategy waits this many milliseconds before it moves, so that the reader can follow. */
const THINKING_TIME = 600;

/** The trail that is spelt out keeps to this many of its last vertices. */
const LONGEST_TRAIL = 12;

/** A game on the graph, between the reader and the strategy. The engine plays, and referees. */
export class Match {
  #app;
  #viewport;
  /** @type {HTMLSelectElement} */
  #from = find("#match-from");
  /** @type {Game | null} */
  #game = null;
  /** @type {Drawing | null} */
  #shownDrawing = null;

  /**
   * @param {App} app
   * @param {Viewport} viewport
   */
  constructor(app, viewport) {
    this.#app = app;
    this.#viewport = viewport;
  }

  connect() {
    const app = this.#app;
    onSingleClick("#play-first", () => this.#start(true));
    onSingleClick("#play-second", () => this.#start(false));
    onClick("#stop-playing", () => this.#stop());
    app.listen((previous) => {
      const { settings, view, lang } = app.shown;
      const isOtherSearch = !isSameSearch(settings, previous.settings);
      if (this.#game && (isOtherSearch || view !== "watch")) this.#stop();
      if (!settings.graph || app.drawing === this.#shownDrawing) return;
      this.#shownDrawing = app.drawing;
      this.#showStarts(isOtherSearch);
      if (this.#game && lang !== previous.lang) this.#advance({ ...this.#game });
      else this.#show();
    });
  }

  /** @param {boolean} isOtherSearch */
  #showStarts(isOtherSearch) {
    const app = this.#app;
    const { nodes, steps } = app.drawing;
    const earlier = nodeOf(app.drawing, Number.parseInt(this.#from.value, 10));
    const [start] = steps[0].named ?? [];
    const chosen = earlier && !isOtherSearch ? earlier.id : start;
    this.#from.replaceChildren(...nodes.map(({ id, name }) => new Option(name, String(id))));
    this.#from.value = String(chosen);

    const isImpartial = !app.drawing.listing.attractor.some(([role]) => role === "head");
    setText("#play-first", isImpartial ? app.word("play-first") : app.word("play-max"));
    setText("#play-second", isImpartial ? app.word("play-second") : app.word("play-min"));
  }

  /** @param {boolean} isReaderFirst */
  #start(isReaderFirst) {
    const app = this.#app;
    const start = this.#game?.trail[0] ?? nodeOf(app.drawing, Number(this.#from.value));
    if (!start) return;
    // The solution would give the moves away. The reader can still step to it.
    app.go({ step: 0 });
    this.#advance({ trail: [start], isReaderFirst });
  }

  #stop() {
    this.#game = null;
    this.#show();
  }

  /**
   * @param {Game} game
   * @param {Vertex} next
   */
  #move(game, next) {
    if (game !== this.#game) return;
    this.#advance({ trail: [...game.trail, next], isReaderFirst: game.isReaderFirst });
  }

  /** @param {Game} game */
  async #advance(game) {
    const app = this.#app;
    this.#game = game;
    const trail = game.trail.map(({ id }) => id);
    game.turn = await app.ask({ turn: { trail, isReaderFirst: game.isReaderFirst } });
    if (game !== this.#game) return;

    // A large graph is drawn again from the vertex that the game has reached.
    const present = trail[trail.length - 1];
    const drawn = nodeOf(app.drawing, present);
    if (!drawn || drawn.folded) await app.go({ opened: [[present]] });
    if (game !== this.#game) return;
    this.#show();
    const reply = game.turn?.reply;
    if (reply) setTimeout(() => this.#move(game, reply), THINKING_TIME);
  }

  #show() {
    const game = this.#game;
    find("#match-start").hidden = game !== null;
    find("#stop-playing").hidden = game === null;
    setText("#match-status", game?.turn?.status ?? "");
    const names = game?.trail.map(({ name }) => name) ?? [];
    if (names.length > LONGEST_TRAIL) names.splice(0, names.length - LONGEST_TRAIL, "…");
    setText("#match-trail", names.join(" → "));
    this.#showOnPanel(game);
    this.#showOnDrawing(game);
  }

  /** @param {Game | null} game */
  #showOnPanel(game) {
    const panel = find("#match-moves");
    const hadFocus = find("#match").contains(document.activeElement);
    const buttons = (game?.turn?.moves ?? []).map((next) => {
      const button = make("button", { type: "button" }, next.name);
      if (game) onSingleClick(button, () => this.#move(game, next));
      return button;
    });
    panel.replaceChildren(...buttons);
    if (hadFocus && game) (buttons[0] ?? find("#match-status")).focus({ preventScroll: true });
  }

  /** @param {Game | null} game */
  #showOnDrawing(game) {
    const { drawing } = this.#app;
    const present = nodeOf(drawing, game?.trail.at(-1)?.id);
    if (!game || !present) return find("#moves").replaceChildren();
    /** @type {HTMLElement[]} */
    const controls = [placeAt(make("div", { id: "token" }), present.shape)];
    const boxes = [present.extent];
    for (const next of game.turn?.moves ?? []) {
      const node = nodeOf(drawing, next.id);
      if (!node) continue;
      const button = vertexButton(node, this.#viewport, () => this.#move(game, next));
      // The panel has the same moves for the keyboard.
      Object.assign(button, { tabIndex: -1, ariaHidden: "true" });
      controls.push(button);
      boxes.push(node.extent);
    }
    find("#moves").replaceChildren(...controls);
    this.#viewport.follow(boxes, "glide");
  }
}
