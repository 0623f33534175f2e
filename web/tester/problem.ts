// The vocabulary of testing. A `Problem` is one judge's way of asking, and its `Rules` are what all
// the judges that ask the same kind of question share.
import type { Square } from "../engine/api.ts";
import type { Definition, JudgeFunction } from "../problems/definition.ts";
import type { Given } from "../problems/questions.ts";
import type { Values } from "../problems/template.ts";
import type { Engine } from "../runtime/engine.ts";
import type { Argument, Outcome } from "./program.ts";
import type { Mistake } from "./questions/mistake.ts";

/**
 * The numbers that make a question, laid out by its rules: most have the board's side first. One
 * case is smaller than another if it comes first in dictionary order.
 */
export type Case = readonly number[];

/** What the program made of one case. */
export interface Seen {
  case: Case;
  result: "right" | "wrong" | Exclude<Outcome["end"], "finished">;
  /** Its answer; empty if there was none. */
  got: string;
  expected: string;
  /** What the rules read in the answer, in a form of their own. */
  reading?: unknown;
  /** The outcome's message, if the run ended on this case. */
  message?: string;
  outOfMemory?: boolean;
}

export interface Evidence {
  /** The case that is reported. */
  failure: Seen;
  /** Every case that was run, the failure included, smallest first. */
  seen: Seen[];
  /** The time limit for a case. */
  seconds: number;
  /** For pasted output: the cases of each run, in the order in which they ran. */
  rounds?: Seen[][];
}

/** The source of right answers. */
export interface Oracle {
  ask<Name extends keyof Engine>(
    name: Name,
    ...args: Parameters<Engine[Name]>
  ): Promise<ReturnType<Engine[Name]>>;
  /** The judge's own output for each case. */
  expected(cases: Case[]): Promise<string[]>;
}

/** The learner's answers for a whole board beside the right ones. The arrays are row-major. */
export interface Comparison {
  /** What the squares hold, as a sentence. */
  caption: string;
  /** The number of columns, and of rows too unless `rows` is given. */
  side: number;
  rows?: number;
  /** `null` where the program was not asked. */
  yours: (string | null)[];
  right: string[];
  differs: boolean[];
  /** The square of the failing case. */
  focus: Square;
  /** If this is a window on a larger board, the square at its top left. Other squares count from it. */
  origin?: Square;
}

export interface Illustration {
  /** The settings that open the case on the board. There are none if no board can show it. */
  question: Record<string, string | number>;
  /** Where an answer of many numbers goes wrong, to follow "Wrong on …:". */
  difference?: string;
  /** `null` where the board is too large to ask about every square. */
  board: Comparison | null;
  /** Why the right answer is right: the recurrence, or a shortest route. */
  working: string;
  /** The squares that `working` speaks of: a route, or where the first move can land. */
  squares: Square[];
}

/** The cases of a problem, all within its limits. `diagnostic` and `pasted` are not in order of size. */
export interface Cases {
  /** These cases, each brought within the limits or else left out. */
  within(cases: Case[]): Case[];
  /** Those that are tried first. */
  small(): Case[];
  /** Seeded ones, the diagnostic ones, and those at the judge's limits. */
  larger(): Case[];
  /** The first of the quick cases that tell the known mistakes apart. */
  diagnostic(most: number): Case[];
  /** A few that between them fail every known mistake, with the costly ones last. */
  pasted(): Case[];
  /** All that come before `limit`, or `undefined` if there are more than `most`. */
  below(limit: Case, most: number): Case[] | undefined;
  /** Smaller ones that are likely to fail as `failure` does. */
  near(failure: Case): Case[];
  /** One that takes a usual solution as long as any. */
  costliest(): Case;
  /** Up to `most` different ones that are as large as the costliest. */
  largest(most: number): Case[];
  /**
   * Cases like `stalled` that start easy, and each of which at least doubles the work of a search that
   * remembers nothing. The list is empty where the question has no such cases.
   */
  ladder(stalled: Case): Case[];
}

/** The usual causes of symptoms that many bugs share. Each is a clause. */
export interface Causes {
  /**
   * For a program whose wrong answers are all the same. No answer at all is "nothing". With
   * `always`, it must give that answer to every case in which there is a move to make.
   */
  answers?: { match: RegExp; always?: boolean; causes: string[] }[];
  slow?: string[];
}

export interface Rules {
  cases: Cases;
  /** A case's values by name, for the problem's templates. */
  valuesOf(values: Case): Values;
  /** The case for the values of an input, which may lie beyond the problem's limits. */
  caseOf(given: Given): Case;
  /** A case as a sentence names it, where no template can do that. */
  describe?(values: Case): string;
  /** Compares as the judge does, with at most one call to the engine. */
  check(oracle: Oracle, cases: Case[], answers: string[]): Promise<Marked[]>;
  /** An answer as the judge would print it, where it need not be written just so. */
  tidy?(answer: string): string;
  /** Whether `check` finds the answer in any usual style, and among other words. */
  readsAnyStyle?: boolean;
  /** Whether a right search may be lucky on one case, and take hours over another of the same size. */
  needsLuck?: boolean;
  /** Where the verdict rests on only some parts of an answer: which, and a warning of the others. */
  coverage?(seen: Seen[]): { tested?: string; missing?: string } | undefined;
  /** What another grader must allow, where more than one output is right. It is a sentence. */
  leeway?: string;
  /** The evidence without the words around its answers, which is what `diagnose` takes. */
  bare?(evidence: Evidence): Evidence;
  /** What else to ask once `failure` is known: cases that tell mistakes apart, then its board. */
  followUps(failure: Case): Case[];
  /** Whether a program can answer the case without making a move. */
  isTrivial?(values: Case): boolean;
  causes?: Causes;
  /** The mistake that the evidence singles out, if there is one. */
  diagnose(evidence: Evidence): Mistake | undefined;
  illustrate(oracle: Oracle, evidence: Evidence): Promise<Illustration>;
}

export interface Marked {
  expected: string;
  right: boolean;
  /** The answer as it was understood, where that is not all that was printed. */
  got?: string;
  reading?: unknown;
}

/**
 * A whole number, an array of two, a square's name, or a square array of rows. A grid is the last
 * parameter.
 */
export type ParameterType = "int" | "pair" | "name" | "grid";

/** The code that goes around a learner's C++, where the usual call of one function will not do. */
export interface OwnCaller {
  before: string;
  /** It defines `knightwalk_call`. */
  after: string;
}

/** The function that a judge calls, with the types that a caller needs. */
export interface Signature extends Omit<JudgeFunction, "parameters"> {
  /** In order. */
  parameters: Record<string, ParameterType>;
  argumentsFor(values: Case): Argument[];
  /**
   * A truth value is passed on as a number. A function that gives `text` may return its answer or
   * print it, and the harness passes on both, as a `Call` (questions/call.ts).
   */
  returns: "number" | "table" | "text";
  /** Only a submission's own copy of the signature has this. */
  ownCaller?: OwnCaller;
  methodIn: readonly string[];
}

export type Problem = Definition & {
  /** The plain data alone, which can be sent to the engine. */
  definition: Definition;
  /** The most cases that one input holds. */
  maxCases: number;
  /** The most calls of its function in one run. */
  maxCalls: number;
  /** Absent where the judge takes only whole programs. */
  signature?: Signature;
  rules: Rules;
  /** A case as the judge's input has it, without a final line break. */
  write(values: Case): string;
  /** A case as a sentence names it. */
  describe(values: Case): string;
};
