// What a problem's file holds, and what it comes to once its defaults are filled in. Both are plain
// data: the code that answers and tests a problem belongs to its kind of question.
// docs/problem-files.md explains each field.
import type { Square } from "../common/notation.ts";
import type { Layout } from "../parse/judge-input/format.ts";
import type { OrderName } from "../parse/move-order.ts";

/** A value of a case. Templates write it in braces, as `{from.row}`. */
export type Slot =
  | "size"
  // A rectangle has these two in place of a size.
  | "rows"
  | "cols"
  | "moves"
  | `leap.${"a" | "b"}`
  // A square is a name such as "a1" in text, and a pair of numbers as a function's argument.
  | "from"
  | "to"
  | `${"from" | "to"}.${"row" | "col"}`
  // A function's argument that is a square's name.
  | `${"from" | "to"}.name`
  | "picture"
  | "grid";

/** The function that a judge calls. */
export interface JudgeFunction {
  name: string;
  /** The other names that a program may give it, the likeliest first. */
  otherNames?: readonly string[];
  /** In C++, the function of the class exercise that tests one numbered move. */
  moveTest?: string;
  /** Each parameter's name and value, in order. */
  parameters: Record<string, Slot>;
  /**
   * The languages in which it is a method of `class Solution`. A judge that has any calls it
   * whatever else is there.
   */
  methodIn?: readonly string[];
  /** The spaces that the judge's editor takes a tab for, where its starter mixes the two. */
  tabWidth?: number;
  /** LeetCode supplies packages to JavaScript, and runs C and C++ under AddressSanitizer. */
  environment?: "leetcode";
}

/** The kind of question, with the settings that only that kind has. */
export type Kind =
  | {
      question: "chance";
      /** "size" allows as many moves as the board has rows. */
      maxMoves: number | "size";
      decimals: number;
      /** The error that is allowed. The default is 1 in the last decimal. */
      tolerance?: number;
      /** Whether an input may have a side of 0, for which the chance is 0. */
      allowsNoBoard?: boolean;
    }
  | { question: "exact-moves"; moves: number }
  | {
      question:
        | "dialler"
        | "legal-moves"
        | "fewest-moves"
        | "shortest-route"
        | "infinite-board"
        | "blocked-board"
        | "leap-table"
        | "distance-table"
        | "tour"
        | "tour-check"
        | "two-knights"
        | "forks";
    };

/** The fields that a file may leave out, and that then get a default. */
interface Defaulted {
  /** What to compute. */
  statement: string;
  layout: Layout;
  /** The template of one case in the input. */
  input: string;
  /** The input and its indexing, in one line that can follow "takes". */
  inputInWords: string;
  /** What the statement calls each number or square of `input`, in order. */
  names: readonly string[];
  /** A sample input, which may be empty. */
  sample: string;
  /** The template by which a sentence names a case, where its question has no way of its own. */
  caseName: string;
  /** Whether the judge itself states `maxCases`, so that an input of so many is worth timing. */
  statesMaxCases: boolean;
  /** The limits in words, such as "1 ≤ n ≤ 25, 0 ≤ k ≤ 100". */
  limits: string;
  /** The default time limit for a case: several times what a plain Python solution needs. */
  seconds: number;
  /** Whether a report may offer hints that lead to the faulty line. */
  hints: boolean;
}

/** The fields that are the same in a file and in its definition. */
interface Kept {
  title: string;
  /** Who sets the problem, with its number there if it goes by one: "LeetCode 688", or a course. */
  judge?: string;
  /** Lines that every input has before its cases and after them, such as the answers to a menu. */
  inputStart?: string;
  inputEnd?: string;
  /** The template of an answer, where that is more than `{answer}`. */
  output?: string;
  /** The number of the first row and column. The default is 0. */
  countsFrom?: number;
  /** What the statement calls the row and the column, where it has other names for them. */
  axes?: readonly [string, string];
  function?: JudgeFunction;
  leap?: [number, number];
  /** The book whose numbers the moves have, in place of ours. */
  order?: OrderName;
  /** Whether the cases leave out the squares that no route joins, or from which no tour starts. */
  onlyReachable?: boolean;
  /** Whether the cases leave out a start that is its own target. */
  differentSquares?: boolean;
  /** What the answer gives of the legal moves. The default is their numbers. */
  gives?: "numbers" | "squares" | "count";
  /** Whether a tour must end one move from its start. */
  closed?: boolean;
  /** Whether a tour must be printed as bare numbers from 1, and not in any usual style. */
  onlyGrid?: boolean;
  /** Whether the answer has a line for each size from 1 up to the case's. */
  everySize?: boolean;
  /** What stands for a route, a tour or a list of moves where there is none. */
  none?: string;
  /** Whether a program may print prompts and other words around its answer. */
  prompts?: boolean;
  /** How many cases every program is tried on. The default depends on the question. */
  cases?: number;
  /** The most cases in one input, where `layout` allows several and there is a limit. */
  maxCases?: number;
  /** The judge's own time limit for a whole input, where it is known. */
  judgeSeconds?: number;
  /** The code that a learner starts from, by language. */
  starter?: Partial<Record<string, string>>;
}

/** The range for the board's side, for a number's digits, for |x| + |y|, or for a fork's numbers. */
export interface SizeRange {
  min: number;
  max: number;
}

export type ProblemFile = Kind &
  Kept &
  Partial<Defaulted> & {
    version?: 1;
    size: number | SizeRange;
    holes?: (string | { row: number; col: number })[];
  };

export type Definition<Name extends string = string> = Kind &
  Kept &
  Defaulted & {
    /** This tells a definition from a file that nothing has checked. */
    isDefinition: true;
    /** A built-in problem's name, or else what messages call the file. */
    name: Name;
    size: SizeRange;
    /** Counted from 0. */
    holes?: Square[];
  };

/** The largest file that the command and the page read as a problem. */
export const MAX_PROBLEM_MEGABYTES = 1;
