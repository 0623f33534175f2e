// Programs that say whether a grid is a tour from the top left.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNamed, checkDriven, checkFunction, MOVES, pastedName } from "./testing-support.js";

const isMove = (rows, cols) => Math.abs(rows * cols) === 2;

const checker =
  ({ passes = isMove, corner = true, first = 1, fewer = 0 } = {}) =>
  (grid) => {
    const [n, cells] = [grid.length, grid.flat()];
    for (let move = first; move < n * n - fewer; move++) {
      const [a, b] = [cells.indexOf(move - 1), cells.indexOf(move)];
      if (!passes(Math.floor(b / n) - Math.floor(a / n), (b % n) - (a % n), n)) return false;
    }
    return !corner || cells[0] === 0;
  };

/** Sets out from the top left whatever is there, and looks for 1, 2, 3… */
function follower(grid) {
  let [row, col] = [0, 0];
  for (let move = 1; move < grid.length ** 2; move++) {
    const step = MOVES.find(([down, right]) => grid[row + down]?.[col + right] === move);
    if (!step) return false;
    [row, col] = [row + step[0], col + step[1]];
  }
  return true;
}

const flat = (rows, cols, n) => MOVES.some(([down, right]) => down * n + right === rows * n + cols);

for (const [index, [id, program, text]] of [
  ["accepted", checker()],
  ["accepted", (grid) => Number(checker()(grid))],
  ["accepted", (grid) => (checker()(grid) ? "True" : "False")],
  ["no-top-left-check", checker({ corner: false }), /yours true, right false/],
  ["no-top-left-check", follower],
  ["step-unchecked", checker({ fewer: 1 }), /grid = \[\[0,.,.\],.* last move/],
  ["step-unchecked", checker({ first: 2 }), /first move/],
  ["loose-move-test", checker({ passes: (r, c) => Math.abs(r) + Math.abs(c) === 3 }), /= 3/],
  [
    "loose-move-test",
    checker({ passes: (r, c) => [1, 2, 4].includes(Math.abs(r * c)) && r * r < 9 && c * c < 9 }),
    /diagonal/,
  ],
  ["flat-index-wraps", checker({ passes: flat })],
  ["wrong", () => false],
  ["wrong", () => true],
  ["wrong", (grid) => grid[0][0] === 0],
].entries()) {
  test(`check ${index} is ${id}, when run and when pasted`, async () => {
    assertNamed(await checkFunction("leetcode-2596", program), id, text);
    assertNamed(await checkDriven("leetcode-2596", program), pastedName(id));
  });
}

test("a truth value is told as a word, though Python's harness gives it as a number", async () => {
  const { sentences } = await checkFunction("leetcode-2596", () => 0);
  assert.match(sentences.join(" "), /Every answer is false/);
});

test("the report says what is wrong with the grid", async () => {
  for (const [options, working] of [
    [{ first: 2 }, /^The step from 0 to 1 is not a legal move/],
    [{ fewer: 1 }, /^The step from 7 to 8 is not a legal move/],
    [{ corner: false }, /top left, which has \d+ and not 0/],
  ]) {
    assert.match((await checkFunction("leetcode-2596", checker(options))).working, working);
  }
});

test("a check that lacks any one move fails, and tours of every size are asked", async () => {
  for (const [down, right] of MOVES) {
    const passes = (rows, cols) => isMove(rows, cols) && (rows !== down || cols !== right);
    assert.equal((await checkFunction("leetcode-2596", checker({ passes }))).verdict, "wrong");
  }
  for (const n of [5, 6, 7]) {
    const report = await checkFunction(
      "leetcode-2596",
      (grid) => grid.length !== n && checker()(grid),
    );
    assert.deepEqual([JSON.parse(report.input).length, report.expected], [n, "true"]);
  }
});
