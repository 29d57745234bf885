/** @import { Model } from "./model.js" */
import { settingsKey } from "./settings.js";

/** Keeps the model in the tab, so that it outlasts a reload. A sandboxed frame may have no storage. */
export class Session {
  #name;
  /** @type {UndoHistory | null} */
  #keptHistory = null;

  /** @param {Settings} exported A file that is exported again with other settings starts afresh. */
  constructor(exported) {
    let digest = 0;
    for (const character of settingsKey(exported))
      digest = (Math.imul(digest, 31) + character.charCodeAt(0)) | 0;
    this.#name = `minimax-viz 1 ${location.pathname} ${digest}`;
  }

  /**
   * Loads what was kept into the model, and gives the addresses that stood for it.
   * @param {Model} model
   * @returns {string[]}
   */
  restore(model) {
    try {
      const { state, addresses } = JSON.parse(sessionStorage.getItem(this.#name) ?? "");
      model.go(state);
      model.history =
        JSON.parse(sessionStorage.getItem(`${this.#name} history`) ?? "null") ?? model.history;
      return addresses;
    } catch {
      return [];
    }
  }

  /**
   * @param {Model} model
   * @param {string[]} addresses
   */
  keep({ state, history }, addresses) {
    const present = JSON.stringify({ state, addresses });
    const hadRoom = this.#store(this.#name, present);
    if (hadRoom && history === this.#keptHistory) return;
    this.#keptHistory = history;
    // Where storage is short, the oldest work gives way.
    for (let most = history.past.length + history.future.length; ; most >>= 1) {
      const latest = (/** @type {Moment[]} */ moments) =>
        moments.slice(Math.max(0, moments.length - most));
      const text = JSON.stringify({ past: latest(history.past), future: latest(history.future) });
      if (
        (this.#store(`${this.#name} history`, text) && this.#store(this.#name, present)) ||
        most === 0
      )
        return;
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #store(name, text) {
    try {
      sessionStorage.setItem(name, text);
      return true;
    } catch {
      return false;
    }
  }
}
