// Makes a problem's cases: from the ranges of its values, or from a list.
import type { SizeRange } from "../problems/definition.ts";
import type { Case, Cases } from "./problem.ts";

/** A case that is named here may lie outside the ranges, and is then brought into them. */
export interface Ranges {
  /** The least and the greatest value that can follow `start` in a case; none once it is whole. */
  range(start: Case): [min: number, max: number] | undefined;
  /** Whether the judge would ask it, where the ranges do not say all. */
  admits?(values: Case): boolean;
  /** Every case is tried whose first values are at most these. */
  small: readonly number[];
  /** How many larger cases are drawn at random. */
  seeded: number;
  /** The cases at the judge's limits, with the costliest last. */
  extremes: Case[];
  ladder?: Cases["ladder"];
  /** A few quick cases on which the known mistakes all differ. */
  diagnostic: Case[];
  /** The cases of the mistakes that show as a crash or as slowness, the likeliest to end first. */
  stress?: Case[];
}

/** A chessboard has 4,096 pairs of squares. No larger board is tried whole. */
export const MAX_WHOLE_SIDE = 8;

/** The side up to which every case is tried: the `usual` one, or else the smallest board's. */
export const smallSide = ({ min }: SizeRange, usual: number): number =>
  Math.max(usual, Math.min(min, MAX_WHOLE_SIDE));

/** No search that remembers nothing gets to the top of a ladder this high. */
const MAX_RUNGS = 40;

/** The cases for the numbers from `min` on, as far as `max` allows. */
export const rungs = (min: number, max: number, caseFor: (number: number) => Case): Case[] =>
  Array.from({ length: Math.min(max + 1 - min, MAX_RUNGS) }, (_, at) => caseFor(min + at));

export const keyOf = (values: Case): string => values.join();

export function compareCases(a: Case, b: Case): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 ? 0 : (a[at] as number) - (b[at] as number);
}

export const distinct = (cases: Case[]): Case[] => [
  ...new Map(cases.map((values) => [keyOf(values), values])).values(),
];

const inOrder = (cases: Case[]): Case[] => distinct(cases).sort(compareCases);

/** Every case that begins with `start` and whose first values are at most `caps`, in order. */
function* everyCase(
  ranges: Ranges,
  caps: readonly number[] = [],
  start: Case = [],
): Generator<Case> {
  const range = ranges.range(start);
  if (!range) return yield* ranges.admits?.(start) === false ? [] : [start];
  const last = Math.min(range[1], caps[start.length] ?? Infinity);
  for (let value = range[0]; value <= last; value++) {
    yield* everyCase(ranges, caps, [...start, value]);
  }
}

