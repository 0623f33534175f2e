import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { launch } from "../../scripts/browsers.ts";

export const PAGE = pathToFileURL(resolve("dist/index.html")).href;

/**
 * Declares the tests of `body` once for each browser. `body` gets `open(url, options)`, whose pages
 * are closed after each test; an uncaught error in one fails the test.
 */
export function inBrowsers(title, body) {
  const only = process.env.KNIGHTWALK_ONLY_BROWSER;
  for (const name of ["chromium", "firefox"].filter((name) => !only || name === only)) {
    describe(`${title}, in ${name}`, () => {
      let browser;
      const pages = [];
      const errors = [];
      before(async () => {
        browser = await launch(name);
      });
      afterEach(async () => {
        for (const page of pages.splice(0)) await page.close();
        assert.deepEqual(errors.splice(0), []);
      });
      after(() => browser?.close());
      /** `prepare(page)` runs before the page loads; the other options are the viewport's. */
      async function open(url, { prepare, ...viewport } = {}) {
        const page = await browser.newPage();
        pages.push(page);
        page.on("pageerror", (error) => errors.push(error.message));
        await page.setViewport({ width: 1280, height: 800, ...viewport });
        await prepare?.(page);
        await page.goto(url);
        return page;
      }
      body({ open, name });
    });
  }
}

/**
 * Serves dist/ on loopback until the test ends, and returns the origin. `routes` maps a path to a
 * page's HTML, or to `{ body, headers }`.
 */
export async function serve(test, routes = {}) {
  const built = (file, type) => ({
    body: readFileSync(`dist/${file}`),
    headers: { "content-type": type },
  });
  const all = {
    "/index.html": built("index.html", "text/html"),
    "/knightwalk.js": built("knightwalk.js", "text/javascript"),
    ...routes,
  };
  const server = createServer((request, response) => {
    const route = all[request.url.split("?")[0]];
    const { body, headers } = typeof route === "string" ? { body: route } : (route ?? {});
    response.writeHead(route ? 200 : 404, {
      "content-type": "text/html; charset=utf-8",
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Writes a file, alone in a folder that is removed when the test ends, and returns its path. */
export function scratchFile(t, name, contents) {
  const folder = mkdtempSync(join(tmpdir(), "knightwalk-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Polls until `read()` equals or matches `expected`, and otherwise fails with the difference. */
export async function eventually(read, expected, timeout = 20_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const actual = await read();
      return expected instanceof RegExp
        ? assert.match(actual, expected)
        : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** What axe-core finds wrong in `context`, which by default is the whole page. */
export async function violations(page, context = "html") {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (context) => {
    const { violations } = await axe.run(context, {
      rules: { "target-size": { enabled: true } },
      // Describing every element that passes would take as long as the checks do.
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, context);
}

/**
 * Makes each animation frame seem to come `milliseconds` after the last, however long it really
 * takes. At 0 a playback stands still, and at 250 it goes as fast as the player allows.
 */
export const setFrameTime = (page, milliseconds) =>
  page.evaluate((milliseconds) => {
    const request = requestAnimationFrame;
    let now = 0;
    window.requestAnimationFrame = (callback) =>
      request(() => {
        now += milliseconds;
        callback(now);
      });
  }, milliseconds);

/** Runs `click` and returns the bytes of the file that the page then saves. */
export async function saved(page, click) {
  await page.evaluate(() => {
    URL.revokeObjectURL = () => {};
    window.file = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(fetch(this.href));
      };
    });
  });
  await click();
  const dataUrl = await page.evaluate(async () => {
    const reader = new FileReader();
    reader.readAsDataURL(await (await window.file).blob());
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return reader.result;
  });
  return Buffer.from(dataUrl.split(",").at(-1), "base64");
}

/** A `<knight-board>` in a page or frame, as a reader meets it. */
export function boardIn(page, selector = "knight-board") {
  // waitForSelector does not notice changes inside a shadow root.
  const part = (inner) =>
    page.waitForFunction(
      (selector, inner) => document.querySelector(selector)?.shadowRoot?.querySelector(inner),
      { polling: 25 },
      selector,
      inner,
    );
  /** Runs `body(board, ...args)` in the page. It takes one round trip, where `$eval` takes several. */
  const withBoard = (body, ...args) =>
    page.evaluate(
      `(${body})(document.querySelector(${JSON.stringify(selector)}), ...${JSON.stringify(args)})`,
    );
  const text = (inner) =>
    withBoard(
      (board, inner) =>
        board.shadowRoot.querySelector(inner)?.textContent.replace(/\s+/g, " ").trim(),
      inner,
    );

  /**
   * A point of a square, found from the canvas's pixels alone: the board is the widest and tallest
   * run of pixels that are not the background's. `[0.5, 0.5]` is the middle of the square.
   */
  const locate = (square, size, within) =>
    withBoard(
      (board, [row, col], [rows, cols], [down, across]) => {
        const canvas = board.shadowRoot.querySelector("canvas");
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        const pixels = new Uint32Array(data.buffer);
        const paper = pixels[(height - 1) * width];
        const [inRow, inCol] = [new Array(height).fill(0), new Array(width).fill(0)];
        pixels.forEach((pixel, i) => {
          if (pixel === paper) return;
          inRow[Math.floor(i / width)]++;
          inCol[i % width]++;
        });
        const along = (counts, share) => {
          const most = Math.max(...counts);
          const solid = (count) => count > 0.6 * most;
          const first = counts.findIndex(solid);
          return Math.floor(first + (counts.findLastIndex(solid) + 1 - first) * share);
        };
        const [x, y] = [along(inCol, (col + across) / cols), along(inRow, (row + down) / rows)];
        const box = canvas.getBoundingClientRect();
        return {
          x: box.left + (x * box.width) / width,
          y: box.top + (y * box.height) / height,
          colour: [...data.slice(4 * (y * width + x), 4 * (y * width + x) + 3)],
        };
      },
      square,
      size,
      within,
    );

  return {
    part,
    text,
    /** Waits until the part `inner` has this text. */
    shows: (inner, expected) => eventually(() => text(inner), expected),
    answers: (expected) => eventually(() => text(".answer:not(.stale) .headline"), expected),
    attribute: (name) => withBoard((board, name) => board.getAttribute(name), name),
    set: (properties) =>
      withBoard((board, properties) => void Object.assign(board, properties), properties),
    /** Where the middle of a square is in the viewport. */
    point: (square, size = [8, 8]) => locate(square, size, [0.5, 0.5]),
    /** A square's [r, g, b] near its corner, clear of its number and piece. */
    colour: async (square, size = [8, 8], within = [0.12, 0.88]) =>
      (await locate(square, size, within)).colour,
    async click(square, size) {
      const { x, y } = await this.point(square, size);
      await page.mouse.click(x, y);
    },
    async drag(from, to, size) {
      const [start, end] = [await this.point(from, size), await this.point(to, size)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 8 });
      await page.mouse.up();
    },
    /** Replaces a field's text by typing. */
    async type(name, typed) {
      const field = await part(`[name=${name}]`);
      await field.evaluate((input) => {
        input.focus();
        input.select();
      });
      await page.keyboard.type(typed);
    },
    async choose(name, value) {
      await (await part(`select[name=${name}]`)).select(value);
    },
    /** Clicks the button with this text or label. */
    async press(label) {
      const find = (selector, label) =>
        [...document.querySelector(selector).shadowRoot.querySelectorAll("button, summary")].find(
          (button) => (button.ariaLabel ?? button.textContent.trim()) === label,
        );
      await (await page.waitForFunction(find, { polling: 25 }, selector, label)).click();
    },
  };
}
