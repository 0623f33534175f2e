// The mean time to return, and to reach a target.

import { html, nothing } from "lit-html";
import { KnightError } from "../../common/error.ts";
import { indexOf, isOnBoard, sameSquare } from "../../common/notation.ts";
import type { Square } from "../../engine/api.ts";
import type { Arrival } from "../../engine/functions/wander.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { inFull } from "../copying.ts";
import { inProse, isShort, rounded } from "../format.ts";
import { heatMap } from "../heat-map.ts";
import { memoize } from "../memoize.ts";
import type { Context, Presentation } from "../mode.ts";
import { framed } from "../pieces.ts";
import { tally } from "../tally.ts";

/** The significant digits of a mean that are shown, unless its whole part has more. */
const DIGITS = 6;

/** A mean of which `digits` significant digits are right. */
function meanText(value: number, digits: number): string {
  const whole = value.toFixed(0).length;
  return (digits < whole ? "≈" : "") + rounded(value, Math.min(digits, Math.max(DIGITS, whole)));
}

function headlineOf({ time, digits }: Arrival): string {
  if (!time) return "Never";
  const { value, denominator } = time;
  return denominator === 1n ? count(value, "move") : `${meanText(value, digits)} moves`;
}

export const stuck = ({ piece }: Context): string =>
  `The ${piece} has no legal move, and stays where it is.`;

/** The return time as the sum of all the squares' legal moves over the start's. */
export function returning(context: Context): Presentation | undefined {
  const { board, piece } = context;
  const from = context.read("from");
  const options = { from, to: from };
  const arrival = context.ask("arrival", options);
  const part = context.ask("partAround", { from });
  if (!arrival || !part) return undefined;

  const { degrees, total } = part;
  const own = degrees[indexOf(board, from)] as number;
  const squares = memoize(part, () => tally(degrees));
  const most = Math.max(1, squares.length - 1);
  const label = (index: number): string => `${degrees[index] || ""}`;
  const start = inProse(context.name(from));
  const rows = squares.map((many, moves) =>
    moves
      ? html`<tr><th scope="row">${moves}</th><td class="number">${grouped(many)}</td><td class="number">${grouped(moves * many)}</td></tr>`
      : nothing,
  );
  return {
    answer: { options, result: arrival.time },
    headline: headlineOf(arrival),
    summary: own
      ? `${grouped(total)} ÷ ${own}: the squares that it can reach have ${grouped(total)} legal moves in all, and ${start} has ${own}.`
      : stuck(context),
    picture: {
      label,
      shade: (index) => (degrees[index] as number) / most || -1,
      reading: { name: "legal moves", at: label },
      remark: (index) => (degrees[index] ? "" : "out of reach"),
      ...framed(from, piece),
    },
    caption: "Each square’s legal moves",
    legend: ["0", `${most}`],
    details: own
      ? html`<table>
          <thead><tr><th>Legal moves</th><th class="number">Squares</th><th class="number">Together</th></tr></thead>
          <tbody>${rows}</tbody>
          <tfoot><tr><th scope="row" colspan="2">Sum</th><td class="number"><b>${grouped(total)}</b></td></tr></tfoot>
        </table>
        <p>In the long run, each of these ${grouped(total)} moves is made equally often. So ${own} in every ${grouped(total)} leave ${start}.</p>
        <p class="note">Here the ${piece} never falls off. In Probability it picks among all its moves, and may.</p>`
      : undefined,
  };
}

/** The start's mean as one move more than the mean of its neighbours'. */
function firstMove(
  context: Context,
  from: Square,
  at: (square: Square) => string,
  mean: string,
): unknown {
  const moves = context.ask("legalMoves", { from }) ?? [];
  return html`<table>
    <thead><tr><th>First move to</th><th class="number">Mean from there</th></tr></thead>
    <tbody>${moves.map(({ to }) => html`<tr><th scope="row">${context.name(to)}</th><td class="number">${at(to)}</td></tr>`)}</tbody>
    <tfoot><tr><th scope="row">1 + their average</th><td class="number"><b>${mean}</b></td></tr></tfoot>
  </table>`;
}

/** A time without an exact fraction is read from the map, so the board is solved only once. */
function arrivalOf(context: Context, from: Square, to: Square): Arrival | undefined {
  const part = context.ask("partAround", { from: to });
  if (!part) return undefined;
  // The engine also says what is wrong with a start that is no square.
  const start = indexOf(context.board, from);
  if (
    part.exact ||
    sameSquare(from, to) ||
    !isOnBoard(context.board, from) ||
    !part.degrees[start]
  ) {
    return context.ask("arrival", { from, to });
  }
  const frame = context.ask("hittingFrame", { to });
  if (!frame) return undefined;
  const time = { value: frame.values[start] as number, numerator: null, denominator: null };
  return { time: memoize(part, () => time, start), digits: frame.digits };
}

export function hitting(context: Context): Presentation | undefined {
  const { board, piece } = context;
  const [from, to] = [context.read("from"), context.read("to")];
  const frame = context.attempt("hittingFrame", { to });
  // Asked about alone, a target that is no square would be called the start.
  if (frame instanceof KnightError && frame.code !== "too-large") throw frame;
  const arrival = frame && arrivalOf(context, from, to);
  if (!frame || !arrival) return undefined;

  const { time } = arrival;
  const { numerator, denominator } = time ?? {};
  const fraction = numerator && denominator !== 1n ? `${numerator}/${denominator}` : undefined;
  const short = numerator && isShort(numerator);
  const caption = `Mean moves to ${inProse(context.name(to))}, from each square`;
  // Leaving and returning takes two moves at least.
  const staysPut = sameSquare(from, to) && time?.value === 1;
  const shown = {
    answer: { options: { from, to }, result: time },
    headline: headlineOf(arrival),
    summary: !time
      ? `No route leads the ${piece} there.`
      : staysPut
        ? stuck(context)
        : [
            sameSquare(from, to) && "To leave and return",
            short && fraction && `exactly ${fraction}`,
          ]
            .filter(Boolean)
            .join(" · "),
  };
  if (frame instanceof KnightError) {
    return { ...shown, picture: {}, caption: `The map was not drawn. ${context.prose(frame)}` };
  }
  const { digits } = frame;
  // Away from the target the means differ little, so colours from 0 would all be one.
  const low = memoize(frame, () =>
    frame.values.reduce((least, mean) => (mean > 0 ? Math.min(least, mean) : least), frame.max),
  );
  const at = (square: Square): string =>
    meanText(frame.values[indexOf(board, square)] as number, digits);
  return {
    ...shown,
    ...heatMap(frame, "mean moves", caption, { absent: Infinity, low }),
    details: html`${time && !staysPut ? firstMove(context, from, at, meanText(time.value, digits)) : nothing}
      ${fraction && !short ? inFull("The exact fraction", fraction) : nothing}`,
  };
}
