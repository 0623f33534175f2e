// Turns what was seen into a report and its sentences.
import type { Square } from "../engine/api.ts";
import { grouped } from "../parse/numbers.ts";
import { compareCases, keyOf } from "./cases.ts";
import { diagnose, diagnoseSequence } from "./diagnose.ts";
import type { Case, Comparison, Evidence, Oracle, Problem, Seen } from "./problem.ts";
import { inputOf } from "./problems.ts";
import { MAX_OUTPUT_MEGABYTES } from "./program.ts";
import type { Mistake } from "./questions/mistake.ts";
import type { Failure } from "./search.ts";
import { brief, linesIn, printable } from "./text.ts";

/** `unproven` is for pasted output that is right, which is too little to accept a program. */
export type Verdict = "accepted" | "unproven" | "wrong" | "crashed" | "too-slow" | "not-compiled";

/** How long the program took on a worst input that its judge allows. */
export interface Timing {
  /** How many cases that input holds. */
  cases: number;
  seconds: number;
  /** If this is false, the program was stopped after `seconds`. */
  finished: boolean;
  /** The judge's own time limit, where it is known. */
  judgeSeconds: number | null;
}

/** What `--json` prints. The fields from `input` to `line` are `null` where no case failed. */
export interface Summary {
  verdict: Verdict;
  /** How many different cases were run. */
  cases: number;
  /** The failing case in the judge's format, after any that it needs before it. */
  input: string | null;
  /** The judge's output for `input`, and the program's, without a final line break. */
  expected: string | null;
  got: string | null;
  /**
   * What the program printed on `input` besides its answer: a function's own prints, and standard
   * error. It is `null` if there was nothing, and is cut if it is long.
   */
  printed: string | null;
  /** Also `null` where the evidence fits no known mistake, or more than one. */
  mistake: Mistake | null;
  /** Opens the failing case on the board. */
  link: string | null;
  /** The line of the learner's file that a compiler, a traceback or a sanitizer blames. */
  line: number | null;
  warnings: { text: string; line: number | null }[];
  /** Only an accepted program is timed. */
  timing: Timing | null;
}

/** Every string is plain text without control characters, whatever the program printed. */
export interface Report extends Summary {
  /** The cases that `input` holds, with the failing one last. It is empty where no case failed. */
  failingCases: Case[];
  /** The verdict and its case, in one sentence. */
  headline: string;
  /** What follows it: how small the case is, then the mistake's text or else what was seen. */
  sentences: string[];
  /** The compiler's message or the traceback, to be shown as it is laid out. May be empty. */
  message: string;
  board: Comparison | null;
  /** The recurrence or a shortest route for the failing square, in words. May be empty. */
  working: string;
  /** The squares that `working` speaks of: a route, or where the first move can land. */
  squares: Square[];
}

export const MAX_MESSAGE = 4000;
export const MAX_GOT = 100_000;

/** The fields that explained.ts fills in. */
const UNEXPLAINED = { printed: null, line: null, warnings: [], timing: null };

const NO_CASE = {
  ...UNEXPLAINED,
  failingCases: [],
  input: null,
  expected: null,
  got: null,
  mistake: null,
  link: null,
  sentences: [],
  message: "",
  board: null,
  working: "",
  squares: [],
} satisfies Partial<Report>;

export const summaryOf = (report: Report): Summary => {
  const { verdict, cases, input, expected, got, printed, mistake, link, line } = report;
  const { warnings, timing } = report;
  return { verdict, cases, input, expected, got, printed, mistake, link, line, warnings, timing };
};

/** `total` is how many cases the problem has, if they are few enough to count. */
export function accepted(problem: Problem, cases: number, total = Infinity): Report {
  const right = cases === 1 ? "the one case" : `all ${grouped(cases)} cases`;
  const within = `within the judge's limits: ${problem.limits}.`;
  const known = { ...NO_CASE, verdict: "accepted", cases } as const;
  if (cases >= total) {
    const sentences = [`That is every case ${within}`];
    return { ...known, headline: `Accepted: right on ${right}.`, sentences };
  }
  const share = Number.isFinite(total)
    ? `${grouped(cases)} of the ${grouped(total)}`
    : "a sample of the";
  return {
    ...known,
    headline: `Accepted: right on ${right} that ${cases === 1 ? "was" : "were"} tried.`,
    sentences: [`They are ${share} cases ${within}`],
  };
}

