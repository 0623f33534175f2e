// <knight-exercise> in an author's page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, inBrowsers, scratchFile, serve, violations } from "./support.js";
import { javascriptLayers, pythonMemo } from "./tester-programs.js";
import { testerIn } from "./tester-support.js";

const built = (name) => ({
  [`/files/${name}`]: {
    body: readFileSync(`dist/${name}`),
    headers: { "content-type": "text/javascript" },
  },
});

const HOMEWORK = readFileSync("tests/web/problem-files/homework3.json", "utf8");

inBrowsers("The exercise", ({ open, name }) => {
  /** Opens an article whose script is in a folder of another origin, which sends no CORS headers. */
  async function article(t, body, { files = {}, ...viewport } = {}) {
    const other = await serve(t, { ...built("knightwalk-exercise.js"), ...files });
    const head = `<!doctype html><html lang="en"><title>An article</title><script src="${other}/files/knightwalk-exercise.js"></script>`;
    const origin = await serve(t, { "/article": `${head}<main><h1>Knights</h1>${body}</main>` });
    const page = await open(`${origin}/article`, viewport);
    // Firefox reports the request that CORS refuses as an error of the page.
    if (name === "firefox") page.removeAllListeners("pageerror");
    return { page, other };
  }

  test("the main button's text stands out on the author's accent, also when that changes", async (t) => {
    const { page } = await article(
      t,
      '<knight-exercise id="own" problem="leetcode-688" theme="light" style="--knight-accent:#fe8"></knight-exercise>',
    );
    const run = await testerIn(page, "#own").part("#run");
    const colour = () => run.evaluate((button) => getComputedStyle(button).color);
    await eventually(colour, "rgb(0, 0, 0)");
    await page.evaluate("own.style.setProperty('--knight-accent', 'navy')");
    await eventually(colour, "rgb(255, 255, 255)");
  });

  test("exercises run side by side, report what --json prints, and leave the scroll and the focus", async (t) => {
    const exercise =
      '<knight-exercise problem="leetcode-688" language="javascript"></knight-exercise>';
    const { page } = await article(
      t,
      `<input aria-label="Search"><p style="height:2000px">${exercise}${exercise}`,
    );
    const programs = [javascriptLayers("if (k > 1) missing();"), javascriptLayers("k--;")];
    await page.focus("input");
    const [heard, returned] = await page.evaluate(async (programs) => {
      const exercises = [...document.querySelectorAll("knight-exercise")];
      const heard = [];
      document.addEventListener("knight-verdict", ({ target, detail }) => {
        heard[exercises.indexOf(target)] = detail;
      });
      const run = (exercise, at) => Object.assign(exercise, { code: programs[at] }).run();
      const returned = await Promise.all(exercises.map(run));
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return JSON.parse(JSON.stringify([heard, returned]));
    }, programs);
    assert.deepEqual(heard, returned);
    assert.deepEqual([heard[0].verdict, heard[0].line], ["crashed", 2]);
    const command = [
      "dist/cli.js",
      "test",
      "leetcode-688",
      scratchFile(t, "a.js", programs[1]),
      "--json",
    ];
    const printed = JSON.parse(spawnSync(process.execPath, command).stdout);
    assert.deepEqual(heard[1], { ...printed, link: new URL(printed.link).hash });
    assert.deepEqual(await page.evaluate("[scrollY, document.activeElement.localName]"), [
      0,
      "input",
    ]);

    await page.reload();
    const drafts = await page.$$eval("knight-exercise", (all) => all.map(({ code }) => code));
    assert.deepEqual(drafts, programs);
    // Readers' drafts must open in every later release, so their names may never change.
    assert.deepEqual(await page.evaluate("Object.keys(localStorage).sort()"), [
      "knightwalk:draft:/article#1:leetcode-688:javascript",
      "knightwalk:draft:/article#2:leetcode-688:javascript",
    ]);
  });

  test("it takes a problem's file and a starter, follows the page, and fits 320 px", async (t) => {
    const { page, other } = await article(
      t,
      `<style>body { margin: 0; color: #eee; background: #111 }</style>
      <knight-exercise id="homework" problem='${HOMEWORK}' theme="page">
        <p>This needs JavaScript.</p>
        <script type="text/plain" data-language="javascript">
          if (1 < 2)
            console.log("Moves: 1");
        </script>
      </knight-exercise>`,
      { width: 320 },
    );
    const tester = testerIn(page, "#homework");
    await tester.press("#run");
    await tester.verdict(/^Python could not be loaded/);
    assert.ok((await tester.text(".report")).includes(`${other}/files/knightwalk-python.js`));

    await tester.press("#language-javascript");
    assert.equal(await page.evaluate("homework.code"), 'if (1 < 2)\n  console.log("Moves: 1");\n');
    assert.match(await tester.text(".statement"), /Print each answer as Moves: \{answer\}/);
    await page.evaluate("addEventListener('keydown', ({ key }) => { window.hotkey = key })");
    await (await tester.part(".cm-content")).type("s;");
    assert.equal(await page.evaluate("window.hotkey"), undefined);
    await tester.press("#starter");
    await tester.press("#run");
    await tester.verdict(/^Wrong on \(1,1\) to \(1,1\) on 4×4/);
    await tester.press("#open-case");
    await eventually(() => tester.read("knight-board", (board) => board.getAttribute("size")), "4");
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 320"));
    assert.ok(await tester.read(".languages", (tabs) => tabs.scrollWidth <= tabs.clientWidth));
    if (name === "chromium") assert.deepEqual(await violations(page, "#homework"), []);
    assert.ok(await tester.has(".root.dark"));
    await page.evaluate("document.body.style.color = 'black'");
    await eventually(() => tester.has(".root.light"), true);
    assert.ok(
      (await page.evaluate("Object.keys(localStorage)")).includes(
        'knightwalk:draft:/article#homework:["Homework 3","fewest-moves",{"min":4,"max":12},"{size}\\n{from.col} {from.row} {to.col} {to.row}\\n","Moves: {answer}\\n",null,null,null]:javascript',
      ),
    );

    for (const [attribute, value, message] of [
      ["language", "cobol", /^language must be one of python, javascript, c, cpp/],
      ["problem", "<b>", /^problem "<b>" is unknown.*leetcode-688/],
      [
        "problem",
        HOMEWORK.replace('"countsFrom": 1', '"countsFrom": 2'),
        /^countsFrom must be 0 or 1/,
      ],
    ]) {
      await page.evaluate((...both) => window.homework.setAttribute(...both), attribute, value);
      await tester.shows("#error", message);
      assert.match(await page.evaluate("homework.run().catch(({ message }) => message)"), message);
    }
    await page.evaluate(
      'Object.assign(homework, { problem: "leetcode-688", language: "java" }), 0',
    );
    await tester.shows(".panel", /Java does not run in a browser/);
  });

  test("two exercises share one Python, from beside their script", {
    skip: name !== "chromium",
  }, async (t) => {
    const exercise = '<knight-exercise problem="leetcode-688" language="python"></knight-exercise>';
    const { page } = await article(t, exercise + exercise, {
      files: built("knightwalk-python.js"),
    });
    const verdicts = await page.$$eval(
      "knight-exercise",
      (all, programs) =>
        Promise.all(
          all.map(
            async (one, at) => (await Object.assign(one, { code: programs[at] }).run()).verdict,
          ),
        ),
      [pythonMemo("(row, column)"), "def knightProbability(n, k, row, column): return 1 // 0"],
    );
    assert.deepEqual(verdicts, ["wrong", "crashed"]);
    assert.equal((await page.$$("iframe")).length, 1);
  });

  test("Python runs in the manual's iframe, which leaves its host where it is", {
    skip: name !== "chromium",
  }, async (t) => {
    const body = readFileSync("dist/knightwalk-python.js");
    const other = await serve(t, { "/knightwalk-python.js": { body } });
    const [iframe] = readFileSync("docs/exercises.md", "utf8").match(/<iframe\n.*?<\/iframe>/s);
    const host = `<!doctype html><p style="height:100px">${iframe.replace("https://example.org/knightwalk", other)}<p style="height:2000px">`;
    const page = await open(`${await serve(t, { "/article": host })}/article`);
    const tester = testerIn(await (await page.$("iframe")).contentFrame(), "knight-exercise");
    await tester.run("def knightProbability(n, k, row, column): return 1");
    await tester.verdict(/^Wrong on n = 1, k = 1/);
    assert.equal(await tester.has("#playground, header"), false);
    assert.equal(await page.evaluate("scrollY"), 0);
  });
});
