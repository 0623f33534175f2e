// The WebAssembly module as the text that web/runtime/compile.ts unpacks.
import { gzipAsync } from "@gfx/zopfli";
import { NEXT_KIND, OPCODE, STREAM, STREAMS } from "../web/runtime/streams.ts";
import { SECTION, section, withoutNames } from "./wasm-file.ts";

/** The reverse of `gather`. */
export function deal(module: Uint8Array, [start, end] = section(module, SECTION.code)): Buffer {
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  let kind = OPCODE;
  for (const byte of module.subarray(start, end)) {
    streams[STREAM[kind] as number]?.push(byte);
    kind = NEXT_KIND[256 * kind + byte] as number;
  }
  let place = start;
  const places = Uint32Array.of(start, ...streams.map(({ length }) => (place += length)));
  const code = Uint8Array.from(streams.flat());
  const header = new Uint8Array(places.buffer);
  return Buffer.concat([header, module.subarray(0, start), code, module.subarray(end)]);
}

/**
 * The module holds the TypeScript types of its results, such as "{ calls: bigint }", from which
 * knightwalk.d.ts is written. Nothing reads them after that, so they are blanked. Their ends stay,
 * because the linker lets a string share another's end.
 */
function withoutTypes(module: Uint8Array): Uint8Array {
  const [start] = section(module, SECTION.data);
  const copy = Buffer.from(module);
  for (const type of copy.toString("latin1", start).matchAll(/\{ \w+\??: [ -~]+(?= \}\0)/g)) {
    copy.fill(" ", start + type.index, start + type.index + type[0].length);
  }
  return copy;
}

/**
 * Compressed before it is encoded, because base64 hides the repeats from a server's gzip. Zopfli
 * writes the same format as zlib, a twentieth smaller.
 */
export async function pack(module: Uint8Array): Promise<string> {
  const compressed = await gzipAsync(deal(withoutTypes(withoutNames(module))), {
    numiterations: 15,
    blocksplittingmax: 0,
  });
  return Buffer.from(compressed).toString("base64");
}
