import { find } from "../dom.js";
import { searchKey } from "./settings.js";

/** @typedef {{question: Question, replaceable: boolean, resolve: (reply: Reply<never>) => void}} Job */

/** Whether the page has an engine, and the browser will compile one. */
export function mayHaveEngine() {
  try {
    const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
    return Boolean(document.getElementById("engine") && new WebAssembly.Module(emptyModule));
  } catch {
    return false;
  }
}

/** The Rust library in a worker, answering one question at a time. */
export class Engine {
  /**
   * Told the calls made so far by the search under way, and `null` once nothing is left to answer.
   * @type {(calls: number | null) => void}
   */
  onProgress = () => {};
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;
  /** @type {Settings} */
  #wanted = {};
  #onBlocked;

  /** @param {() => void} onBlocked Called if the browser will not run it. */
  constructor(onBlocked) {
    this.#onBlocked = onBlocked;
  }

  /**
   * A replaceable question gives way to the next replaceable one, so that typing never builds a backlog.
   * @template T
   * @param {Question} question
   * @returns {Promise<Reply<T>>}
   */
  ask(question, replaceable = false) {
    if (replaceable) {
      this.want(question.settings);
      for (const job of this.#waiting) if (job.replaceable) job.resolve({ dropped: true });
      this.#waiting = this.#waiting.filter((job) => !job.replaceable);
    }
    return new Promise((resolve) => {
      if (!this.#running) this.onProgress(0);
      this.#waiting.push({ question, replaceable, resolve });
      this.start();
    });
  }

  /**
   * A long replaceable search with any other settings is given up.
   * @param {Settings} settings
   */
  want(settings) {
    this.#wanted = settings;
  }

  start() {
    if (this.#worker) return this.#next();
    try {
      const script = new Blob([find("#worker").textContent ?? ""], { type: "text/javascript" });
      this.#worker = new Worker(URL.createObjectURL(script));
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = () => this.#receive({ crashed: true });
      this.#worker.postMessage(find("#engine").textContent);
    } catch {
      this.#receive({ crashed: true });
    }
  }

  /** Gives up every question, at the reader's wish. */
  stop() {
    /** @type {Reply<never>} */
    const reply = { fault: { kind: "stopped", word: "stopped" } };
    for (const job of this.#waiting.splice(0)) job.resolve(reply);
    this.#abandon(reply);
  }

  #next() {
    if (!this.#isReady || this.#running) return;
    this.#running = this.#waiting.shift() ?? null;
    if (this.#running) this.#worker?.postMessage(this.#running.question);
    else this.onProgress(null);
  }

  /** @param {{ready?: true, calls?: number, reply?: Reply<never>, crashed?: true}} message */
  #receive({ ready, calls, reply, crashed }) {
    const running = this.#running;
    if (crashed && !this.#isReady) {
      for (const job of this.#waiting.splice(0)) job.resolve({ dropped: true });
      this.#abandon({ dropped: true });
      this.#onBlocked();
    } else if (crashed) {
      this.#abandon({ fault: { kind: "limit", word: "engine-failed" } });
    } else if (
      calls &&
      running?.replaceable &&
      searchKey(running.question.settings) !== searchKey(this.#wanted)
    ) {
      this.#abandon({ dropped: true });
    } else if (calls) {
      this.onProgress(calls);
    } else {
      if (ready) this.#isReady = true;
      if (reply) running?.resolve(reply);
      this.#running = null;
      this.#next();
    }
  }

  /**
   * A busy worker hears nothing, so it is replaced.
   * @param {Reply<never>} reply
   */
  #abandon(reply) {
    this.#running?.resolve(reply);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    [this.#worker, this.#running, this.#isReady] = [null, null, false];
    if (this.#waiting.length > 0) this.start();
    else this.onProgress(null);
  }
}
