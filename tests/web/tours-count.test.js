import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, openBoard } from "./board-support.js";
import { assertRefused, freshEngine } from "./support.js";

const orderOn = ({ scene }) => Array.from(scene.trail.order);

test("countTours counts numbered routes, and each loop once", () => {
  assert.equal(engine.countTours({ size: 5 }), 1728n);
  assert.equal(engine.countTours({ size: 5, from: "a1" }), 304n);
  assert.equal(engine.countTours({ size: 5, end: "c3" }), 64n);
  assert.equal(engine.countTours({ size: 6, from: "c3", closed: true }), 9862n);
  // A corner has two moves, so every loop has both.
  assert.equal(engine.countTours({ size: 6, from: "a1", end: "b3", closed: true }), 9862n);
  assert.equal(engine.countTours({ board: "K../.#./..." }), 2n);
  assertRefused(() => engine.countTours({ size: 5, end: "f1" }), "invalid", "end");
  assertRefused(() => engine.countTours({ size: 5, to: "a1" }), "invalid", "to");
  assertRefused(() => engine.countTours({}), "too-large", "size", /256 MB/);
});

test("the promised sizes fit in 256 MB, with rising progress, and match the OEIS", async () => {
  const heard = [];
  const fresh = await freshEngine((done) => heard.push(done));
  // A175881.
  assert.equal(fresh.countTours({ size: "6x8", closed: true }), 55_488_142n);
  assert.ok(heard.length > 10 && heard.at(-1) > 0.85 && heard.at(-1) < 1);
  assert.ok(heard.every((done, i) => i === 0 || done >= heard[i - 1] - 0.001));
  // A083386, doubled, and A175855.
  assert.equal(fresh.countTours({ size: "5x12" }), 2n * 3_611_823_644_006n);
  assert.equal(
    fresh.countTours({ size: "5x40", closed: true }),
    772473271844923268504474277422663237674924998n,
  );
  // A070030 gives a recurrence, whose coefficients these are, for 3×2n from n = 23 on.
  const weights = [
    6, 64, -200, -1000, 3016, 3488, -24256, 23776, 104168, -203408, -184704, 443392, 14336, -151296,
    145920, -263424, 317440, 36864, -966656, 573440, 131072,
  ];
  const loops = (n) => fresh.countTours({ size: [3, 2 * n], closed: true });
  assert.equal(loops(23), 10145938076107491328n);
  assert.equal(
    loops(50),
    weights.reduce((sum, weight, i) => sum + BigInt(weight) * loops(49 - i), 0n),
  );
  // Turned on its side, a board is swept in another order.
  for (const [rows, closed] of [
    [3, false],
    [3, true],
    [4, false],
  ]) {
    const count = fresh.countTours({ size: [rows, 100], closed });
    assert.ok(count > 2n ** 128n);
    assert.equal(fresh.countTours({ size: [100, rows], closed }), count);
  }
  assert.ok(fresh.countTours({ size: "5x100", closed: true }) > 2n ** 256n);
  assert.ok(fresh.heapBytes() < 256e6);
});

test("the Count view maps every start from one call", async () => {
  const board = await openBoard("mode=tour&view=count&size=5&from=a1");
  assert.equal(board.headline, "304");
  assert.equal(board.words, "Tours from a1, out of 1,728 from all the starts.");
  // OEIS A165134.
  const rows = ["304 0 56 0 304", "0 56 0 56 0", "56 0 64 0 56", "0 56 0 56 0", "304 0 56 0 304"];
  assert.equal(
    Array.from({ length: 25 }, (_, i) => board.scene.label(i, 5)).join(" "),
    rows.join(" "),
  );
  await board.click("c3");
  assert.equal(board.headline, "64");
  assert.deepEqual(board.calls, ["countToursByStart"]);
  const { options, result } = board.events.findLast(({ type }) => type === "knight-result").detail;
  assert.equal(engine.countTours(options), result);
  await board.type("end", "a1");
  assert.equal(board.words, "Tours from c3 to a1, out of 304 from all the starts.");
  await board.type("from", "f1");
  assert.match(board.words, /off the 5×5 board/);
});

