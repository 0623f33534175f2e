import { range, tickStep, ticks } from "d3-array";
import { html, svg, type TemplateResult } from "lit-html";
import type { RandomWalks } from "../../engine/functions/classroom.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { fixed } from "../format.ts";
import { memoize } from "../memoize.ts";
import type { Context, Presentation } from "../mode.ts";
import { reseedButton, seedOf } from "../seed.ts";
import { askTour, savedGameNotice, walked } from "./shared.ts";

const WALKS = 1000;
/** Longer walks share their bars, about this many of them. */
const MAX_BARS = 70;

/** How many walks had each length, from 1 to `last`. */
function histogram({ lengths }: RandomWalks, last: number): TemplateResult {
  const width = last > MAX_BARS ? Math.max(1, tickStep(0, last, MAX_BARS / 1.5)) : 1;
  const bars = range(Math.ceil(last / width)).map(() => 0);
  for (const length of lengths) (bars[Math.floor((length - 1) / width)] as number)++;
  const highest = Math.max(...bars);
  // A bar of one length is centred on it.
  const x = (length: number): number => (100 * (length - 0.5)) / (bars.length * width);
  const y = (walks: number): number => 100 - (100 * walks) / highest;
  const span = (i: number): string =>
    width > 1 ? `${grouped(i * width + 1)} to ${grouped((i + 1) * width)}` : `${i + 1}`;
  const told = bars.map((walks, i) => `${span(i)} squares: ${count(walks, "walk")}`);
  return html`<div class="plot histogram">
    <svg role="img" aria-label="Walks by length. ${told.filter((_, i) => bars[i]).join("; ")}">
      ${ticks(0, highest, 3)
        .filter(Number.isInteger)
        .map(
          (walks) =>
            svg`<line x2="100%" y1="${y(walks)}%" y2="${y(walks)}%"/><text x="-8" y="${y(walks)}%" dy=".32em" text-anchor="end">${grouped(walks)}</text>`,
        )}
      ${ticks(1, last, 5)
        .filter(Number.isInteger)
        .map(
          (length) =>
            svg`<text x="${x(length)}%" y="100%" dy="1.4em" text-anchor="middle">${grouped(length)}</text>`,
        )}
      ${bars.map(
        (walks, i) =>
          svg`<rect x="${(100 * (i + 0.1)) / bars.length}%" width="${80 / bars.length}%" y="${y(walks)}%" height="${100 - y(walks)}%"><title>${told[i]}</title></rect>`,
      )}
    </svg>
  </div>`;
}

/** Walks that take any unvisited square until none is left to take, with the longest on the board. */
export function atRandom(context: Context): Presentation | undefined {
  const { from, total, answer } = askTour(context);
  const seed = seedOf(context, 0n);
  const walks = context.ask("randomWalks", { from, walks: WALKS, seed });
  if (!walks || !answer) return undefined;

  const { lengths, longest, meanLength } = walks;
  const last = longest.length - 1;
  const step = context.step(last) ?? last;
  const tours = lengths.filter((length) => length === total).length;
  return {
    ...walked(context.board, longest, step + 1, context.piece),
    answer,
    headline: `${grouped(tours)} of ${grouped(WALKS)}`,
    summary: `On average, a random walk ran out of moves after ${fixed(meanLength, 1)} squares.`,
    caption: `The longest walk: ${grouped(longest.length)} of ${count(total, "square")}`,
    timeline: { step, last, unit: "Move" },
    details: html`${savedGameNotice(context)}
      <div class="heading">
        <span>Walks, by the squares that they visited</span>
        ${reseedButton(context, "New walks", seed)}
      </div>
      ${memoize(walks, () => histogram(walks, total <= MAX_BARS ? total : longest.length))}`,
  };
}
