// The search for a failing case, whatever the problem, and the route by copy and paste.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resolve } from "../../web/element/settings.ts";
import { readLink } from "../../web/page/link.ts";
import { findProblem, PROBLEMS, roundsOf, testOutput } from "../../web/tester/index.ts";
import { inputOf } from "../../web/tester/problems.ts";
import {
  ask,
  check,
  checkPasted,
  engine,
  programOf,
  rightOutput,
  tick,
} from "./testing-support.js";

const known = new Map();

/** A right function, which asks the engine about each case once. */
const answerOf =
  (format) =>
  (...values) => {
    const key = `${format} ${values}`;
    if (!known.has(key))
      known.set(key, engine.judge(format, inputOf(findProblem(format), [values])).trimEnd());
    return known.get(key);
  };

const sideAndMoves = (values) => values.slice(0, 2);
const first = (values) => values.slice(0, 1);

/**
 * As the judges state them: the most cases in an input, what is limited in a call, the least and the
 * greatest of its first measure, and the greatest of any other.
 */
const LIMITS = {
  "coding-ninjas": [5, sideAndMoves, 1, 30, 500],
  "leetcode-688": [Infinity, sideAndMoves, 1, 25, 100],
  "gfg-probability-of-knight": [Infinity, ([n, , , k]) => [n, k - n], 1, 100, 0],
  "leetcode-935": [Infinity, first, 1, 5000],
  "codechef-knight2": [1000, first, 8, 8],
  "spoj-nakanj": [4096, first, 8, 8],
  "uva-439": [Infinity, first, 8, 8],
  "poj-1915": [Infinity, first, 4, 300],
  "gfg-steps-by-knight": [Infinity, ([, , n]) => [n], 1, 1000],
  "leetcode-1197": [Infinity, ([x, y]) => [Math.abs(x) + Math.abs(y)], 0, 300],
  "kattis-knightjump": [1, first, 1, 100],
  "hackerrank-knightl": [1, first, 5, 25],
  "cses-knight-grid": [1, first, 4, 1000],
  "cses-knights-tour": [1, first, 8, 8],
  "legal-moves": [1, (square) => square, 0, 7, 7],
  "knights-travails": [1, ([start, finish]) => [start[0], finish[1]], 0, 7, 7],
  "knights-tour": [1, (values) => values, 1, 6, 6],
  "cses-two-knights": [1, first, 1, 10_000],
  "codeforces-1904a": [1000, ([a, ...rest]) => [a, Math.max(...rest)], 1, 1e8, 1e8],
  "luogu-p1443": [1, (values) => values, 1, 400, 400],
  "gfg-knight-walk": [Infinity, ([, , n]) => [n], 1, 1000],
  "codewars-shortest-knight-path": [Infinity, ([start, finish]) => [+(start === finish)], 0, 0],
  "leetcode-2596": [
    Infinity,
    ([grid]) => [grid.length, grid.length ** 2 - new Set(grid.flat()).size],
    3,
    7,
    0,
  ],
};

for (const { name } of PROBLEMS) {
  test(`${name} reaches its judge's limits, keeps to them, and accepts the right output`, async () => {
    const batches = [];
    async function run({ input, calls }) {
      batches.push(calls);
      return { end: "finished", output: engine.judge(name, input).replaceAll("\n", " \r\n") };
    }
    assert.equal((await check(name, { shape: "whole", run })).verdict, "accepted");
    const [maxCases, measure, ...limits] = LIMITS[name];
    assert.ok(batches.every(({ length }) => length <= maxCases));
    const [sizes, others] = [0, 1].map((at) => batches.flat().map((call) => measure(call)[at]));
    const reached = [Math.min(...sizes), Math.max(...sizes), Math.max(...others)];
    assert.deepEqual(reached.slice(0, limits.length), limits);
    assert.equal((await checkPasted(name, rightOutput(name))).verdict, "unproven");
  });

  test(`${name} reports a failure in its own format, with a link that the page reads`, async () => {
    const report = await check(
      name,
      programOf(() => () => "\x1b[2J7", "whole"),
    );
    assert.deepEqual([report.verdict, report.got], ["wrong", "\ufffd[2J7"]);
    assert.equal(engine.judge(name, report.input), `${report.expected}\n`);
    assert.ok(!JSON.stringify(report).includes("\\u001b"));
    const { settings, problems } = readLink(report.link);
    assert.deepEqual(problems, []);
    assert.equal(resolve(settings).settings.mode, settings.mode);
  });
}

