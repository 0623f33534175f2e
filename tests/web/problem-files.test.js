import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readJudgeInput } from "../../web/parse/judge-input/index.ts";
import { answeringOf } from "../../web/problems/answers.ts";
import { JUDGES } from "../../web/problems/catalogue.ts";
import { formatOf, valueReader } from "../../web/problems/format.ts";
import { findProblem, inputOf } from "../../web/tester/index.ts";
import { readProblem } from "../../web/tester/problem-file/index.ts";
import { QUESTIONS } from "../../web/tester/problem-file/schema.ts";
import { assertRefused } from "./support.js";
import { check, engine, inside, MOVES, programOf } from "./testing-support.js";

const stored = (name) => readFileSync(`tests/web/problem-files/${name}.json`, "utf8");
const builtIn = (name) => readFileSync(`web/problems/judges/${name}.json`, "utf8");
const HOMEWORK = JSON.parse(stored("homework3"));
const read = (file) => readProblem(JSON.stringify(file));
const whole = (answer) => programOf(() => answer, "whole");

/** A plain breadth-first search, with squares counted from 0. */
const search =
  (moves = MOVES, holes = []) =>
  (n, r1, c1, r2, c2) => {
    const seen = new Set([...holes.map(String), `${r1},${c1}`]);
    const queue = [[r1, c1, 0]];
    for (const [row, col, distance] of queue) {
      if (row === r2 && col === c2) return distance;
      for (const [r, c] of moves.map(([down, right]) => [row + down, col + right])) {
        if (!inside(n, r, c) || seen.has(`${r},${c}`)) continue;
        seen.add(`${r},${c}`);
        queue.push([r, c, distance + 1]);
      }
    }
    return -1;
  };

test("every built-in problem is a valid file, and every file is listed", () => {
  const files = readdirSync("web/problems/judges").sort();
  assert.deepEqual(files, JUDGES.map(({ name }) => `${name}.json`).sort());
  for (const judge of JUDGES) assert.deepEqual(readProblem(builtIn(judge.name), judge.name), judge);
});

// Users keep such files, so this one must never be edited to suit a change.
test("a stored file of version 1 opens, and means what it did", () => {
  const problem = readProblem(stored("version-1"));
  assert.equal(
    engine.judge(problem, problem.sample),
    "From 1 1 on 6: 1 moves\nFrom 1 1 on 6: -1 moves\nFrom 1 1 on 7: 4 moves\n",
  );
  assert.throws(() => engine.judge(problem, "1\n(7, 1) (1, 1) 6"), /r1 must be from 1 to 6/);
});

test("the default limits use the file's own names", () => {
  const file = {
    version: 1,
    title: "T",
    question: "chance",
    size: { min: 1, max: 8 },
    maxMoves: 4,
  };
  const input = { input: "{size} {moves} {from.row} {from.col}", names: ["n", "k", "r", "c"] };
  assert.equal(readProblem(JSON.stringify({ ...file, ...input })).limits, "1 ≤ n ≤ 8, 0 ≤ k ≤ 4");
});

test("a file may have a byte-order mark and CRLF", () => {
  const saved = `\ufeff${stored("homework3").replaceAll("\n", "\r\n")}`;
  assert.deepEqual(readProblem(saved), read(HOMEWORK));
});

test("a file's own problem gets a verdict, a small case, a mistake and a board", async () => {
  const homework = (answer) => check(read(HOMEWORK), whole(answer));
  const worded = (moves) => homework((...values) => `Moves:  ${moves(...values)}`);
  assert.equal((await worded(search())).verdict, "accepted");

  const high = await worded((...values) => search()(...values) + 1);
  assert.equal(high.headline, "Wrong on (1,1) to (1,1) on 4×4: yours 1, right 0.");
  assert.deepEqual([high.input, high.expected], ["4\n1 1 1 1\n", "Moves: 0"]);
  assert.equal(high.mistake.id, "distance-one-too-high");
  assert.deepEqual(high.board.right.slice(0, 4), ["0", "3", "2", "5"]);

  const lacking = await worded(search(MOVES.slice(1)));
  assert.match(lacking.mistake.text, /lacks \(row \+2, column \+1\)/);

  for (const label of ["", "moves: ", "Moves:", "Enter the size: Moves: "]) {
    const report = await homework((...values) => `${label}${search()(...values)}`);
    assert.deepEqual([report.verdict, report.mistake?.id], ["wrong", "output-format"], label);
  }
});

