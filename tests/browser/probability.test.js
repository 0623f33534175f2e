import assert from "node:assert/strict";
import { test } from "node:test";
import { interpolateViridis } from "d3-scale-chromatic";
import { SLOW, withholdLongAnswers } from "./embedding-support.js";
import { boardIn, eventually, inBrowsers, PAGE, setFrameTime } from "./support.js";

const scale = (share) =>
  interpolateViridis(Math.floor(share * 255) / 255)
    .match(/\w\w/g)
    .map((hex) => Number.parseInt(hex, 16));

inBrowsers("Probability", ({ open }) => {
  test("placing the knight and changing K updates the answer and the pixels", async () => {
    const page = await open(PAGE);
    const board = boardIn(page);
    await board.answers("0.355652");
    await board.click([7, 0]);
    await board.type("moves", "3");
    await board.answers("0.125000");
    assert.equal(await board.text(".summary"), "12.5% · exactly 64/512 = 1/8");
    await board.type("moves", "1");
    await board.answers("0.250000");
    assert.deepEqual(await board.colour([0, 0]), scale(2 / 8));
    assert.deepEqual(await board.colour([1, 1]), scale(4 / 8));
    assert.deepEqual(await board.colour([3, 4]), scale(1));
    assert.equal(
      new URL(await page.evaluate("location.href")).hash,
      "#mode=probability&size=8&from=a1&moves=1",
    );

    await board.drag([7, 0], [6, 1]);
    await board.answers("0.500000");
    await board.press("Where it is");
    await board.shows(".legend", "00.125");
    await eventually(() => board.colour([4, 2]), scale(1));
    assert.deepEqual(await board.colour([0, 0]), [243, 240, 233]);
  });

  test("bad input shows its message, keeps its text and leaves no answer", async () => {
    const page = await open(`${PAGE}#size=3&from=a3&moves=2`);
    const board = boardIn(page);
    await board.answers("0.062500");
    for (const [field, text, message, good] of [
      ["moves", "2.5", /^The number of moves must be a whole number/, "2"],
      ["from", "3,0", /^The start \(3,0\) is off the 3×3 board/, "a3"],
      ["size", "5000", /^The size, 5000×5000.*16,777,216/, "3"],
      ["from", "<img src=x>", /<img src=x>/, "0,0"],
    ]) {
      await board.type(field, text);
      await board.shows("#error", message);
      const input = await board.part(`[name=${field}]`);
      assert.deepEqual(await input.evaluate((input) => [input.value, input.ariaInvalid]), [
        text,
        "true",
      ]);
      assert.equal(await page.$("knight-board >>> :is(.headline, img)"), null);
      assert.equal(await page.$eval("knight-board", (board) => board.result), null);
      await board.type(field, good);
      await board.answers("0.062500");
    }
  });

  test("playback steps, scrubs, plays to the end and follows the curve", async () => {
    const page = await open(`${PAGE}#from=a1&moves=3`);
    const board = boardIn(page);
    await board.answers("0.125000");
    await board.press("Step back");
    await board.shows(".heading span", "After 2 moves: 0.187500");
    await (await board.part("[name=step]")).press("Home");
    await board.shows(".heading span", "After 0 moves: 1.000000");
    const { x, y, width } = await (await board.part(".plot")).boundingBox();
    await page.mouse.click(x + width / 3, y + 10);
    await board.shows(".scrubber span", "Move 1 of 3");
    await setFrameTime(page, 250);
    await board.press("Play");
    await eventually(() => page.evaluate("location.hash"), /step=3$/);
    await board.shows(".details p", "Expected life: 1.952525 moves until it is off.");
    // A shorter walk has no move 3.
    await board.type("moves", "2");
    await board.shows(".scrubber span", "Move 2 of 2");
  });

  test("holes are painted by pointer and keyboard, and a piece is picked by name", async () => {
    const page = await open(`${PAGE}#from=a1&moves=1`);
    const board = boardIn(page);
    await board.answers("0.250000");
    await board.press("Paint holes");
    await board.drag([5, 1], [5, 3]);
    await board.answers("0.125000");
    assert.equal(await board.attribute("holes"), "b3 c3 d3");
    const grid = await board.part("[role=grid]");
    for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "Enter"]) await grid.press(key);
    await board.answers("0.000000");
    await board.press("Options");
    await board.choose("piece", "wazir");
    await board.answers("0.500000");
    await board.choose("notation", "rowcol");
    await eventually(() => board.attribute("holes"), "5,1 5,2 5,3 6,2");
    assert.equal(await board.attribute("from"), "7,0");
  });

  test("the recurrence shows its terms, and each opens its own", async () => {
    const board = boardIn(await open(`${PAGE}#size=3&from=a3&moves=2&view=recurrence`));
    await board.shows("tfoot", /Sum ?4\/8.*P\(a3, 2\) = sum ÷ 8 ?4\/64$/);
    assert.equal((await board.text("tbody")).match(/Off the board/g).length, 6);
    await board.press("P(b1, 1)");
    await board.shows("tfoot", /P\(b1, 1\) = sum ÷ 8 ?2\/8$/);
    await board.answers("0.250000");
    await board.press("Back to P(a3, 2)");
    await board.answers("0.062500");
  });

  test("the crowd's intervals close in on the exact answer", async () => {
    const board = boardIn(await open(`${PAGE}#from=a1&moves=3&view=crowd&seed=1`));
    await board.shows("tbody", /200,000/);
    const intervals = [...(await board.text("tbody")).matchAll(/(0\.\d{3,})–(0\.\d{3,})/g)];
    const widths = intervals.map(([, low, high]) => high - low);
    assert.deepEqual(
      widths,
      widths.toSorted((a, b) => b - a),
    );
    assert.ok(widths.length === 4 && Math.abs(intervals[3][1] - 0.125) < 0.005);
  });

  test("a million squares can be zoomed, panned and read", async () => {
    const page = await open(`${PAGE}#size=1000&from=0,0&moves=1&notation=rowcol`);
    const board = boardIn(page);
    await board.answers("0.250000");
    await board.shows(".legend", "01");
    for (let i = 0; i < 7; i++) await board.press("Zoom in");
    const { x, y } = await (await board.part("canvas")).boundingBox();
    // The pointer comes from elsewhere, because Firefox reports no move to where it already is.
    const read = async () => {
      await page.mouse.move(x + 200, y + 200);
      await page.mouse.move(x + 125, y + 90);
      return board.text(".readout");
    };
    await eventually(read, "1,1: chance of staying 0.5");
    await page.mouse.move(x + 400, y + 90);
    await page.mouse.down();
    await page.mouse.move(x + 100, y + 90, { steps: 3 });
    await page.mouse.up();
    await eventually(read, /^1,[56]: chance of staying 0.75$/);
    assert.equal(await board.attribute("from"), "0,0");
    await board.set({ moves: 3, step: 1 });
    await board.shows(".heading span", "After 1 move: ≈ 0.25");
  });

  test("long work shows progress, can be cancelled, and gives way to a new question", async () => {
    const page = await open(PAGE, { prepare: withholdLongAnswers });
    const board = boardIn(page);
    await board.set(SLOW);
    await eventually(
      async () => (await board.part("progress")).evaluate((bar) => bar.value > 0),
      true,
    );
    await board.press("Cancel");
    await board.shows(".work", /^Cancelled/);
    await board.press("Try again");
    await board.part("progress");
    await board.set({ size: 3, holes: null, moves: 600 });
    await board.answers("5.807714e-362");
    await board.shows(".work", undefined);
  });
});