/** A right program for spoj-nakanj, but for what `fault` does given the cases before. */
const faulty = (fault) =>
  programOf(() => {
    const before = [];
    return (...values) => {
      const answer = fault(values, before) ?? answerOf("spoj-nakanj")(...values);
      before.push(values);
      return answer;
    };
  }, "whole");

/** A program that crashes loses what it has printed. */
const buffered = (program) => ({
  ...program,
  async run(job) {
    const outcome = await program.run(job);
    return outcome.end === "finished" ? outcome : { ...outcome, output: "" };
  },
});

const crash = () => assert.fail("out of range");
const stall = () => tick(Infinity);

test("a crash or a stall is traced to its case, with or without the output", async () => {
  for (const [verdict, fail] of [
    ["crashed", crash],
    ["too-slow", stall],
  ]) {
    const program = faulty((values) => (`${values}` === "8,2,5,6,1" ? fail() : undefined));
    for (const variant of [program, buffered(program)]) {
      const report = await check("spoj-nakanj", variant);
      assert.deepEqual(
        [report.verdict, report.input, report.mistake],
        [verdict, "1\nf6 b2\n", null],
      );
    }
  }
});

test("a line that is lost before a crash puts no blame on the cases between them", async () => {
  const faults = { "8,0,0,0,5": () => "", "8,0,0,5,0": crash };
  const report = await check(
    "spoj-nakanj",
    faulty((values) => faults[values]?.()),
  );
  assert.equal(report.headline, "Wrong on a8 to f8: yours nothing, right 3.");
  assert.deepEqual(
    report.board.differs.flatMap((differs, at) => (differs ? [at] : [])),
    [5, 40],
  );
  assert.match(report.sentences.at(-1), / 1 of \d+ is wrong\./);
});

test("a failure that needs other cases is reported with as few as will do", async () => {
  for (const [verdict, fault, count] of [
    ["crashed", (_, before) => (before.length > 0 ? crash() : undefined), 2],
    ["too-slow", (_, before) => (before.length > 0 ? stall() : undefined), 2],
    ["wrong", (_, before) => (before.length > 6 ? 9 : undefined), 8],
  ]) {
    const report = await check("spoj-nakanj", buffered(faulty(fault)));
    assert.deepEqual([report.verdict, report.mistake.id], [verdict, "state-left-over"]);
    assert.equal(Number.parseInt(report.input, 10), count);
  }
});

test("what goes wrong after the last answer is reported on the first case", async () => {
  for (const [verdict, end, extra] of [
    ["crashed", "crashed", ""],
    ["too-slow", "too-slow", ""],
    ["wrong", "flooded", "again\n"],
    ["wrong", "finished", "done\n"],
  ]) {
    const run = async ({ input }) => ({ end, output: engine.judge("spoj-nakanj", input) + extra });
    const report = await check("spoj-nakanj", { shape: "whole", run });
    assert.deepEqual([report.verdict, report.input], [verdict, "1\na8 a8\n"], end);
  }
});

test("answers that run together are no sign of state left over", async () => {
  const run = async ({ input }) => ({
    end: "finished",
    output: engine.judge("spoj-nakanj", input).replaceAll("\n", ""),
  });
  const { headline, mistake } = await check("spoj-nakanj", { shape: "whole", run });
  assert.equal(headline, "Wrong on a8 to b8, after a8 to a8: yours 03, right 0 3.");
  assert.equal(mistake.id, "output-format");
});

test("a fault that does not come back is wrong, but gets no name", async () => {
  let calls = 0;
  const report = await check(
    "spoj-nakanj",
    faulty(() => (++calls === 20 ? 9 : undefined)),
  );
  assert.deepEqual([report.verdict, report.mistake], ["wrong", null]);
  assert.match(report.sentences[0], /does not always give the same result/);
});

test("a batch that runs out of time is no verdict on its cases", async () => {
  const program = faulty((_, before) => (before.length === 300 ? stall() : undefined));
  for (const variant of [program, buffered(program)]) {
    const report = await check("spoj-nakanj", variant);
    assert.deepEqual([report.verdict, report.cases], ["accepted", 4096]);
  }
});

test("answering one case only is wrong where the judge gives many", async () => {
  const firstOnly = (format) => ({
    shape: "whole",
    run: async ({ calls }) => ({ end: "finished", output: answerOf(format)(...calls[0]) }),
  });
  const gfg = {
    shape: "whole",
    async run({ input }) {
      return { end: "finished", output: engine.judge("gfg-steps-by-knight", input).split("\n")[0] };
    },
  };
  for (const { verdict, mistake, sentences } of [
    await check("uva-439", firstOnly("uva-439")),
    await check("gfg-steps-by-knight", gfg),
  ]) {
    // A counter that is overwritten looks just like a missing loop.
    assert.deepEqual([verdict, mistake], ["wrong", null]);
    assert.match(sentences[0], /second of two gets no answer.* no loop .* overwritten/);
  }
  assert.equal((await check("leetcode-688", firstOnly("leetcode-688"))).verdict, "accepted");
});