test("the leap and the holes decide the answers, the mistakes and the board", async () => {
  const camel = MOVES.map((move) => move.map((step) => (step % 2 ? step : step * 1.5)));
  const reportOn = (moves) =>
    check(
      readProblem(stored("version-1")),
      whole((n, r, c, ...to) => `From ${r + 1} ${c + 1} on ${n}: ${moves(n, r, c, ...to)} moves`),
    );
  assert.equal((await reportOn(search(camel, [[1, 3]]))).verdict, "accepted");
  for (const moves of [search(camel), search(MOVES, [[1, 3]])]) {
    const { verdict, mistake, board, link } = await reportOn(moves);
    assert.deepEqual([verdict, mistake, board.right[board.side + 3]], ["wrong", null, "#"]);
    assert.match(link, /holes=1,3&leap=1,3/);
  }
  const lacking = await reportOn(search(camel.slice(1), [[1, 3]]));
  assert.match(lacking.mistake.text, /lacks \(row \+3, column \+1\)/);
});

const CHANCE = {
  title: "Chance",
  question: "chance",
  size: { min: 4, max: 6 },
  maxMoves: 6,
  function: { name: "stay", parameters: { k: "moves", start: "from", n: "size" } },
};

test("a function gets its arguments in order, and its answer has the tolerance", async () => {
  const off = programOf(() => (moves, [row, col], size) => {
    return engine.probability({ size, from: [row - 1, col - 1], moves }).value + 5e-5;
  });
  const verdict = async (more) => (await check(read({ ...CHANCE, ...more }), off)).verdict;
  assert.equal(await verdict({ countsFrom: 1, tolerance: 1e-4 }), "accepted");
  assert.equal(await verdict({ countsFrom: 1 }), "wrong");
});

test("too few decimals in the right words are no mistake of format", async () => {
  const input = "{size} {moves} {from.row} {from.col}";
  const file = { ...CHANCE, function: undefined, layout: "open", input, output: "P = {answer}" };
  const printing = (decimals) =>
    whole((size, moves, ...from) => {
      return `P = ${engine.probability({ size, from, moves }).value.toFixed(decimals)}`;
    });
  assert.equal((await check(read(file), printing(9))).verdict, "accepted");
  const { verdict, mistake } = await check(read(file), printing(5));
  assert.deepEqual([verdict, mistake], ["wrong", null]);
});

/** A built-in problem of each question, and limits that its usual cases would break. */
const NARROWED = {
  "leetcode-688": [1, 3, { min: 9, max: 11 }],
  "poj-1915": [1, 2, { min: 3, max: 6 }, { min: 20, max: 21 }],
  "codechef-knight2": [1, 3, 10],
  "leetcode-1197": [1, 7].map((max) => ({ min: 0, max })),
  "kattis-knightjump": [4, { min: 11, max: 13 }],
  "leetcode-935": [1, { min: 95, max: 99 }],
  "cses-knight-grid": [1, 3, { min: 14, max: 16 }],
  "hackerrank-knightl": [2, { min: 7, max: 8 }],
  "leetcode-2596": [5, 6],
  "luogu-p1443": [
    { min: 2, max: 3 },
    { min: 14, max: 16 },
  ],
  "cses-two-knights": [1, { min: 20, max: 22 }],
  "knights-tour": [{ min: 5, max: 7 }],
};

for (const [name, sizes] of Object.entries(NARROWED)) {
  test(`${name} keeps to other limits, for a right program and a wrong one`, async () => {
    for (const size of sizes) {
      const { function: _, sample: __, ...file } = JSON.parse(builtIn(name));
      const definition = read({ ...file, size });
      const [problem, asked] = [findProblem(definition), new Set()];
      const answering = (change) =>
        whole((...values) => {
          asked.add(values[0]);
          return change(engine.judge(definition, inputOf(problem, [values])).trim());
        });
      assert.equal((await check(definition, answering(String))).verdict, "accepted");
      const wrong = answering((answer) => `7${answer}`);
      assert.equal((await check(definition, wrong)).verdict, "wrong");
      assert.deepEqual({ min: Math.min(...asked), max: Math.max(...asked) }, definition.size);
    }
  });
}

