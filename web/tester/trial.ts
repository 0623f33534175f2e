// Runs batches of cases, marks the answers, and remembers what it has seen.
import { compareCases, keyOf } from "./cases.ts";
import { argumentsFor } from "./languages/calls.ts";
import type { Case, Marked, Oracle, Problem, Seen } from "./problem.ts";
import { inputOf } from "./problems.ts";
import type { Job, Outcome, Program } from "./program.ts";
import { linesIn, wordsIn } from "./text.ts";

export interface Run {
  cases: Case[];
  output: string;
  /** The cases in order, as far as the one on which the run ended. */
  seen: Seen[];
  /** The first of them that is not right. */
  fault?: Seen;
  /** How many of `seen` are certain. The rest are only suspects. */
  settled: number;
}

export interface TimedRun extends Run {
  /** In seconds. */
  taken: number;
}

/** The lines of an output, or its words if those are one a case. */
function partsOf({ end, output }: Outcome, count: number): string[] {
  if (count === 1) return end === "finished" ? [output.trim()] : [];
  if (end !== "finished") {
    // The run may have stopped in the middle of a number. If it went on after its last answer, any
    // of the cases may do the same, so none counts as answered.
    const lines = linesIn(output.slice(0, output.lastIndexOf("\n") + 1));
    return lines.length < count ? lines : [];
  }
  const [lines, words] = [linesIn(output), wordsIn(output)];
  return lines.length !== count && words.length === count ? words : lines;
}

/** An answer for each case. Whatever is surplus counts against the last. */
const answersOf = (parts: string[], count: number): string[] =>
  Array.from({ length: count }, (_, at) =>
    parts.slice(at, at === count - 1 ? undefined : at + 1).join("\n"),
  );

/** The time limits for one case. */
export interface Limits {
  seconds: number;
  /** For a case that is far below the judge's largest. */
  smallSeconds: number;
}

/** A case is small up to this share of the largest size, which is a sixteenth of the squares. */
const SMALL_SHARE = 0.25;
/** A program starts quickly if it gives a right answer within this share of a small case's limit. */
const QUICK_SHARE = 0.3;

export class Trial {
  readonly problem: Problem;
  /** The time limit for one case of any size. */
  readonly seconds: number;
  readonly smallSeconds: number;
  /** The longest time that a run of one case has taken to a right answer. */
  slowest = 0;
  /** The seconds that all the runs have taken, with their starts and the marking of their answers. */
  spent = 0;
  /** The cases that took long, and were left out without a verdict. */
  readonly skipped: Case[] = [];
  #startsQuickly = false;
  /** The most cases that one run is given. */
  maxCases: number;
  readonly #program: Program;
  readonly #oracle: Oracle;
  readonly #signal?: AbortSignal;
  readonly #seen = new Map<string, Seen>();

  constructor(
    problem: Problem,
    program: Program,
    oracle: Oracle,
    { seconds, smallSeconds }: Limits,
    signal?: AbortSignal,
  ) {
    this.problem = problem;
    this.seconds = seconds;
    this.smallSeconds = smallSeconds;
    this.maxCases = program.shape === "function" ? problem.maxCalls : problem.maxCases;
    this.#program = program;
    this.#oracle = oracle;
    this.#signal = signal;
  }

  /** The latest result of every case so far, smallest first. */
  get seen(): Seen[] {
    return [...this.#seen.values()].sort((a, b) => compareCases(a.case, b.case));
  }

  get rightCount(): number {
    return [...this.#seen.values()].filter(({ result }) => result === "right").length;
  }

  resultOf(values: Case): Seen["result"] | undefined {
    return this.#seen.get(keyOf(values))?.result;
  }

  isSmall([size = 0]: Case): boolean {
    return size <= SMALL_SHARE * this.problem.size.max;
  }

  /**
   * The time limit for running these cases. A program may fill a table for the largest case whatever
   * it is asked, so the shorter limit applies only once it has been seen to start quickly.
   */
  limitFor(cases: Case[]): number {
    const isShort = this.#startsQuickly && cases.every((values) => this.isSmall(values));
    return isShort ? this.smallSeconds : this.seconds;
  }

  jobFor(cases: Case[], seconds = this.limitFor(cases)): Job {
    const calls = cases.map((values) => argumentsFor(this.problem, values));
    return { input: inputOf(this.problem, cases), calls, seconds, signal: this.#signal };
  }

  /** The first of the cases on which this output is wrong. It comes from a run that finished. */
  async firstWrong(cases: Case[], output: string): Promise<Case | undefined> {
    const answers = answersOf(partsOf({ end: "finished", output }, cases.length), cases.length);
    const marks = await this.problem.rules.check(this.#oracle, cases, answers);
    return cases.find((_, at) => !marks[at]?.right);
  }

  async run(cases: Case[], seconds = this.limitFor(cases)): Promise<TimedRun> {
    const run = await this.#runOnce(cases, seconds);
    // The answers of a run that was cut short can't be counted, so a wrong one may be a later case's
    // that has moved up into a lost line. A run of just the answered cases ends, and can be counted.
    // It gets more time, since it has nearly as much to do as one that may have run out of time.
    if (run.isCutShort && run.fault?.result === "wrong") {
      const answered = cases.slice(0, run.seen.length - 1);
      return { ...run, settled: (await this.#runOnce(answered, 2 * seconds)).settled };
    }
    return run;
  }

  async #runOnce(cases: Case[], seconds: number): Promise<TimedRun & { isCutShort: boolean }> {
    this.#signal?.throwIfAborted();
    const [job, began] = [this.jobFor(cases, seconds), performance.now()];
    const outcome = await this.#program.run(job);
    const { end, output, message, outOfMemory } = outcome;
    const taken = outcome.seconds ?? (performance.now() - began) / 1000;

    const parts = partsOf(outcome, cases.length);
    // A run that ends badly is blamed on the first case without an answer.
    const answers = end === "finished" ? answersOf(parts, cases.length) : [...parts, ""];
    const marks = await this.problem.rules.check(
      this.#oracle,
      cases.slice(0, answers.length),
      answers,
    );
    const seen = answers.map((got, at): Seen => {
      const { right, ...marked } = marks[at] as Marked;
      const known = { case: cases[at] as Case, got, ...marked };
      if (end !== "finished" && at === parts.length)
        return { ...known, result: end, message, outOfMemory };
      return { ...known, result: right ? "right" : "wrong" };
    });
    const fault = seen.find(({ result }) => result !== "right");
    // In a batch, the blame for a bad end is a guess, because buffered output is lost. If lines are
    // missing or to spare, then any answer may belong to another case, even one that looks right.
    let settled = seen.length;
    if (fault && cases.length > 1 && parts.length !== cases.length) {
      settled = fault.result === "wrong" ? 0 : parts.length;
    }
    // A run that was given less than its limit proves nothing by running out of time.
    if (end === "too-slow" && job.seconds < this.limitFor(cases)) {
      settled = Math.min(settled, parts.length);
    }
    for (const one of seen.slice(0, settled)) this.#seen.set(keyOf(one.case), one);
    if (!fault && cases.length === 1) this.slowest = Math.max(this.slowest, taken);
    this.#startsQuickly ||= seen[0]?.result === "right" && taken < QUICK_SHARE * this.smallSeconds;
    this.spent += Math.max(taken, (performance.now() - began) / 1000);
    return { cases, output, seen, fault, settled, taken, isCutShort: end !== "finished" };
  }
}