test("a front end's own limit is no verdict, and a test can be stopped", async () => {
  const program = programOf(() => answerOf("leetcode-688"));
  const run = async (job) =>
    job.calls.some(([, k]) => k > 5)
      ? { end: "cannot-run", output: "", message: "too deep" }
      : program.run(job);
  await assert.rejects(check("leetcode-688", { ...program, run }), {
    name: "CannotRun",
    message: "too deep",
  });
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(check("leetcode-688", program, options), { name: "AbortError" });
});

test("pasted output is counted round by round, and is never accepted", async () => {
  const problem = findProblem("kattis-knightjump");
  const rounds = roundsOf(problem, "whole");
  const right = rounds.map((cases) => engine.judge(problem.name, inputOf(problem, cases)));
  const pasted = (outputs) => testOutput({ problem, rounds, outputs, ask });
  const some = await pasted([right[0], undefined, right[2]]);
  assert.equal(some.headline, "Right so far, on 2 of the 5 cases.");
  assert.deepEqual(some.roundsRight, [true, undefined, true, undefined, undefined]);
  const all = await pasted(right);
  assert.deepEqual([all.verdict, all.headline], ["unproven", "Right on these 5 cases."]);
  assert.match(all.sentences[0], /can't show/);
  const wrong = await pasted(right.with(3, "7"));
  assert.deepEqual([wrong.verdict, wrong.mistake], ["wrong", null]);
  assert.match(wrong.sentences.at(-1), /1 of 5 is wrong/);
  assert.equal((await pasted([right[0], "7"])).sentences[0], "Right on 1 of 2 cases.");
  await assert.rejects(pasted([right[0], "```"]), { name: "KnightError", round: 1 });
});

test("pasted output may be untidy, but must match the cases", async () => {
  const output = rightOutput("coding-ninjas");
  let count = 0;
  for (const text of [
    `\ufeffOutput:\r\n\r\n${output.replaceAll("\n", " \r\n\r\n")}`,
    `\`\`\`text\n${output}\`\`\``,
    output.replace(/^(?=.)/gm, () => `Case #${++count}: `),
    output.replaceAll("\n", " "),
    output.replaceAll(".", ","),
    output.replace(/^(?=.)/gm, "debug 7\nanswer: "),
  ]) {
    assert.equal((await checkPasted("coding-ninjas", text)).verdict, "unproven", text);
  }
  for (const [text, message] of [
    [" \n", /no output/],
    [`${output}done`, /5 cases, but the output has 6/],
    [output.replace(/.*\n/, ""), /5 cases, but the output has 4/],
  ]) {
    await assert.rejects(checkPasted("coding-ninjas", text), { name: "KnightError", message });
  }
});

/** A right whole program, except that it prints its answer to one case so many `times`. */
const miscounting = (format, slip, times) => ({
  shape: "whole",
  async run({ input, calls }) {
    const lines = engine.judge(format, input).split(/(?<=\n)/);
    const printed = lines.map((line, at) => line.repeat(`${calls[at]}` === slip ? times : 1));
    return { end: "finished", output: printed.join("") };
  },
});

test("a line that is lost or printed twice is blamed on its own case, and not on a later one", async () => {
  // The next case has the same answer, so it seems to stand in for the one that is lost.
  const lost = await check("codechef-knight2", miscounting("codechef-knight2", "8,0,0,0,7", 0));
  assert.equal(lost.headline, "Wrong on (1,1) to (1,8): yours nothing, right NO.");
  assert.equal(lost.sentences[0], "Every smaller case is right.");
  assert.doesNotMatch(lost.sentences.join(" "), /never called/);

  const twice = await check("poj-1915", miscounting("poj-1915", "4,0,0,0,0", 2));
  assert.equal(twice.headline, "Wrong on (0,0) to (0,0) on 4×4: yours 0 0, right 0.");
  assert.equal(twice.mistake, null);
  assert.match(twice.sentences.join(" "), /printed twice/);
});

test("the working is left out after a crash, and does not contradict itself", async () => {
  const crashing = programOf(() => () => assert.fail());
  assert.equal((await check("leetcode-935", crashing)).working, "");
  const refusing = programOf(() => () => "NO", "whole");
  assert.match((await check("codechef-knight2", refusing)).working, /^The piece starts on/);
});