test("with prompts, the answer is found among whatever else a program prints", async () => {
  const asking = "Enter the size (4-12): Start? Target (e.g. 1 1)> ";
  const verdict = async (file, print) =>
    check(
      read({ ...HOMEWORK, prompts: true, ...file }),
      whole((...values) => asking + print(search()(...values))),
    );
  const bare = { output: undefined };
  assert.equal((await verdict({}, (moves) => `\nMoves: ${moves}\nBye`)).verdict, "accepted");
  assert.equal((await verdict({}, (moves) => `Steps: ${moves}`)).mistake.id, "output-format");
  assert.equal((await verdict(bare, (moves) => `It takes ${moves} moves.`)).verdict, "accepted");
  const high = await verdict(bare, (moves) => `On 8x8 it takes ${moves + 1}.`);
  assert.equal(high.headline, "Wrong on (1,1) to (1,1) on 4×4: yours 1, right 0.");
  assert.equal(high.mistake.id, "distance-one-too-high");
});

test("fixed lines frame every input, and judge reads one with them or without", () => {
  const definition = read({ ...HOMEWORK, layout: "open", inputStart: "Play\n1\n", inputEnd: "0" });
  const input = inputOf(findProblem(definition), [[8, 0, 0, 7, 7]]);
  assert.equal(input, "Play\n1\n8\n1 1 8 8\n0\n");
  for (const text of [
    input,
    `\ufeff${input.toUpperCase().replaceAll("\n", " \r\n\r\n")}`,
    "8 1 1 8 8",
  ]) {
    assert.equal(engine.judge(definition, text), "Moves: 6\n");
  }
  assertRefused(
    () => engine.judge(definition, input.replace("8 8", "9 8")),
    "invalid",
    "text",
    /^line 4/,
  );
});

test("a file sets the number of cases, which still reach its limits", async () => {
  for (const cases of [5, 40, 500]) {
    const sizes = [];
    const program = whole((...values) => sizes.push(values[0]) && `Moves: ${search()(...values)}`);
    assert.equal((await check(read({ ...HOMEWORK, cases }), program)).cases, cases);
    assert.deepEqual([Math.min(...sizes), Math.max(...sizes)], [4, 12]);
  }
});

test("caseOf undoes valuesOf, for every question", () => {
  for (const definition of JUDGES) {
    const problem = findProblem(definition);
    const format = formatOf(definition, answeringOf(definition).sizes);
    for (const values of problem.rules.cases.diagnostic(3)) {
      const [entry] = readJudgeInput(inputOf(problem, [values]), format, () => {});
      assert.deepEqual(problem.rules.caseOf(valueReader(definition)(entry)), values, problem.name);
    }
  }
});

