/** WebKit refuses more than 100 writes of the address in this many milliseconds. */
const PERIOD = 30_000;
/** How many writes in a period are made without waiting. */
const WRITES_AT_ONCE = 55;
/** The milliseconds between the writes after those. */
const SLOW_PACE = 750;

/** Writes the page's address, and slows down when it is asked to very often. */
export class Address {
  /** @type {number[]} */
  #recentWriteTimes = [];
  #timer = 0;

  /** @param {string} hash */
  write(hash) {
    this.cancel();
    const now = performance.now();
    this.#recentWriteTimes = this.#recentWriteTimes.filter((time) => now - time < PERIOD);

    const wait = this.#nextAllowedTime() - now;
    if (wait > 0) {
      this.#timer = setTimeout(() => this.write(hash), wait);
      return;
    }
    if (hash === location.hash) return;

    this.#recentWriteTimes.push(now);
    try {
      history.replaceState(null, "", hash);
    } catch {
      // A sandboxed frame may refuse, and works without an address.
    }
  }

  /**
   * Leaves this address in the browser's history, so that Back returns to it after later writes.
   * @param {string} hash
   */
  leave(hash) {
    this.cancel();
    this.#recentWriteTimes.push(performance.now(), performance.now());
    try {
      history.replaceState(null, "", hash);
      history.pushState(null, "", hash);
    } catch {
      // A sandboxed frame may refuse, and has the page's own button.
    }
  }

  /** Drops the write that is waiting, if there is one. */
  cancel() {
    clearTimeout(this.#timer);
  }

  #nextAllowedTime() {
    const times = this.#recentWriteTimes;
    return times.length < WRITES_AT_ONCE ? 0 : times[times.length - 1] + SLOW_PACE;
  }
}
