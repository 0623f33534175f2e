// Programs as learners write them, for the tests of "Test your code".

const OFFSETS = "[[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]";

/** For leetcode-688. With the key `(row, column)`, it is the memo that leaves out k. */
export const pythonMemo = (key = "(k, row, column)") => `class Solution:
    def knightProbability(self, n, k, row, column):
        memo = {}

        def stay(k, row, column):
            if not (0 <= row < n and 0 <= column < n):
                return 0
            if k == 0:
                return 1
            key = ${key}
            if key not in memo:
                total = 0
                for down, right in ${OFFSETS}:
                    total += stay(k - 1, row + down, column + right)
                memo[key] = total / 8
            return memo[key]

        return stay(k, row, column)
`;

/** For leetcode-688, with any extra statement first. */
export const javascriptLayers = (first = "") => `function knightProbability(n, k, row, column) {
  ${first}
  let layer = Array.from({ length: n }, () => Array(n).fill(1));
  for (let move = 0; move < k; move++) {
    const last = layer;
    const chance = (r, c) => ${OFFSETS}.reduce((sum, [down, right]) => sum + (last[r + down]?.[c + right] ?? 0), 0) / 8;
    layer = last.map((line, r) => line.map((_, c) => chance(r, c)));
  }
  return layer[row][column];
}
`;

/** A whole program for spoj-nakanj, whose last offset is mistyped. */
export const javascriptSearch = `const [, ...names] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const offsets = ${OFFSETS.replace("[-1, 2]]", "[-1, -2]]")};
const square = (name) => [name.charCodeAt(0) - 97, name[1] - 1];
for (let i = 0; i < names.length; i += 2) {
  const moves = new Map([[square(names[i]).join(), 0]]);
  for (const [key, count] of moves) {
    const [x, y] = key.split(",").map(Number);
    for (const [dx, dy] of offsets) {
      const next = [x + dx, y + dy];
      if (next.every((line) => line >= 0 && line < 8) && !moves.has(next.join())) moves.set(next.join(), count + 1);
    }
  }
  console.log(moves.get(square(names[i + 1]).join()) ?? -1);
}
`;
