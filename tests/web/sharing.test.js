// A link holds all that is on the screen, and nothing else. A history entry holds the rest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { homeOf } from "../../web/board/scene.ts";
import { figureOf } from "../../web/figure/figure.ts";
import { MODES } from "../../web/modes/index.ts";
import { entryFor, MAX_STORED_LENGTH, openEntry } from "../../web/page/entry.ts";
import { MAX_LINK_LENGTH, printLink, readLink } from "../../web/page/link.ts";
import { snippets } from "../../web/page/snippets.ts";
import { openBoard, settled } from "./board-support.js";

const PUPIL = "==> ada.txt <==\n1 4 7 10\n12 9 2 5\n3 6 11 8";
const VIEWS = Object.entries(MODES).flatMap(([mode, { views }]) =>
  Object.keys(views).map((view) => ({ mode, view })),
);

const shared = (board) => openBoard(readLink(printLink(board.attributes)).settings);
const entryOf = (board) => structuredClone(entryFor(board.attributes, board.controller.memory));
const reloaded = ({ link, state }, present) =>
  openEntry(readLink(link).settings, state, present).settings;

function onScreen({ text, scene: { rows, cols, label, badges, arrows, trail, pieces, zoom } }) {
  const labels = Array.from({ length: rows * cols }, (_, index) => label?.(index, 6));
  return { text, labels, badges, arrows, trail, pieces, zoom };
}

test("another screen's entry has the whole board in its state, and none of it in its link", async () => {
  const board = await openBoard({ mode: "tour", view: "check", grid: PUPIL });
  await board.press("Reach");
  const place = { screen: "test", problem: "uva-439" };
  const entry = structuredClone(entryFor(board.attributes, board.controller.memory, { place }));
  assert.equal(entry.link, "#test=uva-439");
  assert.equal(reloaded(entry).grid, PUPIL);
  assert.deepEqual(reloaded(entry), reloaded(entryOf(board)));
  assert.deepEqual(entry.state.memory, entryOf(board).state.memory);
});

test("a pupil's work is in no link, snippet or address of another view", async () => {
  const board = await openBoard({ mode: "tour", view: "check", grid: PUPIL, expect: "tour" });
  await board.press("Reach");
  const texts = snippets(board.attributes, "https://example.org/");
  const entry = entryOf(board);
  for (const text of [texts.link, texts.element, texts.iframe, entry.link]) {
    assert.doesNotMatch(text, /ada|grid|expect/);
  }
  assert.equal(reloaded(entry).grid, PUPIL);
});

test("a link holds a pasted order's steps, and the rest of its text survives a reload", async () => {
  const steps = "1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1";
  const order = `# Ada's homework\ndirs = [(${steps.replaceAll(" ", "), (")})]`;
  const board = await openBoard({ mode: "moves", order });
  assert.equal(readLink(printLink(board.attributes)).settings.order, steps);
  assert.deepEqual(onScreen(await shared(board)), onScreen(board));
  assert.equal(reloaded(entryOf(board)).order, order);

  await board.type("order", "Ada's whole program");
  assert.doesNotMatch(
    Object.values(snippets(board.attributes, "https://example.org/")).join(),
    /Ada/,
  );
  assert.equal(reloaded(entryOf(board)).order, "Ada's whole program");
});

test("each view's link opens on the same screen, whatever the other views have left", async () => {
  const everything = {
    ...{ size: "6", from: "b3", to: "e4", end: "a1", moves: "3", modulus: "5", holes: "f6 f5" },
    ...{ order: "deitel", closed: "true", all: "true", seed: "9", path: "d4", trail: "a1 b3" },
    ...{ step: "1", scale: "log", endings: "counted", numbers: "fraction", zoom: "2 1,1" },
    ...{ grid: PUPIL, expect: "closed", routeSize: "3x4", countsFrom: "1", file: "1" },
  };
  for (const { mode, view } of VIEWS) {
    const own = view === "check" ? { holes: "" } : {};
    const board = await openBoard({ ...everything, mode, view, ...own });
    assert.deepEqual(onScreen(await shared(board)), onScreen(board), view);
    assert.equal(printLink(board.attributes).includes("ada"), view === "check", view);
    assert.deepEqual(reloaded(entryOf(board)), board.attributes, view);
  }
});

test("the moves made and the tree's Count are in the link", async () => {
  const moves = await openBoard("mode=moves&from=a1");
  await moves.click("b3");
  await moves.click("d4");
  assert.equal(printLink(moves.attributes), "#mode=moves&size=8&from=d4&trail=a1+b3+d4");
  assert.match((await shared(moves)).text, /2 moves made/);
  const tree = await openBoard("view=tree");
  await tree.choose("endings", "counted");
  assert.match(printLink(tree.attributes), /&endings=counted$/);
});

