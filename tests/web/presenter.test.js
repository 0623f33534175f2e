// When the element asks, waits, shows and tells.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KnightError } from "../../web/common/error.ts";
import { Answers } from "../../web/element/answers.ts";
import { PATIENCE_MS } from "../../web/element/presenter.ts";
import { readBoard } from "../../web/engine/board.ts";
import { engine, openBoard, settled } from "./board-support.js";

function answersRig() {
  const calls = [];
  const enqueue = (name, [options], { signal }) =>
    new Promise((resolve, reject) => calls.push({ name, options, signal, resolve, reject }));
  const answers = new Answers(enqueue, { answered() {}, progressed() {} });
  const board = readBoard({ size: 5, holes: "a1" });
  const ask = (moves, on = board) => answers.round(on, ({ attempt }) => attempt("f", { moves }));
  return { calls, answers, ask };
}

test("a question is asked once, with its board, and its answer is kept", async () => {
  const { calls, answers, ask } = answersRig();
  assert.deepEqual([ask(1), ask(1), answers.some("working")], [undefined, undefined, true]);
  assert.deepEqual(
    calls.map(({ options }) => options),
    [{ size: [5, 5], holes: [[4, 0]], leap: [1, 2], moves: 1 }],
  );
  calls[0].resolve(42);
  await settled();
  assert.deepEqual([ask(1), calls.length, answers.some("working")], [42, 1, false]);
});

test("another question or another board cancels the work, and a late answer lands nowhere", async () => {
  const { calls, ask } = answersRig();
  ask(1);
  ask(2);
  const other = readBoard({ size: 6 });
  ask(2, other);
  assert.deepEqual(
    calls.map(({ signal }) => signal.aborted),
    [true, true, false],
  );
  calls[1].resolve("late");
  await settled();
  assert.equal(ask(2, other), undefined);
});

test("what is cancelled or refused stays so until it is forgotten", async () => {
  const { calls, answers, ask } = answersRig();
  ask(1);
  answers.cancel();
  assert.deepEqual([ask(1), answers.some("cancelled"), calls.length], [undefined, true, 1]);
  answers.forget("cancelled");
  ask(1);
  const error = new KnightError("invalid", "moves", "no");
  calls[1].reject(error);
  await settled();
  assert.deepEqual([ask(1), calls.length], [error, 2]);
});

test("the last answer stays, stale, until patience runs out; then progress shows", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const board = await openBoard("from=a1&moves=1", (_, { moves }) => moves === 3);
  const { presenter } = board.controller;
  await board.set({ moves: "3" });
  assert.deepEqual(
    [board.headline, presenter.stale, board.controller.result],
    ["0.250000", true, null],
  );
  t.mock.timers.tick(PATIENCE_MS);
  await settled();
  assert.match(board.text, /Working….*Cancel/);
  await board.press("Cancel");
  assert.ok(board.held.every(({ signal }) => signal.aborted));
  await board.press("Try again");
  await board.release();
  await board.release();
  assert.deepEqual(
    [board.headline, presenter.stale, presenter.progress],
    ["0.125000", false, undefined],
  );
});

test("a step of the playback keeps the last frame until the next is there", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const board = await openBoard(
    "from=a1&moves=3",
    (name, { moves }) => name === "frame" && moves === 1,
  );
  await board.set({ step: "1" });
  t.mock.timers.tick(PATIENCE_MS);
  await settled();
  assert.match(board.text, /Chance of staying for 3 moves/);
  await board.release();
  assert.match(board.text, /Chance of staying for 1 move,/);
});

test("each answer is reported once, with options that give it again", async () => {
  const functions = {
    "mode=probability&holes=c2": "probability",
    "mode=moves&leap=camel": "legalMoves",
    "mode=reach&size=infinite": "reachable",
    "mode=tour&size=7&from=b1": "tour",
    "mode=tour&view=check&grid=1 4 7 10\n12 9 2 5\n3 6 8 11": "checkTour",
  };
  for (const [link, name] of Object.entries(functions)) {
    const board = await openBoard(link);
    await board.set({ theme: "dark" });
    const events = board.events.filter(({ type }) => type !== "knight-step");
    assert.deepEqual(
      events.map(({ type }) => type),
      ["knight-result"],
      link,
    );
    const { options, result } = events[0].detail;
    assert.deepEqual(result, engine[name](options), link);
    assert.equal(board.controller.result, result);
  }
});

test("the same board, written another way, is neither asked about nor read again", async () => {
  const board = await openBoard("from=a1&holes=c2&moves=3");
  const { presenter } = board.controller;
  const [before, calls] = [presenter.resolved.board, board.calls.length];
  await board.openDrawer("options");
  await board.choose("notation", "rowcol");
  assert.equal(board.attributes.holes, "6,2");
  assert.equal(presenter.resolved.board, before);
  assert.equal(board.calls.length, calls);
});

test("a reason's and an error's squares are named in the reader's notation, and marked", async () => {
  const board = await openBoard("from=d4&holes=d4");
  assert.match(board.words, / d4 is a hole/);
  assert.deepEqual(board.scene.badges, [{ square: [4, 3], tone: "bad" }]);
  assert.match(board.events[0].detail.message, /^from \(4,3\) is a hole/);
  await board.set({ notation: "rowcol" });
  assert.match(board.words, / \(4,3\) is a hole/);
  await board.set({ mode: "tour", holes: "b3 c2", notation: "chess" });
  assert.match(board.words, /\ba1\b/);
  assert.deepEqual(board.scene.badges.at(-1), { square: [7, 0], tone: "plain" });
});
