// Any shortest route between two squares. The cases are those of the fewest moves.
import { indexOf, type Square, sameSquare, squareAt } from "../../../common/notation.ts";
import { wording } from "../../../common/sentence.ts";
import type { RouteVerdict } from "../../../engine/functions/routes.ts";
import type { Definition } from "../../../problems/definition.ts";
import type { Case, Comparison, Marked, Oracle, Rules, Seen } from "../../problem.ts";
import { brief, wordsIn } from "../../text.ts";
import { boardsOf, type Placement } from "../boards.ts";
import { shownCall } from "../call.ts";
import { lacksDenial, saysNone } from "../denial.ts";
import { fewestMoves, legOf } from "../fewest-moves/rules.ts";
import { type Naming, namingOf } from "../naming.ts";
import {
  asClause,
  type Conflict,
  conflictWarning,
  pairedUp,
  pathIn,
  routesIn,
  textsOf,
} from "../printed.ts";
import { comparedSquares, optionsOf, shortestRoute } from "../shared.ts";
import { type Attempt, diagnoseRoute } from "./mistakes.ts";

interface Reading extends RouteVerdict {
  squares: Square[];
  /** Each number that the answer gives as "3 moves". */
  statedMoves: number[];
  conflict?: Conflict;
}

const STATED_MOVES = /(?<![\d,])\d+(?= moves?\b(?! ?\d))/gi;

/** The route that was judged, if the answer had one. */
const readingOf = ({ reading }: Seen): Reading | undefined => reading as Reading | undefined;

/** The routes of each text that has any. */
function routesOf(problem: Definition, board: Placement, answer: string): Square[][][] {
  return textsOf(problem, answer)
    .map((text) => {
      const { lists, grid } = routesIn(text, problem, board);
      if (!grid) return lists.length > 0 ? lists : routesIn(pairedUp(text), problem, board).lists;
      // 0 is the start's number, or else it is on every square that is not visited.
      const start = indexOf(board, board.from);
      const path = grid[start] === 0 ? [start, ...pathIn(grid, 1)] : pathIn(grid, 1);
      return path.length > 0 ? [path.map((at) => squareAt(at, board.cols))] : [];
    })
    .filter((routes) => routes.length > 0);
}

/**
 * A function is right if it returns a right route or prints one. Where a text has several routes, as
 * when it lists all the shortest, each must be right.
 */
async function check(problem: Definition, oracle: Oracle, cases: Case[], answers: string[]) {
  const { valuesOf } = boardsOf(problem, 2);
  const found = cases.map((values, at) => routesOf(problem, valuesOf(values), answers[at] ?? ""));
  const asked = cases.flatMap((values, at) =>
    (found[at] ?? []).flat().map((squares) => ({ ...optionsOf(legOf(problem, values)), squares })),
  );
  const verdicts = (await oracle.ask("checkGivenRoutes", asked)).values();
  return (await oracle.expected(cases)).map((expected, at): Marked => {
    const answer = answers[at] as string;
    const shown = shownCall(answer);
    const statedMoves = shown.match(STATED_MOVES)?.map(Number) ?? [];
    const readings = (found[at] ?? [])
      .map((routes) =>
        routes.map((squares) => ({ ...verdicts.next().value, squares, statedMoves }) as Reading),
      )
      .map((routes) => routes.find(({ shortest }) => !shortest) ?? (routes[0] as Reading));
    const reading = readings.find(({ shortest }) => shortest) ?? readings[0];
    // A square by itself is no attempt at a route.
    const wrong = readings.find(({ shortest, squares }) => !shortest && squares.length > 1);
    if (reading?.shortest && wrong) {
      const flaw = flawIn(wrong, reading.squares.length - 1, namingOf(problem));
      reading.conflict = { isPrinted: wrong === readings[1], flaw };
    }
    if (expected === problem.none && saysNone(problem, answer)) return { expected, right: true };
    const got = reading?.squares.map(namingOf(problem).square).join(" ") ?? shown;
    return { expected, right: reading?.shortest ?? false, got, reading };
  });
}

