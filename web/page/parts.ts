// The page's own script comes straight after the screens, so that the first answer waits neither for
// the download nor for the parsing of the rest: the lesson's text, the footer, and two held scripts.
import packed from "#built/wasm-bytes.js";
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
  const text: string = JSON.parse((document.getElementById(name) as HTMLElement).textContent);
  return text.split(MODULE_MARK).join(packed);
}
