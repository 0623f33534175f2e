// A teacher's work in the page: problems' files, the form that makes one, and a class's marks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, inBrowsers, PAGE, saved, scratchFile, violations } from "./support.js";
import { javascriptLayers } from "./tester-programs.js";
import { testerIn } from "./tester-support.js";

const HOMEWORK = readFileSync("tests/web/problem-files/homework3.json", "utf8");

inBrowsers("A teacher's page", ({ open, name }) => {
  async function start(problem, stored = {}) {
    const page = await open(PAGE);
    await page.evaluate(
      (problem, stored) => {
        localStorage.clear();
        Object.assign(localStorage, stored);
        location.hash = `test=${problem}`;
      },
      problem,
      stored,
    );
    const tester = testerIn(page);
    await tester.part(".statement");
    /** Drops files, given as names and texts, on the editor. */
    const drop = (files) =>
      tester.read(
        ".cm-content",
        (editor, files) => {
          const dataTransfer = {
            types: ["Files"],
            files: files.map(([name, text]) => new File([text], name)),
          };
          const event = new Event("drop", { bubbles: true, composed: true, cancelable: true });
          editor.dispatchEvent(Object.assign(event, { dataTransfer }));
        },
        Object.entries(files),
      );
    return { page, tester, drop };
  }

  test("the last release's drafts open, and Share's script is the built one", async () => {
    const { page, tester } = await start("uva-439", {
      "knightwalk:language": '"javascript"',
      "knightwalk:draft:uva-439:javascript": '["mine();","earlier();"]',
    });
    assert.equal(await tester.code(), "mine();");
    await tester.press("#bring-back");
    assert.equal(await tester.code(), "earlier();");
    await tester.press("#open-share");
    await tester.press("#share-embed summary");
    await tester.select("#share-language", "python");
    assert.match(
      await tester.value("#share-element"),
      /<knight-exercise problem="uva-439" language="python"/,
    );
    assert.match(
      await tester.value("#share-iframe"),
      /#test=uva-439&amp;language=python&amp;embed=1"/,
    );
    if (name !== "chromium") return;
    const script = await saved(page, () => tester.press("dialog .note .link"));
    assert.ok(script.equals(readFileSync("dist/knightwalk-exercise.js")));
  });

  test("a problem's file opens however it was saved, stays in the link, and a bad one says why", async (t) => {
    const { page, tester, drop } = await start("uva-439");
    await drop({ "bad.json": HOMEWORK.replace("countsFrom", "countFrom") });
    await tester.shows("#problem-error", /^bad\.json: the field "countFrom" is not allowed/);
    const asWindows = Buffer.from(`\ufeff${HOMEWORK.replaceAll("\n", "\r\n")}`, "utf16le");
    await (await tester.part("#problem-file")).uploadFile(
      scratchFile(t, "HOMEWORK.JSON", asWindows),
    );
    await tester.shows(".statement", /counted from 1/);
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await tester.shows("#judge-format :checked", "Homework 3");
    await page.select("#judge-format", "uva-439");
    await page.reload();
    await tester.shows("#judge-format optgroup", "Homework 3");
  });

  test("the form shows a sample as it is filled in, and gives the file and the link", async () => {
    const { page, tester } = await start("uva-439");
    await tester.press("#making summary");
    await tester.pasteInto("#make-title", "Homework 3");
    await tester.pasteInto("#make-size-max", "2");
    await tester.shows("#make-size-note", /min that is at most its max/);
    await tester.pasteInto("#make-size-max", "12");
    await tester.select("#make-countsFrom", "1");
    await tester.pasteInto("#make-input", "{size}\n{from.col} {from.row} {to.col} {to.row}\n");
    await tester.pasteInto("#make-output", "Moves: {answer}\n");
    await tester.shows("#sample-output", /^Moves: \d$/);
    assert.equal(await page.$eval(".made", (card) => card.scrollHeight - card.clientHeight), 0);
    if (name === "chromium") assert.deepEqual(await violations(page, "#making"), []);

    await page.reload();
    await tester.press("#making summary");
    const file = await saved(page, () => tester.press("#make-file"));
    assert.deepEqual(JSON.parse(file), { version: 1, ...JSON.parse(HOMEWORK) });
    await page.evaluate((link) => location.assign(link), await tester.value("#make-link"));
    await tester.shows("#judge-format :checked", "Homework 3");
    assert.equal(await tester.has("#make-untried"), false);
    await tester.pasteInto("#make-size-max", "10");
    await tester.shows("#make-untried", /not this version/);
    await tester.press("#make-try");
    await tester.shows(".statement", /size ≤ 10/);
    assert.equal(await tester.has("#make-untried"), false);
  });

  test("a class is marked, can be stopped, and its names stay text", async () => {
    const { page, tester, drop } = await start("leetcode-688");
    await drop({
      "=ann.js": javascriptLayers(),
      "<b>bo.JS": javascriptLayers("k--;"),
      "cy.java": "class Solution {}",
      "di.js": "for (;;);",
    });
    await tester.shows("#marking-state", "3 of 4 files done");
    await tester.press("#stop-marking");
    assert.equal(await tester.text("#verdict-totals"), "1 accepted, 1 unmarked, 1 wrong");
    assert.match(await tester.text("#mistake-totals"), /^Named mistakes: 1 \w/);
    assert.match(await tester.text("#marks"), /<b>bo\.JS ?wrong/);
    const csv = `${await saved(page, () => tester.press("#download-marks"))}`;
    assert.match(csv, /^\ufeffname,verdict,right,cases,not run,/);
    assert.match(csv, /^'=ann\.js,accepted,(\d+),\1,0,/m);
    assert.match(csv, /^di\.js,unmarked,.*stopped/m);
    await tester.press("#stop-marking");
    await tester.shows("#marks tbody tr:last-child", /Running/);
  });

  test("one student's Python cannot change the next one's", {
    skip: name !== "chromium",
  }, async () => {
    const { tester, drop } = await start("leetcode-688");
    await drop({
      "a.py": "import math\nmath.floor = None\ndef knightProbability(n, k, r, c): return 1",
      "b.py": "import math\ndef knightProbability(n, k, r, c): return math.floor(1.5)",
    });
    await tester.shows("#marking-state", "2 of 2 files done");
    await eventually(() => tester.text("#marks tbody tr:last-child [data-verdict]"), "wrong");
  });
});
