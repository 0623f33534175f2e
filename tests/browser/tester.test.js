import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  boardIn,
  eventually,
  inBrowsers,
  PAGE,
  scratchFile,
  serve,
  violations,
} from "./support.js";
import { javascriptLayers, javascriptSearch, pythonMemo } from "./tester-programs.js";
import { testerIn } from "./tester-support.js";

const PYTHON_FILE = "knightwalk-python.js";
const MEMO_VERDICT = "Wrong on n = 3, k = 4, row = 0, column = 0: yours 0.03320, right 0.00391.";

/** The squares of the two boards, as a screen reader has them. */
const squares = (page) =>
  testerIn(page).read(".boards", (boards) =>
    [...boards.querySelectorAll(".small-board")].map(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("[role=gridcell]")].map((cell) => cell.textContent),
    ),
  );

/** A loopback server that notes every request, and lets any origin read its answer. */
async function listener(t) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}`, requests };
}

inBrowsers("Test your code", ({ open, name }) => {
  /** Opens a problem in a language, with nothing left in the storage by other tests. */
  async function start(problem, language, url = PAGE, options = {}) {
    const page = await open(url, options);
    await page.evaluate((problem) => {
      localStorage.clear();
      location.hash = `test=${problem}`;
    }, problem);
    const tester = testerIn(page);
    await tester.press(`#language-${language}`);
    return { page, tester };
  }

  test("it waits to be opened, has a link of its own, and follows Back", async () => {
    const page = await open(`${PAGE}#lesson=table`);
    const shown = () => page.$eval("#tester:not([hidden]) #judge-format", ({ value }) => value);
    assert.equal(await page.$("#tester *"), null);
    await page.click("[data-chapter=table] a::-p-text(Test your code)");
    await eventually(shown, "leetcode-688");
    await page.select("#judge-format", "uva-439");
    assert.equal(await page.evaluate("location.hash"), "#test=uva-439");
    await page.reload();
    await eventually(shown, "uva-439");
    await page.evaluate("history.back()");
    await eventually(shown, "leetcode-688");

    // A link without a problem opens the last one.
    await page.goto("about:blank");
    await page.goto(`${PAGE}#test`);
    await eventually(shown, "leetcode-688");
  });

  test("JavaScript is accepted, or shown its case, its mistake and the two boards", async () => {
    const { page, tester } = await start("leetcode-688", "javascript");
    await tester.run(javascriptLayers('console.log("a stray print");'));
    await tester.verdict(/^Accepted: right on all \d+ cases/);

    await page.select("#judge-format", "spoj-nakanj");
    await tester.run(javascriptSearch);
    await tester.verdict("Wrong on a8 to d8: yours 5, right 3.");
    assert.match(await tester.text(".mistake"), /\(file −1, rank \+2\)/);
    assert.match(await tester.text(".working"), /^A shortest route: a8 → .. → .. → d8/);
    await eventually(async () => (await squares(page)).map(({ length }) => length), [64, 64]);
    const [yours] = await squares(page);
    assert.deepEqual(yours.slice(2, 4), [
      "c8: yours 2, right 2",
      "d8: yours 5, wrong, should be 3",
    ]);

    await tester.press("#open-case");
    await boardIn(page).answers("3 moves");
    assert.match(await page.evaluate("location.hash"), /from=a8&to=d8&notation=chess$/);
    await page.evaluate("history.back()");
    await eventually(() => page.evaluate("location.hash"), "#test=spoj-nakanj");
    await tester.verdict("Wrong on a8 to d8: yours 5, right 3.");
    assert.equal(await page.$eval("#tester knight-exercise", ({ code }) => code), javascriptSearch);
    await page.select("#judge-format", "leetcode-688");
    await tester.verdict(/^Accepted/);
  });

  test("an error leads to its line, and what a program says stays text", async () => {
    const { page, tester } = await start("leetcode-688", "javascript");
    await tester.run(javascriptLayers("let = = 1;"));
    await tester.verdict("Not compiled.");
    assert.equal(await tester.text(".cm-line.fault"), "let = = 1;");

    await tester.run(javascriptLayers('if (n > 1) throw new Error("<img src=x>");'));
    await tester.verdict(/^Crashed on n = 2, k = 0/);
    assert.match(await tester.text(".report pre"), /^Error: <img src=x>/);
    await tester.press("#to-line");
    await page.keyboard.type(" // here");
    await eventually(tester.code, /<img src=x>"\); \/\/ here\n/);
    assert.equal(await tester.has(".cm-line.fault"), false);
    assert.match(await tester.text(".outdated"), /changed since this run/);

    await tester.run('require("os");');
    await tester.verdict(/a module that the page does not have/);
    await tester.run(javascriptLayers('return "<img src=y>";'));
    await tester.verdict(/yours <img src=y>, right 1/);
    assert.equal(await tester.has(".panel img[src]"), false);
  });

  test("a program has no page, no storage, no network and nothing from its last run", async (t) => {
    const { address, requests } = await listener(t);
    const { page, tester } = await start("uva-439", "javascript", `${await serve(t)}/index.html`);
    // Firefox reports each request that the policy blocks as an error of the page.
    page.removeAllListeners("pageerror");
    await page.evaluate((address) => fetch(`${address}/from-the-page`), address);
    // The timer keeps the program alive, since Firefox takes a while to refuse a request.
    await tester.run(`setInterval(() => {}, 1000);
    const attempts = {
      page: () => (parent ?? top ?? window).document,
      storage: () => localStorage.length,
      database: () => indexedDB.open("notes"),
      fetch: () => fetch("${address}/fetch", { mode: "no-cors" }),
      script: () => importScripts("${address}/script"),
      leftover: () => { const { mark } = globalThis; globalThis.mark = {}; return mark.seen; },
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts)) {
      try { await attempt(); allowed.push(name); } catch {}
    }
    throw new Error("origin " + origin + ", allowed [" + allowed + "]");`);
    await tester.verdict(/^Crashed/);
    assert.match(await tester.text(".report pre"), /^Error: origin null, allowed \[\]/);
    assert.deepEqual(requests, ["/from-the-page"]);
  });

  test("an endless loop can be stopped, a flood stops itself, and deep recursion is not blamed", async () => {
    const { tester } = await start("coding-ninjas", "javascript");
    await tester.run("for (;;);");
    await tester.shows("#run-state", /Running/);
    await tester.write('for (;;) console.log("again ".repeat(20));');
    await tester.press("#stop");
    await tester.shows("#run-state", /^Stopped/);
    await tester.press("#run");
    await tester.verdict(/printed over 16 MB/);

    await tester.run(
      javascriptLayers("const dive = (left) => left && 1 + dive(left - 1); dive(1e6);"),
    );
    await tester.verdict(/too deep for this browser/);
    assert.match(
      await tester.text(".report"),
      /no verdict.*knightwalk test coding-ninjas solution\.js/,
    );
    await tester.press("#elsewhere");
    assert.equal(await tester.value("#paste-form"), "javascript");
  });

  test("Python runs from disk: wrong, right, crashed, and beyond the browser", async () => {
    const { page, tester } = await start("leetcode-688", "python");
    await tester.run(pythonMemo("(row, column)"));
    await tester.verdict(MEMO_VERDICT);
    assert.match(await tester.text(".mistake"), /memo whose key leaves out k/);
    assert.match(await tester.text(".working"), /P\(4, 0, 0\) = /);
    await tester.run(pythonMemo());
    await tester.verdict(/^Accepted/);

    // The last run's class must be gone.
    await tester.run("def knightProbability(n, k, row, column):\n    return Solution\n");
    await tester.verdict(/^Crashed/);
    assert.match(await tester.text(".report pre"), /NameError/);
    assert.equal(await tester.text(".cm-line.fault"), "return Solution");
    await tester.run("import numpy\n");
    await tester.verdict(/a module that the page does not have/);

    await page.select("#judge-format", "cses-knight-grid");
    await tester.run("print(int(input()) * 111)");
    await tester.verdict(/^Wrong on n = 4: .*444/);
    await tester.run("import os\nprint(int(os.read(0, os.fstat(0).st_size)) * 222)");
    await tester.verdict(/^Wrong on n = 4: .*888/);
    await tester.run("import atexit, os\natexit.register(os.write, 1, b'555')");
    await tester.verdict(/^Wrong on n = 4: .*555/);
    await tester.run("def main(): out.write('777')\nout = open(1, 'w')\nmain()");
    await tester.verdict(/^Wrong on n = 4: .*777/);
    const dive = (terms) => `import functools
@functools.cache
def dive(left):
    return left and 1 + sum(${terms})
print(dive(20_000))`;
    await tester.run(dive("dive(left - 1) for _ in [1]"));
    await tester.verdict(/^Wrong on n = 4: .*20000/);
    await tester.run(dive("map(dive, [left - 1])"));
    await tester.verdict(/too deep for this browser/);
  });

  test("Python comes from a server, and starts again after Stop", {
    skip: name !== "chromium",
  }, async (t) => {
    const body = readFileSync(`dist/${PYTHON_FILE}`);
    const origin = await serve(t, { [`/${PYTHON_FILE}`]: { body } });
    const { page, tester } = await start("leetcode-688", "python", `${origin}/index.html`);
    await tester.run("while True: pass");
    await tester.shows("#run-state", /Running/);
    await tester.press("#stop");
    await tester.press("#run");
    await tester.verdict(/^Too slow on n = 1, k = 0/);

    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        const file = fetch(this.href).then((response) => response.blob());
        window.saved = file.then(({ size }) => [this.download, size]);
      };
    });
    await tester.press("#download-python");
    await eventually(() => page.evaluate("saved"), [PYTHON_FILE, body.length]);
  });

  test("without Python's file, the page says so and offers the other routes", async (t) => {
    const alone = scratchFile(t, "alone.html", readFileSync("dist/index.html"));
    for (const url of [pathToFileURL(alone).href, `${await serve(t)}/index.html`]) {
      const { tester } = await start("spoj-nakanj", "python", url);
      await tester.press("#run");
      await tester.verdict(/^Python could not be loaded/);
      assert.match(
        await tester.text(".report"),
        /knightwalk-python\.js.*knightwalk test spoj-nakanj/,
      );
      await tester.press("#elsewhere");
      await tester.part("#paste-input");
      await tester.press("#download-python");
      await tester.shows("#download-status", /could not be loaded/);
    }
  });

  test("the output of a function that ran elsewhere gets the same diagnosis", async () => {
    const { page, tester } = await start("leetcode-688", "other");
    await tester.select("#paste-form", "javascript");
    async function outputOf(code) {
      await tester.pasteInto("#paste-code", code);
      const input = await tester.value("#paste-input");
      assert.ok(input.includes(code.trim()));
      return execFileSync(process.execPath, { input, encoding: "utf8" });
    }
    await tester.pasteOutput(await outputOf(javascriptLayers()));
    await tester.verdict(/^Right on these \d+ cases/);
    assert.match(await tester.text("#paste-command"), /^node solution/);
    assert.doesNotMatch(await tester.text(".report"), /accepted/i);
    await tester.pasteOutput("0.5");
    await tester.shows("#paste-error", /the output has 1/);
    await tester.pasteOutput(await outputOf(javascriptLayers("k--;")));
    await tester.shows(".mistake", /one move too few/);
    await page.reload();
    await tester.shows(".mistake", /one move too few/);
  });

  test("pasted output comes in rounds, and one stored for other cases is not marked", async () => {
    const { page, tester } = await start("kattis-knightjump", "other");
    const output = () => tester.value("#paste-output");
    // The release before rounds stored its one output like this.
    await page.evaluate(() =>
      localStorage.setItem("knightwalk:draft:kattis-knightjump:output", '["4"]'),
    );
    await page.reload();
    await tester.shows("#paste-error", /from other cases/);
    assert.deepEqual([await output(), await tester.has(".report")], ["4", false]);
    await tester.pasteOutput("20");
    await tester.verdict(/^Right so far, on 1 of the 5 cases/);
    await tester.press("#round-2");
    assert.equal(await output(), "");
    await tester.pasteOutput("0");
    await tester.verdict(/yours 0, right -1/);
    await page.reload();
    await tester.shows(".rounds", /1 ✓ ?2 ✗/);
    assert.equal(await output(), "20");
  });

  test("a draft outlasts a switch, the starter and a reload, and stays out of the link", async () => {
    const { page, tester } = await start("leetcode-688", "python");
    const starter = await tester.code();
    assert.match(starter, /^class Solution/);
    await tester.write("first = 1");
    await tester.press("#language-javascript");
    await tester.write("second");
    await page.select("#judge-format", "uva-439");
    assert.match(await tester.code(), /readFileSync/);
    await page.select("#judge-format", "leetcode-688");
    assert.equal(await tester.code(), "second");

    await tester.press("#language-python");
    await tester.press("#starter");
    assert.equal(await tester.code(), starter);
    await tester.write("third = 3");
    await tester.press("#starter");
    await page.reload();
    await eventually(tester.code, starter);
    for (const earlier of ["third = 3", "first = 1", "third = 3"]) {
      await tester.press("#bring-back");
      assert.equal(await tester.code(), earlier);
    }
    assert.doesNotMatch(
      await page.evaluate("location.href + JSON.stringify(history.state)"),
      /third/,
    );
  });

  test("Print gives all the code and the verdict, with light boards and no buttons", {
    skip: name !== "chromium",
  }, async () => {
    const { page, tester } = await start("spoj-nakanj", "javascript", `${PAGE}#theme=dark`);
    await tester.run(javascriptSearch + "\n// More.".repeat(40));
    await tester.verdict(/^Wrong/);
    await tester.read(".panel", (panel) => {
      window.print = () => {
        window.asked = true;
      };
      // This is the one moment at which a script sees the page as it is printed.
      matchMedia("print").addEventListener("change", ({ matches }) => {
        if (!matches) return;
        const { scrollHeight, clientHeight } = panel.querySelector(".cm-scroller");
        const line = panel.querySelector(".cm-line:last-of-type");
        const canvas = panel.querySelector(".small-board").shadowRoot.querySelector("canvas");
        const [red] = canvas.getContext("2d").getImageData(canvas.width - 20, 20, 1, 1).data;
        const buttons = [...panel.querySelectorAll("button")].filter((one) => one.offsetWidth);
        window.paper = {
          hiddenLines: Math.round((scrollHeight - clientHeight) / line.offsetHeight),
          light: red > 200,
          buttons: buttons.length,
        };
      });
    });
    await page.click("#open-print");
    await eventually(() => page.evaluate("asked"), true);
    await page.pdf();
    assert.deepEqual(await page.evaluate("paper"), { hiddenLines: 0, light: true, buttons: 0 });
  });

  test("axe-core finds nothing, and a phone's screen is wide enough", {
    skip: name !== "chromium",
  }, async () => {
    for (const [value, width] of [
      ["light", 1280],
      ["dark", 360],
    ]) {
      const prepare = (page) =>
        page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const { page, tester } = await start("leetcode-688", "javascript", PAGE, { prepare, width });
      const check = async (state) => {
        assert.deepEqual(await violations(page), [], `${state}, ${value}`);
        assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), state);
      };
      await tester.run(javascriptLayers('if (n > 2 && "a" !== true) missing(1); // A comment.'));
      await tester.verdict(/^Crashed/);
      await tester.press(".report summary");
      await check("a crash");
      await tester.run(javascriptLayers("k--;"));
      await tester.verdict(/^Wrong/);
      await check("a mistake");
      await tester.press("#language-other");
      await check("copy and paste");
    }
  });
});
