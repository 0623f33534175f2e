import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CHAPTERS } from "../../web/page/lesson/chapters.ts";
import { freshEngine } from "../web/support.js";
import { boardIn, eventually, inBrowsers, PAGE, violations } from "./support.js";

const engine = await freshEngine();

const figure = (name) => `[data-figure=${name}]`;
const boardOf = (page, name) => boardIn(page, `${figure(name)} knight-board`);
const says = (page, name, expected) =>
  eventually(
    // biome-ignore lint/performance/useDomNodeTextContent: it puts spaces between cells.
    () => page.$eval(`[data-live=${name}]`, (part) => part.innerText.replace(/\s+/g, " ").trim()),
    expected,
  );
const choose = (page, within, label) => page.click(`${within} button::-p-text(${label})`);
const linkTo = (chapter) => `${PAGE}#lesson=${chapter}`;
const SHOWN = "[data-chapter]:not([hidden])";

/** Shows a chapter, and gives the heights that its figures have before their boards answer. */
const turnTo = (page, chapter) =>
  page.$eval(
    `.contents [href$=${chapter}]`,
    (link, selector) =>
      new Promise((resolve) => {
        // The title is set as soon as the chapter is shown.
        const measure = () =>
          resolve([...document.querySelectorAll(selector)].map((each) => each.offsetHeight));
        new MutationObserver(measure).observe(document.querySelector("title"), { childList: true });
        link.click();
      }),
    `${SHOWN} figure`,
  );

/** Scrolls to a figure and waits for its board's answer. */
async function visit(page, name) {
  await page.$eval(figure(name), (each) => each.scrollIntoView());
  await eventually(
    () => page.$eval(`${figure(name)} knight-board`, (board) => !!board.result),
    true,
  );
  return boardOf(page, name);
}

/** Waits for all the boards and numbers of the chapter that is shown. */
async function readThrough(page) {
  const names = await page.$$eval(`${SHOWN} [data-figure]:has(.slot)`, (figures) =>
    figures.map((each) => each.dataset.figure),
  );
  for (const name of names) await visit(page, name);
  await eventually(
    () => page.$$eval(`${SHOWN} [data-live]`, (parts) => parts.every((part) => part.textContent)),
    true,
  );
}

test("the lesson's fixed claims hold", () => {
  const squares = Array.from({ length: 64 }, (_, i) => [i >> 3, i & 7]);
  const degrees = new Set(squares.map((from) => engine.legalMoves({ from }).length));
  assert.deepEqual([...degrees].sort(), [2, 3, 4, 6, 8]);
  const distances = squares.flatMap((from) => [...engine.distanceMap({ from }).values]);
  assert.equal(Math.max(...distances), 6);
  assert.equal(engine.distance({ from: "a1", to: "b2" }), 4);
  assert.equal(engine.hittingTime({ from: "a1", to: "a1" }).value, 168);
  assert.equal(engine.hittingTime({ from: "a1", to: "h8" }).value.toFixed(2), "212.75");
  const search = engine.advanceSearch({ from: "c8", rule: "warnsdorff", steps: 1000 });
  assert.ok(search.takenBack > 0);
  assert.equal(engine.tourStarts({ size: 7 }).verdicts.filter((barred) => !barred).length, 25);
});

test("the printed lesson's answers are the engine's", () => {
  const lesson = readFileSync("web/page/lesson/lesson.html", "utf8");
  const answers = lesson.slice(lesson.indexOf("<h2>Answers")).matchAll(/<b>(.*?)<\/b>/g);
  const { walks, total } = engine.exactProbability({ size: 4, from: [0, 0], moves: 2 });
  const chance = (size, moves, ...from) => engine.probability({ size, moves, from }).value;
  const legal = engine.legalMoves({ from: [1, 6] }).map(({ to }) => `(${to})`);
  assert.equal(engine.legalMoves({ size: 5, from: [2, 2] }).length, 8);
  assert.deepEqual(
    Array.from(answers, ([, answer]) => answer),
    [
      legal.sort().join(", "),
      `${walks}/${total}`,
      `${chance(1, 0, 0, 0)}`,
      `${chance(3, 1, 1, 1)}`,
      chance(8, 30, 6, 4).toFixed(6),
      `${engine.distance({ from: "d4", to: "f6" })} moves`,
      { impossible: "No" }[engine.tour({ size: 7, from: "a1", closed: true }).status],
      `${engine.hittingTime({ size: 3, from: "a1", to: "a1" }).value} moves`,
    ],
  );
});

