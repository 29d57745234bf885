import { find } from "./dom.js";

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
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;
  #listener;

  /** @param {{progress(calls: number): void, blocked(): void, crashed(): Fault}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * A replaceable question gives way to the next replaceable one, so that typing never builds a backlog.
   * @template T
   * @param {Question} question
   * @returns {Promise<Reply<T>>}
   */
  ask(question, replaceable = false) {
    if (replaceable) {
      for (const job of this.#waiting) if (job.replaceable) job.resolve({ dropped: true });
      this.#waiting = this.#waiting.filter((job) => !job.replaceable);
    }
    return new Promise((resolve) => {
      this.#waiting.push({ question, replaceable, resolve });
      this.start();
    });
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

  #next() {
    if (!this.#isReady || this.#running) return;
    this.#running = this.#waiting.shift() ?? null;
    if (this.#running) this.#worker?.postMessage(this.#running.question);
  }

  /** @param {{ready?: true, calls?: number, reply?: Reply<never>, crashed?: true}} message */
  #receive({ ready, calls, reply, crashed }) {
    if (crashed && !this.#isReady) {
      this.#listener.blocked();
      this.#stop();
      for (const job of this.#waiting.splice(0)) job.resolve({ dropped: true });
    } else if (crashed) {
      this.#abandon({ fault: this.#listener.crashed() });
    } else if (calls && this.#isOvertaken()) {
      this.#abandon({ dropped: true });
    } else if (calls) {
      this.#listener.progress(calls);
    } else {
      if (ready) this.#isReady = true;
      if (reply) this.#running?.resolve(reply);
      this.#running = null;
      this.#next();
    }
  }

  /** Whether the running search is one that nobody wants any more. */
  #isOvertaken() {
    const search = JSON.stringify(this.#running?.question.settings);
    const wantsAnother = (/** @type {Job} */ job) =>
      job.replaceable && JSON.stringify(job.question.settings) !== search;
    return this.#running?.replaceable && this.#waiting.some(wantsAnother);
  }

  /** @param {Reply<never>} reply */
  #abandon(reply) {
    this.#running?.resolve(reply);
    this.#stop();
    if (this.#waiting.length > 0) this.start();
  }

  #stop() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    [this.#worker, this.#running, this.#isReady] = [null, null, false];
  }
}
