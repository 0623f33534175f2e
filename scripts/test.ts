import { ensureBrowser, installWithApt, launch } from "./browsers.ts";
import { bundle } from "./bundle.ts";
import { buildPreset } from "./cmake.ts";
import { ensureLanguages } from "./languages.ts";
import { announce, run, Stop, script } from "./run.ts";
import { cppFiles, filesIn } from "./sources.ts";
import { tidy } from "./tidy.ts";
import { findProgram, toolchain } from "./toolchain.ts";

function nodeTests(folder: string, ...flags: string[]): void {
  const files = filesIn([folder], /\.test\.js$/);
  run(process.execPath, ["--import", "tsx", "--test", "--test-reporter=spec", ...flags, ...files]);
}

/** The quick ones come first. */
const STAGES: Record<string, () => void | Promise<void>> = {
  lint() {
    run("biome", ["ci", "--error-on-warnings"]);
    run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], toolchain());
    run("tsc", []);
  },
  web() {
    ensureLanguages();
    // Without it, the one test that draws the figures with it is skipped.
    if (!findProgram("rsvg-convert")) installWithApt(["librsvg2-bin"]);
    nodeTests("tests/web");
  },
  cpp() {
    buildPreset("sanitized");
    run(
      "ctest",
      ["--test-dir", "build/sanitized", "--output-on-failure", "--parallel"],
      toolchain(),
    );
  },
  async browser() {
    // One that cannot start says why once, and not in every test.
    await (await launch("chromium")).close();
    await ensureBrowser("firefox");
    nodeTests("tests/browser", "--test-concurrency=1");
  },
  package: () => nodeTests("tests/package", "--test-concurrency=1"),
  tidy,
};

await script(async () => {
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown)
    throw new Stop(`There is no stage "${unknown}": use ${Object.keys(STAGES).join(", ")}.`);
  announce("build");
  buildPreset("wasm");
  await bundle();
  for (const name of named.length > 0 ? named : Object.keys(STAGES)) {
    announce(name);
    await STAGES[name]?.();
  }
  console.log("\nAll checks passed.");
});
