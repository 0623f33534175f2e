import { html } from "lit-html";
import { indexOf } from "../../common/notation.ts";
import { probabilityMoves } from "../../engine/functions/probability.ts";
import { plainMap } from "../../engine/functions/wander.ts";
import { count, significant } from "../../parse/numbers.ts";
import { heatMap } from "../heat-map.ts";
import { memoize } from "../memoize.ts";
import type { Context, Presentation } from "../mode.ts";
import { framed, isLarge } from "../pieces.ts";
import { stuck } from "./times.ts";

/** The chance of standing on each square, move by move. */
export function spread(context: Context): Presentation | undefined {
  const { board, piece } = context;
  const from = context.read("from");
  const moves = Number(probabilityMoves(context.settings.moves, "moves", board));
  const step = context.step(moves) ?? moves;
  const last = context.ask("wanderFrame", { from, moves });
  const now = context.ask("wanderFrame", { from, moves: step });
  const part = context.ask("partAround", { from });
  if (!last || !part) return undefined;

  const start = indexOf(board, from);
  const own = part.degrees[start] as number;
  const caption = `Where the ${piece} is now, after ${count(step, "move")}`;
  const map = now && heatMap(now, "chance of being here", caption, { absent: 0 });
  return {
    answer: { options: { from, moves }, result: memoize(last, () => plainMap(last)) },
    headline: significant(last.values[start] as number, 0, Math.min(last.digits, 6)),
    summary: !own
      ? stuck(context)
      : moves % 2
        ? "It can return only after an even number of moves."
        : `After a large even number of moves, it tends to ${own}/${part.total / 2}.`,
    caption,
    ...map,
    picture: { ...map?.picture, ...(!isLarge(board) && framed(from, "start")) },
    timeline: { step, last: moves, unit: "Move" },
    details: !own
      ? undefined
      : html`<p>The chances always add up to 1, since the ${piece} never falls off. They never settle, because every move takes it to the other half of the squares. So each square has in turn twice its long-run share, and 0.</p>`,
  };
}
