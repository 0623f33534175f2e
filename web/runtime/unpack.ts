// Reads what the build has inlined as gzip in base64.

/** A plain loop, since `Uint8Array.from` takes several times as long, on the way to a first answer. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/**
 * It reads the stream itself. A `Response` would make a page wait for its next frame, and would make
 * Node start its HTTP client, which takes time and gigabytes of address space.
 */
async function gunzip(gzip: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new DecompressionStream("gzip");
  void writable.getWriter().write(gzip);
  // A gzip file ends with the length of its contents.
  const bytes = new Uint8Array(new DataView(gzip.buffer).getUint32(gzip.length - 4, true));
  const reader = readable.getReader();
  for (let filled = 0; filled < bytes.length; ) {
    const chunk = (await reader.read()).value as Uint8Array;
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

export const unpack = (packed: string): Promise<Uint8Array<ArrayBuffer>> =>
  gunzip(fromBase64(packed));
