// The page's own script comes straight after the screens, so that the first answer waits neither for
// the download nor for the parsing of the rest: the lesson's text, the footer, and two held scripts.
import packed from "#built/wasm-bytes.js";
import { unpack } from "../runtime/unpack.ts";
import { MODULE_MARK } from "./module-mark.ts";

/** Settles once the whole file is there. */
export const parsed = (): Promise<unknown> =>
  document.readyState === "loading"
    ? new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
    : Promise.resolve();

export type HeldScript = "knightwalk.js" | "knightwalk-exercise.js";

/** The text of one of the scripts in dist/, byte for byte. */
export async function heldScript(name: HeldScript): Promise<string> {
  await parsed();
  const bytes = await unpack((document.getElementById(name) as HTMLElement).textContent);
  // The option keeps the byte-order mark that the script starts with.
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return text.split(MODULE_MARK).join(packed);
}
