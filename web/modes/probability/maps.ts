import { KnightError } from "../../common/error.ts";
import { count } from "../../parse/numbers.ts";
import { heatMap } from "../heat-map.ts";
import type { Context } from "../mode.ts";
import { curve } from "./curve.ts";
import { withNumbers } from "./numbers.ts";
import type { Illustrate, Illustration, Walk } from "./walk.ts";

/** The chance of staying `moves` from each square or, given `from`, of standing on each. */
function chanceMap(
  context: Context,
  question: Omit<Walk, "from"> & Partial<Walk>,
  name: string,
  caption: string,
): Illustration {
  const frame = context.attempt("frame", question);
  if (!frame) return { picture: {}, caption };
  if (frame instanceof KnightError)
    return { picture: {}, caption: `The map was not drawn. ${context.prose(frame)}` };
  return withNumbers(
    context,
    question,
    heatMap(frame, name, caption, { absent: question.from && 0 }),
  );
}

export const stayMap = (
  context: Context,
  moves: number,
  name = "chance of staying",
): Illustration =>
  chanceMap(
    context,
    { moves },
    name,
    `Chance of staying for ${count(moves, "move")}, from each square`,
  );

export const stay: Illustrate = (context, walk, step) => ({
  ...stayMap(context, step),
  details: curve(context, walk, step),
});

export const positionMap = (context: Context, walk: Walk): Illustration =>
  chanceMap(
    context,
    walk,
    "chance of being here",
    `Where the ${context.piece} is now, after ${count(walk.moves, "move")}`,
  );

export const position: Illustrate = (context, walk, step) => ({
  ...positionMap(context, { ...walk, moves: step }),
  details: curve(context, walk, step),
});
