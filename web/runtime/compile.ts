import packed from "#built/wasm-bytes.js";
import { TOO_OLD } from "../common/browsers.ts";
import { KnightError } from "../common/error.ts";
import { unpack } from "./unpack.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The module with no contents: only a policy can make compiling it fail. */
const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

async function explain(): Promise<string> {
  try {
    await WebAssembly.compile(new Uint8Array(EMPTY_MODULE));
  } catch {
    return typeof WebAssembly === "undefined"
      ? "Knightwalk needs WebAssembly, which is switched off in this browser."
      : "This site's Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src directive.";
  }
  return TOO_OLD;
}

async function unpackAndCompile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await unpack(packed));
  } catch {
    throw new KnightError("unsupported", "engine", await explain());
  }
}

/** The inlined WebAssembly module, compiled once for every instance and worker. */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= unpackAndCompile();
  return compiled;
}