inBrowsers("the lesson", ({ open, name }) => {
  test("builds a chapter when it is shown, and Next leads through them all", async () => {
    const page = await open(`${PAGE}#lesson`);
    const boards = (within) => page.$$eval(`${within} knight-board`, ({ length }) => length);
    const titles = await page.$$eval(".contents a", (links) => links.map(({ text }) => text));
    assert.equal(await page.evaluate(() => !!customElements.get("knight-exercise")), false);
    let built = 0;
    for (const [index, chapter] of CHAPTERS.entries()) {
      assert.equal(await boards("#lesson"), built);
      await page.click(index === 0 ? ".contents a" : ".neighbours a::-p-text(Next)");
      await eventually(() => page.title(), `${titles[index]} · Knightwalk`);
      assert.equal(await page.evaluate("location.href"), linkTo(chapter));
      await readThrough(page);
      assert.equal(await page.$("#lesson knight-board >>> [aria-label=Pause]"), null);
      built += await boards(SHOWN);
    }
    assert.equal(built, 12);
    await page.click(".neighbours a::-p-text(Previous)");
    assert.equal(await page.evaluate("location.href"), linkTo("tours"));
  });

  for (const width of [320, 390, 768, 1280]) {
    test(`keeps room for its figures, and fits a width of ${width}`, async () => {
      const page = await open(`${PAGE}#lesson`, { width, height: 500 });
      for (const chapter of CHAPTERS) {
        const before = await turnTo(page, chapter);
        await readThrough(page);
        const after = await page.$$eval(`${SHOWN} figure`, (all) =>
          all.map((each) => each.offsetHeight),
        );
        const growth = after.map((height, i) => height - before[i]);
        // Fonts differ between systems, so a line of text is allowed for.
        assert.ok(Math.max(...growth.map(Math.abs)) <= 24, `${chapter} grew by ${growth}`);
        const spill = await page.$eval("html", (root) => root.scrollWidth - root.clientWidth);
        assert.equal(spill, 0, chapter);
      }
    });
  }

  test("the offsets follow a drag, which outlasts a visit to another chapter", async () => {
    const page = await open(linkTo("offsets"));
    const board = await visit(page, "offsets");
    await says(page, "tally", /\(6,1\).* 4 of the 8/);
    await board.drag([6, 1], [0, 7]);
    await says(page, "tally", /\(0,7\).* 2 of the 8/);
    await says(page, "offsets", /1 \+2,\+1 2,8 ✕ col ≥ 8 2 \+2,−1 2,6 ✓ on .* −2,8 ✕ row < 0/);
    assert.equal(page.url(), linkTo("offsets"));
    await turnTo(page, "tours");
    await turnTo(page, "offsets");
    assert.equal(await board.attribute("from"), "0,7");
    await says(page, "tally", /\(0,7\).* 2 of the 8/);
  });

  test("the tree is true of a corner, of a dead end and of a free knight", async () => {
    const page = await open(linkTo("tree"));
    const board = await visit(page, "tree");
    await board.shows(".diagram", /4 of the 22 endings stay on\.The chance is 4\/64, not 4\/22/);
    await says(page, "verdict", /6 endings come after one move, and 16 after two/);
    const diagram = await board.part(".diagram");
    // Each with the gap that follows it.
    const widths = () =>
      diagram.$$eval('rect[rx="4"]', (boxes) => boxes.map((box) => box.width.baseVal.value + 3));
    const spread = async () => Math.max(...(await widths())) / Math.min(...(await widths()));
    assert.deepEqual([(await widths()).length, await spread()], [22, 8]);
    await board.choose("endings", "counted");
    await eventually(spread, 1);

    await board.set({ from: "1,1" });
    await board.shows(".diagram", /0 of the 8 endings stay on\.The chance is 0\/64\./);
    await says(page, "verdict", /every first move falls off/);
    await choose(page, figure("tree"), "5×5");
    await board.set({ from: "2,2" });
    await board.shows(".diagram", /24 of the 64 endings stay on\.The chance is 24\/64\./);
    await says(page, "verdict", /Counting happens to be right/);
  });

  test("a refusal leaves no old numbers, and the next question works", async () => {
    const page = await open(linkTo("tree"));
    const board = await visit(page, "tree");
    await says(page, "verdict", /4\/22/);
    await board.set({ from: "9,9" });
    await says(page, "verdict", /^No numbers to show: /);
    await board.set({ from: "0,1" });
    await says(page, "verdict", /4\/22/);
  });

  test("each “Try this” opens as a quiz that takes its right answer", async () => {
    const page = await open(`${PAGE}#lesson`);
    const answers = {
      offsets: "0,4 2,4 3,5 3,7",
      tree: "8/64",
      table: "0.00019",
      colours: "4",
      tours: "No",
      wander: "8",
    };
    for (const [chapter, answer] of Object.entries(answers)) {
      await turnTo(page, chapter);
      await page.click(`${SHOWN} .try summary`);
      const board = boardIn(page, `${SHOWN} .try knight-board`);
      await (answer === "No" ? board.press(answer) : board.type("guess", `${answer}\n`));
      await board.shows(".verdict", /^Right/);
    }
  });

  test("the costs follow the slider and the knight", async () => {
    const page = await open(linkTo("table"));
    const board = await visit(page, "recurrence");
    await page.focus(`${figure("cost")} input`);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    // One call, its 8, and 8 more for each legal first move.
    await says(page, "costs", /\(4,1\) 41 .* 72$/);
    await board.set({ from: "0,0" });
    await says(page, "costs", /\(0,0\) 25 .* 72$/);
    await says(page, "tiny", "5.807714e-362");
  });

  test("the layers and the wave follow their playback", async () => {
    const page = await open(linkTo("table"));
    const layers = await visit(page, "layers");
    await layers.set({ from: "0,0" });
    await says(page, "layers", /1 0.250000 2 not yet/);
    await layers.press("Step forward");
    await says(page, "layers", /2 0.187500 3 not yet/);

    await turnTo(page, "colours");
    const wave = await visit(page, "wave");
    await says(page, "rings", /0 1 1 2 2 9 3 not yet/);
    await wave.set({ from: "d4" });
    await says(page, "farthest", /d4.* 4 moves/);
  });

  test("colour is not enough in the three cases that it names", async () => {
    const page = await open(linkTo("colours"));
    const board = await visit(page, "parity");
    for (const label of ["2 moves", "3×3", "Holes"]) {
      await choose(page, figure("parity"), label);
      await board.answers("No");
      assert.doesNotMatch(await board.text(".summary"), /colour/);
      await choose(page, figure("parity"), "100 moves");
      await board.answers("Yes");
    }
  });

  test("the searches report on the knight's square", async () => {
    const page = await open(linkTo("tours"));
    const board = await visit(page, "warnsdorff");
    await says(page, "plain", /a1, brute force has no tour after 100,000 steps/);
    await says(page, "warnsdorff", /a1, the rule finds a tour in 63 steps, with no move taken/);
    await board.set({ from: "c8" });
    await says(page, "warnsdorff", /c8, the rule finds a tour in \d+ steps, with \d+ moves taken/);
    await visit(page, "plain");
    await choose(page, figure("plain"), "Deitel");
    await says(page, "plain", /a8, brute force/);
    assert.equal(await boardOf(page, "plain").attribute("order"), "deitel");
    await (await visit(page, "odd")).answers("No");
  });

  test("shows the very files that are tested", async () => {
    const page = await open(linkTo("table"));
    await visit(page, "layers");
    for (const [label, type] of Object.entries({ "C++": "cpp", JavaScript: "mjs", Python: "py" })) {
      await choose(page, ".programs", label);
      await eventually(
        () => page.$eval(".programs code", (code) => code.textContent),
        readFileSync(`web/page/lesson/textbook/knight.${type}`, "utf8"),
      );
    }
  });

  test("the Tab key reaches every board, and the arrow keys move a knight", async () => {
    const page = await open(linkTo("offsets"), { height: 400 });
    await readThrough(page);
    const reached = new Set();
    for (let presses = 0; presses < 300 && !reached.has("walker"); presses++) {
      await page.keyboard.press("Tab");
      const at = await page.evaluate(
        () => document.activeElement.closest("knight-board")?.closest("figure").dataset.figure,
      );
      if (at === "offsets" && !reached.has(at)) {
        await says(page, "tally", /\(6,1\)/);
        await page.keyboard.press("ArrowUp");
        await page.keyboard.press("Enter");
        await says(page, "tally", /\(5,1\)/);
      }
      if (at) reached.add(at);
      if (await page.evaluate(() => document.activeElement.matches(".neighbours a + a"))) {
        await page.keyboard.press("Enter");
        await readThrough(page);
      }
    }
    assert.equal(reached.size, 12);
  });

  test("its boards take the page's theme, even one that changed while they were hidden", async () => {
    const page = await open(`${linkTo("offsets")}&theme=dark`);
    const board = await visit(page, "offsets");
    const scheme = async () =>
      (await board.part(".root")).evaluate((root) => getComputedStyle(root).colorScheme);
    await eventually(scheme, "dark");
    await page.click(`${SHOWN} .write summary`);
    const exercise = await page.waitForSelector("#lesson-write-moves >>> .root.dark");
    await page.evaluate(() => location.assign("#theme=light"));
    await boardIn(page).answers(/\d/);
    await page.click("#to-lesson");
    await eventually(scheme, "light");
    await eventually(
      () => exercise.evaluate((root) => getComputedStyle(root).colorScheme),
      "light",
    );
  });

  for (const theme of name === "chromium" ? ["light", "dark"] : []) {
    test(`axe-core finds nothing in the ${theme} theme`, async () => {
      const page = await open(`${PAGE}#lesson&theme=${theme}`, {
        width: theme === "dark" ? 390 : 1280,
      });
      assert.deepEqual(await violations(page), []);
      for (const chapter of CHAPTERS) {
        await turnTo(page, chapter);
        await readThrough(page);
        assert.deepEqual(await violations(page), [], chapter);
      }
    });
  }
});
