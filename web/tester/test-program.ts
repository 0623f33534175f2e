import { distinct, keyOf } from "./cases.ts";
import { withExplanation, withTiming, withWarnings } from "./explained.ts";
import { gatherEvidence, runRest, shrink } from "./follow-up.ts";
import { headOf } from "./languages/calls.ts";
import { oracleFor } from "./oracle.ts";
import { printsOn } from "./prints.ts";
import type { Case, Oracle, Problem } from "./problem.ts";
import { type Ask, CannotRun, type Outcome, type Program } from "./program.ts";
import { stalls } from "./questions/evidence.ts";
import { allCases, failureAmong, remainingCases, stallWarnings } from "./remaining.ts";
import { accepted, failing, notCompiled, type Report, type Timing } from "./report.ts";
import { type Failure, faulty, firstFailure, narrow } from "./search.ts";
import { type Limits, Trial } from "./trial.ts";

export interface TestOptions {
  problem: Problem;
  program: Program;
  ask: Ask;
  /** The time limit for every case. The default is the problem's, or less for a small case. */
  seconds?: number;
  /** How many times longer than usual a program takes here. It multiplies the default limits. */
  slowdown?: number;
  /** The page's address, with which the report's link starts. Without it, the link is "#…". */
  page?: string;
  /** Aborting it ends the program, and rejects the test with the signal's reason. */
  signal?: AbortSignal;
  /** Hears how far the test has got, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** How a program fared on the problem's list of cases. Those neither right nor `notRun` failed. */
export interface Score {
  right: number;
  cases: number;
  notRun: number;
}

export interface Mark {
  report: Report;
  score: Score;
  /** The case that the report is about, as a sentence names it. */
  failingCase: string | null;
}

/** Where T is small, the small cases stop at what this many runs hold. */
const MAX_SMALL_RUNS = 70;
/** The default limit for a small case, and the time for which a worst input is waited for. */
const SHORT_SECONDS = 5;

const limitsOf = ({ problem, seconds, slowdown = 1 }: TestOptions): Limits => ({
  seconds: seconds ?? problem.seconds * slowdown,
  smallSeconds: seconds ?? Math.min(problem.seconds, SHORT_SECONDS) * slowdown,
});

/** The cases on which every program is tried, in order. */
export function plan({
  problem: { rules },
  maxCases,
}: Pick<Trial, "problem" | "maxCases">): Case[] {
  const small = rules.cases.small().slice(0, MAX_SMALL_RUNS * maxCases);
  const tried = new Set(small.map(keyOf));
  const larger = rules.cases.larger().filter((values) => !tried.has(keyOf(values)));
  // A small case after the largest shows what a program fails to clear.
  return [...small, ...larger, ...(maxCases > 1 ? rules.cases.diagnostic(2) : [])];
}

/** A judge that only calls a function has no input of its own, so a program may read just one case. */
export const mayAnswerOne = (problem: Problem): boolean =>
  Boolean(problem.signature && problem.layout === "open");

const answersFirstOnly = ({ cases, seen, fault }: Failure): boolean =>
  cases.length === 2 && fault === seen[1] && fault.result === "wrong" && fault.got === "";

/** A function under another name is taken for a whole program, with no main or no output. */
function withShapeHint(report: Report, { problem: { signature }, program }: TestOptions): Report {
  const isSilent = report.verdict === "wrong" && report.got === "";
  const lacksMain = /\b_?main['"]|has main\b/.test(report.message);
  if (!signature || program.shape === "function" || !(isSilent || lacksMain)) return report;
  const hint = `This was taken for a whole program. To have a function called, define ${headOf(signature)}.`;
  return { ...report, sentences: [...report.sentences, hint] };
}

function withCoverage(report: Report, { problem, seen }: Trial): Report {
  const { tested, missing } = problem.rules.coverage?.(seen) ?? {};
  const told = tested ? { ...report, sentences: [...report.sentences, tested] } : report;
  return withWarnings(told, missing ? [{ text: missing }] : []);
}

/**
 * Times a worst input that the judge allows. That is its costliest case, as many times as an input
 * may hold it, or as many different cases, which are worse for a program that keeps its answers.
 * Being slow there is no verdict, but a wrong answer or a crash is.
 */
async function timeWorstInput(
  trial: Trial,
  { slowdown = 1 }: TestOptions,
): Promise<Timing | Failure> {
  const { rules, maxCases, statesMaxCases, judgeSeconds = null } = trial.problem;
  // Where an input holds one case, every run so far has been of a legal input.
  if (maxCases === 1 && trial.maxCases === 1)
    return { cases: 1, seconds: rounded(trial.slowest), finished: true, judgeSeconds };
  const cases = statesMaxCases ? maxCases : 1;
  const repeated = Array<Case>(cases).fill(rules.cases.costliest());
  const patience = Math.max(SHORT_SECONDS * slowdown, trial.smallSeconds);
  let seconds = 0;
  for (const input of cases > 1 ? [repeated, rules.cases.largest(cases)] : [repeated]) {
    const run = await trial.run(input, patience);
    if (faulty(run)) return cases > 1 ? narrow(trial, run) : run;
    seconds = Math.max(seconds, run.fault?.result === "too-slow" ? patience : rounded(run.taken));
    if (run.fault) return { cases, seconds, finished: false, judgeSeconds };
  }
  return { cases, seconds, finished: true, judgeSeconds };
}

const rounded = (seconds: number): number => Number(seconds.toFixed(3));

async function search(
  trial: Trial,
  { problem, onProgress }: TestOptions,
): Promise<Failure | undefined> {
  const pass = async (): Promise<Failure | undefined> => {
    const cases = plan(trial);
    const rest = remainingCases(problem, cases);
    // A slow program skips the remaining cases, so they are never more than half of the progress.
    const share = Math.max(0.5, cases.length / (cases.length + rest.length));
    return (
      (await firstFailure(trial, cases, (done) => onProgress?.((share * done) / cases.length))) ??
      failureAmong(trial, rest, (done) => onProgress?.(1 - (1 - share) * (1 - done / rest.length)))
    );
  };
  const failure = await pass();
  if (!failure || !mayAnswerOne(problem) || !answersFirstOnly(failure)) return failure;
  trial.maxCases = 1;
  return pass();
}

/** How the run of a failure ended. */
function outcomeOf({ fault: { result, message, outOfMemory }, output }: Failure): Outcome {
  const end = result === "right" || result === "wrong" ? "finished" : result;
  return { end, output, message, outOfMemory };
}

/** The report, and the failure that it is about. */
async function examine(
  trial: Trial,
  oracle: Oracle,
  options: TestOptions,
): Promise<{ report: Report; failure?: Failure }> {
  const { problem, program, page = "" } = options;
  const found = (await search(trial, options)) ?? (await timeWorstInput(trial, options));
  if (!("fault" in found)) {
    const report = withTiming(
      accepted(problem, trial.rightCount, allCases(problem)?.length),
      problem,
      found,
      options.seconds,
    );
    const warnings = [...stallWarnings(trial), ...((await program.review?.()) ?? [])];
    return { report: withWarnings(withCoverage(report, trial), warnings) };
  }

  let failure = found;
  const { result, message = "" } = failure.fault;
  if (result === "cannot-run") {
    throw new CannotRun(message, trial.rightCount);
  }
  // Every run of a program that fills the memory is slow, so such a failure is taken as it is.
  const isQuick = (result === "wrong" || result === "crashed") && !stalls(failure.fault);
  if (failure.cases.length === 1 && isQuick) {
    failure = await shrink(trial, failure);
    await gatherEvidence(trial, failure.fault.case);
  }
  const { seen } = trial;
  const job = trial.jobFor(failure.cases);
  const smaller = problem.rules.cases.below(failure.fault.case, seen.length);
  const smallest = smaller?.every((values) => trial.resultOf(values) === "right") ?? false;
  const report =
    result === "not-compiled"
      ? notCompiled(message)
      : await failing({ problem, oracle, page, seconds: job.seconds, failure, seen, smallest });
  const explanation = (await program.explain?.(job, outcomeOf(failure))) ?? {};
  const printed = await printsOn(program, job, failure.fault);
  const explained = withExplanation(
    withShapeHint(withCoverage(report, trial), options),
    explanation,
  );
  return { report: { ...explained, printed }, failure };
}

export function trialFor(options: TestOptions): [Trial, Oracle] {
  const { problem, program, ask, signal } = options;
  const oracle = oracleFor(problem, ask);
  return [new Trial(problem, program, oracle, limitsOf(options), signal), oracle];
}

/**
 * Runs the program on the problem's cases until one fails, and reports on the smallest that does.
 * Rejects with `CannotRun` if the front end meets its own limits before any fault is found.
 */
export async function testProgram(options: TestOptions): Promise<Report> {
  return (await examine(...trialFor(options), options)).report;
}

/**
 * Gives the program the same cases as `testProgram`, after a run of `first`, but makes no report.
 * `failure` has the cases of the run that failed, if one did.
 */
export async function checkProgram(
  options: TestOptions,
  first: Case[],
): Promise<{ cases: number; failure?: Case[] }> {
  // That run has a trial of its own, so that it adds nothing to the count of cases.
  if ((await trialFor(options)[0].run(first)).fault) return { cases: 0, failure: first };
  const [trial] = trialFor(options);
  const found = (await search(trial, options)) ?? (await timeWorstInput(trial, options));
  return { cases: trial.rightCount, failure: "fault" in found ? found.cases : undefined };
}

/** Tests the program, and then goes on past its failure, to count the cases that it gets right. */
export async function markProgram(options: TestOptions): Promise<Mark> {
  const { problem } = options;
  const [trial, oracle] = trialFor(options);
  const { report, failure } = await examine(trial, oracle, options);
  // A function may be tried on more cases than a whole program, but both are marked on the same.
  const cases = distinct(plan({ problem, maxCases: Math.min(problem.maxCases, trial.maxCases) }));
  if (report.verdict === "not-compiled") {
    const score = { right: 0, cases: cases.length, notRun: cases.length };
    return { report, score, failingCase: null };
  }
  // After one case that runs out of time or memory, most of the rest would cost as much.
  if (failure && !stalls(failure.fault)) await runRest(trial, cases);
  const count = (result?: "right"): number =>
    cases.filter((values) => trial.resultOf(values) === result).length;
  return {
    report,
    score: { right: count("right"), cases: cases.length, notRun: count(undefined) },
    failingCase: failure ? problem.describe(failure.cases.at(-1) as Case) : null,
  };
}