/** Numbers in [0, 1), the same on every run: Park and Miller's minimal standard generator. */
export function seededRandom(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 20_240_229;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

type Choice = (position: number, min: number, max: number) => number;

/** Completes `start` with what `choose` gives for each position, brought into its range. */
function complete(ranges: Ranges, start: Case, choose: Choice): Case {
  const range = ranges.range(start);
  if (!range) return start;
  const [min, max] = range;
  const value = Math.max(min, Math.min(max, Math.floor(choose(start.length, min, max))));
  return complete(ranges, [...start, value], choose);
}

/** The seeded cases, the diagnostic ones and the extremes, smallest first. */
function largerCases(ranges: Ranges): Case[] {
  const random = seededRandom();
  // Squaring favours small sizes, which cost little. Squares are drawn evenly.
  const share = (position: number): number => random() ** (position < ranges.small.length ? 2 : 1);
  const seeded = Array.from({ length: ranges.seeded }, () =>
    complete(ranges, [], (position, min, max) => min + share(position) * (max + 1 - min)),
  );
  return inOrder([...seeded, ...ranges.diagnostic, ...(ranges.stress ?? []), ...ranges.extremes]);
}

/** The cases before `limit`, in order, or `undefined` if there are more than `most`. */
function casesBelow(ranges: Ranges, limit: Case, most: number): Case[] | undefined {
  const cases: Case[] = [];
  for (const values of everyCase(ranges)) {
    if (compareCases(values, limit) >= 0) break;
    if (cases.push(values) > most) return undefined;
  }
  return cases;
}

/** The first cases that differ from `large` only in their squares. */
function casesLike(ranges: Ranges, large: Case, most: number): Case[] {
  const cases: Case[] = [];
  for (const values of everyCase(ranges, [], large.slice(0, ranges.small.length))) {
    if (cases.push(values) === most) break;
  }
  return cases;
}

const SHUFFLES = 4;
/** A smaller board often needs a move or two more to fail. */
const RAISES = [1, 2, 3];

/**
 * Smaller cases that are likely to fail as `failure` does, in order. Each lowers one of its values,
 * by 1, 2, 4… or to the least. The values after that one are kept, or varied by up to a half, or
 * else the next is raised a little and the rest are in the middle of their ranges.
 */
function casesNear(ranges: Ranges, failure: Case): Case[] {
  const random = seededRandom();
  const cases = failure.flatMap((value, position) => {
    const start = failure.slice(0, position);
    const [min] = ranges.range(start) as [number, number];
    const lower = value > min ? [min] : [];
    for (let step = 1; value - step > min; step *= 2) lower.push(value - step);
    const kept = (at: number): number => failure[at] as number;
    const choices: Choice[] = [
      kept,
      ...Array<Choice>(SHUFFLES).fill((at) => (kept(at) + 1) * (0.5 + random())),
      ...RAISES.map(
        (raise): Choice =>
          (at, min, max) =>
            at === position + 1 ? kept(at) + raise : (min + max) / 2,
      ),
    ];
    return lower.flatMap((lowered) =>
      choices.map((choose) => complete(ranges, [...start, lowered], choose)),
    );
  });
  return inOrder(cases);
}

export function ranged(given: Ranges): Cases {
  const { small, admits = () => true } = given;
  const within = (cases: Case[]): Case[] =>
    distinct(cases.map((values) => complete(given, [], (at) => values[at] ?? 0))).filter(admits);
  const [named, stress] = [within(given.diagnostic), within(given.stress ?? [])];
  // Holes may rule out all the cases that a question names.
  const diagnostic = named.length > 0 ? named : [everyCase(given).next().value as Case];
  const extremes = given.extremes.flatMap((values) => within([values]));
  const ranges = { ...given, diagnostic, stress, extremes };
  const cost = (values: Case): number =>
    values.slice(1, small.length).reduce((product, value) => product * value, 1);
  const costliest = ranges.extremes.at(-1) ?? (diagnostic[0] as Case);
  return {
    within,
    small: () => [...everyCase(ranges, small)],
    larger: () => largerCases(ranges).filter(admits),
    diagnostic: (most) => diagnostic.slice(0, most),
    pasted: () => distinct([...diagnostic.toSorted((a, b) => cost(a) - cost(b)), ...stress]),
    below: (limit, most) => casesBelow(ranges, limit, most),
    near: (failure) => casesNear(ranges, failure).filter(admits),
    costliest: () => costliest,
    largest: (most) => casesLike(ranges, costliest, most),
    ladder: (stalled) => within(ranges.ladder?.(stalled) ?? []),
  };
}

/**
 * For cases that hold a whole board, of which even the small ones are too many to try. The lists
 * are made when they are first wanted. `simpler` gives cases that differ a little from a failure.
 * A case whose side is outside `size` is left out.
 */
export function listed(
  size: SizeRange,
  make: () => { diagnostic: Case[]; others: Case[]; pasted?: Case[] },
  simpler: (failure: Case) => Case[] = () => [],
): Cases {
  const within = (cases: Case[]): Case[] =>
    distinct(cases).filter(([side = 0]) => side >= size.min && side <= size.max);
  function allowed() {
    const all = make();
    const [named, others] = [within(all.diagnostic), within(all.others)];
    const diagnostic = named.length > 0 ? named : others;
    const pasted = within(all.pasted ?? []);
    return { diagnostic, others, pasted: pasted.length > 0 ? pasted : diagnostic };
  }
  let made: ReturnType<typeof allowed> | undefined;
  const lists = () => {
    made ??= allowed();
    return made;
  };
  return {
    within,
    small: () => [],
    larger: () => inOrder([...lists().diagnostic, ...lists().others]),
    diagnostic: (most) => lists().diagnostic.slice(0, most),
    pasted: () => lists().pasted,
    below: () => undefined,
    near: (failure) => inOrder(within(simpler(failure))),
    costliest: () => inOrder(lists().others).at(-1) as Case,
    largest: (most) => inOrder(lists().others).slice(-most),
    ladder: () => [],
  };
}

/** `count` of the cases, spread evenly from the first to the last. */
const spread = (cases: Case[], count: number): Case[] =>
  cases.length <= count
    ? cases
    : Array.from(
        { length: count },
        (_, at) => cases[Math.round((at * (cases.length - 1)) / Math.max(count - 1, 1))] as Case,
      );

/**
 * The same cases, of which a test runs just `count`, or all if there are fewer. They are the
 * costliest, as many diagnostic ones as make up half, and an even spread of the others.
 */
export function limited(cases: Cases, count: number): Cases {
  function chosen(): Case[] {
    const kept = distinct([cases.costliest(), ...cases.diagnostic(count >> 1)]);
    const keys = new Set(kept.map(keyOf));
    const others = inOrder([...cases.small(), ...cases.larger()]).filter(
      (values) => !keys.has(keyOf(values)),
    );
    return inOrder([...kept, ...spread(others, count - kept.length)]);
  }
  return { ...cases, small: () => [], larger: chosen };
}
