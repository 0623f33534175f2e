// Finds squares and routes in what a program printed or returned, in any usual style. The route reader
// (parse/routes/) knows the styles, and the problem says how its squares count.

import type { Square } from "../../common/notation.ts";
import { indexOf, sameSquare } from "../../common/notation.ts";
import { tidy } from "../../parse/numbers.ts";
import { BLANK, HOLE } from "../../parse/routes/cells.ts";
import { phrasesIn } from "../../parse/routes/phrases.ts";
import { readRoutes } from "../../parse/routes/read.ts";
import type { Grid, Mention } from "../../parse/routes/route.ts";
import type { Definition } from "../../problems/definition.ts";
import { isColumnFirst, usesChessNames } from "../../problems/template.ts";
import type { Placement } from "./boards.ts";
import { callIn } from "./call.ts";
import { withoutPrompts } from "./prompts.ts";

/** The texts that may hold the answer: what a function returned, and then what was printed. */
export function textsOf(problem: Definition, answer: string): string[] {
  const { returned = "", printed = "" } = callIn(answer);
  const shown = problem.prompts ? withoutPrompts(printed) : printed;
  return [returned, shown].filter((text) => text.trim() !== "");
}

/** A wrong route or tour that a function gives beside a right one. */
export interface Conflict {
  /** Whether the wrong one is printed and the right one returned, or the other way round. */
  isPrinted: boolean;
  /** What is wrong with it, as a clause. */
  flaw: string;
}

/** A conflict is only a warning, because a search that prints its steps for debugging has one too. */
export function conflictWarning(thing: string, where: string, conflict: Conflict): string {
  const [right, wrong] = conflict.isPrinted ? ["returns", "prints"] : ["prints", "returns"];
  return `On ${where}, your function ${right} a right ${thing} but ${wrong} a wrong one: ${conflict.flaw}. Only what it ${right} was marked.`;
}

type Way = (written: Square) => Square;

/**
 * The ways in which a name or a pair may stand for a square, the likeliest first. In the problem's own
 * notation there is just one. A name is [rank, file], both from 1.
 */
export function waysOf(problem: Definition, { rows }: Placement, areNames: boolean): Way[] {
  const { countsFrom = 0 } = problem;
  const named: Way = ([rank, file]) => [rows - rank, file - 1];
  const paired: Way = ([first, second]) =>
    isColumnFirst(problem)
      ? [second - countsFrom, first - countsFrom]
      : [first - countsFrom, second - countsFrom];
  if (areNames === usesChessNames(problem)) return [areNames ? named : paired];
  return areNames
    ? [named, ([rank, file]) => [file - 1, rank - 1], ([rank, file]) => [rank - 1, file - 1]]
    : [paired, ([x, y]) => [rows - 1 - y, x], ([x, y]) => [rows - y, x - 1]];
}

export interface Written {
  steps: Mention[];
  areNames: boolean;
}

/** Every square that the text mentions, in order. */
export function mentionsIn(text: string): Written {
  const lines = tidy(text).split("\n");
  const steps = lines.flatMap((line, at) => phrasesIn(line, at).flatMap(({ squares }) => squares));
  return { steps, areNames: steps[0]?.spelling === "name" };
}

/** A grid's numbers, with a letter such as K or S in place of the number that it hides. */
function numbersOf({ numbers }: Grid, start: number): number[] {
  const isLetter = (number: number): boolean => number < 0 && number !== BLANK && number !== HOLE;
  const cells = [...numbers];
  if (isLetter(cells[start] as number)) cells[start] = cells.includes(1) ? 0 : 1;
  let missing = 1;
  while (cells.includes(missing)) missing++;
  return cells.map((number) => (isLetter(number) ? missing : number));
}

export interface Routes {
  lists: Square[][];
  /** The last grid of the board's size, row by row. */
  grid?: number[];
}

/** `isTour` says that the route has no given end, and that it may count from either 0 or 1. */
export function routesIn(
  text: string,
  problem: Definition,
  board: Placement,
  isTour = false,
): Routes {
  const { rows, cols, from, to } = board;
  const fit = (squares: Square[]): number =>
    Number(sameSquare(squares[0], from)) + Number(!isTour && sameSquare(squares.at(-1), to));
  function placed({ steps, areNames }: Written): Square[] {
    const recounted = { ...problem, countsFrom: 1 - (problem.countsFrom ?? 0) };
    const ways = (isTour ? [problem, recounted] : [problem]).flatMap((counting) =>
      waysOf(counting, board, areNames),
    );
    const readings = ways.map((way) => steps.map(({ square }) => way(square)));
    return readings.sort((a, b) => fit(b) - fit(a))[0] as Square[];
  }

  const found = readRoutes(text, false);
  const grid = found.findLast(
    (each): each is Grid => each.kind === "grid" && each.rows === rows && each.cols === cols,
  );
  if (grid) return { lists: [], grid: numbersOf(grid, indexOf(board, from)) };
  const lists = found.flatMap((each) =>
    "steps" in each ? [placed({ steps: each.steps, areNames: each.kind === "names" })] : [],
  );
  // "From (0,0) to (3,3):" may run on into the route, as if it were its first two squares.
  const isEchoed = (list: Square[]): boolean =>
    [from, to, from].every((end, at) => sameSquare(end, list[at]));
  if (lists.length === found.length) {
    return { lists: lists.map((list) => list.slice(!isTour && isEchoed(list) ? 2 : 0)) };
  }

  // The reader does not know the ends. With them, a text that it doubts may still be plain: it names
  // the two ends as often as it likes, and between them the route.
  const squares = placed(mentionsIn(text));
  const first = squares.findLastIndex((square) => sameSquare(square, from));
  const isEnd = (square: Square): boolean => sameSquare(square, from) || sameSquare(square, to);
  const isPlain = first >= 0 && squares.slice(0, first).every(isEnd);
  return { lists: isPlain ? [squares.slice(first)] : [] };
}

/**
 * The text's last run of four or more bare numbers, as pairs. Ruby's `puts route` and JavaScript's
 * `${route}` print a list of pairs in that way. Of an odd number, the first is taken for a count.
 */
export function pairedUp(text: string): string {
  const run = text.match(/-?\d+([\s,]+-?\d+){3,}/g)?.at(-1) ?? "";
  const numbers = run.split(/[\s,]+/);
  return numbers
    .slice(numbers.length % 2)
    .map((number, at) => (at % 2 === 0 ? `(${number},` : `${number}) `))
    .join("");
}

/** The squares numbered `first`, `first` + 1…, as far as each number is there once. */
export function pathIn(grid: number[], first: number): number[] {
  const path: number[] = [];
  for (let number = first; ; number++) {
    const at = grid.indexOf(number);
    if (at < 0 || at !== grid.lastIndexOf(number)) return path;
    path.push(at);
  }
}

/** A reason of the engine's, as a clause that can follow "Wrong on …:". */
export const asClause = (sentence: string): string =>
  sentence.replace(/^\w/, (letter) => letter.toLowerCase()).replace(/\.$/, "");
