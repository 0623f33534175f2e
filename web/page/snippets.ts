// The texts that the Share panel offers.
import { resolve } from "../element/settings.ts";
import type { Settings } from "../engine/option-table.ts";
import { explicit, printLink } from "./link.ts";

/** Safe in a quoted attribute, on one line, in a page of any encoding. */
const escaped = (text: string): string =>
  text.replace(/[&<>"']|[^ -~]/gu, (character) =>
    character === "&" ? "&amp;" : `&#${character.codePointAt(0)};`,
  );

export interface Snippets {
  link: string;
  element: string;
  iframe: string;
  /** Whether the page is a file on disk, so that the iframe names a file beside the host page. */
  relative: boolean;
}

/** In a column of 690 px, the most that a board can come to with what its reader may do. A test measures them. */
function frameHeight(settings: Settings): number {
  const { editable, quiz } = resolve(settings);
  return editable ? 760 : quiz ? 680 : 560;
}

export function snippets(settings: Settings, address: string): Snippets {
  const page = new URL(address);
  page.hash = page.username = page.password = "";
  const relative = page.protocol === "file:";
  const frame =
    (relative ? page.pathname.replace(/.*\//, "") : page.href) + printLink(settings, true);
  const { mode, theme } = resolve(settings).settings;
  const attributes = explicit(theme === "auto" ? { ...settings, theme: "page" } : settings)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join("");
  return {
    link: page.href + printLink(settings),
    element: `<script src="knightwalk.js"></script>\n<knight-board${attributes}></knight-board>`,
    iframe: `<iframe src="${escaped(frame)}" title="Knightwalk board: ${mode}" width="100%" height="${frameHeight(settings)}" loading="lazy" allow="clipboard-write" sandbox="allow-scripts allow-downloads" style="border:0"></iframe>`,
    relative,
  };
}
