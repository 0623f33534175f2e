// What the reader has done neither sticks nor vanishes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PATIENCE_MS } from "../../web/element/presenter.ts";
import { openBoard, settled } from "./board-support.js";

const GAME = "mode=tour&view=play&size=8&from=a1&path=b3 c1 a2";
const TOUR_3X4 = "1 4 7 10\n12 9 2 5\n3 6 11 8";

/** Opens a board on a clock that `wait` moves past its patience. */
async function slowBoard(t, link, holds) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const wait = () => {
    t.mock.timers.tick(PATIENCE_MS);
    return settled();
  };
  return { board: await openBoard(link, holds), wait };
}

test("Cancel is for one question, and the next is answered whole", async (t) => {
  let slow = true;
  const { board, wait } = await slowBoard(t, "from=a1&moves=3", () => slow);
  await wait();
  await board.press("Cancel");
  await board.set({ theme: "dark" });
  assert.match(board.text, /Cancelled/);
  slow = false;
  await board.click("d4");
  assert.doesNotMatch(board.text, /Cancelled/);
  assert.match(board.square("a1"), /chance of staying 0.125/);
});

test("cancelling a step of the playback returns to the last, with no more work", async (t) => {
  const { board, wait } = await slowBoard(t, "from=a1&moves=3", (_, { moves }) => moves === 2);
  const text = board.text;
  await board.press("Step back");
  await wait();
  const calls = board.calls.length;
  await board.press("Cancel");
  assert.deepEqual(
    [board.text, board.attributes.step, board.calls.length],
    [text, undefined, calls],
  );
});

test("cancelling a search keeps its path and counts, and the link says where it is", async (t) => {
  const later = (name, { state }) => name === "advanceSearch" && state;
  const { board, wait } = await slowBoard(t, "mode=tour&view=brute-force&from=d4&step=1e9", later);
  await wait();
  assert.match(board.text, /Step 4,000,000 .*tried 2,000,0/);
  await board.press("Cancel");
  const [, tried, back] = board.text
    .replaceAll(",", "")
    .match(/tried (\d+) Steps taken back (\d+)/);
  assert.ok(tried > 1e6);
  assert.equal(board.attributes.step, `${Number(tried) + Number(back)}`);
  assert.equal(board.headline, `${1 + (tried - back)} of 64`);
  assert.doesNotMatch(board.text, /Cancel/);
});

test("undone moves stay undone", async () => {
  const visits = [
    (board) => board.press("Solve").then(() => board.press("Play")),
    (board) =>
      board
        .press("Reach")
        .then(() => board.press("Tour"))
        .then(() => board.press("Play")),
    (board) => board.type("closed", "true"),
    (board) => board.type("size", "9").then(() => board.type("size", "8")),
    (board) => board.set({ view: "solve" }).then(() => board.set({ view: "play" })),
  ];
  for (const visit of visits) {
    const board = await openBoard("mode=tour&view=play");
    for (const square of ["b3", "c1", "a2"]) await board.click(square);
    await board.press("Undo");
    await board.press("Undo");
    await visit(board);
    assert.deepEqual([board.headline, board.attributes.path], ["2 of 64", "b3"], `${visit}`);
    for (let i = 0; i < 3; i++) await board.press("Redo");
    assert.equal(board.attributes.path, "b3 c1 a2");
  }
});

test("a game that loses its start or board is saved, and says so", async () => {
  const board = await openBoard(GAME);
  await board.press("Solve");
  await board.click("d4");
  assert.match(board.text, /Your game is saved/);
  await board.type("holes", "h8");
  await board.press("Go back to it, with its start and its board");
  assert.deepEqual(board.attributes, Object.fromEntries(new URLSearchParams(GAME)));
  for (const size of ["", "1", "10", "8"]) await board.type("size", size);
  assert.equal(board.headline, "4 of 64");
  await board.press("New game");
  assert.equal(board.headline, "1 of 64");
  assert.doesNotMatch(board.text, /game is saved/);
});

test("the second click of a double click makes no second move", async () => {
  const game = await openBoard(GAME);
  await game.press("b4 : 5 onward", 2);
  assert.equal(game.headline, "4 of 64");
  const moves = await openBoard("mode=moves&from=a1");
  await moves.press("b3", 2);
  assert.equal(moves.attributes.from, "a1");
});

test("a path beyond the edges is refused, even where it has been undone", async () => {
  for (const path of ["5,10", "7,-6", "5,10&step=0"]) {
    const { words } = await openBoard(`mode=tour&view=play&from=a1&path=${path}`);
    assert.match(words, /^path goes wrong at step 1/);
  }
});

test("Why comes back from a term to the question and the step that it left", async () => {
  const board = await openBoard("view=recurrence&from=b2&moves=5&step=3");
  const before = board.attributes;
  for (const term of ["P(c4, 2)", "P(e5, 1)", "P(f7, 0)"]) await board.press(term);
  await board.click("a1");
  for (const sum of ["P(e5, 1)", "P(c4, 2)", "P(b2, 3)"]) await board.press(`Back to ${sum}`);
  assert.deepEqual(board.attributes, before);
  assert.doesNotMatch(board.text, /Back to/);
});

