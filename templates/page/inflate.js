/**
 * Undoes base64, then zlib.
 * @param {string} text
 */
export function inflate(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  // Not a Blob's stream, which WebKit refuses in a worker of a page opened from a file.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")));
}
