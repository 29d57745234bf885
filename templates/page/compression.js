// The page's large parts travel as text: compressed with zlib, then written in base64.

/**
 * Undoes base64 and zlib. The caller reads the result as JSON or as bytes.
 * @param {string} base64
 */
export function decompress(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);

  // A Blob also has a stream, but WebKit refuses it in a worker of a page opened from a file.
  const compressed = new Response(bytes).body;
  return new Response(compressed?.pipeThrough(new DecompressionStream("deflate")));
}

/** @param {string} text */
export async function compress(text) {
  const compressed = new Response(text).body?.pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary);
}
