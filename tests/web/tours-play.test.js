import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { wording } from "../../web/common/sentence.ts";
import { assertRefused, freshEngine } from "./support.js";

const engine = await freshEngine();

// OEIS A165134 counts 1,728 tours of 5×5, of which 304 start on each corner.
test("run to exhaustion, either rule finds the 304 tours from a corner of 5×5", () => {
  for (const rule of ["plain", "warnsdorff"]) {
    const tours = [];
    let state;
    do {
      state = engine.advanceSearch({ size: 5, from: [0, 0], rule, state, steps: 50_000 });
      if (state.status === "found") tours.push(state.path.join());
    } while (state.status !== "exhausted");
    assert.deepEqual([tours.length, new Set(tours).size], [304, 304]);
    assert.equal(state.tried, state.takenBack);
  }
});

test("the search takes the same steps however it is sliced", () => {
  const question = { size: 6, from: "c3", closed: true };
  let state = engine.advanceSearch({ ...question, steps: 0 });
  assert.deepEqual(state, {
    status: "running",
    path: Int32Array.of(20),
    tried: 0,
    takenBack: 0,
    tours: 0,
    lastUndone: -1,
  });
  for (let steps = 0; steps <= 100; steps++) {
    state = engine.advanceSearch({ ...question, state: structuredClone(state), steps });
  }
  assert.deepEqual(state, engine.advanceSearch({ ...question, steps: 5050 }));
  assert.equal(state.tried + state.takenBack, 5050);
  assertRefused(() => engine.advanceSearch({ from: "a1", state, steps: 1 }), "invalid", "state");
  assertRefused(() => engine.advanceSearch({ from: "a1", state: 7, steps: 1 }), "invalid", "state");
  assertRefused(() => engine.advanceSearch({ from: "a1", rule: "x", steps: 1 }), "invalid", "rule");
});

test("advice lists the options and their onward moves", () => {
  assert.deepEqual(engine.advise({ path: [0] }), {
    status: "playing",
    closes: false,
    options: [
      { move: 1, to: [2, 1], onward: 5 },
      { move: 3, to: [1, 2], onward: 5 },
    ],
    cutOff: new Int32Array(),
    warning: [],
  });
});

test("advice warns once the game is lost", () => {
  const warning = (question) => wording(engine.advise(question).warning);
  assert.match(warning({ size: 7, path: [1] }), /from its starting square. Every move changes/);
  assert.match(warning({ path: [10, 27, 17] }), /last chance to visit \(0,0\)/);
  assert.match(warning({ path: [0, 10, 27, 17], closed: true }), /cannot close/);
  const lost = engine.advise({ path: [10, 27, 17, 34] });
  assert.deepEqual([lost.status, [...lost.cutOff]], ["playing", [0]]);
  assert.deepEqual(lost.warning, ["Square ", [0, 0], " can no longer be reached."]);
  assert.equal(engine.advise({ path: [10, 27, 17, 0] }).status, "stuck");
  assert.deepEqual(engine.hint({ path: [10, 27, 17, 34] }), {
    to: null,
    certain: true,
    reason: lost.warning,
    undo: 2,
  });
});

test("following the hints finishes a tour", () => {
  for (const closed of [false, true]) {
    for (let start = 0; start < 64; start += 3) {
      const path = [start];
      while (path.length < 64) {
        const { to, certain } = engine.hint({ path, closed });
        assert.ok(certain);
        path.push(to[0] * 8 + to[1]);
      }
      const { status, closes, warning } = engine.advise({ path, closed });
      assert.deepEqual([status, closes || !closed, warning], ["complete", true, []]);
      assert.equal(engine.hint({ path, closed }).to, null);
    }
  }
});

test("a hint without a proof says that it is a heuristic", () => {
  const question = { size: 1000, path: [0, 1002] };
  const { to, certain, reason } = engine.hint(question);
  const [fewest] = engine.advise(question).options.toSorted((a, b) => a.onward - b.onward);
  assert.deepEqual([to, certain], [fewest.to, false]);
  assert.match(wording(reason), /only a heuristic/);
});

test("a path that is no game is refused, naming the step", () => {
  for (const ask of [engine.advise, engine.hint]) {
    assertRefused(() => ask({ path: [0, 10, 11] }), "invalid", "path", /step 2: .* not a legal/);
    assertRefused(() => ask({ path: [0, 10, 0] }), "invalid", "path", /step 2: .* already visited/);
    assertRefused(() => ask({ path: [0, 2 ** 32 + 10] }), "invalid", "path", /step 1/);
    assertRefused(() => ask({ path: [0, 10], holes: "1,2" }), "invalid", "path", /step 1/);
    for (const path of [[], [64], [0.5], "a1", undefined]) {
      assertRefused(() => ask({ path }), "invalid", "path");
    }
  }
});

test("any path gives advice or a KnightError", () => {
  const paths = fc.array(fc.oneof(fc.integer({ min: -1, max: 12 }), fc.anything()), {
    maxLength: 4,
  });
  const property = fc.property(paths, (path) => {
    try {
      assert.match(wording(engine.hint({ size: "3x4", path }).reason), /^[A-Z].*\.$/);
    } catch (error) {
      assert.deepEqual([error.name, error.option], ["KnightError", "path"]);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
