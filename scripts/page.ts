import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SUPPORTED_BROWSERS } from "../web/common/browsers.ts";

const escaped = (text: string): string => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

/** After "<!--", an HTML parser may read on past a script's end tag. */
const inline = (script: string): string => script.replace(/<!--/g, "\\x3c!--");

/** A place to fill: <!-- NAME -->, and where the template shows something else, up to <!-- /NAME -->. */
const PLACE = /<!-- ([A-Z]+) -->(?:.*?<!-- \/\1 -->)?/gs;

interface Parts {
  script: string;
  style: string;
  notices: string;
  /** The scripts that the page holds for later, by their names in dist/. See web/page/parts.ts. */
  held: Record<string, string>;
}

/** Compressed, a script is half as long, and the browser's parser is done with it sooner. */
const heldScript = ([name, text]: [string, string]): string =>
  `<script type="text/plain" id="${name}">${gzipSync(text, { level: 9 }).toString("base64")}</script>`;

/** index.html with everything in it. */
export function assemblePage(parts: Parts): string {
  const fillings: Record<string, string> = {
    STYLE: `<style>${parts.style}</style>`,
    LOADING: `<p>The board is loading. It needs JavaScript, in ${SUPPORTED_BROWSERS}.</p>`,
    LESSON: readFileSync("web/page/lesson/lesson.html", "utf8"),
    NOTICES: escaped(parts.notices),
    SCRIPT: `<script>${inline(parts.script)}</script>`,
    HELD: Object.entries(parts.held).map(heldScript).join("\n"),
  };
  const template = readFileSync("index.html", "utf8");
  return template.replace(PLACE, (_, name: string) => fillings[name] ?? "");
}