/** Only the route is asked for, so a wrong number of moves beside a right one is just a warning. */
function miscount(seen: Seen[], naming: Naming): { missing: string } | undefined {
  const found = seen.map(readingOf).find((reading) => {
    const { shortest, squares = [], statedMoves = [] } = reading ?? {};
    return shortest && statedMoves.length > 0 && !statedMoves.includes(squares.length - 1);
  });
  if (!found) return undefined;
  const { squares, statedMoves } = found;
  return {
    missing: `The route ${squares.map(naming.square).join(" ")} is right, but your program gives its number of moves as ${statedMoves[0]}, and not as ${squares.length - 1}.`,
  };
}

/** What is wrong with a route, as a clause. `fewest` is the number of moves in a right one. */
const flawIn = ({ legal, reason, squares }: Reading, fewest: number, naming: Naming): string =>
  legal
    ? `yours takes ${squares.length - 1} moves, and ${fewest} would do`
    : asClause(wording(reason, naming.square));

function firstConflict(seen: Seen[], naming: Naming): { missing: string } | undefined {
  const { squares, conflict } = seen.map(readingOf).find((one) => one?.conflict) ?? {};
  if (!squares || !conflict) return undefined;
  const ends = [squares[0], squares.at(-1)] as Square[];
  return { missing: conflictWarning("route", ends.map(naming.square).join(" to "), conflict) };
}

/** Both routes as numbered squares. Yours is marked where it first goes wrong, or else at its end. */
function comparison(board: Placement, yours: Reading, right: Square[]): Comparison | null {
  const all = comparedSquares(board.rows, board.cols);
  const numbered = (route: Square[]): string[] =>
    all.map((square) => `${route.findIndex((step) => sameSquare(step, square)) + 1 || "·"}`);
  const { squares, badStep } = yours;
  const flawed = badStep >= 0 ? squares.slice(badStep, badStep + 2) : squares.slice(-1);
  if (all.length === 0) return null;
  return {
    caption: "The squares of your route and of a shortest one, numbered from 1.",
    side: board.cols,
    rows: board.rows,
    yours: numbered(squares),
    right: numbered(right),
    differs: all.map((square) => flawed.some((step) => sameSquare(step, square))),
    focus: board.to,
  };
}

export function anyShortestRoute(problem: Definition): Rules {
  const naming = namingOf(problem);
  const attemptOf = (one: Seen): Attempt => ({
    ...legOf(problem, one.case),
    result: one.result,
    squares: readingOf(one)?.squares,
    right: one.expected === problem.none ? -1 : wordsIn(one.expected).length - 1,
  });
  return {
    ...fewestMoves(problem),
    readsAnyStyle: true,
    check: (oracle, cases, answers) => check(problem, oracle, cases, answers),
    tidy: shownCall,
    coverage: (seen) => firstConflict(seen, naming) ?? miscount(seen, naming),
    leeway: "Each answer is one of several right routes, so compare with a checker.",
    diagnose: (evidence) => diagnoseRoute(evidence, attemptOf, naming),
    async illustrate(oracle, { failure }) {
      const route = await shortestRoute(oracle, legOf(problem, failure.case), naming);
      const reading = readingOf(failure);
      if (!reading) {
        const unread = failure.got
          ? `no route can be read in "${brief(failure.got)}"`
          : "no route is returned or printed";
        const hasNone = failure.expected === problem.none;
        const difference = hasNone
          ? `there is no route, and ${lacksDenial(problem, failure.got)}`
          : unread;
        return { ...route, board: null, difference };
      }
      const board = comparison(boardsOf(problem, 2).valuesOf(failure.case), reading, route.squares);
      const difference = flawIn(reading, route.squares.length - 1, naming);
      const working = `Your route: ${brief(failure.got)}. ${route.working}`.replace("….", "…");
      return { ...route, board, difference, working };
    },
  };
}
