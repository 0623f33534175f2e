import { html, svg, type TemplateResult } from "lit-html";
import { clamp } from "../../board/camera.ts";
import type { Piece } from "../../board/scene.ts";
import { KnightError } from "../../common/error.ts";
import { squaresOf } from "../../common/notation.ts";
import type { Crowd } from "../../engine/functions/probability.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { decimal, decimalsFor, fixed } from "../format.ts";
import { orNothing } from "../mode.ts";
import { fallRoom } from "../pieces.ts";
import { reseedButton, seedOf } from "../seed.ts";
import type { Illustrate } from "./walk.ts";

/** The first crowd is the one on the board. A larger one is left out unless it is quick. */
const CROWDS = [200, 2_000, 20_000, 200_000];

/** Spreads the pieces that share a square over it, in the spiral of a sunflower's seeds. */
function scatter(walker: number, [row, col]: readonly [number, number]): [number, number] {
  const radius = 0.42 * Math.sqrt((walker * 0.754877666) % 1);
  return [row + radius * Math.sin(walker * 2.4), col + radius * Math.cos(walker * 2.4)];
}

/** With decimals enough for two digits of each number, and to tell the interval's ends apart. */
function shares({ stayed, share, low, high }: Crowd): TemplateResult {
  const decimals = Math.max(3, decimalsFor(stayed ? low : high, 2), decimalsFor(high - low, 1));
  const text = (value: number): string => (stayed || value === high ? fixed(value, decimals) : "0");
  return html`<td>${text(share)}</td> <td>${text(low)}–${text(high)}</td>`;
}

export const crowd: Illustrate = (context, walk, step) => {
  const { board } = context;
  const seed = seedOf(context, 1n);
  const exact = context.attempt("probability", { ...walk, moves: step });
  const isQuick = (walks: number): boolean =>
    orNothing(context.attempt("estimate", { task: "simulate", ...walk, walks }))?.verdict ===
    "quick";
  const sizes = CROWDS.filter((walks, i) => i === 0 || isQuick(walks));
  const runs = sizes.map((walks) =>
    context.attempt("crowd", { ...walk, moves: step, walks, seed }),
  );
  const picture = { margin: fallRoom(board) };
  const [drawn] = runs;
  const caption = `${count(CROWDS[0] as number, context.piece)} after ${count(step, "move")}`;
  if (!drawn || !exact) return { picture, caption };
  if (drawn instanceof KnightError || exact instanceof KnightError) {
    const refusal = drawn instanceof KnightError ? drawn : (exact as KnightError);
    return { picture, caption: `The crowd was not run. ${context.prose(refusal)}` };
  }

  const pieces = squaresOf(drawn.squares).map(
    (square, walker): Piece => ({
      id: `${walker}`,
      kind: drawn.leftAt[walker] ? "fallen" : "dot",
      square: scatter(walker, square),
    }),
  );
  // The exact answer is in the middle of each bar, and the widest interval sets the scale.
  const reach = 1.1 * Math.max(drawn.high - exact.value, exact.value - drawn.low);
  const x = (share: number): string =>
    `${clamp(50 + (50 * (share - exact.value)) / reach, 0, 100)}%`;
  const rows = runs.map((run, i) =>
    !run || run instanceof KnightError
      ? ""
      : html`<tr>
        <th scope="row">${grouped(sizes[i] as number)}</th>
        <td>${grouped(run.stayed)}</td>
        ${shares(run)}
        <td class="bars">
          <svg class="interval" aria-hidden="true">${svg`<line class="now" x1="50%" x2="50%" y2="100%"/><line x1=${x(run.low)} x2=${x(run.high)} y1="50%" y2="50%"/><circle cx=${x(run.share)} cy="50%" r="3.5"/>`}</svg>
        </td>
      </tr>`,
  );
  return {
    picture: { ...picture, pieces },
    caption: `${caption}: ${drawn.stayed} still on the board`,
    details: html`<div class="heading">
        <span>${step === walk.moves ? "Ever larger crowds" : html`Exact after ${count(step, "move")}: <b>${decimal(exact)}</b>`}</span>
        ${reseedButton(context, "New crowd", seed)}
      </div>
      <table class="crowds">
        <thead><tr><th>Crowd</th><th>Stayed</th><th>Share</th><th colspan="2">95% interval</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <p class="note">The upright line is the exact answer. About one interval in twenty misses it.</p>`,
  };
};
