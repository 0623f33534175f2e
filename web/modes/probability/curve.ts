import { bisectCenter, ticks } from "d3-array";
import { html, svg, type TemplateResult } from "lit-html";
import { clamp } from "../../board/camera.ts";
import { KnightError } from "../../common/error.ts";
import type { SurvivalCurve } from "../../engine/api.ts";
import { count } from "../../parse/numbers.ts";
import { brief, decimal, powerOfTen, rounded } from "../format.ts";
import { type Context, orNothing } from "../mode.ts";
import { isLarge } from "../pieces.ts";
import type { Walk } from "./walk.ts";

/** A curve that ends below this power of ten is mostly a flat line unless it is logarithmic. */
const STEEP = -6;

function plot(
  { moves, log10 }: SurvivalCurve,
  logarithmic: boolean,
  step: number,
  seek: ((step: number) => void) | undefined,
): TemplateResult {
  const last = Math.max(1, moves.at(-1) ?? 1);
  const lowest = Math.floor(Math.min(-1, ...log10.filter(Number.isFinite)));
  // Both axes run from 0 to 100, so that the drawing stretches while its text does not.
  const x = (move: number): number => (100 * move) / last;
  const y = (log: number): number =>
    100 * (logarithmic ? Math.min(1, log / lowest) : 1 - 10 ** log);
  const points = moves.map((move, i) => `${x(move)},${y(log10[i] as number)}`).join(" ");
  const levels = logarithmic
    ? ticks(lowest, 0, 3)
        .filter(Number.isInteger)
        .map((log) => ({ log, text: log ? `1e-${brief(-log)}` : "1" }))
    : [0, 0.5, 1].map((value) => ({ log: Math.log10(value), text: `${value}` }));
  const level = y(log10[bisectCenter(moves, step)] as number);
  const point = (event: PointerEvent): void => {
    if (event.type === "pointermove" && event.buttons !== 1) return;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    seek?.(
      Math.min(moves.at(-1) ?? 0, Math.round(clamp((event.clientX - left) / width, 0, 1) * last)),
    );
  };
  return html`<div class="plot ${seek ? "seekable" : ""}" @pointerdown=${point} @pointermove=${point}>
    <svg role="img" aria-label="The chance of staying, against the number of moves">
      ${levels.map(
        ({ log, text }) =>
          svg`<line x2="100%" y1="${y(log)}%" y2="${y(log)}%"/><text x="-8" y="${y(log)}%" dy=".32em" text-anchor="end">${text}</text>`,
      )}
      ${ticks(0, last, 4)
        .filter(Number.isInteger)
        .map(
          (move) =>
            svg`<text x="${x(move)}%" y="100%" dy="1.4em" text-anchor="middle">${brief(move)}</text>`,
        )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points="0,100 ${points} ${x(moves.at(-1) ?? 0)},100"/><polyline points=${points}/>
      </svg>
      <line class="now" x1="${x(step)}%" x2="${x(step)}%" y2="100%"/>
      <circle cx="${x(step)}%" cy="${level}%" r="5"/>
    </svg>
  </div>`;
}

/** The chance of staying for `step` moves or, on a large board, for the curve's nearest sample. */
function reading(
  context: Context,
  walk: Walk,
  step: number,
  points?: SurvivalCurve,
): [moves: number, chance: string] {
  // Asking there would start from move 0 again at every step of the playback.
  if (isLarge(context.board) && step < walk.moves) {
    if (!points) return [step, "…"];
    const at = bisectCenter(points.moves, step);
    return [points.moves[at] as number, `≈ ${powerOfTen(points.log10[at] as number)}`];
  }
  const now = orNothing(context.attempt("probability", { ...walk, moves: step }));
  return [step, now ? decimal(now) : "…"];
}

/** The survival curve, tied to the playback, with the expected life beside it. */
export function curve(context: Context, walk: Walk, step: number): TemplateResult {
  const points = context.attempt("survivalCurve", walk);
  const life = context.attempt("expectedMoves", { from: walk.from });
  const drawable = orNothing(points);
  const scale = context.read("scale");
  const logarithmic =
    scale === undefined
      ? !!drawable?.log10.some((log) => log < STEEP && log > -Infinity)
      : scale === "log";
  const [after, chance] = reading(context, walk, step, drawable);
  const seek = (step: number): void => context.change({ step: `${step}` });
  const rescale = (): void => context.change({ scale: logarithmic ? "linear" : "log" });
  return html`<div class="heading">
      <span>${step === walk.moves ? "The chance, move by move" : html`After ${count(after, "move")}: <b>${chance}</b>`}</span>
      ${context.hasButtons ? html`<label><input type="checkbox" .checked=${logarithmic} @change=${rescale}> Log scale</label>` : ""}
    </div>
    ${
      drawable
        ? plot(drawable, logarithmic, step, context.hasButtons ? seek : undefined)
        : html`<div class="plot note">${points instanceof KnightError ? `The curve was not drawn. ${context.prose(points)}.` : ""}</div>`
    }
    <p>Expected life: ${
      life instanceof KnightError
        ? `not known. ${context.prose(life)}.`
        : html`<b>${life === undefined ? "…" : rounded(life, 7)}</b> ${life === 1 ? "move" : "moves"} until it is off.`
    }</p>`;
}