/** For pasted output that is right on all the `cases` that it answers, out of `total`. */
export const unproven = (cases: number, total: number): Report => ({
  ...NO_CASE,
  verdict: "unproven",
  cases,
  headline:
    cases < total
      ? `Right so far, on ${cases} of the ${total} cases.`
      : `Right on these ${cases} cases.`,
  sentences: [
    cases < total
      ? "Many wrong programs get this far, so go on with the other rounds."
      : "The judge may still refuse your program. So few cases can't show that it is right on all the others, that it is fast enough, or that it stays inside its arrays.",
  ],
});

export const notCompiled = (message: string): Report => ({
  ...NO_CASE,
  verdict: "not-compiled",
  cases: 0,
  headline: "Not compiled.",
  message: printable(message.trimEnd(), MAX_MESSAGE),
});

export interface Findings {
  problem: Problem;
  oracle: Oracle;
  page: string;
  seconds: number;
  failure: Failure;
  seen: Seen[];
  rounds?: Seen[][];
  /** Whether every smaller case was run and is right. */
  smallest: boolean;
}

function headlineOf({ problem, failure, seconds }: Findings, difference: string): string {
  const [last, ...before] = [...failure.cases].reverse().map(problem.describe);
  const others = before.length === 1 ? before[0] : `${before.length} other cases`;
  const where = before.length > 0 ? `${last}, after ${others}` : last;
  switch (failure.fault.result) {
    case "crashed":
      return `Crashed on ${where}.`;
    case "too-slow":
      return `Too slow on ${where}: not finished after ${Number(seconds.toPrecision(3))} s.`;
    case "flooded":
      return `Wrong on ${where}: it printed over ${MAX_OUTPUT_MEGABYTES} MB, and was stopped.`;
    default:
      return `Wrong on ${where}: ${difference}.`;
  }
}

function howSmall({ failure, seen, smallest }: Findings): string[] {
  const smaller = seen.filter((one) => compareCases(one.case, failure.fault.case) < 0);
  if (smaller.length === 0 || smaller.some(({ result }) => result !== "right")) return [];
  return [`Every smaller case ${smallest ? "" : "that was tried "}is right.`];
}

export async function failing(findings: Findings): Promise<Report> {
  const { problem, oracle, page, failure, seconds, rounds } = findings;
  const { rules } = problem;
  const alone = failure.cases.length === 1;
  const expected = await oracle.expected(failure.cases);
  // Where output was lost or ran together, the fault shows earlier than the case that causes it.
  const misplaced = failure.fault.case !== failure.cases.at(-1);
  const last = { case: failure.cases.at(-1) as Case, got: "", expected: expected.at(-1) as string };
  const fault = misplaced ? { ...failure.fault, ...last } : failure.fault;
  const isFault = (one: Seen): boolean => keyOf(one.case) === keyOf(fault.case);
  const seen = [...findings.seen.filter((one) => !isFault(one)), fault];
  seen.sort((a, b) => compareCases(a.case, b.case));
  const evidence: Evidence = { failure: fault, seen, seconds, rounds };

  const diagnosis = alone ? diagnose(evidence, rules) : diagnoseSequence(failure);
  const mistake = typeof diagnosis === "string" ? null : diagnosis;
  const { question, difference, ...shown } = await rules.illustrate(oracle, evidence);
  // Why the right answer is right does not help with a program that never got as far as an answer.
  const unfinished = fault.result !== "wrong";
  const tidy = rules.tidy ?? String;
  const output = failure.output.slice(0, MAX_GOT + 1);
  const [yours, right] = misplaced
    ? [output.trim(), expected.join(" ")]
    : [fault.got, last.expected];
  const answers = `yours ${brief(tidy(yours))}, right ${brief(right)}`;
  const parameters = Object.entries(question).map(([name, value]) => [name, `${value}`]);
  return {
    ...UNEXPLAINED,
    verdict: fault.result === "crashed" || fault.result === "too-slow" ? fault.result : "wrong",
    cases: seen.length,
    failingCases: failure.cases,
    input: inputOf(problem, failure.cases),
    expected: expected.join("\n"),
    got: printable(linesIn(output).map(tidy).join("\n"), MAX_GOT),
    mistake,
    link:
      parameters.length > 0
        ? `${page}#${new URLSearchParams(parameters).toString().replace(/%2C/g, ",")}`
        : null,
    headline: headlineOf(findings, difference ?? answers).replace(/\.\.$/, "."),
    sentences: [...(alone ? howSmall(findings) : []), mistake?.text ?? `${diagnosis}`].filter(
      Boolean,
    ),
    message: printable(fault.message?.trimEnd() ?? "", MAX_MESSAGE),
    ...shown,
    ...(unfinished && { working: "", squares: [] }),
  };
}
