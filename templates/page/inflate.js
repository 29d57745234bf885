/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Undoes `base85` in src/build.rs.
 * @param {string} text
 */
export function fromBase85(text) {
  const [digits, padding] = [text.slice(1).replaceAll("~", "<"), Number(text[0])];
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let at = 0; at < digits.length; at += 5) {
    let word = 0;
    for (let place = at; place < at + 5; place++) word = word * 85 + digits.charCodeAt(place) - 40;
    words.setUint32((at / 5) * 4, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - padding);
}

/**
 * Undoes zlib.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function inflate(bytes) {
  // Not a Blob's stream, which WebKit refuses in a worker of a page opened from a file.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")));
}