test("the element reports each count, be it 0 or the same as the last", async () => {
  const board = await openBoard("mode=tour&view=count&size=5&from=a1");
  for (const square of ["e1", "b1"]) await board.click(square);
  await board.set({ theme: "dark" });
  const reports = board.events.filter(({ type }) => type === "knight-result");
  assert.deepEqual(
    reports.map(({ detail }) => detail.result),
    [304n, 304n, 0n],
  );
  assert.equal(board.controller.result, 0n);
});

test("the Count view steps through the tours in the order of brute force", async () => {
  const board = await openBoard("mode=tour&view=count&size=5&from=a1&order=deitel");
  const question = { size: 5, from: "a1", order: "deitel", rule: "plain", steps: 1e6 };
  const first = engine.advanceSearch(question);
  await board.press("Step through them");
  assert.deepEqual(orderOn(board), Array.from(first.path));
  await board.press("Step forward");
  assert.deepEqual(
    orderOn(board),
    Array.from(engine.advanceSearch({ ...question, state: first }).path),
  );
  assert.match(board.text, /Tour 2 of 304/);
  await board.press("Back to the count");
  assert.equal(board.scene.trail, undefined);
});

test("a link names a tour by its number", async () => {
  const all = engine.listTours({ size: 6, from: "a1", closed: true, skip: 0, most: 10_000 });
  assert.equal(all.length, 36 * 9862);
  for (const step of [500, 501, 9862]) {
    const board = await openBoard(`mode=tour&view=count&size=6&from=a1&closed=true&step=${step}`);
    assert.equal(board.headline, "9,862");
    assert.deepEqual(orderOn(board), Array.from(all.subarray(36 * (step - 1), 36 * step)));
  }
});

test("the Count view shows what fits", async () => {
  const board = await openBoard("mode=tour&view=count");
  assert.equal(board.headline, "Too large");
  await board.press("6×6");
  assert.equal(board.headline, "524,486");
  assert.deepEqual(
    [7, 6, 5, 3].map((room) => board.scene.label(0, room)),
    ["524486", "524486", "5.2e5", "5e5"],
  );
  await board.type("size", "3x100");
  assert.match(board.headline, /^≈\d\.\d\de\d\d$/);
  assert.ok(board.text.includes(`${engine.countTours({ size: "3x100", from: "a1" })}`));
  assert.doesNotMatch(board.text, /Step through them/);
  await board.type("size", "3x1500");
  assert.match(board.text, /The map of all the starts is too large/);
  assert.match(`${board.headline} ${board.words}`, /^≈\S+ Tours from \(2,0\)\.$/);
});

test("the stepped search stops at the first tour, or finds them all", async () => {
  const board = await openBoard("mode=tour&view=brute-force&size=5&from=c3&step=1000000000");
  assert.equal(board.headline, "Found");
  const first = orderOn(board);
  await board.tick("all");
  assert.deepEqual([board.attributes.all, board.headline], ["true", "0 so far"]);
  await board.press("Next tour");
  assert.deepEqual([board.headline, orderOn(board)], ["1 so far", first]);
  await board.press("Next tour");
  assert.match(board.words, /^This is tour 2, after/);
  await board.press("To the end");
  assert.equal(board.headline, "64 tours");
  await board.tick("all");
  assert.equal(board.attributes.all, undefined);

  const loops = await openBoard(
    "mode=tour&view=warnsdorff&size=3x10&closed=true&all=true&step=1000000000",
  );
  assert.equal(loops.headline, "32 tours");
  assert.match(loops.words, /16 loops, each in both directions/);
});

test("a search for all can skip towards a tour that is far ahead", async () => {
  const board = await openBoard("mode=tour&view=brute-force&from=a8&order=geeksforgeeks&all=true");
  for (let skip = 0; skip < 4; skip++) await board.press("Skip ahead");
  assert.deepEqual([board.attributes.step, board.headline], ["16000000", "0 so far"]);
  await board.press("Next tour");
  assert.equal(board.headline, "1 so far");
  assert.match(board.text, /Positions tried 8,250,732/);
});
