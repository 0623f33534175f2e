// Reads an answer as a tour, and finds its first flaw.
import {
  indexOf,
  isOnBoard,
  type Square,
  sameSquare,
  squareAt,
  squaresOn,
} from "../../../common/notation.ts";
import { wording } from "../../../common/sentence.ts";
import type { Definition } from "../../../problems/definition.ts";
import { sizeOf } from "../../../problems/questions.ts";
import { fieldsIn, fill } from "../../../problems/template.ts";
import type { Oracle } from "../../problem.ts";
import { brief, wordsIn } from "../../text.ts";
import type { Placement } from "../boards.ts";
import { closingDenial } from "../denial.ts";
import { namingOf } from "../naming.ts";
import { asClause, type Conflict, pathIn, routesIn, textsOf } from "../printed.ts";

export interface Flaw {
  text: string;
  at: Square[];
}

export interface Reading {
  /** Each square's number, as it was printed or as a list gives it. It is negative for none. */
  grid: number[];
  flaw?: Flaw;
  conflict?: Conflict;
}

interface Setting {
  problem: Definition;
  board: Placement;
  oracle: Oracle;
}

/** The numbers row by row, if there is one for each square and nothing else. */
function bareGrid(text: string, { rows, cols }: Placement): number[] | undefined {
  const words = wordsIn(text);
  const whole = words.length === rows * cols && words.every((word) => /^-?\d{1,9}$/.test(word));
  return whole ? words.map(Number) : undefined;
}

/** The route reader can't tell a very small grid from other numbers, so a title is taken off here. */
const withoutWords = (text: string): string =>
  text
    .replace(/^.*:/gm, "")
    .replace(/^.*\p{L}.*$/gmu, "")
    .replace(/[[\],|]/g, " ");

/** Where a case is just a square, the problem's name for one serves for the other. */
function placeName(problem: Definition, from: Square): string {
  if (fieldsIn(problem.input).length > 2) return namingOf(problem).square(from);
  return `(${fill(problem.caseName, { from }, problem)})`.replace(/^\((\(.*\))\)$/, "$1");
}

async function flawInList({ problem, board, oracle }: Setting, squares: Square[]) {
  const { leap, holes, closed } = problem;
  const route = { size: sizeOf(board), leap, holes, from: board.from, squares };
  const [verdict] = await oracle.ask("checkGivenRoutes", [route]);
  if (!verdict || (closed ? verdict.closed : verdict.tour)) return undefined;
  const { reason, badStep } = verdict;
  const at = badStep >= 0 ? squares.slice(badStep, badStep + 2) : squares.slice(-1);
  return { text: asClause(wording(reason, (square) => placeName(problem, square))), at };
}

async function flawInGrid(setting: Setting, grid: number[]): Promise<Flaw | undefined> {
  const { problem, board } = setting;
  const start = grid[indexOf(board, board.from)];
  const first = start === 0 && !problem.onlyGrid ? 0 : 1;
  if (start !== first) return { text: `the start has ${start}, not 1`, at: [board.from] };
  // A hole may be printed as anything, so its number is left out.
  const isHole = (square: Square): boolean => !!problem.holes?.some((at) => sameSquare(at, square));
  const squares = squaresOn(board);
  const numbers = grid.map((number, at) => (isHole(squares[at] as Square) ? -1 : number));
  const free = squares.filter((square) => !isHole(square));
  const astray = free.filter((square) => {
    const at = indexOf(board, square);
    const number = numbers[at] as number;
    return number < first || number >= first + free.length || numbers.indexOf(number) < at;
  });
  if (astray.length > 0) {
    const missing = free.findIndex((_, at) => !numbers.includes(first + at)) + first;
    return { text: `no square has the number ${missing}`, at: astray };
  }
  const route = pathIn(numbers, first).map((at) => squareAt(at, board.cols));
  return flawInList(setting, route);
}

async function readingIn(setting: Setting, text: string): Promise<Reading | undefined> {
  const { problem, board } = setting;
  const bare = bareGrid(problem.onlyGrid ? text : withoutWords(text), board);
  const found =
    bare || problem.onlyGrid ? { grid: bare, lists: [] } : routesIn(text, problem, board, true);
  if (found.grid) return { grid: found.grid, flaw: await flawInGrid(setting, found.grid) };
  const list = found.lists.at(-1);
  if (!list) return undefined;
  const grid = Array<number>(board.rows * board.cols).fill(-1);
  for (const [step, square] of list.entries()) {
    if (isOnBoard(board, square)) grid[indexOf(board, square)] = step + 1;
  }
  return { grid, flaw: await flawInList(setting, list) };
}

/** A search that forgets to return its success prints a tour, and then that there is none. */
async function undeniedReadingIn(setting: Setting, text: string): Promise<Reading | undefined> {
  const reading = await readingIn(setting, text);
  const denial = closingDenial(setting.problem, text);
  if (!reading || reading.flaw || !denial) return reading;
  return { ...reading, flaw: { text: `a right tour is followed by "${brief(denial)}"`, at: [] } };
}

/** A function is right if it returns a tour or prints one. Of several in a text, the last counts. */
export async function readTour(setting: Setting, answer: string): Promise<Reading | undefined> {
  const texts = textsOf(setting.problem, answer);
  const readings = await Promise.all(texts.map((text) => undeniedReadingIn(setting, text)));
  const right = readings.find((reading) => reading && !reading.flaw);
  const wrong = readings.find((reading) => reading?.flaw);
  if (!right || !wrong?.flaw) return right ?? wrong;
  return { ...right, conflict: { isPrinted: wrong === readings[1], flaw: wrong.flaw.text } };
}
