// What authors and teachers take away: figures, exercises, snippets and paper.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MODES } from "../../web/modes/index.ts";
import { snippets } from "../../web/page/snippets.ts";
import { hosting, SCRIPT } from "./embedding-support.js";
import { boardIn, eventually, inBrowsers, PAGE, saved, serve, violations } from "./support.js";

const CORNER = "size=3&from=a1&moves=2";

async function press(page, label) {
  await (await page.waitForSelector(`dialog[open] button::-p-text(${label})`)).click();
}

/** Makes `print()` do nothing, and gives what waits until it has been called. */
async function catchPrint(page) {
  await page.evaluate(() => {
    window.printed = new Promise((resolve) => {
      window.print = resolve;
    });
  });
  return () => page.evaluate("printed");
}

inBrowsers("For authors", ({ open, name }) => {
  const host = hosting(open);

  test("a board saves as SVG and as a PNG three times as fine, and its animation plays in an <img>", async (t) => {
    const page = await open(`${PAGE}#${CORNER}&view=tree`);
    await boardIn(page).answers("0.062500");
    await page.click("#open-share");
    const svg = `${await saved(page, () => press(page, "Save as SVG"))}`;
    assert.match(svg, />0\.062500<.*>The chance is 4\/64, not/s);
    const png = await saved(page, () => press(page, "Save as PNG"));
    assert.equal(png.readUInt32BE(16), 3 * svg.match(/ width="(\d+)"/)[1]);

    const body = await saved(page, () => press(page, "Save as an animation"));
    const routes = {
      "/": '<img src="a.svg">',
      "/a.svg": { body, headers: { "content-type": "image/svg+xml" } },
    };
    const readme = await open(await serve(t, routes), { width: 600, height: 300 });
    assert.equal(
      await readme.$eval("img", (image) => image.naturalWidth),
      png.readUInt32BE(16) / 3,
    );
    const frames = new Set();
    await eventually(
      async () => frames.add(await readme.screenshot({ encoding: "base64" })).size,
      3,
    );
  });

  test("Share offers a theme, and hands out knightwalk.js as it was built", async () => {
    const page = await open(PAGE);
    await boardIn(page).answers("0.355652");
    await page.click("#open-share");
    await (await page.waitForSelector("#share-embed summary")).click();
    await page.select("#share-theme", "dark");
    assert.match(await page.$eval("#share-element", ({ value }) => value), / theme="dark"/);
    assert.match(await page.$eval(".preview", ({ src }) => decodeURIComponent(src)), /25,27,33/);
    const script = await saved(page, () => press(page, "Download knightwalk.js"));
    assert.ok(script.equals(readFileSync("dist/knightwalk.js")));
  });

  test("a locked board ignores a click and a drag", async (t) => {
    const page = await host(t, `${SCRIPT}<knight-board from="a1" moves="1" locked></knight-board>`);
    const board = boardIn(page);
    await board.answers("0.250000");
    await board.drag([7, 0], [4, 4]);
    await board.click([3, 3]);
    await board.shows(".readout", "d5: chance of staying 1");
    assert.equal(await board.attribute("from"), "a1");
  });

  test("a quiz keeps its answer out of the DOM until the guess, which it reports", async () => {
    const page = await open(`${PAGE}#${CORNER}&view=tree&quiz=true`);
    const board = boardIn(page);
    await board.part("[role=gridcell]");
    await board.part("[name=guess]");
    assert.doesNotMatch(
      await page.$eval("knight-board", (board) => board.shadowRoot.innerHTML),
      /0\.06|6\.25|\/64/,
    );
    assert.deepEqual(await violations(page), []);
    await page.evaluate(() =>
      addEventListener("knight-guess", ({ detail }) => Object.assign(window, { detail })),
    );
    await board.type("guess", "4/22\n");
    await board.shows(".verdict", /^Not right: 4\/22\. That counts 4 of the 22/);
    assert.deepEqual(await page.evaluate("detail"), { guess: "4/22", correct: false });
    await board.type("guess", "4/64\n");
    await board.answers("0.062500");
    assert.deepEqual(await violations(page), []);
    await page.click("#unlock button");
    await board.part("input[name=from]");
  });

  test('theme="page" follows the page’s text colour, and its own dark-mode switch', async (t) => {
    const style =
      "<style>body{color:#432}.night{color:#dde;background:#123;transition:color .1s}</style>";
    const page = await host(
      t,
      `${style}${SCRIPT}<knight-board mode="moves" theme="page"></knight-board>`,
    );
    const root = await boardIn(page).part(".root");
    const look = () =>
      root.evaluate((root) =>
        ["color", "backgroundColor", "colorScheme"].map((name) => getComputedStyle(root)[name]),
      );
    await eventually(look, ["rgb(68, 51, 34)", "rgba(0, 0, 0, 0)", "light"]);
    await page.evaluate(() => document.body.classList.add("night"));
    await eventually(look, ["rgb(221, 221, 238)", "rgba(0, 0, 0, 0)", "dark"]);
    await eventually(async () => Math.max(...(await boardIn(page).colour([0, 7]))) < 100, true);
  });

  test("in a column of any width, every view fits the height of its iframe", async (t) => {
    const address = `${await serve(t)}/index.html`;
    const views = Object.entries(MODES).flatMap(([mode, { views }]) =>
      Object.entries(views).map(([view, { solution }]) => ({ mode, view, solution })),
    );
    const grid = "1 4 7 10\n12 9 2 5\n3 6 11 8";
    const page = await open(`${address}#embed=1`);
    for (const access of [{}, { locked: "true" }, { quiz: "true" }]) {
      const height = Number(snippets(access, address).iframe.match(/height="(\d+)"/)[1]);
      await page.setViewport({ width: 1280, height });
      const all = views
        .filter(({ solution }) => solution || !access.quiz)
        .map(({ mode, view }) => ({ mode, view, size: view === "count" ? 5 : 8, grid, ...access }));
      // The layout follows the element's own width, so all the widths take one round trip.
      const faults = await page.$eval(
        "knight-board",
        async (board, all) => {
          const part = (selector) => board.shadowRoot.querySelector(selector);
          const faults = [];
          for (const settings of all) {
            Object.assign(board, { locked: null, quiz: null });
            await null;
            Object.assign(board, settings);
            do {
              await new Promise((resolve) => setTimeout(resolve));
              part(".guess .link")?.click();
            } while (!board.result || !part(".answer:not(.stale) .headline:not(.idle)"));
            for (const width of [340, 560, 600, 720, 1280]) {
              board.style.width = `${width}px`;
              const excess = document.documentElement.scrollHeight - innerHeight;
              const side = part(".frame").offsetHeight;
              if (excess > 0 || side < 150)
                faults.push(`${settings.view} ${width}: ${excess} ${side}`);
            }
          }
          return faults;
        },
        all,
      );
      assert.deepEqual(faults, [], `${Object.keys(access)}`);
    }
  });

  test("text stands out on a light accent, and an author's dark colours print dark on white", async (t) => {
    const style = "--knight-background:#14213d; --knight-text:#f5f5f5; --knight-accent:#fe8";
    const page = await host(
      t,
      `${SCRIPT}<knight-board style="${style}"></knight-board><knight-board id="light" style="--knight-accent:#fe8"></knight-board>`,
    );
    const colour = async (board, part) =>
      (await boardIn(page, board).part(part)).evaluate((part) => getComputedStyle(part).color);
    await eventually(() => colour("#light", "[aria-label=Play]"), "rgb(0, 0, 0)");
    assert.equal(await colour("knight-board", ".question"), "rgb(245, 245, 245)");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal(await colour("knight-board", ".question"), "rgb(28, 31, 38)");
  });

  test("a button that cannot copy says so, and moves nothing", async (t) => {
    const page = await host(t, `${SCRIPT}<knight-board mode="tour"></knight-board>`);
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    });
    const board = boardIn(page);
    await board.answers("Yes");
    const buttons = await board.part(".details .buttons");
    const places = () =>
      buttons.$$eval("button", (all) =>
        all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetWidth]),
      );
    const before = await places();
    await board.press("Copy grid");
    await board.shows(".with-status span", /may not use the clipboard/);
    assert.deepEqual(await places(), before);
  });

  // Only Chromium's driver can show a page as it is printed.
  if (name !== "chromium") return;

  /** What is on the paper: its text, its buttons, and its canvases that are blank or dark. */
  async function onPaper(page) {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMediaType("print");
    return page.evaluate(() => {
      const roots = [
        document,
        ...[...document.querySelectorAll("knight-board")].map((board) => board.shadowRoot),
      ];
      const shown = (selector) =>
        roots
          .flatMap((root) => [...root.querySelectorAll(selector)])
          .filter((part) => part.checkVisibility());
      const isDrawnOnWhite = (canvas) => {
        const pixel = (x, y) => `${canvas.getContext("2d").getImageData(x, y, 1, 1).data}`;
        const white = "255,255,255,255";
        return (
          pixel(0, canvas.height - 1) === white &&
          pixel(canvas.width * 0.47, canvas.height * 0.47) !== white
        );
      };
      return {
        // biome-ignore lint/performance/useDomNodeTextContent: it leaves out what is hidden.
        text: document.body.innerText,
        buttons: shown("button:not(.link), [type=range]").length,
        boards: shown("canvas").map(isDrawnOnWhite),
      };
    });
  }

  test("a class's marks are printed whole, without the box of their text", async () => {
    const page = await open(`${PAGE}#mode=tour&view=check&expect=tour`);
    const board = boardIn(page);
    const files = Array.from({ length: 30 }, (_, at) => `==> pupil${at}.txt <==\na1 b3 c5`);
    await board.set({ grid: files.join("\n") });
    await board.shows("thead", /^30 files/);
    await onPaper(page);
    const list = await board.part(".routes");
    assert.equal(await list.evaluate((list) => list.scrollHeight - list.clientHeight), 0);
    assert.equal(await (await board.part("textarea")).isVisible(), false);
  });

  test("Back closes a dialog, which was about the page that has gone", async () => {
    const page = await open(`${PAGE}#mode=moves`);
    await boardIn(page).press("Tour");
    await page.click("#open-print");
    await page.waitForSelector("dialog[open]");
    await page.evaluate("history.back()");
    await page.waitForSelector("dialog:not([open])");
  });

  test("Print gives the board on white, or the whole lesson with its numbers", async () => {
    const page = await open(`${PAGE}#${CORNER}&theme=dark`);
    await boardIn(page).answers("0.062500");
    const board = await onPaper(page);
    assert.deepEqual([board.buttons, board.boards], [0, [true]]);
    assert.doesNotMatch(board.text, /Why was my answer wrong|Download/);

    const reading = await open(`${PAGE}#lesson=tree`);
    const printed = await catchPrint(reading);
    await reading.click("#open-print");
    await printed();
    const lesson = await onPaper(reading);
    assert.deepEqual([lesson.buttons, lesson.boards], [0, Array(12).fill(true)]);
    assert.match(lesson.text, /survives with chance\s+0\.25/);
    assert.doesNotMatch(lesson.text, /not yet|Try the orders|\b(drag|click)\b/i);
    assert.match(lesson.text, /Answers.*\(0,4\)/s);

    // The browser's own Print gives the chapter that is shown, with its answer.
    await reading.evaluate(() => dispatchEvent(new Event("afterprint")));
    const chapter = await onPaper(reading);
    assert.deepEqual(chapter.boards, [true, true]);
    assert.match(chapter.text, /Why 4\/64.*Answers\s+Counting is right[^\n]*\s*$/s);
  });

  test("a worksheet is two pages, the second with the answers", async () => {
    for (const mode of Object.keys(MODES)) {
      const page = await open(`${PAGE}#mode=${mode}`);
      const printed = await catchPrint(page);
      await page.click("#open-print");
      await press(page, "Worksheet");
      await printed();
      const { text, buttons, boards } = await onPaper(page);
      assert.deepEqual([buttons, boards], [0, []]);
      assert.match(text, /sheet 1.*Name.*: answers/s);
      const pdf = Buffer.from(await page.pdf({ format: "Letter" })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2, mode);
    }
  });

  test("a worksheet for another piece says how it moves", async () => {
    const page = await open(`${PAGE}#mode=moves&leap=camel`);
    const printed = await catchPrint(page);
    await page.click("#open-print");
    await press(page, "Worksheet");
    await printed();
    assert.match((await onPaper(page)).text, /camel jumps 3 squares .*, then 1 to the side/);
  });
});
