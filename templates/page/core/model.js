// The page's state and its one history. It knows nothing of the screen or the engine.
import { isSameData } from "../data.js";
import { settingsKey } from "./settings.js";

const MOST_UNDOS = 200;

/**
 * What Undo brings back: the reader's work, and where they stood.
 * @param {State} state
 * @returns {Moment}
 */
function momentOf({ settings, lastGood, aside, unused, sheets, view, step, opened, selected }) {
  return { settings, lastGood, aside, unused, sheets, view, step, opened, selected };
}

/**
 * Whether two moments hold the same work, wherever the reader stood in it.
 * @param {Moment} one
 * @param {Moment} other
 */
function isSameWork(one, other) {
  const isSameSettings = settingsKey(one.settings) === settingsKey(other.settings);
  return isSameSettings && isSameData(one.sheets, other.sheets);
}

/** `state` and `history` are replaced and never changed, so a reference serves as a snapshot. */
export class Model {
  /** @type {UndoHistory} */
  history = { past: [], future: [] };
  /** The burst that the latest edit belongs to. See typing.js. */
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

    const { past } = this.history;
    const continuesBurst = burst !== "" && burst === this.#burst;
    if (!continuesBurst) {
      this.history = { past: [...past, before].slice(-MOST_UNDOS), future: [] };
      this.#burst = burst;
    } else if (isSameWork(past[past.length - 1], this.state)) {
      // The burst has come back to where it began, so it leaves nothing to undo.
      this.history = { past: past.slice(0, -1), future: [] };
      this.#burst = "";
    } else {
      this.history = { past, future: [] };
    }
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
