// The edits and their schemata, without the tester: what is offered, in what order, and that a schema
// behaves as each edited program does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { applied } from "../../web/tester/fix/edits/edit.ts";
import { editsOf } from "../../web/tester/fix/edits/index.ts";
import { schemaOf } from "../../web/tester/fix/screens/schema.ts";
import { resultsOf } from "../../web/tester/fix/screens/screen.ts";
import { sitesOf } from "../../web/tester/fix/screens/sites.ts";
import { Code } from "../../web/tester/fix/syntax/code.ts";

/** The edited programs, the most natural first. */
const versionsOf = (language, source) =>
  editsOf(new Code(language, source)).map(({ changes }) => applied(source, changes));

const inFunction = {
  python: (body) => `def f(n, k, r, c, d):\n${body.replace(/^/gm, "  ")}\n`,
  javascript: (body) => `function f(n, k, r, c, d) {\n${body}\n}\n`,
  cpp: (body) => `double f(int n, int k, int r, int c, int d[9][9]) {\n${body}\n}\n`,
  java: (body) => `class A { double f(int n, int k, int r, int c, int[][] d) {\n${body}\n} }\n`,
};

/** A language, a body, and one of its edits. Each editor has a row. */
const EDITS = [
  ["python", "return r <= n", "return r < n"],
  ["python", "return k / 8", "return k // 8"],
  ["python", "return colum", "return c"],
  ["python", "return r not in d", "return r in d"],
  ["python", "return 2 * n", "return 2 * (n - 1)"],
  ["python", "return d[r][c]", "return d[c][r]"],
  ["python", "return r <= n and c <= n", "return r < n and c < n"],
  ["python", "return r < n and 0 <= c < n", "return 0 <= r < n and 0 <= c < n"],
  ["python", "d[r, c] = 1\nreturn d[r, c]", "d[r, c, k] = 1\nreturn d[r, c, k]"],
  ["python", "d[r, c] = k", "d[r, c] = d.get((r, c), 0) + k"],
  ["python", "return [[0] * n] * n", "return [[0] * n for _ in range(n)]"],
  ["python", "return d.pop()", "return d.pop(0)"],
  ["python", "return [(1, 2), (2, 1)]", "return [(1, 2), (2, 1), (-1, 2)]"],
  ["python", "for i in d:\n  k += i\n  return k", "for i in d:\n  k += i\nreturn k"],
  ["python", "if r: k = 1\nelse: n += k", "if r: k = 1\nn += k"],
  ["python", "r = 1; c = 2", "c = 2"],
  ["python", "k = 1\n# n = k\nreturn n", "k = 1\nn = k\nreturn n"],
  ["python", "if r not in d:\n  k += 1", "if r not in d:\n  d.add(r)\n  k += 1"],
  ["python", "f(n, k, r, c, d)", "return f(n, k, r, c, d)"],
  ["javascript", "if (k = 0) n++;", "if (k == 0) n++;"],
  ["javascript", "if (d[r]) n++;", "if (!d[r]) n++;"],
  ["javascript", "return d.x + d.y + d.x;", "return d.x + d.y + d.y;"],
  ["javascript", "return Array(n).fill([]);", "return Array(n).fill().map(() => []);"],
  [
    "javascript",
    "let a = [];\nwhile (k--) {\n  const b = [a];\n  n++;\n}",
    "let a = [];\nwhile (k--) {\n  const b = [a];\n  n++;\n  a = b;\n}",
  ],
  ["cpp", "return k / 8;", "return k / 8.0;"],
  ["cpp", "return r - '0';", "return r - '1';"],
  ["cpp", "char a[2], b[2];", "char a[3], b[3];"],
  ["cpp", "int sum = 0;\nsum += k;", "long long sum = 0;\nsum += k;"],
  ["cpp", "k += r;\nreturn k % n;", "k = (k + r) % n;\nreturn k % n;"],
  // Lezer itself reads this condition as ((r < n) && c) > 0.
  ["cpp", "if (r < n && c > 0) k++;", "if (r < n) k++;"],
  ["cpp", "if (d[r][c] || r < 0) k++;", "if (r < 0 || d[r][c]) k++;"],
  [
    "java",
    "for (int i = 0; i < d.length; i++) k++;",
    "for (int i = 0, size = d.length; i < size; i++) k++;",
  ],
  [
    "java",
    "d[r][c] = k;\nf(n, k, r, c, d);\nreturn 0;",
    "d[r][c] = k;\nf(n, k, r, c, d);\nd[r][c] = 0;\nreturn 0;",
  ],
];

