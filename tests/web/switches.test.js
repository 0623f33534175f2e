// How the reader chooses a view, and what a click on the board does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MODES } from "../../web/modes/index.ts";
import { openBoard } from "./board-support.js";

const VIEWS = Object.entries(MODES).flatMap(([mode, { views }]) =>
  Object.keys(views).map((view) => ({ mode, view })),
);

/** The names of the groups of buttons in which one is pressed. */
const switchRows = ({ html }) =>
  Array.from(
    html.matchAll(/aria-label="?([^>"]*)"?><button[^>]*aria-pressed/g),
    ([, name]) => name,
  );

test("every view has two rows of switches, and the board's tools", async () => {
  for (const { mode, view } of VIEWS) {
    const board = await openBoard({ mode, view, size: "5" });
    const tools = view === "check" ? [] : ["What a click on the board does"];
    assert.deepEqual(switchRows(board), ["Mode", "View", ...tools], view);
  }
});

test("every view can be reached by its mode's tab, a button and at most a menu", async () => {
  for (const { mode, view } of VIEWS) {
    const { label, group } = MODES[mode].views[view];
    const board = await openBoard("size=5");
    await board.press(MODES[mode].label);
    await board.press(group?.name ?? label);
    if (group) await board.choose("view", view);
    const { settings } = board.controller.presenter.resolved;
    assert.deepEqual([settings.mode, settings.view], [mode, view]);
  }
});

test("the brush is put down by a second press, or by another view", async () => {
  const board = await openBoard("from=a1");
  await board.press("Paint holes");
  await board.click("c3");
  await board.press("Paint holes");
  await board.click("d4");
  await board.press("Paint holes");
  await board.press("Why");
  await board.click("e5");
  assert.deepEqual([board.attributes.holes, board.attributes.from], ["c3", "e5"]);
});

test("where a click places nothing, it paints only with the brush", async () => {
  const board = await openBoard("mode=reach&view=all-walks");
  await board.click("c3");
  await board.press("Paint holes");
  await board.click("d4");
  assert.equal(board.attributes.holes, "d4");
});

test("the prompt to choose a start goes while a click places the end", async () => {
  const board = await openBoard("mode=tour&size=6");
  assert.match(board.text, /Choose any square to start from/);
  await board.press("Place the end");
  assert.doesNotMatch(board.text, /to start from/);
});

test("an error opens the drawer that has its input, and the reader may close it", async () => {
  const board = await openBoard("holes=z9");
  assert.match(board.html, /<input name=holes[^>]*aria-invalid=true/);
  await board.openDrawer(undefined);
  await board.type("holes", "z99");
  assert.doesNotMatch(board.html, /id="drawer"/);
  assert.ok(board.buttons.includes("Change it"));
  await board.set({ holes: undefined, order: "1 2 3" });
  assert.match(board.html, /<textarea name=order[^>]*aria-invalid=true/);
});

test("a search for all the tours says so where it has no inputs", async () => {
  const board = await openBoard("mode=tour&view=brute-force&size=5&all=true&locked=true");
  assert.match(board.text, /every square once\? Find all such tours\./);
});
