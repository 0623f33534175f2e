// The main job in WebKitGTK. Puppeteer cannot drive it, so this speaks plain WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { installWithApt } from "../../scripts/browsers.ts";
import { findProgram } from "../../scripts/toolchain.ts";
import { record, SCRIPT, SMALL } from "./embedding-support.js";
import { eventually, PAGE, serve } from "./support.js";

const PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth"];
const installed = () => ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => findProgram(name));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKit until the test ends, and returns a function that sends it a command. */
async function startWebKit(t) {
  const port = await freePort();
  // In a group of its own, so that the display, the driver and the browser all end together.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));
  async function send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(async () => (await send("/status")).ready, true, 60_000);
  const { sessionId } = await send("/session", { capabilities: {} });
  return (path, body) => send(`/session/${sessionId}${path}`, body);
}

async function smokeTest(t) {
  if (!installed() && !(installWithApt(PACKAGES) && installed())) {
    const reason = `WebKit could not be installed: it needs Debian's ${PACKAGES.join(", ")}`;
    assert.notEqual(process.env.CI, "true", reason);
    return t.skip(reason);
  }
  const send = await startWebKit(t);
  /** Runs `body(board, shadowRoot)` in the page. */
  const run = (body) =>
    send("/execute/sync", {
      script: `const board = document.querySelector("knight-board"); return (${body})(board, board.shadowRoot)`,
      args: [],
    });
  const answers = (expected) =>
    eventually(
      () => run((_, root) => root.querySelector(".answer:not(.stale) .headline").textContent),
      expected,
      60_000,
    );

  await t.test("the page, from disk, answers and draws a heat map", async () => {
    await send("/url", { url: `${PAGE}#size=30&from=15,15&moves=500` });
    await answers("6.255648e-6");
    const colours = (_, root) => {
      const canvas = root.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      // The top of the colour scale, which no text or piece has.
      return data.some((red, i) => i % 4 === 0 && red === 0xfd && data[i + 1] === 0xe7);
    };
    await eventually(() => run(colours), true);
  });

  await t.test("the element answers on a worker, takes a click, and has every mode", async (t) => {
    await send("/url", {
      url: await serve(t, {
        "/": `<!doctype html><script>(${record})()</script>${SCRIPT}${SMALL}`,
      }),
    });
    await answers("0.062500");
    await run((board) => board.setAttribute("size", "40"));
    await answers("0.187500");
    assert.ok(await run(() => seen.replies.some((reply) => reply?.value === 0.1875)));
    await run((board) => board.setAttribute("size", "3"));
    await answers("0.062500");
    const middle = await run((_, root) => {
      const canvas = root.querySelector("canvas");
      canvas.scrollIntoView({ block: "center" });
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
    const click = [
      { type: "pointerMove", ...middle },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions: click }] });
    await answers(/^0(\.0+)?$/);
    for (const [mode, headline] of [
      ["moves", "2 legal moves"],
      ["reach", "No"],
      ["tour", "Yes"],
    ]) {
      await run(`(board) => void Object.assign(board, { mode: "${mode}", size: 8, from: "a1" })`);
      await answers(headline);
    }
  });
}

if (["webkit", undefined].includes(process.env.KNIGHTWALK_ONLY_BROWSER))
  test("In WebKit", smokeTest);