test("a bad file names its field and what is allowed", () => {
  const chess = { size: 8, input: "{from} {to}", countsFrom: undefined };
  const calling = { input: undefined, output: undefined, ...CHANCE };
  for (const [change, field, message] of [
    [{ version: 2 }, "version", /must be 1/],
    [{ title: undefined }, "title", /is missing/],
    [{ title: "\x1b[2J" }, "title", /one line/],
    [{ statement: "a\u202eb" }, "statement", /without control/],
    [{ question: "shortest" }, "question", /one of chance, fewest-moves/],
    [{ size: undefined, Size: 8 }, "Size", /may have .* size,/],
    [{ size: { min: 4, max: 1001 } }, "size", /from 1 to 1000/],
    [{ size: { min: 9, max: 4 } }, "size", /not 9 and 4/],
    [{ countsFrom: "1" }, "countsFrom", /must be 0 or 1, not "1"/],
    [{ tolerance: 0.001 }, "tolerance", /not allowed here: a fewest-moves problem/],
    [{ input: undefined }, "input", /is missing/],
    [{ input: "{size} {from.row} {from.col} {to.row}" }, "input", /lacks to.col/],
    [{ input: "{from.row} {from.col} {to.row} {to.col}" }, "input", /lacks size/],
    [{ input: `${HOMEWORK.input} {size}` }, "input", /size twice/],
    [{ input: `${HOMEWORK.input} {constructor}` }, "input", /has "constructor"/],
    [{ input: `n=${HOMEWORK.input}` }, "input", /part its values/],
    [{ input: "{size} {from} {to}" }, "input", /size of 8/],
    [{ ...chess, input: "{from}{to}" }, "input", /part its values/],
    [{ ...chess, countsFrom: 1 }, "countsFrom", /chess names/],
    [{ output: "Moves" }, "output", /\{answer\} once/],
    [{ output: "{size}{answer}" }, "output", /apart/],
    [{ output: "{moves} {answer}" }, "output", /has "moves"/],
    [{ names: ["n"] }, "names", /5 long/],
    [{ holes: [{ row: 5, col: 1 }] }, "holes", /4×4 counted from 1/],
    [{ holes: ["d4"] }, "holes", /chess names/],
    [{ leap: [1, 3], onlyReachable: true }, "onlyReachable", /holes or leap/],
    [{ maxCases: 5 }, "maxCases", /"counted" or "open"/],
    [{ sample: "4\n1 1 5 1" }, "sample", /line 2: to.col must be from 1 to 4/],
    [{ prompts: true, layout: "open" }, "prompts", /"single"/],
    [{ input: "{rows} {from.row} {from.col} {to.row} {to.col}" }, "input", /lacks cols/],
    [{ cases: 2 }, "cases", /from 5 to 10,000/],
    [{ starter: { cobol: "." } }, "starter", /python, javascript/],
    [{ ...calling, leap: [1, 3] }, "leap", /not allowed here: a chance problem/],
    [{ ...calling, output: "P {answer}" }, "output", /cannot go with function/],
    [{ ...calling, tolerance: 1e-7 }, "tolerance", /at least 0.000001/],
    [{ ...calling, function: { ...CHANCE.function, name: "f();" } }, "function", /function.name/],
    [{ ...calling, function: { name: "f", parameters: {} } }, "function", /lacks size/],
  ]) {
    assertRefused(() => read({ ...HOMEWORK, ...change }), "invalid", field, message);
  }
  for (const text of ["null", "[]", "3"]) {
    assertRefused(() => readProblem(text), "invalid", "problem", /one JSON object/);
  }
  assertRefused(() => readProblem("{,}"), "invalid", "text", /not JSON/);
  assertRefused(() => readProblem('\ufeff\n{\n"size": 8,\n}'), "invalid", "text", /line 4\b/);
  assertRefused(() => engine.judge(HOMEWORK, "4 1 1 1 1"), "invalid", "format", /readProblem/);
});

test("a field that is given twice is refused, at any depth and in any spelling", () => {
  const text = (fields) => `{"title": "a: {b}", "question": "dialler",\n${fields}}`;
  for (const [fields, key, where] of [
    ['"size": 3,\n"size": 4', "size", /"size" is given twice, on lines 2 and 3/],
    ['"size": {"min": 1, "max": 2, "m\\u0069n": 2}', "min", /on line 2:/],
    ['"size": {"min": 1, "max": 2}, "title": "c"', "title", /on lines 1 and 2/],
  ]) {
    assertRefused(() => readProblem(text(fields)), "invalid", key, where);
  }
  const holes = [0, 1].map((row) => ({ row, col: 0 }));
  const file = { title: "title", question: "tour", size: 6, input: "{from.row} {from.col}", holes };
  assert.equal(readProblem(JSON.stringify(file)).holes.length, 2);
});

test("the guide names every question and field, and its files are valid", () => {
  const guide = readFileSync("docs/problem-files.md", "utf8");
  for (const { shape } of QUESTIONS) {
    for (const name of [shape.question.value, ...Object.keys(shape)]) {
      assert.match(guide, new RegExp(`[\`"]${name.replace("$", "\\$")}[\`"]`));
    }
  }
  const files = Array.from(guide.matchAll(/^```json\n(.*?)^```/gms), ([, text]) => text);
  assert.deepEqual(
    files.map((text) => readProblem(text).question),
    ["fewest-moves", "chance"],
  );
});
