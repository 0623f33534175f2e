import { html } from "lit-html";
import { KnightError } from "../../common/error.ts";
import type { Square } from "../../engine/api.ts";
import { idOf } from "../../engine/board.ts";
import type { Recurrence } from "../../engine/functions/probability.ts";
import { count } from "../../parse/numbers.ts";
import { link } from "../buttons.ts";
import { decimal, inProse, power } from "../format.ts";
import { type Context, orNothing } from "../mode.ts";
import { faultOf, movesPicture } from "../pieces.ts";
import { SHORT_FRACTION } from "./fraction.ts";
import { stayMap } from "./maps.ts";
import type { Illustrate, Walk } from "./walk.ts";

/** A sum of which the reader opened a term: its question, and the step at which it was shown. */
interface Opened extends Walk {
  step: number;
}

export interface RecurrenceState {
  opened: { board: string; sums: Opened[] };
}

/** The column of a sum, as text. */
interface Column {
  terms: string[];
  sum: string;
  result: string;
  exact: boolean;
}

/** Past this many moves, even two choices at each make a count that is not short. */
const MAX_COUNTED_MOVES = Math.floor(SHORT_FRACTION * Math.log2(10));
/** A larger denominator is written as a power. */
const MAX_DENOMINATOR = 10n ** 6n;

/** Fractions over one denominator add up exactly, so they are given wherever they are short. */
function fractions(context: Context, walk: Walk, { terms }: Recurrence): Column | undefined {
  if (walk.moves > MAX_COUNTED_MOVES) return undefined;
  const cost = orNothing(context.attempt("estimate", { task: "exactProbability", ...walk }));
  if (cost?.verdict !== "quick") return undefined;
  const whole = orNothing(context.attempt("exactProbability", walk));
  if (!whole || `${whole.walks}`.length > SHORT_FRACTION) return undefined;
  const counts = terms.map(({ to, legal }) =>
    legal
      ? orNothing(context.attempt("exactProbability", { from: to, moves: walk.moves - 1 }))?.walks
      : 0n,
  );
  if (counts.includes(undefined)) return undefined;
  const over = (walks: bigint | undefined, moves: number): string =>
    `${walks}/${whole.total < MAX_DENOMINATOR ? terms.length ** moves : power(terms.length, moves)}`;
  return {
    terms: counts.map((walks) => over(walks, walk.moves - 1)),
    sum: over(whole.walks, walk.moves - 1),
    result: over(whole.walks, walk.moves),
    exact: true,
  };
}

const decimals = ({ terms, sum, result }: Recurrence): Column => ({
  terms: terms.map(({ chance }) => decimal(chance)),
  sum: decimal(sum),
  result: decimal(result),
  exact: false,
});

/** The knight's square as the mean of its neighbours, drawn on the layer of one move fewer. */
export const recurrence: Illustrate<RecurrenceState> = (context, walk, step) => {
  const { board, name, state, locked } = context;
  const below = Math.max(0, step - 1);
  const layer = stayMap(context, below, `chance of staying (for ${count(below, "move")})`);
  const term = (square: Square, moves: number): string => `P(${inProse(name(square))}, ${moves})`;

  // The way back is open for as long as the moves are the opened term's, wherever the piece goes.
  const trail = state.opened?.board === idOf(board) ? state.opened.sums : [];
  const sums = trail.at(-1)?.step === walk.moves + 1 ? trail : [];
  const show = (sums: Opened[], { from, moves, step }: Opened): void => {
    context.update({ opened: { board: idOf(board), sums } });
    context.change({
      from: name(from),
      moves: `${moves}`,
      step: step < moves ? `${step}` : undefined,
    });
  };
  const above = locked ? undefined : sums.at(-1);
  const back =
    above &&
    link(locked, `Back to ${term(above.from, above.step)}`, () => show(sums.slice(0, -1), above));
  const open = (from: Square) => () =>
    show([...sums, { ...walk, step }], { from, moves: below, step: below });

  const now = { from: walk.from, moves: step };
  const sum = step > 0 ? context.attempt("recurrence", now) : undefined;
  if (!sum || sum instanceof KnightError) {
    const base = `${term(walk.from, 0)} = 1: with no move left to make, the ${context.piece} is on the board.`;
    return {
      ...layer,
      picture: { ...layer.picture, rim: true },
      details: html`<p>${step === 0 ? base : sum && context.prose(sum)}</p>${back}`,
    };
  }

  const column = fractions(context, now, sum) ?? decimals(sum);
  const moves = movesPicture(board, walk.from, sum.terms);
  const terms = sum.terms.filter(({ legal }) => legal).map(({ to }) => to[0] * board.cols + to[1]);
  const rows = sum.terms.map(
    (each, i) => html`<tr class=${each.legal ? "" : "off"}>
      <th scope="row">${each.move}</th>
      <td>${each.legal ? link(locked, term(each.to, below), open(each.to)) : faultOf(board, each)}</td>
      <td class="number">${each.legal ? column.terms[i] : 0}</td>
    </tr>`,
  );
  return {
    ...layer,
    picture: {
      ...layer.picture,
      ...moves,
      shade: (index) => (terms.includes(index) ? (layer.picture.shade?.(index) ?? -1) : -1),
      // A frame, where a disc would hide the term's number.
      badges: moves.badges.map((badge) =>
        badge.tone === "off" ? badge : { ...badge, text: undefined },
      ),
    },
    details: html`<table>
      <thead><tr><th>Move</th><th>${back ?? "P(square, moves left)"}</th><th class="number">${column.exact ? "Chance" : "Chance, rounded"}</th></tr></thead>
      <tbody>${rows}</tbody>
      <tfoot>
        <tr><th scope="row" colspan="2">Sum</th><td class="number">${column.sum}</td></tr>
        <tr><th scope="row" colspan="2">${term(walk.from, step)} = sum ÷ ${sum.terms.length}</th><td class="number"><b>${column.result}</b></td></tr>
        ${column.exact && step < walk.moves ? html`<tr class="off"><th scope="row" colspan="2">As a decimal</th><td class="number">${decimal(sum.result)}</td></tr>` : ""}
      </tfoot>
    </table>`,
  };
};