test("each kind of edit is offered, laid out as the rest of the program is", () => {
  for (const [language, before, after] of EDITS) {
    const wrap = inFunction[language];
    assert.ok(versionsOf(language, wrap(before)).includes(wrap(after)), `${before}\n→\n${after}`);
  }
});

test("of two edits that mean the same, the natural one comes first", () => {
  for (const [before, natural, other] of [
    ["return 0 < c", "return 0 <= c", "return -1 < c"],
    ["return range(k + 1)", "return range(k)", "return range(k - 1)"],
    ["return c <= n", "return c < n", "return c <= n - 1"],
  ]) {
    const versions = versionsOf("python", inFunction.python(before));
    const [first, second] = [natural, other].map((body) =>
      versions.indexOf(inFunction.python(body)),
    );
    assert.ok(first >= 0 && first < second, before);
    assert.ok(!versions.some((version) => / [+-] 0\b/.test(version)));
  }
});

test("no edit adds a branch, or turns a bound into a test for one value", () => {
  const source = inFunction.javascript(
    "if (n < 7) return 1;\nfor (const a of d) k += a;\nreturn k;",
  );
  const versions = versionsOf("javascript", source);
  assert.ok(versions.length > 20);
  for (const version of versions) {
    assert.doesNotMatch(version, /[=!]= 7|\?/);
    assert.ok(version.split("if (").length <= 2, version);
  }
});

test("a C++ class is read past two tables in one declaration", () => {
  const source =
    "class Solution { public: int a[1] = {1}, b[1] = {2}; int f(int n) { return n < 2; } };";
  assert.ok(versionsOf("cpp", source).includes(source.replace("n < 2", "n <= 2")));
});

test("any text has a list of edits, however broken", () => {
  const whole = readFileSync("tests/web/programs/chance.cpp", "utf8");
  for (const language of ["python", "javascript", "c", "cpp", "java"]) {
    for (const source of ["", "// 🐴\n", "((((", whole.slice(0, 300), whole.slice(300)]) {
      const code = new Code(language, source);
      for (const edit of editsOf(code)) assert.ok(Array.isArray(sitesOf(code, edit)));
    }
  }
});

test("no edit makes one test into a copy of its neighbour", () => {
  const versions = versionsOf("python", inFunction.python("return d[0] >= 0 and d[1] >= 0"));
  assert.ok(versions.some((version) => version.includes("d[0] >= -1 and")));
  assert.ok(!versions.some((version) => /(d\[.\]) >= 0 and \1 >= 0/.test(version)));
});

test("a schema does what each edited program does by itself", () => {
  const source = readFileSync("tests/web/programs/right/leetcode-688.memo.js", "utf8");
  const code = new Code("javascript", source);
  const edits = editsOf(code).filter((edit) => sitesOf(code, edit).length > 0);
  const schema = schemaOf(code, edits);
  const call = "return knightProbability(4, 2, 0, 1);";
  const together = new Function("KNIGHTWALK_CANDIDATE", "KNIGHTWALK_STEP", schema.source + call);
  const answerOf = (run) => {
    try {
      return run();
    } catch (error) {
      return error.name;
    }
  };
  const answers = new Set();
  for (const edit of edits) {
    let steps = 0;
    const step = () => assert.ok(++steps < 2000);
    const answer = answerOf(() => together(schema.numbers.get(edit), step));
    answers.add(answer);
    // This one has run out of steps, so by itself it might never end.
    if (answer === "AssertionError") continue;
    const edited = applied(source, edit.changes);
    assert.equal(answer, answerOf(new Function(edited + call)), edited);
  }
  assert.ok(edits.length > 400 && answers.size > 20 && answers.has("AssertionError"));
});

test("an edit that takes a screen down is blamed, unless the time went on others", () => {
  const output = "1\n\x1efinished\n\x1espent\n2";
  const endsOf = (end, text = output) => resultsOf({ end, output: text }, 9).map(({ end }) => end);
  assert.deepEqual(endsOf("crashed"), ["finished", "spent", "crashed"]);
  assert.deepEqual(endsOf("too-slow"), ["finished", "spent"]);
  assert.deepEqual(endsOf("too-slow", "2"), ["spent"]);
});
