import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { filesIn } from "../../scripts/sources.ts";

const MAY_IMPORT = {
  engine: [],
  judges: ["engine"],
  runtime: ["engine", "judges"],
  testing: ["engine", "judges", "runtime"],
  cli: ["engine", "judges", "runtime", "testing", "figure"],
  board: ["engine"],
  modes: ["engine", "runtime", "board"],
  element: ["engine", "runtime", "board", "modes"],
  figure: ["engine", "runtime", "board", "modes", "element"],
};

test("imports point from the page down to the engine", () => {
  let seen = 0;
  for (const [layer, below] of Object.entries(MAY_IMPORT)) {
    for (const file of filesIn([join("web", layer)], /\.ts$/)) {
      for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\.\.?\/[^"]+\.ts)"/g)) {
        const target = join(dirname(file), path).split(sep)[1];
        assert.ok([layer, ...below].includes(target), `${file} imports ${path}`);
        seen++;
      }
    }
  }
  assert.ok(seen > 100);
});
