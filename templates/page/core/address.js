/** WebKit refuses more than 100 writes of the address in this many milliseconds. */
const PERIOD = 30_000;
const WRITES_AT_ONCE = 55;
const SLOW_PACE = 750;

/** Writes the address, more slowly during a burst. */
export class Address {
  /** @type {number[]} */
  #recent = [];
  #timer = 0;

  /** @param {string} hash */
  write(hash) {
    this.cancel();
    const now = performance.now();
    this.#recent = this.#recent.filter((time) => now - time < PERIOD);
    const wait =
      this.#recent.length < WRITES_AT_ONCE ? 0 : (this.#recent.at(-1) ?? 0) + SLOW_PACE - now;
    if (wait > 0) {
      this.#timer = setTimeout(() => this.write(hash), wait);
    } else if (hash !== location.hash) {
      this.#recent.push(now);
      try {
        history.replaceState(null, "", hash);
      } catch {
        // A sandboxed frame may refuse, and works without an address.
      }
    }
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
