// A map's chances as counts of walks, or as fractions of all the sequences of moves.
import { count, grouped } from "../../parse/numbers.ts";
import { compactCount, power } from "../format.ts";
import { countMap } from "../heat-map.ts";
import { memoize } from "../memoize.ts";
import { type Context, orNothing } from "../mode.ts";
import { waysOf } from "../pieces.ts";
import { SHORT_FRACTION } from "./fraction.ts";
import type { Illustration, Walk } from "./walk.ts";

/** The limit is low because each count is copied from the engine as a separate bigint. */
const MAX_SQUARES = 10_000;

export function withNumbers(
  context: Context,
  question: Omit<Walk, "from"> & Partial<Walk>,
  map: Illustration,
): Illustration {
  const numbers = context.read("numbers");
  if (numbers === "decimal") return map;
  const { board } = context;
  const { from, moves } = question;
  const inDecimals = (why: string): Illustration => ({
    ...map,
    caption: `${map.caption}. In decimals, because ${why}`,
  });
  if (board.rows * board.cols > MAX_SQUARES) {
    return inDecimals(`the board has over ${grouped(MAX_SQUARES)} squares`);
  }
  const cost = context.attempt("estimate", {
    task: "exactProbability",
    from: context.read("from"),
    moves,
  });
  // A walk can be reversed, so as many start on a square as end there.
  const answer = orNothing(cost)?.verdict === "quick" ? context.attempt("walksTo", question) : null;
  if (cost === undefined || answer === undefined) return map;
  const counts = orNothing(answer);
  if (!counts) return inDecimals("counting the walks would take too long");

  const at = (index: number): bigint => counts[index] as bigint;
  const { picture, legend } = memoize(counts, () => countMap(at, counts, "walks"));
  const shown = (index: number, text: string): string => (from && !at(index) ? "" : text);
  if (numbers === "count") {
    return {
      picture: { ...picture, label: (index, room) => shown(index, compactCount(at(index), room)) },
      caption: `Walks of ${count(moves, "move")} that ${from ? "end on" : "stay on the board, from"} each square`,
      legend,
    };
  }
  const total = waysOf(board) ** moves;
  const fraction = (index: number, room: number): string =>
    `${compactCount(at(index), room)}/${total < 10 ** room ? total : power(waysOf(board), moves)}`;
  return {
    ...map,
    unit: undefined,
    picture: {
      ...map.picture,
      label: (index, room) => shown(index, at(index) ? fraction(index, room) : "0"),
      remark: (index) => fraction(index, SHORT_FRACTION),
    },
  };
}
