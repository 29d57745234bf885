// Runs the engine off the page's thread. src/engine/wasm.rs is the other side.
import { fromBase85, inflate } from "./inflate.js";

/** @type {{memory: WebAssembly.Memory, buffer(length: number): number, answer(): number}} */
let wasm;

/** @param {string} text */
async function load(text) {
  const imports = { page: { progress: (/** @type {number} */ calls) => postMessage({ calls }) } };
  const { instance } = await WebAssembly.instantiate(
    await inflate(fromBase85(text)).arrayBuffer(),
    imports,
  );
  wasm = /** @type {typeof wasm} */ (/** @type {unknown} */ (instance.exports));
}

/** @param {number} length */
function sharedBytes(length) {
  // Making room can move the memory, so it comes first.
  const start = wasm.buffer(length) >>> 0;
  return new Uint8Array(wasm.memory.buffer, start, length);
}

/** @param {Question} question */
function answer(question) {
  const bytes = new TextEncoder().encode(JSON.stringify(question));
  sharedBytes(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(sharedBytes(wasm.answer())));
}

addEventListener("message", async ({ data }) => {
  try {
    if (typeof data === "string") postMessage({ ready: await load(data).then(() => true) });
    else postMessage({ reply: answer(data) });
  } catch {
    postMessage({ crashed: true });
  }
});
