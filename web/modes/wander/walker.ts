import { html } from "lit-html";
import { indexOf, squareAt } from "../../common/notation.ts";
import { plainMap } from "../../engine/functions/wander.ts";
import { count, grouped, significant } from "../../parse/numbers.ts";
import { compact, inProse } from "../format.ts";
import { memoize } from "../memoize.ts";
import type { Context, Presentation } from "../mode.ts";
import { framed } from "../pieces.ts";
import { reseedButton, seedOf } from "../seed.ts";
import { stuck } from "./times.ts";

/** The moves after which the walk is compared with the exact shares. The last is its end. */
const STAGES = [100, 1e3, 1e4, 1e5, 1e6];
/** This span makes the playback slow enough to follow the first moves. */
const SPAN = 100;

const percent = (share: number): string => `${significant(100 * share, 0, 3)}%`;

/** One seeded walk, whose share of visits closes in on the exact one. */
export function walker(context: Context): Presentation | undefined {
  const { board, piece } = context;
  const from = context.read("from");
  const seed = seedOf(context, 1n);
  const last = STAGES.at(-1) as number;
  const step = context.step(last) ?? last;
  const exact = context.ask("stationaryFrame", { from });
  const part = context.ask("partAround", { from });
  const stages = [...STAGES.filter((moves) => moves < step), step];
  const walks = stages.map((moves) => context.ask("walker", { from, moves, seed }));
  const walk = walks.at(-1);
  if (!exact || !part || !walk) return undefined;

  const start = indexOf(board, from);
  const own = part.degrees[start] as number;
  const share = percent(exact.values[start] as number);
  const { visits, trail } = walk;
  const most = memoize(walk, () => visits.reduce((a, b) => Math.max(a, b), 1));
  const shareAt = (index: number): number => (visits[index] as number) / step || 0;
  const rows = walks.map((each, i) => {
    const moves = stages[i] as number;
    if (!each || !moves) return "";
    const returns = each.visits[start] as number;
    return html`<tr><th scope="row">${grouped(moves)}</th><td class="number">${grouped(returns)}</td><td class="number">${percent(returns / moves)}</td><td class="number">${percent(each.misplaced)}</td></tr>`;
  });
  return {
    answer: { options: { from }, result: memoize(exact, () => plainMap(exact)) },
    headline: share,
    summary: own
      ? `Exactly ${own}/${part.total}: its own legal moves, over those of all the squares that it can reach.`
      : stuck(context),
    picture: {
      shade: (index) => (visits[index] as number) / most || -1,
      label: (index, room) =>
        visits[index] ? `${compact(100 * shareAt(index), 0, 2, room - 1)}%` : "",
      reading: { name: "visits", at: (index) => `${visits[index]}` },
      remark: (index) =>
        `${percent(shareAt(index))}, against ${percent(exact.values[index] as number)} in the long run`,
      ...framed(from, "start"),
      // At the end the walk is over, and would only hide the numbers.
      ...(step < last && {
        trail: { order: trail, length: trail.length },
        pieces: [
          {
            id: "walker",
            kind: "knight",
            square: squareAt(trail.at(-1) as number, board.cols),
            name: piece,
            fixed: true,
          },
        ],
      }),
    },
    caption: `Each square’s share of the visits, in ${count(step, "move")}`,
    legend: ["0", percent(step ? most / step : 1)],
    timeline: { step, last, unit: "Move", span: SPAN },
    details: html`<div class="heading">
        <span>This walk’s visits to ${inProse(context.name(from))}</span>
        ${reseedButton(context, "New walk", seed)}
      </div>
      <table>
        <thead><tr><th>Moves</th><th class="number">Visits</th><th class="number">Share</th><th class="number">Error</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <p class="note">The error is for the whole board: so many of the visits would have to go elsewhere for every square to have its exact share.</p>`,
  };
}
