// A test's list of cases is short enough for a slow program that is right. Where a problem has few
// enough cases in all, a quick program is then tried on the remaining ones too.
import { keyOf, MAX_WHOLE_SIDE } from "./cases.ts";
import type { Case, Problem } from "./problem.ts";
import type { Warning } from "./program.ts";
import { type Failure, faulty, firstFailure, narrow } from "./search.ts";
import type { Trial } from "./trial.ts";

/** This holds every pair of squares of every square board up to 8×8, of which there are 8,772. */
const MAX_LISTED = 10_000;
/** A program may lag behind its pace by this share of the time, as when the machine is busy. */
const GRACE = 0.15;
/** Where a right search may stall, a case is given up after this share of the time limit. */
const LUCKY_SHARE = 0.05;

/** Every case within the problem's limits, or `undefined` if there are too many to list. */
export const allCases = ({ rules }: Problem): Case[] | undefined =>
  rules.cases.below([Infinity], MAX_LISTED);

/** The cases that `planned` leaves out, or none if they are too many or their boards too large. */
export function remainingCases(problem: Problem, planned: Case[]): Case[] {
  if (problem.size.max > MAX_WHOLE_SIDE) return [];
  const keys = new Set(planned.map(keyOf));
  return allCases(problem)?.filter((values) => !keys.has(keyOf(values))) ?? [];
}

/**
 * Like `firstFailure`, but a case that stalls is skipped. If it counted, plain backtracking would
 * fail in a fast language, and pass in a slow one that never gets as far as the remaining cases.
 */
const firstFailureBarringLuck: typeof firstFailure = async (trial, cases, onProgress, givesUp) => {
  let done = 0;
  while (done < cases.length && !givesUp?.(done)) {
    const batch = cases.slice(done, done + trial.maxCases);
    const run = await trial.run(batch, trial.seconds * LUCKY_SHARE);
    if (faulty(run)) return batch.length > 1 ? narrow(trial, run) : run;
    // A case that had only the end of the batch's time starts the next batch.
    const finished = run.fault ? run.seen.length - 1 : batch.length;
    if (finished === 0) trial.skipped.push(batch[0] as Case);
    done += Math.max(finished, 1);
    onProgress(done);
  }
  return undefined;
};

/**
 * The first of `cases` that fails. They share the time limit of one case. A program that is not on
 * course to finish them in that time is not kept waiting, and the others are left out.
 */
export function failureAmong(
  trial: Trial,
  cases: Case[],
  onProgress: (done: number) => void,
): Promise<Failure | undefined> {
  const before = trial.spent;
  const isBehind = (done: number): boolean =>
    trial.spent - before > trial.seconds * (done / cases.length + GRACE);
  const search = trial.problem.rules.needsLuck ? firstFailureBarringLuck : firstFailure;
  return search(trial, cases, onProgress, isBehind);
}

/** For an accepted program: the first case on which it was stopped, if there is one. */
export const stallWarnings = ({ problem, skipped }: Trial): Warning[] =>
  skipped.slice(0, 1).map((values) => ({
    text: `It was slow on ${problem.describe(values)}, so that case was left out. A right search can take very long from some starts, but check that no loop is endless.`,
  }));
