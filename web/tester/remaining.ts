// A test's list of cases is short enough for a slow program that is right. Where a problem has few
// enough cases in all, a quick program is then tried on the remaining ones too.
import { keyOf, MAX_WHOLE_SIDE } from "./cases.ts";
import type { Case, Problem } from "./problem.ts";
import type { Warning } from "./program.ts";
import { type Failure, firstFailure } from "./search.ts";
import type { Trial } from "./trial.ts";

/** This holds every pair of squares of every square board up to 8×8, of which there are 8,772. */
const MAX_LISTED = 10_000;
/** A program may lag behind its pace by this share of the time, as when the machine is busy. */
const GRACE = 0.15;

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
 * The first of `cases` that fails. They share the time limit of one case. A program that is not on
 * course to finish them in that time is not kept waiting, and the others are left out.
 */
export async function failureAmong(
  trial: Trial,
  cases: Case[],
  onProgress: (done: number) => void,
): Promise<Failure | undefined> {
  const before = trial.spent;
  const isBehind = (done: number): boolean =>
    trial.spent - before > trial.seconds * (done / cases.length + GRACE);
  const failure = await firstFailure(trial, cases, onProgress, isBehind);
  // Otherwise plain backtracking would fail in a fast language, and pass in one that never gets here.
  const isUnlucky = trial.problem.rules.needsLuck && failure?.fault.result === "too-slow";
  return isUnlucky ? undefined : failure;
}

/** For an accepted program: the case on which it was stopped, if there is one. */
export const stallWarnings = (trial: Trial): Warning[] =>
  trial.seen
    .filter(({ result }) => result === "too-slow")
    .map(({ case: values }) => ({
      text: `It was stopped on ${trial.problem.describe(values)}, which it had not finished within the time limit. That case does not count, since a right search can take very long from some starts, but check that no loop is endless.`,
    }));
