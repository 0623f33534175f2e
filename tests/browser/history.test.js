// Back, Forward, reload and Share keep up with the reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boardIn, eventually, inBrowsers, PAGE, saved, setFrameTime } from "./support.js";

/** A history entry's state as it has been released. Never change it. */
const RELEASED_STATE = {
  version: 1,
  memory: {
    aside: {
      parked: {},
      works: [{ name: "path", value: "b3 c1", basis: { size: "8", from: "a1" } }],
      defaults: [],
    },
    states: {
      moves: {
        walk: {
          board: '{"size":[8,8],"holes":[],"leap":[1,2]}',
          squares: [
            [7, 0],
            [5, 1],
            [7, 2],
          ],
        },
      },
    },
  },
};

const entries = (page) => page.evaluate("history.length");
const back = (page) => page.evaluate("history.back()");
const link = (page) => page.$eval("#share-link", ({ value }) => new URL(value).hash);

inBrowsers("The page's history", ({ open }) => {
  test("a drag, a click or a typed number is one entry, and the playback is none", async () => {
    const page = await open(`${PAGE}#from=a1&moves=1`);
    const board = boardIn(page);
    await board.answers("0.250000");
    const before = await entries(page);
    await board.drag([7, 0], [3, 3]);
    await board.drag([3, 3], [6, 1]);
    await board.answers("0.500000");
    await board.click([7, 1]);
    await board.type("moves", "100");
    await board.press("Step back");
    await board.press("Moves");
    await board.answers("3 legal moves");
    assert.equal(await entries(page), before + 5);
    await page.evaluate("history.go(-3)");
    await board.answers("0.500000");
    await page.evaluate("history.go(3)");
    await board.answers("3 legal moves");
  });

  test("Back undoes painting, and returns from the lesson", async () => {
    const page = await open(`${PAGE}#from=a1&moves=1`);
    const board = boardIn(page);
    await board.press("Paint holes");
    await board.drag([5, 1], [5, 3]);
    await board.answers("0.125000");
    await page.click("#to-lesson");
    await eventually(() => page.title(), /^Why was my answer wrong/);
    await back(page);
    await eventually(() => page.title(), /^Explore/);
    assert.equal(await board.attribute("holes"), "b3 c3 d3");
    await back(page);
    await board.answers("0.250000");
  });

  test("a grid with a typo, and holes beyond a shrunken board, survive Back and a reload", async () => {
    const page = await open(`${PAGE}#mode=tour&view=check`);
    const board = boardIn(page);
    await board.type("grid", "1 4 7 10\n12 9 z 5\n3 6 11 8");
    await board.press("Solve");
    await board.answers("Yes");
    await back(page);
    await board.shows("#error", /"z"/);
    assert.match(await board.attribute("grid"), /9 z 5/);

    await page.evaluate(() => location.assign("#from=a1&moves=1&holes=b3+h8"));
    await board.answers("0.125000");
    await board.type("size", "5");
    await page.reload();
    await board.shows("#error", /^The hole "h8" is off/);
    await board.type("size", "8");
    await board.answers("0.125000");
  });

  test("default squares follow the size, after a reload and in a shared link", async () => {
    const page = await open(`${PAGE}#mode=reach`);
    const board = boardIn(page);
    await board.type("moves", "4");
    await page.reload();
    const shared = await open(await page.evaluate("location.href"));
    for (const each of [shared, page]) {
      await each.bringToFront();
      await boardIn(each).type("size", "3");
      await boardIn(each).answers("Yes");
      assert.match(await each.evaluate("location.hash"), /from=a1&to=c3/);
    }
  });

  test("a reload at once keeps the last move, the trail and a game that was saved", async () => {
    const page = await open(`${PAGE}#mode=tour&view=play&path=b3+c1`);
    const board = boardIn(page);
    await board.answers("3 of 64");
    await board.press("Moves");
    await board.answers("2 legal moves");
    await page.$eval("knight-board", async (board) => {
      for (let i = 0; i < 45; i++) {
        const moved = new Promise((resolve) => board.addEventListener("knight-result", resolve));
        board.shadowRoot.querySelector("td button").click();
        await moved;
      }
    });
    await page.reload();
    await board.shows(".heading span", "45 moves made");
    await board.press("Tour");
    await board.press("Go back to it, with its start and its board");
    await board.answers("3 of 64");
  });

  test("an entry that release 0.1.0 stored opens with its trail and its saved game", async () => {
    const page = await open(`${PAGE}#mode=moves&size=8&from=c1`);
    await page.evaluate((state) => history.replaceState(state, ""), RELEASED_STATE);
    await page.reload();
    const board = boardIn(page);
    await board.shows(".heading span", "2 moves made");
    await board.press("Tour");
    await board.press("Go back to it, with its start and its board");
    await board.answers("3 of 64");
  });

  test("an entry that release 0.1.0 stored for the tester opens it, and keeps its board", async () => {
    const page = await open(`${PAGE}#mode=moves&size=8&from=c1&test=uva-439`);
    await page.evaluate((state) => history.replaceState(state, ""), RELEASED_STATE);
    await page.reload();
    await eventually(() => page.$eval("#judge-format", ({ value }) => value), "uva-439");
    await page.click("#to-explore");
    const board = boardIn(page);
    await board.shows(".heading span", "2 moves made");
    await board.press("Tour");
    await board.press("Go back to it, with its start and its board");
    await board.answers("3 of 64");
  });

  test("the zoom is in the address, which opens on the same squares, and adds no entry", async () => {
    const page = await open(`${PAGE}#mode=wander&size=100&from=90,80`);
    const board = boardIn(page);
    await board.answers(/moves/);
    const before = await entries(page);
    for (let i = 0; i < 3; i++) await board.press("Zoom in");
    await eventually(() => page.evaluate("location.hash"), /&zoom=8\+90,80$/);
    assert.equal(await entries(page), before);
    await page.evaluate(() => location.assign(location.hash.replace("8+90,80", "8+20,30")));
    const { x, y, width, height } = await (await board.part("canvas")).boundingBox();
    await page.mouse.move(x + width / 2 + 14, y + height / 2 - 10);
    await board.shows(".readout", /^20,30:/);
    await board.press("Fit the whole board");
    await eventually(() => board.attribute("zoom"), null);
  });

  test("Share ends the playback and follows the board, and its CSV names the question and the move", async () => {
    const page = await open(`${PAGE}#mode=tour&size=5`);
    const board = boardIn(page);
    await board.answers("Yes");
    await setFrameTime(page, 0);
    await board.click([2, 2], [5, 5]);
    await board.part("[aria-label=Pause]");
    await page.click("#open-share");
    await eventually(() => link(page), /from=c3$/);
    await board.part("[aria-label=Play]");
    const csv = `${await saved(page, () => page.click("dialog button::-p-text(CSV)"))}`;
    assert.equal(csv.split("\r\n").slice(1, 6).join().match(/\d+/g).length, 5 + 25);
    assert.match(csv, /Question: On a board of size 5, can a knight on c3.*Move: 24 of 24/s);
    await back(page);
    await eventually(() => link(page), /from=a1$/);
  });
});
