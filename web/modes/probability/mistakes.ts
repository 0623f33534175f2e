// The wrong answers that readers often give.
import type { Probability } from "../../engine/api.ts";
import { count } from "../../parse/numbers.ts";
import { power } from "../format.ts";
import { type Context, orNothing } from "../mode.ts";
import { isLarge, waysOf } from "../pieces.ts";
import type { Mistake, Solution } from "../solution.ts";
import type { Walk } from "./walk.ts";

/** Nobody lists the endings of more moves than this. */
const MAX_LISTED_MOVES = 8;

/** The walks that stay, among all the sequences of moves, and among the leaves of their tree. */
export interface Endings {
  walks: bigint;
  total: bigint;
  endings: bigint;
}

export function endingsOf(context: Context, walk: Walk): Endings | undefined {
  if (walk.moves > MAX_LISTED_MOVES) return undefined;
  const exact = orNothing(context.attempt("exactProbability", walk));
  const cost = orNothing(context.attempt("textbookCost", walk));
  if (!exact || !cost) return undefined;
  // The tree has a node for each call of the recursion, and every inner node has a child for each move.
  return { ...exact, endings: cost.calls - (cost.calls - 1n) / BigInt(waysOf(context.board)) };
}

export function chanceSolution(context: Context, { text, value }: Probability): Solution {
  const [from, moves] = [context.read("from"), Number(context.read("moves"))];
  const ways = waysOf(context.board);
  const after = (moves: number): number | undefined =>
    isLarge(context.board)
      ? undefined
      : orNothing(context.attempt("probability", { from, moves }))?.value;
  const neighbour = (moves: number): Mistake => [
    after(moves),
    `That is the chance for ${count(moves, "move")}.`,
  ];
  const { walks, endings } = endingsOf(context, { from, moves }) ?? {};
  const [before] = neighbour(moves - 1);
  return {
    form: "chance",
    right: text,
    mistakes: [
      [
        Number(walks) / Number(endings),
        `That counts ${walks} of the ${endings} endings, but they are not equally likely: an early fall weighs more. Divide by all ${power(ways, moves)} sequences of moves.`,
      ],
      [1, `The ${context.piece} picks among all ${ways} moves, even those that leave the board.`],
      [1 - value, "That is the chance of falling off."],
      neighbour(moves - 1),
      [
        value / Number(before),
        "That is the last move’s chance alone. The others must stay on too.",
      ],
      neighbour(moves + 1),
    ],
  };
}
