// What must be possible to see and to do, wherever the element is put.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hosting, SCRIPT, SLOW, SMALL, withholdLongAnswers } from "./embedding-support.js";
import { boardIn, eventually, inBrowsers, PAGE } from "./support.js";

const focused = (page) =>
  page.$eval(
    "knight-board",
    ({ shadowRoot: { activeElement: active } }) => active?.role ?? active?.localName,
  );

/** The [r, g, b, a] of every pixel in a small box around a point of the viewport. */
const pixelsAt = (page, { x, y }) =>
  page.$eval(
    "knight-board >>> canvas",
    (canvas, x, y) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(x - left - 12, y - top - 8, 24, 16);
      return Array.from({ length: data.length / 4 }, (_, i) => [...data.slice(4 * i, 4 * i + 4)]);
    },
    x,
    y,
  );

inBrowsers("Seeing and doing", ({ open, name }) => {
  const host = hosting(open);

  test("a busy board holds up no other", async (t) => {
    const page = await host(
      t,
      `${SCRIPT}<knight-board></knight-board>${SMALL.replace(" ", ' id="quick" ')}`,
      { prepare: withholdLongAnswers },
    );
    const [slow, quick] = [boardIn(page), boardIn(page, "#quick")];
    await quick.answers("0.062500");
    await slow.set(SLOW);
    await slow.part("progress");
    await quick.set({ moves: 3 });
    await quick.answers("0.015625");
    assert.equal(await page.$eval("knight-board", (board) => board.result), null);
  });

  test("it has a width in containers that shrink to fit", async (t) => {
    const page = await host(
      t,
      `${SCRIPT}<table><tr><td>${SMALL}<td>${"word ".repeat(900)}</table><div style="float:left">${SMALL}</div>
      <div style="display:inline-block">${SMALL}</div><dialog open>${SMALL}</dialog>`,
    );
    const widths = await page.$$eval("knight-board", (boards) =>
      boards.map((board) => board.offsetWidth),
    );
    assert.ok(widths[0] >= 240, `${widths}`);
    assert.deepEqual(widths.slice(1), [560, 560, 560]);
  });

  test("an author's colours hide no number, and a transparent board keeps no old frame", async (t) => {
    const page = await host(
      t,
      `${SCRIPT}<knight-board mode="reach" size="5" moves="0"></knight-board>`,
    );
    const board = boardIn(page);
    await board.answers("No");
    const point = await board.point([0, 0], [5, 5]);
    const style = (text) =>
      page.$eval("knight-board", (board, text) => board.setAttribute("style", text), text);
    const range = async () => {
      const greens = (await pixelsAt(page, point)).map(([, green]) => green);
      return [Math.min(...greens) < 90, Math.max(...greens) > 200];
    };
    const navy = "--knight-background:#14213d; --knight-text:#f5f5f5;";
    await style(navy);
    await eventually(async () => (await board.colour([0, 0], [5, 5]))[1] < 90, true);
    assert.deepEqual(await range(), [true, true]);
    await style(`${navy} --knight-light-square:#fff; --knight-dark-square:#eee`);
    await eventually(async () => (await board.colour([0, 0], [5, 5]))[1] > 200, true);
    assert.deepEqual(await range(), [true, true]);
    await style("--knight-background:transparent");
    await board.set({ size: 2 });
    await eventually(
      async () => (await pixelsAt(page, point)).every(([, , , alpha]) => alpha === 0),
      true,
    );
  });

  test("Moves and Why draw nearly as large a board as the other views", async () => {
    const board = boardIn(await open(`${PAGE}#from=d4`));
    const width = async () => (await board.point([0, 7])).x - (await board.point([0, 0])).x;
    await board.answers("0.355652");
    const full = await width();
    await board.press("Why");
    await board.shows("tfoot", /Sum/);
    assert.ok((await width()) > 0.9 * full);
    await board.press("Moves");
    await board.answers("8 legal moves");
    assert.ok((await width()) > 0.9 * full);
  });

  test("a typed start comes into view", async () => {
    const page = await open(`${PAGE}#size=200&from=0,0&moves=1`);
    const board = boardIn(page);
    await board.answers("0.250000");
    for (let i = 0; i < 5; i++) await board.press("Zoom in");
    await board.type("from", "150,120");
    await board.answers("1.000000");
    const { x, y, width, height } = await (await board.part("canvas")).boundingBox();
    await page.mouse.move(x + width / 2 + 10, y + height / 2 - 10);
    await board.shows(".readout", /^150,120: knight/);
  });

  test("the focus stays in the element when its button goes", async () => {
    const page = await open(`${PAGE}#view=recurrence&from=a1&moves=1`, {
      prepare: withholdLongAnswers,
    });
    const board = boardIn(page);
    await board.shows("tfoot", /Sum/);
    await (await board.part("td button")).press("Enter");
    await board.answers("1.000000");
    assert.equal(await focused(page), "button");
    await page.keyboard.press("Enter");
    await board.answers("0.250000");
    assert.equal(await focused(page), "button");
    await board.set(SLOW);
    await (await board.part(".work button")).press("Enter");
    await board.shows(".work", /Try again/);
    await board.set({ size: 8, moves: 1 });
    await board.shows(".work", undefined);
    assert.equal(await focused(page), "grid");
  });

  test("on a phone, a board is pasted with the board in sight, and Escape closes the drawer", async () => {
    const page = await open(`${PAGE}#mode=reach&view=fewest`, { width: 390, height: 844 });
    const board = boardIn(page);
    await board.press("Paste");
    await page.keyboard.type("K..\n..T\n#..");
    await board.answers("1 move");
    for (const part of ["canvas", "#drawer"]) {
      assert.ok(await (await board.part(part)).isIntersectingViewport({ threshold: 0.95 }), part);
    }
    await page.keyboard.press("Escape");
    await board.shows("#drawer", undefined);
    await board.shows(":focus", "Paste");
  });

  test("an error leads back to its input in a drawer that was closed", async () => {
    const page = await open(`${PAGE}#order=1,2`);
    const board = boardIn(page);
    await board.press("Close");
    await board.press("Change it");
    await page.keyboard.press("Backspace");
    await board.answers("0.355652");
  });

  test("the menu of views keeps the focus while the question around it changes", async () => {
    const page = await open(`${PAGE}#mode=tour&view=warnsdorff`);
    const board = boardIn(page);
    await (await board.part("select[name=view]")).focus();
    await board.choose("view", "every-start");
    await board.answers("63 of 64");
    assert.equal(await focused(page), "select");
  });

  test("at 320 px each row of switches and the toolbar take one line", async () => {
    const page = await open(PAGE, { width: 320, height: 700 });
    const board = boardIn(page);
    for (const mode of ["Moves", "Reach", "Tour", "Wander", "Probability"]) {
      await board.press(mode);
      for (const row of [".tabs", ".views", ".toolbar"]) {
        const boxes = await (await board.part(row)).$$eval("button", (buttons) =>
          buttons.map((button) => button.getBoundingClientRect().toJSON()),
        );
        const fits = ({ top, right }) => top === boxes[0].top && right <= 320;
        assert.ok(boxes.every(fits), `${mode} ${row}`);
      }
    }
  });

  test("the host hears no release of a key that the element used", async (t) => {
    const page = await host(
      t,
      `${SCRIPT}${SMALL}<script>keys = []; onkeyup = ({ key }) => keys.push(key)</script>`,
    );
    const board = boardIn(page);
    await board.answers("0.062500");
    await board.click([1, 0], [3, 3]);
    const ring = async () =>
      (await board.part("[role=grid]")).evaluate((grid) => getComputedStyle(grid).outlineStyle);
    assert.equal(await ring(), "none", "a click draws no ring");
    for (const key of ["ArrowRight", "Enter", "s"]) await page.keyboard.press(key);
    assert.equal(await ring(), "solid");
    await (await board.part("[value=crowd]")).press("Enter");
    await board.shows("thead", /Stayed/);
    assert.deepEqual(await page.evaluate("keys"), ["s"]);
  });

  test("at 240 px the tabs stand apart", async (t) => {
    const page = await host(t, `${SCRIPT}<div style="width:240px">${SMALL}</div>`);
    await boardIn(page).answers("0.062500");
    const boxes = await page.$$eval("knight-board >>> .tabs button", (tabs) =>
      tabs.map((tab) => tab.getBoundingClientRect().toJSON()),
    );
    const apart = (box, before) => box.top >= before.bottom - 1 || box.left - before.right >= 8;
    assert.ok(boxes.slice(1).every((box, i) => apart(box, boxes[i])));
    assert.ok(boxes.every(({ right }) => right <= boxes[0].left + 240));
  });

  // Firefox's driver cannot make a page take its pointer for a finger.
  if (name !== "chromium") return;
  test("on a phone, a held finger reads a square, and links are large enough to hit", async () => {
    const phone = { width: 390, height: 844, hasTouch: true, isMobile: true };
    const page = await open(`${PAGE}#view=recurrence&from=d4&moves=2`, phone);
    const board = boardIn(page);
    await board.shows("tfoot", /Sum/);
    // The touch is dated back, and no event can be older than its page.
    await page.waitForFunction(() => performance.now() > 1000);
    const { x, y } = await board.point([0, 0]);
    // The events' own timestamps, in seconds, say how long the finger rested.
    const session = await page.createCDPSession();
    const touch = (type, touchPoints, timestamp) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    const now = Date.now() / 1000;
    await touch("touchStart", [{ x, y }], now - 0.7);
    await touch("touchEnd", [], now);
    await board.shows(".readout", "a8: chance of staying (for 1 move) 0.25");
    assert.equal(await board.attribute("from"), "d4");
    assert.ok((await (await board.part("td button")).boundingBox()).height >= 44);
  });
});
