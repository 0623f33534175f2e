// WebAssembly's code interleaves opcodes, variables, offsets and constants, and gzip does a tenth
// better on each kind by itself. So the build deals the code's bytes out into one stream for each
// kind, and the runtime gathers them again.
//
// A byte's stream depends only on the bytes before it, so any bytes come back as they were. An
// instruction that is not listed here is taken for opcodes, and merely packs less well.

/** What a byte is part of. The first kinds are also streams. */
export const OPCODE = 0;
const READ_VARIABLE = 1;
const WRITTEN_VARIABLE = 2;
const OFFSET = 3;
const CONSTANT = 4;
const LONG_CONSTANT = 5;
const BLOCK_TYPE = 6;
const LABEL = 7;
const DOUBLE = 8;
export const STREAMS = 9;
/** The kinds after DOUBLE are its other seven bytes. The two after those go with the opcodes. */
const ALIGNMENT = DOUBLE + 8;
const CALLEE = ALIGNMENT + 1;

/** The stream of each kind. */
export const STREAM = Uint8Array.from({ length: CALLEE + 1 }, (_, kind) =>
  kind < ALIGNMENT ? Math.min(kind, DOUBLE) : OPCODE,
);

/**
 * At 256 × kind + byte, the kind of the next byte. A table, because `gather` runs once, before the
 * browser has optimised it, and a call for each byte would then take twice as long.
 */
export const NEXT_KIND = new Uint8Array(256 * STREAM.length)
  .fill(BLOCK_TYPE, 0x02, 0x05) // block, loop and if
  .fill(LABEL, 0x0c, 0x0e) // br and br_if
  .fill(CALLEE, 0x10, 0x11) // call
  .fill(READ_VARIABLE, 0x20, 0x21) // local.get
  .fill(WRITTEN_VARIABLE, 0x21, 0x23) // local.set and local.tee
  .fill(ALIGNMENT, 0x28, 0x3f) // the loads and stores
  .fill(CONSTANT, 0x41, 0x42) // i32.const
  .fill(LONG_CONSTANT, 0x42, 0x43) // i64.const
  .fill(DOUBLE, 0x44, 0x45); // f64.const
for (let kind = READ_VARIABLE; kind <= CALLEE; kind++) {
  const row = NEXT_KIND.subarray(256 * kind, 256 * (kind + 1));
  if (kind === ALIGNMENT) row.fill(OFFSET);
  // An integer goes on for as long as its bytes have their top bit.
  else if (STREAM[kind] !== DOUBLE) row.fill(kind, 0x80);
  else if (kind + 1 < ALIGNMENT) row.fill(kind + 1);
}

/**
 * The module that `deal` in scripts/pack.ts was given. That leaves it with the streams in place of
 * its code, after a header of 32-bit numbers: where each stream starts, and where the last ends.
 */
export function gather(packed: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const places = new Uint32Array(packed, 0, STREAMS + 1).slice();
  const dealt = new Uint8Array(packed, places.byteLength);
  const module = dealt.slice();
  const end = places[STREAMS] as number;
  for (let at = places[0] as number, kind = OPCODE; at < end; at++) {
    const byte = dealt[(places[STREAM[kind] as number] as number)++] as number;
    module[at] = byte;
    kind = NEXT_KIND[256 * kind + byte] as number;
  }
  return module;
}
