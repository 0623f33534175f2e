// Node only: it opens pages in the runner's Chromium, from disk.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const RUNS = 9;

// The clock starts before all else in the page, and stops once the frame has been handed over.
const CLOCK = `<script>
  const start = performance.now();
  let stop;
  window.elapsed = new Promise((resolve) => {
    stop = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
</script>`;

const UNTIL_ANSWERED = `${CLOCK}<script>addEventListener("knight-result", stop)</script>`;
const embedding = (attributes = "") =>
  `<!doctype html>${UNTIL_ANSWERED}<script src="knightwalk.js"></script><knight-board ${attributes}></knight-board>`;

/** At 60 frames a second. */
const FRAME_MS = 1000 / 60;

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Opens `html` in a context of its own, which has no compiled code left from the last run. */
async function visit(browser, folder, html, measure) {
  const file = join(folder, "page.html");
  writeFileSync(file, html);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  // The new window's own start-up is not the page's.
  await sleep(1000);
  await page.goto(pathToFileURL(file).href);
  const measured = await measure(page, await page.evaluate("elapsed"));
  await context.close();
  return measured;
}

/** From each of the pointer's moves to `knight-result`, which follows the drawing of its picture. */
async function drag(page) {
  await sleep(1000);
  const { x, y, width, height } = await page.$eval("knight-board", (board) => {
    window.times = [];
    let moved;
    addEventListener(
      "pointermove",
      () => {
        moved = performance.now();
      },
      true,
    );
    addEventListener("knight-result", () => times.push(performance.now() - moved));
    return board.shadowRoot.querySelector("canvas").getBoundingClientRect().toJSON();
  });
  // The knight starts in the middle, and is larger than its square.
  const [middle, square] = [[x + width / 2 + 4, y + height / 2], height / 32];
  await page.mouse.move(...middle);
  await page.mouse.down();
  for (let move = 0; move < 40; move++) {
    await page.mouse.move(middle[0] + (1 + (move % 10)) * square, middle[1] - (move >> 2) * square);
    await sleep(100);
  }
  return page.evaluate("times");
}

export default async function ({ browser }) {
  const folder = mkdtempSync(join(tmpdir(), "knightwalk-"));
  copyFileSync("dist/knightwalk.js", join(folder, "knightwalk.js"));
  const pages = {
    empty: `<!doctype html>${CLOCK}<p>Nothing<script>stop()</script>`,
    "an embedded board": embedding(),
    "the page": readFileSync("dist/index.html", "utf8").replace(
      "<head>",
      `<head>${UNTIL_ANSWERED}`,
    ),
  };
  const times = {};
  for (let run = 0; run < RUNS; run++) {
    for (const [name, html] of Object.entries(pages)) {
      times[name] = [...(times[name] ?? []), await visit(browser, folder, html, (_, time) => time)];
    }
  }
  const rows = ["an embedded board", "the page"].map((name) => ({
    work: `${name}: from its start to the first answer drawn, beyond an empty page's first frame`,
    measured: median(times[name]) - median(times.empty),
    unit: "ms",
    atMost: 120,
    aim: 60,
    detail: `${median(times[name]).toFixed(0)} ms against ${median(times.empty).toFixed(0)} ms, medians of ${RUNS}`,
  }));
  rows.push({
    work: "the page's start-up over an embedded board's",
    measured: median(times["the page"].map((time, run) => time / times["an embedded board"][run])),
    unit: "×",
    detail: `median of ${RUNS} pairs of loads, which a busy machine slows alike`,
  });
  for (const view of ["stay", "position"]) {
    const moves = await visit(browser, folder, embedding(`size="30" view="${view}"`), drag);
    if (moves.length < 30) throw new Error("The drag did not move the knight.");
    rows.push({
      work: `from a drag on 30×30 to its picture, in the view ${view}`,
      measured: median(moves),
      unit: "ms",
      atMost: FRAME_MS,
      detail: `median of ${moves.length}; the slowest took ${Math.max(...moves).toFixed(0)} ms`,
    });
  }
  rmSync(folder, { recursive: true });
  return rows;
}
