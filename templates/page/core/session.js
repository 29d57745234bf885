/** @import { Model } from "./model.js" */
import { settingsKey } from "./settings.js";

/** Keeps the model in the tab, so that it outlasts a reload. */
export class Session {
  #stateKey;
  #historyKey;
  /** @type {UndoHistory | null} */
  #keptHistory = null;

  /** @param {Settings} exported A file that is exported again with other settings starts afresh. */
  constructor(exported) {
    this.#stateKey = `minimax-viz 1 ${location.pathname} ${hashOf(settingsKey(exported))}`;
    this.#historyKey = `${this.#stateKey} history`;
  }

  /**
   * Loads what was kept into the model, and gives the addresses that stood for it.
   * @param {Model} model
   * @returns {string[]}
   */
  restore(model) {
    try {
      const { state, addresses } = JSON.parse(sessionStorage.getItem(this.#stateKey) ?? "");
      model.go(state);
      const history = sessionStorage.getItem(this.#historyKey);
      if (history) model.history = JSON.parse(history);
      return addresses;
    } catch {
      // Nothing was kept, or this is a sandboxed frame that has no storage.
      return [];
    }
  }

  /**
   * @param {Model} model
   * @param {string[]} addresses
   */
  keep({ state, history }, addresses) {
    const present = JSON.stringify({ state, addresses });
    const isStored = store(this.#stateKey, present);
    if (isStored && history === this.#keptHistory) return;
    this.#keptHistory = history;

    // Where storage is short, the history is halved until it fits beside the state.
    let mostMoments = history.past.length + history.future.length;
    while (true) {
      const past = lastOf(history.past, mostMoments);
      const future = lastOf(history.future, mostMoments);
      const text = JSON.stringify({ past, future });
      const bothFit = store(this.#historyKey, text) && store(this.#stateKey, present);
      if (bothFit || mostMoments === 0) return;
      mostMoments = Math.floor(mostMoments / 2);
    }
  }
}

/**
 * The usual polynomial hash of a text, in 32 bits.
 * @param {string} text
 */
function hashOf(text) {
  const multiplier = 31;
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, multiplier) + character.charCodeAt(0)) | 0;
  return hash;
}

/**
 * @param {Moment[]} moments
 * @param {number} count
 */
function lastOf(moments, count) {
  return moments.slice(Math.max(0, moments.length - count));
}

/**
 * Stores a text in the tab, and says whether that worked.
 * @param {string} key
 * @param {string} text
 */
function store(key, text) {
  try {
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