test("another view's holes and size are no part of Check, and return after it", async () => {
  const board = await openBoard(`${GAME}&holes=b2 h8`);
  await board.press("Check");
  await board.type("grid", TOUR_3X4);
  assert.equal(board.headline, "Yes");
  await board.type("holes", "a1");
  assert.equal(board.headline, "No");
  await board.press("Play");
  assert.deepEqual([board.attributes.holes, board.headline], ["b2 h8", "4 of 62"]);
  await board.press("Check");
  assert.equal(board.attributes.holes, "a1");
});

test("Check's own holes reach no other view", async () => {
  const board = await openBoard("mode=tour&view=check&grid=1 4 7\n6 0 2\n3 8 5&holes=b2");
  await board.press("Solve");
  assert.deepEqual([board.attributes.holes, board.headline], [undefined, "Yes"]);
  await board.press("Check");
  assert.deepEqual([board.attributes.holes, board.headline], ["b2", "Yes"]);
});

test("each game that is saved returns with its own start", async () => {
  const board = await openBoard(GAME);
  await board.type("from", "a8");
  await board.click("c7");
  await board.type("from", "a1");
  assert.equal(board.attributes.path, "b3 c1 a2");
  await board.type("from", "a8");
  assert.equal(board.attributes.path, "c7");
});

test("in Check, holes are squares of the grid", async () => {
  const grid = "1 2 3 4 5 6 7 8 9 0";
  for (const size of ["8", "infinite", "nonsense"]) {
    const board = await openBoard({
      mode: "tour",
      view: "check",
      leap: "wazir",
      holes: "j1",
      size,
      grid,
    });
    assert.equal(board.headline, "Yes", board.words);
  }
});

test("every seed has a next, in Tour and in Crowd", async () => {
  const board = await openBoard("mode=tour&seed=1e16");
  await board.press("Another tour");
  assert.equal(board.attributes.seed, "10000000000000001");
  await board.set({ mode: "probability", view: "crowd", seed: `${2n ** 64n - 1n}` });
  await board.press("New crowd");
  assert.equal(board.attributes.seed, "0");
});

test("Moves keeps a trail and a count, undoes, and starts again", async () => {
  const board = await openBoard("mode=moves&from=a1");
  const trail = () => board.scene.arrows.filter(({ tone }) => tone === "plain").length;
  await board.click("b3");
  await board.press("d4");
  await board.click("b3");
  assert.deepEqual([board.text.match(/\d+ moves made/)[0], trail()], ["3 moves made", 3]);
  await board.press("Undo");
  assert.deepEqual([board.attributes.from, trail()], ["d4", 2]);
  await board.press("Start again");
  assert.deepEqual([board.attributes.from, trail()], ["a1", 0]);
  await board.click("b3");
  await board.click("h8");
  assert.match(board.text, /0 moves made/);
  await board.press("Undo");
  assert.deepEqual([board.attributes.from, trail()], ["b3", 1]);
});

test("holes can be cleared", async () => {
  const board = await openBoard("mode=moves&from=a1&holes=b3 c2");
  await board.openDrawer("options");
  await board.press("Clear holes");
  assert.deepEqual([board.attributes.holes, board.headline], [undefined, "2 legal moves"]);
});

test("in Moves, a drag to a legal square makes that move, whichever squares it crosses", async () => {
  const board = await openBoard("mode=moves&from=a1");
  await board.click("b3");
  await board.drag("b3", "c3", "d2", "d3", "d4");
  assert.deepEqual([board.attributes.from, board.attributes.trail], ["d4", "a1 b3 d4"]);
  await board.drag("d4", "e6", "d4");
  assert.match(board.text, /2 moves made/);
});

test("the end can be placed on the square where the tour ends now", async () => {
  const board = await openBoard("mode=tour&size=6&from=a1");
  const [, last] = board.words.match(/ends on (\w\d)/);
  await board.press("Place the end");
  await board.click(last);
  await board.click("b1");
  assert.deepEqual([board.attributes.from, board.attributes.end], ["a1", "b1"]);
});

test("in Tour, a picture's T is the end, and replaces the old one", async () => {
  const board = await openBoard("mode=tour&end=e5");
  await board.type("board", "K...#\n.....\n.....\n.....\n...T.");
  await board.openDrawer("paste");
  assert.match(board.text, /T the end/);
  assert.equal(board.controller.presenter.resolved.settings.end, "d1");
  assert.equal(board.controller.presenter.showing.error, undefined);
  await board.press("End anywhere");
  assert.deepEqual([board.attributes.end, board.attributes.holes], [undefined, "e5"]);
  assert.equal(board.controller.presenter.resolved.settings.end, undefined);
});

test("a square that the board lost while it was out of sight is dropped", async () => {
  const board = await openBoard("from=a1&to=h8&end=c3");
  await board.type("holes", "c3 d4");
  await board.press("Tour");
  assert.deepEqual([board.attributes.end, board.attributes.to], [undefined, "h8"]);
  await board.type("size", "6");
  await board.press("Reach");
  assert.deepEqual([board.attributes.to, board.headline], [undefined, "4 moves"]);
});
