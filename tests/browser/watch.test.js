import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, inBrowsers, PAGE, scratchFile, violations } from "./support.js";
import { testerIn } from "./tester-support.js";

const running = (exercise) =>
  exercise.read(
    ".cm-line.running",
    (line) => line && `${line.textContent.trim()} | ${line.dataset.note}`,
  );

inBrowsers("Watch", ({ open, name }) => {
  test("leads from the lesson's faulty table to its line, offline and without side files", async (t) => {
    const page = await open(
      `file://${scratchFile(t, "index.html", readFileSync("dist/index.html"))}#lesson=table`,
    );
    await page.click("[data-chapter=table] .write summary");
    const exercise = testerIn(page, "#lesson-write-table");
    await exercise.press("#run");
    await exercise.press("#watch-failure");
    await exercise.press("#first-wrong");
    await exercise.shows(
      "#wrong-value",
      "Line 20 left 0.0156 in next at (0,0). After 2 moves it should be 0.0313.",
    );
    assert.equal(
      await running(exercise),
      "next[y][x] = last[r][c] / 8; | r\u00a0=\u00a01, c\u00a0=\u00a02, y\u00a0=\u00a00, x\u00a0=\u00a00",
    );
    if (name === "chromium") assert.deepEqual(await violations(page, "#lesson-write-table"), []);

    const step = async () => Number(await exercise.value("#watch-step"));
    const wrongAt = await step();
    await exercise.press("#watch-back");
    assert.equal(await step(), wrongAt - 1);
    await exercise.press("#watch-last-change");
    await exercise.shows("#watch-event", /^Line 20 puts 0.015625 in next at /);
    await exercise.press("#watch-next-change");
    assert.equal(await step(), wrongAt);
    await exercise.press("#watch-play");
    await eventually(async () => (await step()) > wrongAt, true);

    // It pauses while its chapter is hidden, and keeps its place.
    await page.$eval("#to-explore", (link) => link.click());
    await eventually(() => exercise.read("#watch-play", ({ ariaLabel }) => ariaLabel), "Play");
    const pausedAt = await step();
    await page.click("#to-lesson");
    assert.equal(await step(), pausedAt);
    assert.notEqual(await running(exercise), null);

    // An edit takes the mark away, and the mended code has nothing to find.
    await page.$eval("#lesson-write-table", (element) => {
      element.code = element.code.replace("[x] =", "[x] +=");
    });
    assert.equal(await running(exercise), null);
    await exercise.press("#watch-again");
    await exercise.shows(
      "#watch-case",
      /^n = 3, k = 2, row = 0, column = 0. It answers 0.0625, which is right/,
    );
    assert.equal(await exercise.has("#first-wrong"), false);
    await exercise.press("#watch-close");
    assert.equal(await exercise.has(".watch"), false);
  });

  test("on a phone, the first wrong value is brought into sight", async () => {
    const page = await open(`${PAGE}#lesson=table`, { width: 390, height: 700 });
    await page.click("[data-chapter=table] .write summary");
    const exercise = testerIn(page, "#lesson-write-table");
    for (const button of ["#run", "#watch-failure", "#first-wrong"]) await exercise.press(button);
    for (const part of ["#wrong-value", ".sheets"]) {
      const shown = await exercise.part(part);
      await eventually(() => shown.isIntersectingViewport({ threshold: 0.9 }), true);
    }
  });

  test("starts by itself for an author, takes another case, and prints as plain code", async () => {
    const page = await open(`${PAGE}#lesson=colours`);
    const figure = "[data-figure=search-code]";
    const height = () => page.$eval(figure, (one) => one.offsetHeight);
    const before = await height();
    await page.$eval(figure, (one) => one.scrollIntoView());
    const exercise = testerIn(page, `${figure} knight-exercise`);
    await exercise.part("#watch-step");
    for (let change = 0; change < 7; change++) await exercise.press("#watch-next-change");
    await exercise.shows(".order", "(2,1) (1,2)");
    assert.ok(Math.abs((await height()) - before) <= 24);

    await exercise.press("#watch-another");
    await exercise.pasteInto("#judge-input", "4 3 3 0 0");
    await exercise.press("#watch-input");
    await exercise.shows("#watch-case", /^\(3,3\) to \(0,0\) on 4×4. It answers 2, which is right/);
    await page.$eval(`${figure} knight-exercise`, (element) =>
      element.setAttribute("input", "30 0 0 1 1"),
    );
    await exercise.shows("#watch-obstacle", /too large to watch: choose a board of at most 25×25/);

    if (name !== "chromium") return;
    await page.emulateMediaType("print");
    const printed = await page.$eval(figure, (one) =>
      [...one.children].map((part) => part.checkVisibility()),
    );
    assert.deepEqual(printed, [false, false, true]);
  });
});