test("a trail must be legal, and comes back with its board", async () => {
  const wrong = await openBoard("mode=moves&from=d4&trail=a1 c3 d4");
  assert.equal(wrong.words, "trail has no legal move to c3");
  const board = await openBoard("mode=moves&from=d4&trail=a1 b3 d4");
  await board.type("size", "9");
  assert.match(board.text, /0 moves made/);
  await board.press("Tour");
  assert.doesNotMatch(board.text, /game is saved/);
  await board.press("Moves");
  await board.type("size", "8");
  assert.match(board.text, /2 moves made/);
});

test("a text too long for a link leaves the address and a later game as they should be", async () => {
  for (const [length, survives, warning] of [
    [MAX_LINK_LENGTH, true, /a copy of the address would lack it/],
    [MAX_STORED_LENGTH, false, /reloading the page would lose it/],
  ]) {
    const grid = PUPIL + " ".repeat(length);
    const board = await openBoard({ mode: "tour", view: "check", grid });
    assert.equal(entryOf(board).link, "#mode=tour&view=check");
    assert.match(entryOf(board).warning, warning);
    await board.press("Play");
    await board.click("b3");
    const entry = entryOf(board);
    assert.deepEqual(
      [entry.link, entry.warning],
      ["#mode=tour&view=play&size=8&from=a1&path=b3", ""],
    );
    assert.equal(reloaded(entry).grid === grid, survives);
    assert.ok(reloaded(entry, board.attributes).grid === grid, "Back keeps it");
  }
});

// These are stored, so they must open alike in every release.
test("stored history entries open whole", () => {
  const aside = { parked: {}, works: [], defaults: [] };
  const open = (link, state) => reloaded({ link, state: { version: 1, ...state } });
  const walk = {
    board: '{"size":[8,8],"holes":[],"leap":[1,2]}',
    squares: [
      [7, 0],
      [5, 1],
    ],
  };
  const states = { moves: { walk }, probability: { counted: true } };
  assert.deepEqual(open("#mode=moves&from=b3", { memory: { aside, states } }), {
    mode: "moves",
    from: "b3",
    trail: "a1 b3",
    endings: "counted",
  });
  const later = { memory: { aside, states }, unlinked: { path: "b3" }, unstored: [] };
  assert.deepEqual(open("#mode=moves", later), { mode: "moves", path: "b3" });
});

test("a zoomed board's figure has the part that is in sight", async () => {
  const board = await openBoard("mode=reach&view=fewest&size=200&from=100,100&zoom=20 150,120");
  const figure = figureOf([board.controller.presenter.showing], "light");
  const numbers = [...figure.matchAll(/>(\d{3})</g)].map(([, number]) => Number(number));
  assert.ok(numbers.includes(150) && numbers.includes(120) && !numbers.includes(100), `${numbers}`);
  assert.ok(figure.includes(`>${board.scene.label(150 * 200 + 120, 6)}<`));
  await board.type("size", "300");
  assert.equal(board.attributes.zoom, undefined);
  assert.match((await openBoard("zoom=0.5")).words, /^zoom must be a factor from 1/);
});

test("the cursor and the zoom begin at the start, even where it is only a frame", async () => {
  for (const { mode, view } of VIEWS.filter(({ view }) => !/check|all-walks/.test(view))) {
    const { scene } = await openBoard({ mode, view, size: "5", from: "c3", to: "c3", step: "0" });
    assert.deepEqual(homeOf(scene), [2, 2], view);
  }
});

test("before it is shared, a tour's playback is finished, and a search's is paused", async () => {
  for (const [view, step] of [
    ["solve", undefined],
    ["warnsdorff", "0"],
  ]) {
    const board = await openBoard({ mode: "tour", view });
    await board.click("d4");
    assert.ok(board.controller.player.playing);
    board.controller.settle();
    await settled();
    assert.deepEqual([board.controller.player.playing, board.attributes.step], [false, step]);
  }
  const paused = await openBoard("mode=tour&step=31");
  paused.controller.settle();
  assert.equal(paused.attributes.step, "31");
});

test("a host hears of each step of the playback", async (t) => {
  const frames = [];
  t.mock.method(globalThis, "requestAnimationFrame", (frame) => frames.push(frame));
  const board = await openBoard("moves=3");
  await board.press("Play");
  for (let now = 0; frames.length > 0; now += 250) {
    frames.shift()(now);
    await settled();
  }
  await board.set({ mode: "tour", view: "brute-force", step: "7" });
  assert.deepEqual(
    board.events.filter(({ type }) => type === "knight-step").map(({ detail }) => detail),
    [...[3, 0, 1, 2, 3].map((step) => ({ step, last: 3 })), { step: 7, last: null }],
  );
});
