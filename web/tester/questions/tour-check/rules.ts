// Whether a grid is a tour from the top left. A case is [side, each square's number from 0].
import { wording } from "../../../common/sentence.ts";
import type { Definition } from "../../../problems/definition.ts";
import { distinct, listed, seededRandom } from "../../cases.ts";
import type { Case, Rules } from "../../problem.ts";
import { namingOf } from "../naming.ts";
import { isKnightMove, type MoveTest } from "../offsets.ts";
import { checkWords, rowsOf, squaresOf } from "../shared.ts";
import { diagnoseCheck, LOOSE_TESTS } from "./mistakes.ts";

const rowsOfGrid = ([side = 0, ...cells]: Case): number[][] => rowsOf(cells, side);

/** Numbers the squares of `path` in turn, and then any others. */
function caseOf(side: number, path: number[]): Case {
  const order = [...new Set([...path, ...squaresOf(side)])];
  return [side, ...squaresOf(side).map((square) => order.indexOf(square))];
}

/**
 * Goes on from `start` to a path of `length` squares whose steps pass `test`, trying first the
 * squares with the fewest ways on. This only makes cases: the engine says which of them are tours.
 */
function pathFrom(side: number, start: number[], test: MoveTest, length = side ** 2): number[] {
  const links = squaresOf(side).map((from) => squaresOf(side).filter((to) => test(side, from, to)));
  const path = [...start];
  const free = (from: number): number[] =>
    (links[from] as number[]).filter((to) => !path.includes(to));
  const extend = (): boolean =>
    path.length === length ||
    free(path.at(-1) as number)
      .sort((a, b) => free(a).length - free(b).length)
      .some((to) => {
        path.push(to);
        if (extend()) return true;
        path.pop();
        return false;
      });
  extend();
  return path;
}

/** With its tail reversed, a tour has just one new step: the one to move `at`. */
const brokenAt = (tour: number[], at: number): number[] => [
  ...tour.slice(0, at),
  ...tour.slice(at).reverse(),
];

function gridsOn(side: number, random: () => number): { diagnostic: Case[]; others: Case[] } {
  const squares = squaresOf(side);
  const shuffled = (): number[] =>
    squares
      .map((square) => [random(), square] as const)
      .sort(([a], [b]) => a - b)
      .map(([, square]) => square);
  const diagnostic: number[][] = [];
  const others = [squares, shuffled(), [0, ...shuffled()]];
  if (side < 5) {
    // These boards have no tour, but have paths that lack one square, and tours by looser rules.
    const loose = LOOSE_TESTS.map(({ test }) => pathFrom(side, [0], test));
    diagnostic.push(pathFrom(side, [0], isKnightMove, side ** 2 - 1), ...loose);
  } else {
    const [right, down] = [side + 2, 2 * side + 1];
    const [tour = [], other = []] = [right, down].map((to) =>
      pathFrom(side, [0, to], isKnightMove),
    );
    // A check that sets out from the top left, whatever number is there, finds 1 a move away.
    const beside = pathFrom(side, [4 * side, down], isKnightMove);
    const kinds = [tour, tour.toReversed(), beside, brokenAt(tour, 1), brokenAt(tour, side + 1)];
    (side === 5 ? diagnostic : others).push(...kinds, other);
    others.push(...squares.slice(1, -1).map((at) => brokenAt(other, at)));
    others.push(tour.map((square) => side ** 2 - 1 - square));
  }
  const cases = (paths: number[][]): Case[] => paths.map((path) => caseOf(side, path));
  return { diagnostic: cases(diagnostic), others: cases(others) };
}

/** Python prints True, and C has only numbers. */
const truthIn = (answer: string): string =>
  answer === "1" || answer === "0"
    ? `${answer === "1"}`
    : answer.replace(/^(true|false)$/i, (word) => word.toLowerCase());

export const tourCheck = (problem: Definition): Rules => {
  const { min, max } = problem.size;
  const sides = Array.from({ length: max - min + 1 }, (_, at) => min + at);
  const cases = listed(problem.size, () => {
    const random = seededRandom();
    const grids = sides.map((side) => gridsOn(side, random));
    return {
      diagnostic: distinct(grids.flatMap(({ diagnostic }) => diagnostic)),
      others: grids.flatMap(({ others }) => others),
    };
  });
  return {
    cases,
    caseOf: ({ table }) => [table.split("\n").length, ...table.split(/\s/).map(Number)],
    valuesOf: (values) => ({ grid: rowsOfGrid(values) }),
    async check(oracle, cases, answers) {
      const truths = answers.map(truthIn);
      const marks = await checkWords()(oracle, cases, truths);
      return marks.map((marked, at) => ({ ...marked, got: truths[at] }));
    },
    tidy: truthIn,
    followUps: cases.larger,
    diagnose: ({ seen }) => diagnoseCheck(seen),
    async illustrate(oracle, { failure }) {
      const grid = rowsOfGrid(failure.case)
        .map((row) => row.join(" "))
        .join("\n");
      const corner = failure.case[1];
      const numbered = { grid: rowsOfGrid(failure.case), countsFrom: "0" };
      const route = corner === 0 && (await oracle.ask("inspectTour", numbered));
      return {
        question: { mode: "tour", view: "check", grid },
        board: null,
        working: route
          ? wording(route.reason, namingOf(problem).square)
          : `The knight must start at the top left, which has ${corner} and not 0.`,
        squares: [],
      };
    },
  };
};
