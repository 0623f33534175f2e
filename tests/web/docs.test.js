import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { load } from "../../dist/index.js";
import { filesIn } from "../../scripts/sources.ts";
import { OLDEST_BROWSERS } from "../../web/common/browsers.ts";

/** A page's JavaScript as one program, in which `expression; // value` is an assertion. */
function programOf(page) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  const code = blocks.map(([, block]) => block).join("");
  return `import assert from "node:assert/strict";\n${code.replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);")}`;
}

for (const page of ["README.md", "docs/api.md", "docs/problem-files.md"]) {
  test(`the examples in ${page} give what they say`, () => {
    const input = programOf(page);
    assert.match(input, /assert\.deepEqual/);
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      input,
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
  });
}

test("docs/api.md covers every function", async () => {
  const page = readFileSync("docs/api.md", "utf8");
  for (const name of Object.keys(await load())) assert.ok(page.includes(`knight.${name}(`), name);
});

test("the manual gives the oldest browsers that the build supports", () => {
  for (const page of ["README.md", "docs/embedding.md"]) {
    const text = readFileSync(page, "utf8");
    for (const [name, oldest] of Object.entries(OLDEST_BROWSERS)) {
      const mentions = text.matchAll(new RegExp(`${name}(?: and Edge)? (\\d+(?:\\.\\d+)?)`, "g"));
      const versions = new Set([...mentions].map(([, version]) => version));
      assert.deepEqual([...versions], [oldest], `${name} in ${page}`);
    }
  }
});

/** All the tokens of one type in a Markdown file. */
function tokensIn(page, type) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (token.type === type) tokens.push(token);
  });
  return tokens;
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsIn(page) {
  const slugger = new GithubSlugger();
  return tokensIn(page, "heading").map(({ text }) => slugger.slug(text));
}

/** The addresses of a page's links and images. An image is written in HTML where it needs a size. */
const addressesIn = (page) => [
  ...["link", "image"].flatMap((type) => tokensIn(page, type)).map(({ href }) => href),
  ...tokensIn(page, "html").flatMap(({ text }) => text.match(/(?<=<img src=")[^"]+/g) ?? []),
];

test("the manual's links lead to files, and to headings in them", () => {
  const links = ["README.md", ...filesIn(["docs"], /\.md$/)]
    .flatMap((page) => addressesIn(page).map((href) => ({ page, href })))
    .filter(({ href }) => !URL.canParse(href));
  assert.ok(links.some(({ href }) => href.includes("#")));
  const broken = links.filter(({ page, href }) => {
    const [path, anchor] = href.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  assert.deepEqual(
    broken.map(({ page, href }) => `${page} links to ${href}`),
    [],
  );
});
