// Runs the engine off the page's thread. src/engine/wasm.rs is the other side.
import { decompress } from "./compression.js";

/** @type {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number}} */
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

/** @param {Question} question */
function answer(question) {
  const questionBytes = new TextEncoder().encode(JSON.stringify(question));
  sharedBytes(questionBytes.length).set(questionBytes);

  const answerLength = wasm.answer();
  return JSON.parse(new TextDecoder().decode(sharedBytes(answerLength)));
}

// The first message is the engine itself, as text. Every later one is a question.
addEventListener("message", async ({ data }) => {
  try {
    if (typeof data === "string") {
      await load(data);
      postMessage({ ready: true });
    } else {
      postMessage({ reply: answer(data) });
    }
  } catch {
    postMessage({ crashed: true });
  }
});
