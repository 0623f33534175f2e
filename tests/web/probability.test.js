import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { assertRefused, cli, freshEngine } from "./support.js";

const engine = await freshEngine();

function assertClose(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance * expected, `${actual} against ${expected}`);
}

test("results have exactly the documented fields", () => {
  const question = { size: 3, from: [0, 0], moves: 2 };
  assert.deepEqual(engine.probability(question), {
    value: 0.0625,
    log10: Math.log10(0.0625),
    text: "0.0625",
  });
  assert.deepEqual(engine.exactProbability(question), {
    walks: 4n,
    total: 64n,
    numerator: 1n,
    denominator: 16n,
  });
  const map = (values) => ({ rows: 2, cols: 3, values: new Float64Array(values), exponent: 0 });
  const [eighth, board] = [1 / 8, { size: "2x3", moves: 1 }];
  assert.deepEqual(engine.probabilityMap(board), map([eighth, 0, eighth, eighth, 0, eighth]));
  assert.deepEqual(engine.positionMap({ ...board, from: "a1" }), map([0, 0, eighth, 0, 0, 0]));
  assert.deepEqual(engine.survivalCurve({ size: 3, from: "b2", moves: 1 }), {
    moves: [0, 1],
    log10: [0, -Infinity],
  });
  assert.deepEqual(engine.simulate({ ...question, moves: 0, walks: 5, seed: 1 }), {
    walks: 5,
    stayed: 5,
  });
});

test("a tiny chance is not zero, and a true zero is", () => {
  const tiny = engine.probability({ size: 3, from: [0, 0], moves: 600 });
  assert.deepEqual([tiny.value, tiny.text], [0, "5.80771375622e-362"]);
  assertClose(-tiny.log10, 600 * Math.log10(4), 1e-15);
  assert.deepEqual(engine.probability({ size: 3, from: [1, 1], moves: "1e9" }), {
    value: 0,
    log10: -Infinity,
    text: "0",
  });
});

/** The first `digits` significant digits of a fraction, rounded, as a whole number. */
function leadingDigits({ walks, total }, digits) {
  const scaled = String((walks * 10n ** BigInt(String(total).length + digits)) / total);
  return (BigInt(scaled.slice(0, digits + 1)) + 5n) / 10n;
}

