// The kinds of worksheet. Each picks its squares by the seed, and has its answers from the engine.

import { range, shuffler } from "d3-array";
import { randomLcg } from "d3-random";
import { clamp } from "../../board/camera.ts";
import { holeIndexes, type Picture } from "../../board/scene.ts";
import { KnightError } from "../../common/error.ts";
import { indexOf, squareAt } from "../../common/notation.ts";
import type { Resolved } from "../../element/settings.ts";
import { prose } from "../../element/showing.ts";
import type { Square } from "../../engine/api.ts";
import type { Board } from "../../engine/board.ts";
import { inProse, rounded } from "../../modes/format.ts";
import { knightOn, movesPicture, waysOf } from "../../modes/pieces.ts";
import { count } from "../../parse/numbers.ts";
import type { Ask } from "../lesson/section.ts";

/** One board on the sheet. `solved` and `answer` take the places of `picture` and the gap in `text`. */
export interface Task {
  text: string;
  picture: Picture;
  solved?: Picture;
  answer?: string;
}

export interface Sheet {
  instructions: string;
  tasks: Task[];
}

/** What a sheet is made from. `ask` adds the board to each question. */
export interface Source {
  resolved: Resolved;
  board: Board;
  seed: number;
  ask: Ask;
}

/** The most squares that a table leaves to be filled in. */
const GAPS = 12;

/** Picks distinct squares at random: as many as are wanted, or all that there are. */
function someSquares({ board, seed }: Source, wanted: number): Square[] {
  const holes = holeIndexes(board);
  const all = range(board.rows * board.cols).filter((index) => !holes.has(index));
  return shuffler(randomLcg(seed))(all)
    .slice(0, wanted)
    .map((index) => squareAt(index, board.cols));
}

const named = ({ resolved }: Source, square: Square): string => inProse(resolved.name(square));

async function moves(source: Source): Promise<Sheet> {
  const { board, ask, resolved } = source;
  const task = async (from: Square): Promise<Task> => {
    const legal = (await ask("allMoves", { from })).filter((move) => move.legal);
    const pieces = [knightOn(from, resolved.piece)];
    return {
      text: `Legal moves from ${named(source, from)}:`,
      picture: { pieces },
      solved: {
        ...movesPicture(board, from, legal),
        rim: false,
        pieces,
        badges: legal.map(({ to }) => ({ square: to, tone: "accent", text: "✓" })),
      },
      answer: `${legal.length}`,
    };
  };
  return {
    instructions: `Mark every square that the ${resolved.piece} can reach in one move, and count them.`,
    tasks: await Promise.all(someSquares(source, 6).map(task)),
  };
}

async function layer(source: Source): Promise<Sheet> {
  const { board, ask, resolved } = source;
  // Sums of up to eight numbers of up to three digits are enough to do by hand.
  const next = Math.min(4, Math.max(2, Number(resolved.settings.moves) || 2));
  const [given, wanted] = [
    await ask("walksTo", { moves: next - 1 }),
    await ask("walksTo", { moves: next }),
  ];
  // Mirror squares have equal numbers, so each gap has a number that no other square shows. If
  // the layer has several, one number is left in as an example.
  const squares = someSquares(source, Infinity);
  const unlike = [...new Map(squares.map((at) => [wanted[indexOf(board, at)], at]))];
  const hidden = new Map(unlike.slice(0, clamp(unlike.length - 1, 1, GAPS)));
  const gaps = [...hidden.values()];
  const from = gaps[0] as Square;
  const badges = gaps.map((square) => ({ square, tone: "accent" }) as const);
  const { walks, total } = await ask("exactProbability", { from, moves: next });
  return {
    instructions: `Each square has the number of walks from it that stay on the board. Fill in the framed squares of the next layer. The ${resolved.piece} picks among all its ${waysOf(board)} moves, legal or not.`,
    tasks: [
      {
        text: `Walks of ${count(next - 1, "move")}`,
        picture: { label: (index) => `${given[index]}` },
      },
      {
        text: `Walks of ${next} moves. The chance of staying for ${next} moves from ${named(source, from)}:`,
        picture: {
          label: (index) => (hidden.has(wanted[index]) ? "" : `${wanted[index]}`),
          badges,
        },
        solved: { label: (index) => `${wanted[index]}`, badges },
        answer: `${walks}/${total}`,
      },
    ],
  };
}

async function wave(source: Source): Promise<Sheet> {
  const { ask, resolved } = source;
  const task = async (from: Square): Promise<Task> => {
    const { values } = await ask("distanceMap", { from });
    const pieces = [knightOn(from, resolved.piece)];
    return {
      text: `From ${named(source, from)}. The largest number:`,
      picture: { pieces },
      solved: { pieces, label: (index) => (values[index] === -1 ? "" : `${values[index]}`) },
      answer: `${Math.max(...values)}`,
    };
  };
  return {
    instructions: `On each square, write the fewest moves that take the ${resolved.piece} there. Leave a square empty if it cannot be reached.`,
    tasks: await Promise.all(someSquares(source, 4).map(task)),
  };
}

async function returns(source: Source): Promise<Sheet> {
  const { ask, resolved } = source;
  const table = await ask("accessibility", {});
  const from = someSquares(source, 1)[0] as Square;
  const time = await ask("hittingTime", { from, to: from });
  const badges = [{ square: from, tone: "accent" } as const];
  return {
    instructions: `Write each square’s number of legal moves on it. Then let a ${resolved.piece} pick at random among its legal moves, for ever.`,
    tasks: [
      {
        text: `The mean number of moves that it takes to return to ${named(source, from)}:`,
        picture: { badges },
        solved: { label: (index) => `${table[index]}`, badges },
        answer: time && time.value > 1 ? rounded(time.value, 6) : "it never moves",
      },
    ],
  };
}

async function puzzles(source: Source): Promise<Sheet> {
  const { board, ask, resolved } = source;
  const { settings, piece } = resolved;
  const numbered = (order: Int32Array): Picture => ({
    label: (index) => `${order.indexOf(index) + 1 || ""}`,
  });
  const task = async (seed: number, i: number): Promise<Task> => {
    const found = await ask("solveTour", {
      from: settings.from as string,
      closed: settings.closed,
      end: settings.end,
      seed,
    });
    if (found.status !== "found")
      throw new KnightError(
        "invalid",
        "from",
        `There is no tour to make a puzzle of. ${prose(found.reason, board, resolved).replace(/\.$/, "")}`,
      );
    const { order } = found;
    return {
      text: `Puzzle ${i + 1}`,
      picture: numbered(await ask("tourPuzzle", { tour: order, seed })),
      solved: { ...numbered(order), trail: { order, length: order.length } },
    };
  };
  return {
    instructions: `The ${piece} visits every square once, in the order of the numbers. Fill in the missing ones. Each puzzle has exactly one solution.`,
    tasks: await Promise.all([2 * source.seed, 2 * source.seed + 1].map(task)),
  };
}

const blank = async (): Promise<Sheet> => ({
  instructions: "",
  tasks: range(6).map(() => ({ text: "", picture: {} })),
});

/** The sheets, by the mode that offers each. Every mode offers the last. */
export const SHEETS = {
  moves: { title: "Legal moves", make: moves },
  probability: { title: "The table’s next layer", make: layer },
  reach: { title: "Fewest moves", make: wave },
  wander: { title: "The time to return", make: returns },
  tour: { title: "Tours with gaps", make: puzzles },
  blank: { title: "Blank boards", make: blank },
};

export type SheetKind = keyof typeof SHEETS;
