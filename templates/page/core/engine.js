import { find } from "../dom.js";
import { isSameSearch } from "./settings.js";

/**
 * A question that has no reply yet.
 * @typedef {object} Job
 * @property {Question} question
 * @property {boolean} isReplaceable
 * @property {(reply: Reply<never>) => void} resolve
 */

/** @typedef {{ready?: true, calls?: number, reply?: Reply<never>, crashed?: true}} WorkerMessage */

/** The smallest WebAssembly module: the magic word `\0asm`, then version 1. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
/** @type {Reply<never>} */
const DROPPED = { dropped: true };
/** @type {Reply<never>} */
const STOPPED = { fault: { kind: "stopped", word: "stopped" } };
/** @type {Reply<never>} */
const CRASHED = { fault: { kind: "limit", word: "engine-failed" } };

/** Whether the page has an engine, and the browser will compile one. */
export function mayHaveEngine() {
  if (!document.getElementById("engine")) return false;
  try {
    new WebAssembly.Module(EMPTY_MODULE);
    return true;
  } catch {
    return false;
  }
}

/** The Rust library in a worker, answering one question at a time. */
export class Engine {
  /**
   * It is told how many calls the running search has made, and `null` once no question is left.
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

  /** @param {() => void} onBlocked It is called if the browser will not run the engine. */
  constructor(onBlocked) {
    this.#onBlocked = onBlocked;
  }

  /**
   * @template T
   * @param {Question} question
   * @returns {Promise<Reply<T>>}
   */
  ask(question) {
    return new Promise((resolve) => this.#enqueue({ question, isReplaceable: false, resolve }));
  }

  /**
   * Asks a question that gives way to the next replaceable one, so typing never builds a backlog.
   * @template T
   * @param {Question} question
   * @returns {Promise<Reply<T>>}
   */
  askReplaceable(question) {
    this.want(question.settings);
    for (const job of this.#waiting) {
      if (job.isReplaceable) job.resolve(DROPPED);
    }
    this.#waiting = this.#waiting.filter((job) => !job.isReplaceable);
    return new Promise((resolve) => this.#enqueue({ question, isReplaceable: true, resolve }));
  }

  /**
   * Says which settings matter now. A long replaceable search with any others is given up.
   * @param {Settings} settings
   */
  want(settings) {
    this.#wanted = settings;
  }

  /** Starts the worker, or else gives it the next question. */
  start() {
    if (this.#worker) return this.#runNext();
    try {
      const script = new Blob([find("#worker").textContent ?? ""], { type: "text/javascript" });
      this.#worker = new Worker(URL.createObjectURL(script));
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = () => this.#handleCrash();
      const log = document.getElementById("log")?.textContent;
      this.#worker.postMessage({ engine: find("#engine").textContent, log });
    } catch {
      this.#handleCrash();
    }
  }

  /** Gives up every question, at the reader's wish. */
  stop() {
    this.#dismissWaiting(STOPPED);
    this.#abandonRunning(STOPPED);
  }

  /** @param {Job} job */
  #enqueue(job) {
    if (!this.#running) this.onProgress(0);
    this.#waiting.push(job);
    this.start();
  }

  #runNext() {
    if (!this.#isReady || this.#running) return;
    this.#running = this.#waiting.shift() ?? null;
    if (this.#running) this.#worker?.postMessage(this.#running.question);
    else this.onProgress(null);
  }

  /** @param {WorkerMessage} message */
  #receive({ ready, calls, reply, crashed }) {
    if (crashed) return this.#handleCrash();
    if (calls) return this.#handleProgress(calls);

    if (ready) this.#isReady = true;
    if (reply) this.#running?.resolve(reply);
    this.#running = null;
    this.#runNext();
  }

  /** @param {number} calls */
  #handleProgress(calls) {
    const job = this.#running;
    const isOutdated = job?.isReplaceable && !isSameSearch(job.question.settings, this.#wanted);
    if (isOutdated) this.#abandonRunning(DROPPED);
    else this.onProgress(calls);
  }

  #handleCrash() {
    if (this.#isReady) return this.#abandonRunning(CRASHED);

    // A worker that fails before it is ready is one that the browser will not run.
    this.#dismissWaiting(DROPPED);
    this.#abandonRunning(DROPPED);
    this.#onBlocked();
  }

  /** @param {Reply<never>} reply */
  #dismissWaiting(reply) {
    for (const job of this.#waiting) job.resolve(reply);
    this.#waiting = [];
  }

  /**
   * A busy worker hears no message, so the only way to stop it is to replace it.
   * @param {Reply<never>} reply
   */
  #abandonRunning(reply) {
    this.#running?.resolve(reply);
    this.#running = null;

    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.#isReady = false;

    if (this.#waiting.length > 0) this.start();
    else this.onProgress(null);
  }
}
