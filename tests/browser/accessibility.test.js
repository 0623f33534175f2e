import assert from "node:assert/strict";
import { test } from "node:test";
import { MODES } from "../../web/modes/index.ts";
import { boardIn, eventually, inBrowsers, PAGE, violations } from "./support.js";

const STATES = [
  ...Object.entries(MODES).flatMap(([mode, { views }]) =>
    Object.keys(views).map((view) => `mode=${mode}&view=${view}`),
  ),
  "size=100&moves=20",
  "mode=tour&size=7&from=b1",
  "mode=reach&controls=playback",
];

const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.role ?? element.ariaLabel ?? element.textContent.trim();
  });

async function tabTo(page, name) {
  for (let i = 0; i < 40 && (await focused(page)) !== name; i++) await page.keyboard.press("Tab");
  assert.equal(await focused(page), name);
}

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

inBrowsers("Accessibility", ({ open, name }) => {
  test("the knight is placed by keyboard, and each result is announced once", async () => {
    const page = await open(`${PAGE}#from=a1&moves=1`);
    const board = boardIn(page);
    await board.answers("0.250000");
    assert.equal(await board.text("[role=status]"), "");
    await (await board.part("[role=status]")).evaluate((status) => {
      window.heard = [];
      new MutationObserver(() => heard.push(status.textContent)).observe(status, {
        subtree: true,
        characterData: true,
        childList: true,
      });
    });
    await tabTo(page, "grid");
    await keys(page, "ArrowUp", "ArrowRight");
    const active = await (await board.part("[role=grid]")).evaluate((grid) =>
      grid.getAttribute("aria-activedescendant"),
    );
    assert.equal(await board.text(`#${active}`), "b2: chance of staying 0.5");
    await keys(page, "Enter");
    await board.answers("0.500000");
    await board.press("Step back");
    await board.shows(".scrubber span", "Move 0 of 1");
    const heard = await page.evaluate("heard");
    assert.deepEqual(
      heard.filter((words) => words.trim()),
      ["0.500000. 50% · exactly 4/8 = 1/2"],
    );
  });

  test("Moves, Reach and a game work by keyboard alone", async () => {
    const page = await open(`${PAGE}#from=a1&moves=1`);
    const board = boardIn(page);
    await board.answers("0.250000");
    await tabTo(page, "Moves");
    await keys(page, "Enter");
    await board.answers("2 legal moves");
    await tabTo(page, "Make move 5, to b3");
    await keys(page, "Enter");
    await board.answers("6 legal moves");

    await board.set({ mode: "reach", from: "a1" });
    await board.answers("No");
    await (await board.part("[name=moves]")).focus();
    await tabTo(page, "grid");
    await keys(page, "PageDown", "Home", "ArrowUp", "ArrowUp", "ArrowRight", " ");
    await board.answers("Yes");
    // Choosing the knight picks it up.
    await keys(page, "PageDown", "Home", "Enter", "ArrowRight", "Enter");
    await eventually(() => board.attribute("from"), "b1");

    await board.set({ mode: "tour", view: "play" });
    await board.answers("1 of 64");
    await keys(page, "ArrowUp", "ArrowUp", "ArrowRight", "Enter");
    await board.answers("2 of 64");
  });

  test("a large board is a window around the cursor", async () => {
    const page = await open(`${PAGE}#size=500&moves=1&notation=rowcol`);
    const board = boardIn(page);
    await board.answers("1.000000");
    const grid = await board.part("[role=grid]");
    await grid.press("PageDown");
    await grid.press("End");
    await board.shows(
      "[aria-rowindex='500'] [aria-colindex='500']",
      "499,499: chance of staying 0.25",
    );
    assert.deepEqual(
      await grid.evaluate((grid) => [
        grid.ariaRowCount,
        grid.querySelectorAll("[role=gridcell]").length,
      ]),
      ["500", 144],
    );
  });

  // Only Chromium's driver can emulate a reader's preferences.
  if (name !== "chromium") return;

  for (const value of ["light", "dark"]) {
    test(`axe-core finds nothing in any view, ${value}`, async () => {
      const prepare = (page) =>
        page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const page = await open(PAGE, { prepare });
      const board = boardIn(page);
      await board.press(value === "light" ? "Options" : "Paste");
      for (const state of STATES) {
        await page.evaluate(
          (state) =>
            new Promise((resolve) => {
              addEventListener("hashchange", resolve);
              location.hash = state;
            }),
          state,
        );
        await board.answers(/^[^W]/);
        assert.deepEqual(await violations(page), [], state);
      }
      await board.set({ controls: null, holes: "z9" });
      assert.deepEqual(await violations(page), [], "an error");
      await page.click("#open-share");
      await (await page.waitForSelector("#share-embed summary")).click();
      assert.deepEqual(await violations(page), [], "sharing");
    });
  }

  test("with reduced motion, choosing a start shows the whole tour at once", async () => {
    const prepare = (page) =>
      page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    const board = boardIn(await open(`${PAGE}#mode=tour`, { prepare }));
    await board.answers("Yes");
    await board.click([3, 3]);
    await board.shows("[role=grid]", /d5: start, number 1/);
    assert.equal(await board.text(".scrubber span"), "Move 63 of 63");
  });
});
