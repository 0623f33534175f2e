// The texts that the Share panel offers.
import { resolve } from "../element/settings.ts";
import type { Settings } from "../engine/option-table.ts";
import { explicit, linkTo, printLink } from "./link.ts";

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

/** The page's address without its fragment, and the same for an iframe in the author's own page. */
export function pageAt(address: string): { href: string; forFrame: string; relative: boolean } {
  const page = new URL(address);
  page.hash = page.username = page.password = "";
  const relative = page.protocol === "file:";
  return {
    href: page.href,
    forFrame: relative ? page.pathname.replace(/.*\//, "") : page.href,
    relative,
  };
}

const element = (script: string, tag: string, attributes: [string, string][]): string =>
  `<script src="${script}"></script>\n<${tag}${attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("")}></${tag}>`;

const iframe = (address: string, title: string, height: number): string =>
  `<iframe src="${escaped(address)}" title="${title}" width="100%" height="${height}" loading="lazy" allow="clipboard-write" sandbox="allow-scripts allow-downloads" style="border:0"></iframe>`;

export function snippets(settings: Settings, address: string): Snippets {
  const { href, forFrame, relative } = pageAt(address);
  const { mode, theme } = resolve(settings).settings;
  const attributes = explicit(theme === "auto" ? { ...settings, theme: "page" } : settings);
  return {
    link: href + printLink(settings),
    element: element("knightwalk.js", "knight-board", attributes),
    iframe: iframe(
      forFrame + printLink(settings, true),
      `Knightwalk board: ${mode}`,
      frameHeight(settings),
    ),
    relative,
  };
}

/** Room for the problem, the editor and a verdict. The frame scrolls for the boards below them. */
const EXERCISE_HEIGHT = 900;

/** `problem` is a name, or the text of a file. */
export function exerciseSnippets(
  problem: string,
  language: string | undefined,
  address: string,
): Snippets {
  const { href, forFrame, relative } = pageAt(address);
  const fixed: [string, string][] = language ? [["language", language]] : [];
  const framed = new URLSearchParams([["test", problem], ...fixed, ["embed", "1"]]);
  return {
    link: href + linkTo({ screen: "test", problem }),
    element: element("knightwalk-exercise.js", "knight-exercise", [
      ["problem", problem],
      ...fixed,
      ["theme", "page"],
    ]),
    iframe: iframe(`${forFrame}#${framed}`, "Knightwalk exercise", EXERCISE_HEIGHT),
    relative,
  };
}
