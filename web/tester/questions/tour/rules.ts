// Any tour from a square, or the word that there is none. Cases are laid out as ../boards.ts says.

import { indexOf, isOnBoard, sameSquare, squaresOn } from "../../../common/notation.ts";
import { wording } from "../../../common/sentence.ts";
import type { Definition } from "../../../problems/definition.ts";
import { pieceOf, sizeOf } from "../../../problems/questions.ts";
import { fill } from "../../../problems/template.ts";
import { ranged } from "../../cases.ts";
import type { Case, Illustration, Marked, Oracle, Rules, Seen } from "../../problem.ts";
import { brief, wordsIn } from "../../text.ts";
import { boardsOf, type Placement } from "../boards.ts";
import { shownCall } from "../call.ts";
import { lacksDenial, saysNone } from "../denial.ts";
import { namingOf } from "../naming.ts";
import { conflictWarning } from "../printed.ts";
import { rowsOf } from "../shared.ts";
import { type Reading, readTour } from "./check.ts";
import { CAUSES, diagnoseTour } from "./mistakes.ts";

/** Off the diagonal, so that swapping row and column shows. */
const ON_SQUARES: Case[] = [
  [8, 0, 1],
  [8, 2, 0],
  [8, 3, 5],
];
/** Where the side varies: small boards with a tour from there, and then two without. */
const ON_SMALL_SQUARES: Case[] = [
  [5, 0, 2],
  [5, 2, 2],
  [4, 0, 1],
  [3, 0, 0],
];
/** The smallest boards that have tours, either way round, and starts on them from which none does. */
const ON_RECTANGLES: Case[] = [
  [3, 4, 0, 0],
  [4, 3, 3, 1],
  [4, 5, 0, 2],
  [5, 4, 1, 0],
  [5, 6, 0, 5],
  [3, 4, 1, 1],
  [4, 5, 1, 0],
];

/** On a board with an odd number of squares, a tour starts on the colour of the corners. */
const isOnMinority = ({ rows, cols, from: [row, col] }: Placement): boolean =>
  (rows * cols) % 2 === 1 && (row + col) % 2 === 1;

const readingOf = ({ reading }: Seen): Reading | undefined => reading as Reading | undefined;

async function illustrate(
  problem: Definition,
  oracle: Oracle,
  failure: Seen,
): Promise<Illustration> {
  const board = boardsOf(problem, 1).valuesOf(failure.case);
  const { rows, cols, from } = board;
  const { leap, holes } = pieceOf(problem);
  const options = {
    ...{ size: sizeOf(board), from: `${from}` },
    ...(holes && { holes }),
    ...(leap && { leap: `${leap}` }),
    ...(problem.closed && { closed: "true" }),
  };
  const shown = { question: { mode: "tour", ...options }, board: null, working: "", squares: [] };
  if (failure.expected === problem.none) {
    const solution = await oracle.ask("solveTour", options);
    const working = "reason" in solution ? wording(solution.reason, namingOf(problem).square) : "";
    const yours = readingOf(failure)
      ? `yours is ${brief(failure.got)}`
      : lacksDenial(problem, failure.got);
    return { ...shown, difference: `no tour starts there, and ${yours}`, working };
  }
  const { grid = [], flaw } = readingOf(failure) ?? {};
  if (!flaw) {
    const wanted = problem.onlyGrid ? `a tour is ${rows * cols} numbers` : "a tour starts there";
    return { ...shown, difference: `${wanted}, and yours is ${brief(failure.got)}` };
  }
  // The board's checker takes a tour from any square, so it cannot show a wrong start.
  const isCheckable =
    grid[indexOf(board, from)] === 1 && grid.every((number) => number >= -1) && !leap && !holes;
  const text = rowsOf(grid, cols).map((row) => row.join(" "));
  const squares = flaw.at.filter((square) => isOnBoard(board, square));
  return {
    question: isCheckable ? { mode: "tour", view: "check", grid: text.join("\n") } : shown.question,
    difference: flaw.text,
    board: {
      caption: "Your numbers with the flaw marked, and one of the many tours that are right.",
      side: cols,
      rows,
      yours: grid.map(String),
      right: wordsIn(failure.expected),
      differs: squaresOn(board).map((square) => squares.some((at) => sameSquare(at, square))),
      focus: squares[0] ?? from,
    },
    working: "",
    squares,
  };
}

export function tour(problem: Definition): Rules {
  const { min, max } = problem.size;
  const boards = boardsOf(problem, 1);
  const { valuesOf, caseOf, onSquare, onRectangles } = boards;
  const diagnostic = [
    ...onRectangles(ON_RECTANGLES),
    ...[...(min < max ? ON_SMALL_SQUARES : []), ...ON_SQUARES].map(onSquare),
  ];

  async function mark(oracle: Oracle, values: Case, answer: string, expected: string) {
    const reading = await readTour({ problem, board: valuesOf(values), oracle }, answer);
    const right =
      expected === problem.none ? saysNone(problem, answer) : !!reading && !reading.flaw;
    return { expected, right, got: shownCall(answer), reading } satisfies Marked;
  }

  return {
    cases: ranged({
      range: boards.range,
      admits: (values) =>
        boards.avoidsHoles(values) && !(problem.onlyReachable && isOnMinority(valuesOf(values))),
      small: boards.small(5),
      seeded: 24,
      extremes: [onSquare([max, max - 1, max - 1]), onSquare([max, 0, 0])],
      diagnostic,
    }),
    valuesOf,
    caseOf,
    readsAnyStyle: !problem.onlyGrid,
    needsLuck: true,
    check: async (oracle, cases, answers) =>
      Promise.all(
        (await oracle.expected(cases)).map((expected, at) =>
          mark(oracle, cases[at] as Case, answers[at] as string, expected),
        ),
      ),
    tidy: shownCall,
    coverage(seen) {
      const found = seen.find((one) => readingOf(one)?.conflict);
      const conflict = found && readingOf(found)?.conflict;
      if (!conflict) return undefined;
      const where = fill(problem.caseName, valuesOf(found.case), problem);
      return { missing: conflictWarning("tour", where, conflict) };
    },
    followUps: () => diagnostic,
    leeway: "Each answer is one of many right tours, so compare with a checker.",
    causes: CAUSES,
    diagnose({ failure, seen }) {
      if (failure.result !== "wrong" || problem.leap || problem.holes) return undefined;
      const wrong = seen.filter(({ result }) => result === "wrong");
      return diagnoseTour(
        wrong.map((one) => {
          const board = valuesOf(one.case);
          const grid = readingOf(one)?.grid ?? [];
          // The mistakes are those of an open tour, which a closed one may not have.
          const hasTour = one.expected !== problem.none && !problem.closed;
          return { cols: board.cols, start: indexOf(board, board.from), grid, hasTour };
        }),
      );
    },
    illustrate: (oracle, { failure }) => illustrate(problem, oracle, failure),
  };
}
