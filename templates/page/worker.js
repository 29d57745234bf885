// Runs the engine off the page's thread. src/engine/wasm.rs is the other side.
import { decompress } from "./compression.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => void} attach
 * @property {() => number} answer
 */

/** @type {Exports} */
let wasm;

/** @param {number} calls */
function reportProgress(calls) {
  postMessage({ calls });
}

/** @param {string} compressedEngine */
async function load(compressedEngine) {
  const bytes = await decompress(compressedEngine).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, { page: { progress: reportProgress } });
  wasm = /** @type {typeof wasm} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * The part of the engine's memory where a question is written and its answer is read.
 * @param {number} length
 */
function sharedBytes(length) {
  // Growing the buffer can move the memory, so it comes first. `>>> 0` makes the address unsigned.
  const start = wasm.buffer(length) >>> 0;
  return new Uint8Array(wasm.memory.buffer, start, length);
}

/** @param {string} compressedLog */
async function attach(compressedLog) {
  const log = new Uint8Array(await decompress(compressedLog).arrayBuffer());
  sharedBytes(log.length).set(log);
  wasm.attach();
}

/** @param {Question} question */
function answer(question) {
  const questionBytes = new TextEncoder().encode(JSON.stringify(question));
  sharedBytes(questionBytes.length).set(questionBytes);

  const answerLength = wasm.answer();
  return JSON.parse(new TextDecoder().decode(sharedBytes(answerLength)));
}

// The first message is the engine itself, with any log. Every later one is a question.
addEventListener("message", async ({ data }) => {
  try {
    if (data.engine) {
      await load(data.engine);
      if (data.log) await attach(data.log);
      postMessage({ ready: true });
    } else {
      postMessage({ reply: answer(data) });
    }
  } catch {
    postMessage({ crashed: true });
  }
});
