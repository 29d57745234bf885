// The page's state and its one history. It knows nothing of the screen or the engine.
import { settingsKey } from "./settings.js";

const MOST_UNDOS = 200;

/**
 * What Undo brings back: the reader's work, and where they stood.
 * @param {State} state
 * @returns {Moment}
 */
function momentOf({ settings, lastGood, aside, sheets, view, step, opened, selected }) {
  return { settings, lastGood, aside, sheets, view, step, opened, selected };
}

/** @type {(one: Moment, other: Moment) => boolean} */
function isSameWork(one, other) {
  const key = (/** @type {Moment} */ { settings, sheets }) =>
    settingsKey(settings) + JSON.stringify(sheets);
  return key(one) === key(other);
}

/** `state` and `history` are replaced and never changed, so a copy of either is a reference. */
export class Model {
  /** @type {UndoHistory} */
  history = { past: [], future: [] };
  #burst = "";

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * A change that loses nothing, such as a step or the language.
   * @param {Partial<State>} changes
   */
  go(changes) {
    this.state = { ...this.state, ...changes };
  }

  /**
   * A change to the reader's work. Consecutive ones with the same `burst` are undone as one.
   * @param {Partial<State>} changes
   */
  edit(changes, burst = "") {
    const before = momentOf(this.state);
    this.go(changes);
    if (isSameWork(before, this.state)) return;
    const continues = burst !== "" && burst === this.#burst;
    const past = continues ? this.history.past : [...this.history.past, before].slice(-MOST_UNDOS);
    const hasCancelledItself = continues && isSameWork(past[past.length - 1], this.state);
    this.history = { past: hasCancelledItself ? past.slice(0, -1) : past, future: [] };
    this.#burst = hasCancelledItself ? "" : burst;
  }

  undo() {
    const { past, future } = this.history;
    this.#travel(past.at(-1), {
      past: past.slice(0, -1),
      future: [...future, momentOf(this.state)],
    });
  }

  redo() {
    const { past, future } = this.history;
    this.#travel(future.at(-1), {
      past: [...past, momentOf(this.state)],
      future: future.slice(0, -1),
    });
  }

  /**
   * @param {Moment | undefined} moment
   * @param {UndoHistory} history
   */
  #travel(moment, history) {
    if (!moment) return;
    this.go(moment);
    this.history = history;
    this.#burst = "";
  }
}
