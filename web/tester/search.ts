// Finds a case on which a program fails, and confirms it.
//
// Cases run in batches, because starting a program costs more than most cases do. But a batch only
// raises a suspicion: the verdict comes from a run of the case alone or, where it is right alone,
// from a run with as few others before it as possible.
import type { Case, Seen } from "./problem.ts";
import { stalls } from "./questions/evidence.ts";
import type { Run, Trial } from "./trial.ts";

/** A run that fails on its last case. */
export interface Failure extends Run {
  fault: Seen;
  /** Whether the same cases gave another result when they were run again. */
  unsteady?: boolean;
}

/** Batches start small, so that an early fault is met early, and grow by this factor. */
const GROWTH = 16;
const FIRST_BATCH = 128;
/** A batch that needs more than this share of one case's time limit is broken up. */
export const BATCH_SHARE = 0.5;
/** A batch of small cases gets this share of a small case's limit, so that a stall is seen early. */
const SMALL_BATCH_SHARE = 0.15;
/** A ladder is climbed for this share of that limit. */
const LADDER_SHARE = 0.08;
/**
 * Where each rung takes twice as long as the last, the one on which time runs out needs over half of
 * the ladder's time. The case this many rungs higher then needs over 0.04 × 2⁵ = 1.28 time limits.
 */
const LEAP = 5;
/** A program that stalls on the first rungs has an endless loop, and no search that explodes. */
const MIN_RUNGS = 4;

const failed = (run: Run): run is Failure => run.fault !== undefined;

/** A run whose fault is not one of time or memory, which in a batch prove nothing. */
export const faulty = (run: Run): run is Failure => failed(run) && !stalls(run.fault);

/** The shortest faulty run among `part(1)`, `part(2)`…, given that `known` is one of them. */
async function shortest(
  trial: Trial,
  known: Failure,
  part: (length: number) => Case[],
): Promise<Failure> {
  let [passing, failure] = [0, known];
  while (failure.cases.length - passing > 1) {
    const length = (passing + failure.cases.length) >> 1;
    const run = await trial.run(part(length));
    if (faulty(run)) failure = run;
    else passing = length;
  }
  return failure;
}

/** Narrows a faulty batch to one case, or to that case and those that it needs before it. */
export async function narrow(trial: Trial, batch: Failure): Promise<Failure> {
  const suspect = await trial.run([batch.fault.case]);
  if (failed(suspect)) return suspect;
  // The suspect is the last case that is needed, unless a crash lost buffered output.
  const known = await trial.run(batch.cases.slice(0, batch.seen.indexOf(batch.fault) + 1));
  const head = faulty(known)
    ? known
    : await shortest(trial, batch, (length) => batch.cases.slice(0, length));
  const last = head.cases.at(-1) as Case;
  const alone = head === known ? suspect : await trial.run([last]);
  if (failed(alone)) return alone;
  const tail = await shortest(trial, head, (length) => head.cases.slice(-length));
  // A case that prints too few or too many lines makes a later one seem wrong.
  const first = await trial.run(tail.cases.slice(0, 1));
  if (failed(first)) return first;
  const pair = tail.cases.length > 2 && (await trial.run([...first.cases, last]));
  const failure = pair && faulty(pair) ? pair : tail;
  const again = await trial.run(failure.cases);
  const same =
    again.fault?.case === failure.fault.case && again.fault.result === failure.fault.result;
  return { ...failure, unsteady: !same };
}

/**
 * A batch stalled at or after these two cases. That is no fault, unless one of them stalls alone, or
 * both are quick alone and the second never ends after the first.
 */
async function checkPace(trial: Trial, pair: Case[]): Promise<Failure | undefined> {
  let taken = 0;
  for (const values of pair) {
    const alone = await trial.run([values]);
    if (failed(alone)) return alone;
    taken += alone.taken;
  }
  const limit = trial.limitFor(pair);
  if (taken > limit * BATCH_SHARE) return undefined;
  const both = await trial.run(pair, 2 * limit);
  // Two cases may leak more than the limit on memory, which a judge that calls a function forgives.
  return failed(both) && !both.fault.outOfMemory ? both : undefined;
}

/**
 * Looks for a small case on which a search explodes, after a small case has stalled a batch.
 *
 * Each run that is too slow costs a whole time limit, and the cases just before it cost nearly as
 * much. So a short run up a ladder finds where the time starts to tell, and only one case is then run
 * in full: the lowest that should be too slow.
 */
async function leap(trial: Trial, stalled: Case): Promise<Failure | undefined> {
  const ladder = trial.problem.rules.cases.ladder(stalled);
  for (let done = 0; done < ladder.length; done += trial.maxCases) {
    const batch = ladder.slice(done, done + trial.maxCases);
    const run = await trial.run(batch, trial.smallSeconds * LADDER_SHARE);
    if (faulty(run)) return batch.length > 1 ? narrow(trial, run) : run;
    if (!failed(run)) continue;
    const rung = done + run.seen.length - 1;
    return rung >= MIN_RUNGS ? firstAbove(trial, ladder, rung) : undefined;
  }
  return undefined;
}

/** One leap is not enough where the ladder's time went on a cost that every call has. */
async function firstAbove(trial: Trial, ladder: Case[], rung: number) {
  for (let higher = rung + LEAP; higher < ladder.length; higher += LEAP) {
    const alone = await trial.run([ladder[higher] as Case]);
    if (failed(alone)) return alone;
  }
  return undefined;
}

/** Whether a case is slow by itself, and was not merely the one on which a batch's time ran out. */
async function isCostly(trial: Trial, values: Case): Promise<boolean> {
  return failed(await trial.run([values], trial.smallSeconds * LADDER_SHARE));
}

function batchSeconds(trial: Trial, batch: Case[], areSmall: boolean): number | undefined {
  if (batch.length === 1) return undefined;
  return areSmall ? trial.smallSeconds * SMALL_BATCH_SHARE : trial.seconds * BATCH_SHARE;
}

/**
 * The first of `cases` that fails. `onProgress` hears how many are right so far, and so does
 * `givesUp`, which can end the search there.
 */
export async function firstFailure(
  trial: Trial,
  cases: Case[],
  onProgress: (done: number) => void,
  givesUp: (done: number) => boolean = () => false,
): Promise<Failure | undefined> {
  // The small cases at the start have batches of their own, with less time.
  const smallCount = cases.findIndex((values) => !trial.isSmall(values));
  let [done, size, hasLeapt] = [0, FIRST_BATCH, false];
  while (done < cases.length && !givesUp(done)) {
    const areSmall = done < smallCount;
    const end = done + Math.min(size, trial.maxCases);
    const batch = cases.slice(done, areSmall ? Math.min(end, smallCount) : end);
    const run = await trial.run(batch, batchSeconds(trial, batch, areSmall));
    if (!failed(run)) {
      done += batch.length;
      size = Math.min(size * GROWTH, cases.length);
    } else if (batch.length === 1 || run.fault.result === "not-compiled") {
      return run;
    } else if (!stalls(run.fault)) {
      return narrow(trial, run);
    } else {
      const first = Math.max(run.seen.length - 2, 0);
      const mayExplode = areSmall && (!hasLeapt || (await isCostly(trial, run.fault.case)));
      const exploded = mayExplode ? await leap(trial, run.fault.case) : undefined;
      hasLeapt ||= areSmall;
      const failure = exploded ?? (await checkPace(trial, batch.slice(first, first + 2)));
      if (failure) return failure;
      done += Math.min(first + 2, batch.length);
      size = Math.max(first, batch.length >> 2, 1);
    }
    onProgress(done);
  }
  return undefined;
}