test("every digit agrees with exact arithmetic, up to N = 30 and K = 500", () => {
  const upTo = (max) => fc.integer({ min: 0, max });
  fc.assert(
    fc.property(upTo(26), upTo(500), upTo(29), upTo(29), (extra, moves, row, col) => {
      const size = 4 + extra;
      const question = { size, moves, from: [row % size, col % size] };
      const exact = engine.exactProbability(question);
      const { value, text } = engine.probability(question);
      const digits = text.replace(/e.*|\./g, "").replace(/^0+/, "");
      assertClose(Number(text), value, 1e-9);
      assert.equal(digits, String(leadingDigits(exact, digits.length)).slice(0, digits.length));
      const [mantissa] = value.toExponential(15).split("e");
      assertClose(Number(mantissa), Number(leadingDigits(exact, 16)) / 1e15, 1e-13);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("exact fractions reach N = 30, K = 5,000, and agree with the jump", () => {
  const question = { size: 30, from: [0, 1], moves: 5000, holes: "3,17" };
  const digits = engine.probability(question).text.replace(/e.*|\./g, "");
  assert.ok(digits.length >= 9);
  assert.equal(digits, String(leadingDigits(engine.exactProbability(question), digits.length)));
});

test("1000×1000 takes a billion moves within 64 MB, whatever the leap", async () => {
  const fresh = await freshEngine();
  const question = { size: 1000, moves: 1e9 };
  const { values, exponent } = fresh.probabilityMap(question);
  const { log10 } = fresh.probability({ ...question, from: [0, 0] });
  assert.ok(Math.abs(Math.log10(values[0]) + exponent - log10) < 1e-5 / Math.LN10);
  const lopsided = { ...question, leap: [400, 901], holes: "5,9" };
  fresh.probabilityMap(lopsided);
  fresh.positionMap({ ...lopsided, from: [0, 1] });
  fresh.survivalCurve({ ...lopsided, from: [0, 1] });
  assert.ok(fresh.heapBytes() <= 64e6, `${fresh.heapBytes()} bytes`);
});

test("4096×4096 takes 100 moves", () => {
  const question = { from: [0, 0], moves: 100 };
  assert.deepEqual(
    engine.probability({ size: 4096, ...question }),
    engine.probability({ size: 300, ...question }),
  );
});

test("too much work is refused before it starts, naming what fits", async () => {
  const fresh = await freshEngine(() => assert.fail("work began"));
  const lopsided = { size: 4096, holes: "5,9", from: [0, 0] };
  const limit = /the limit here is [\d,]+/;
  for (const name of ["probability", "positionMap", "survivalCurve", "exactProbability"]) {
    assertRefused(() => fresh[name]({ ...lopsided, moves: 1e9 }), "too-large", "moves", limit);
  }
  assertRefused(() => fresh.countWalks({ moves: 1e9 }), "too-large", "moves", limit);
  const crowd = { size: 1000, from: "500,500", moves: 1e6, walks: 1e9, seed: 0 };
  assertRefused(() => fresh.simulate(crowd), "too-large", "walks", /from 1 to [\d,]+ for/);
  assert.ok(fresh.heapBytes() < 4e6);
});

test("bad input is refused by name", () => {
  const ask = (options) => () => engine.probability({ size: 3, from: "a1", moves: 1, ...options });
  for (const moves of [-1, 1.5, Number.NaN, "two", undefined]) {
    assertRefused(ask({ moves }), "invalid", "moves");
  }
  assertRefused(ask({ moves: 2 ** 32 + 1 }), "too-large", "moves", /1,000,000,000/);
  assertRefused(ask({ from: [3, 0] }), "invalid", "from", /rows are 0 to 2/);
  assertRefused(ask({ holes: "a1" }), "invalid", "from", /hole/);
  assertRefused(ask({ size: 4097 }), "too-large", "size");
  assertRefused(ask({ size: "infinite", from: [0, 0] }), "unsupported", "size");
  assertRefused(ask({ k: 3 }), "invalid", "k");
  assertRefused(() => engine.countWalks({ moves: 1, modulus: 0 }), "invalid", "modulus");
  assertRefused(() => engine.recurrence({ from: "a1", moves: 0 }), "invalid", "moves");
});

test("progress rises and stays below 1", async () => {
  let heard = [];
  const fresh = await freshEngine((done) => heard.push(done));
  for (const [name, options] of Object.entries({
    probability: { size: 500, moves: 1e9 },
    positionMap: { size: 200, moves: 1e9 },
    recurrence: { size: 400, moves: 1500 },
    exactProbability: { size: 30, moves: 3000 },
    simulate: { moves: 10, walks: 1e6, seed: 1 },
  })) {
    heard = [];
    fresh[name]({ from: "a1", ...options });
    assert.ok(heard.length >= 3 && heard.at(-1) > 0.3, `${name}: ${heard.slice(-3)}`);
    assert.ok(
      heard.every((done, i) => done > (heard[i - 1] ?? 0) && done < 1),
      name,
    );
  }
});

test("the recurrence's terms are the chances one move later", () => {
  const board = { size: "5x6", holes: "c2", leap: "knight" };
  const { terms, sum, result } = engine.recurrence({ ...board, from: "b4", moves: 4 });
  assert.deepEqual(
    terms.map(({ chance, ...move }) => move),
    engine.allMoves({ ...board, from: "b4" }),
  );
  for (const { to, legal, chance } of terms) {
    const later = legal ? engine.probability({ ...board, from: to, moves: 3 }).text : "0";
    assert.equal(chance.text, later);
  }
  assert.equal(sum.value, 8 * result.value);
  assert.deepEqual(result, engine.probability({ ...board, from: "b4", moves: 4 }));
});

test("a walker of the crowd is the same whatever the moves and walks", () => {
  const question = { from: "d4", seed: 2n ** 64n - 1n };
  const before = engine.crowd({ ...question, moves: 3, walks: 50 });
  const after = engine.crowd({ ...question, moves: 4, walks: 1000 });
  assert.equal(after.leftAt.length, 300);
  assert.equal(after.stayed, engine.simulate({ ...question, moves: 4, walks: 1000 }).stayed);
  assert.equal(before.leftAt.filter((move) => move === 0).length, before.stayed);
  for (const [i, left] of before.leftAt.entries()) {
    const [row, col] = after.squares.slice(2 * i);
    const step = (row - before.squares[2 * i]) * (col - before.squares[2 * i + 1]);
    const onBoard = Math.min(row, col) >= 0 && Math.max(row, col) < 8;
    assert.equal(Math.abs(step), left ? 0 : 2);
    assert.equal(after.leftAt[i], left || (onBoard ? 0 : 4));
  }
  // Each end of Wilson's interval is 1.96 of its own standard errors from the share.
  for (const end of [after.low, after.high]) {
    assertClose(Math.abs(after.share - end), 1.959964 * Math.sqrt((end * (1 - end)) / 1000), 1e-6);
  }
});

test("the command prints the chance first", () => {
  const run = (flags) => cli(`probability --size 3 --from a1 ${flags}`.split(" "));
  assert.deepEqual(run("--moves 2"), { status: 0, stdout: "0.0625\n", stderr: "" });
  assert.equal(
    run("--moves 2 --exact").stdout,
    "0.0625\nexactly 1/16\nwalks that stay on the board: 4 of 64\n",
  );
  assert.deepEqual(JSON.parse(run("--moves 0 --exact --json").stdout), {
    ...{ value: 1, log10: 0, text: "1" },
    ...{ walks: "1", total: "1", numerator: "1", denominator: "1" },
  });
  const refused = run("--moves 1e9 --exact");
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /^knightwalk: moves 1,000,000,000 is too much work[^\n]*\n$/);
});

test("a wazir on one long row follows its sine series", () => {
  const logCos = (x) => Math.log1p(-2 * Math.sin(x / 2) ** 2);
  for (const [length, moves] of [
    [30_000, 1e9],
    [12_345, 1e9],
    [30_000, 1e7],
  ]) {
    const first = Math.PI / (length + 1);
    let sum = 0;
    for (let angle = first, mode = 1; mode <= length; mode += 2, angle = mode * first) {
      const decay = logCos(Math.min(angle, Math.PI - angle)) - logCos(first);
      sum += (Math.exp(decay * moves) * Math.sin(angle)) / Math.tan(angle / 2);
    }
    const truth = Math.log((2 * sum) / (length + 1)) + (logCos(first) - Math.LN2) * moves;
    const { log10 } = engine.probability({ size: [1, length], leap: "wazir", from: "a1", moves });
    assert.ok(Math.abs(log10 * Math.LN10 - truth) < moves * 1e-14, `${length}: ${log10}`);
  }
});

test("a leap of almost half the board is answered for a billion moves", () => {
  // Smoothing moves alone give the same digits, in hundreds of times as long.
  const { text } = engine.probability({ size: 80, leap: [39, 40], from: [0, 0], moves: 1e9 });
  assert.equal(text, "6.6603e-486622261");
});
