import { html, type TemplateResult } from "lit-html";
import { isOnBoard, sameSquare } from "../../common/notation.ts";
import { optionError } from "../../common/sentence.ts";
import type { Square } from "../../engine/api.ts";
import type { Settings } from "../../engine/option-table.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { button, link } from "../buttons.ts";
import { inProse, signed } from "../format.ts";
import { type Context, orNothing, type Presentation } from "../mode.ts";
import { type OrderState, orderPicker } from "../order.ts";
import { faultOf, knightOn, movesPicture, type NumberedMove } from "../pieces.ts";

/** The engine is asked about each square of a trail. */
const MAX_TRAIL = 10_000;

/** The squares that the piece has stood on, once the engine has found each move among them legal. */
function trailOf(context: Context): Square[] | undefined {
  const trail = context.read("trail");
  if (trail.length > MAX_TRAIL) {
    throw optionError("too-large", "trail", `may have at most ${grouped(MAX_TRAIL)} squares`);
  }
  const moves = trail.map((from) => context.attempt("legalMoves", { from }));
  if (moves.includes(undefined)) return undefined;
  const isLegal = (at: Square, i: number): boolean =>
    !!orNothing(moves[i]) &&
    (i === 0 || !!orNothing(moves[i - 1])?.some(({ to }) => sameSquare(to, at)));
  const bad = trail.find((at, i) => !isLegal(at, i));
  if (bad) throw optionError("invalid", "trail", ["has no legal move to ", bad]);
  return trail;
}

/** Chess notation has no row numbers, so there a jump is told in words. */
function jump([down, right]: Square, chess: boolean): string {
  if (!chess) return `${signed(down)}, ${signed(right)}`;
  const along = (squares: number, forth: string, back: string): string[] =>
    squares ? [`${Math.abs(squares)} ${squares > 0 ? forth : back}`] : [];
  return [...along(down, "down", "up"), ...along(right, "right", "left")].join(", ");
}

function summary(context: Context, moves: NumberedMove[]): string {
  const lost = moves.filter(({ legal }) => !legal);
  const holed = lost.filter(({ to }) => isOnBoard(context.board, to)).length;
  const off = lost.length - holed;
  const of = `of the ${moves.length} moves would`;
  if (lost.length === 0) return `All ${moves.length} moves stay on the board.`;
  if (off === 0) return `${holed} ${of} land in a hole.`;
  return `${off} ${of} leave the board${holed ? `, and ${holed} would land in a hole` : ""}.`;
}

function table(
  context: Context,
  from: Square,
  moves: NumberedMove[],
  go: (to: Square) => void,
): TemplateResult {
  const { board, name } = context;
  const chess = context.settings.notation === "chess";
  const rows = moves.map((each) => {
    const { move, to, legal } = each;
    const place = chess && !isOnBoard(board, to) ? "—" : inProse(name(to));
    return html`<tr class=${legal ? "" : "off"}>
      <th scope="row">${move}</th>
      <td>${jump([to[0] - from[0], to[1] - from[1]], chess)}</td>
      <td>${link(context.locked || !legal, place, () => go(to), `Make move ${move}, to ${name(to)}`)}</td>
      <td>${legal ? "Legal" : faultOf(board, each)}</td>
    </tr>`;
  });
  return html`<table>
    <thead><tr><th>Move</th><th>${chess ? "Jump" : "Row, column"}</th><th>To</th><th>Legality</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

export function numbered(context: Context<OrderState>): Presentation | undefined {
  const { board, name } = context;
  const from = context.read("from");
  const result = context.ask("legalMoves", { from });
  const moves = context.ask("allMoves", { from });
  const stood = trailOf(context);
  if (!result || !moves || !stood) return undefined;

  const last = stood.length > 0 ? stood : [from];
  const goesOn = sameSquare(last.at(-1) as Square, from);
  const trail = goesOn ? last : [from];
  // Where the piece was lifted off its trail, Undo puts it back.
  const undone = goesOn ? last.slice(0, -1) : last;
  // Without the buttons that would clear it, no trail is left.
  const leaving = (squares: Square[]): Settings => ({
    trail: context.editable && squares.length > 1 ? squares.map(name).join(" ") : undefined,
  });
  const follow = (squares: Square[]): void =>
    context.change({ ...leaving(squares), from: name(squares.at(-1) as Square) });
  const go = (to: Square): void => follow([...trail, to]);
  const made = trail.length - 1;
  const picture = movesPicture(board, from, moves);
  if (made > 0)
    picture.badges.unshift({ square: trail[0] as Square, tone: "accent", name: "start" });
  const journey = html`<div class="heading">
      <span>${count(made, "move")} made</span>
      <span class="buttons">
        ${button("Undo", last.length > 1, () => follow(undone))}
        ${button("Start again", made > 0, () => follow(trail.slice(0, 1)))}
      </span>
    </div>`;
  return {
    answer: { options: { from }, result },
    headline: count(result.length, "legal move"),
    summary: summary(context, moves),
    picture: {
      ...picture,
      arrows: [
        ...picture.arrows,
        ...trail
          .slice(1)
          .map((to, i) => ({ from: trail[i] as Square, to, tone: "plain" }) as const),
      ],
      pieces: [knightOn(from, context.piece)],
    },
    caption: "The moves, by their numbers",
    prompt:
      result.length > 0 ? "Choose a numbered square to make that move" : "Choose another square",
    placing: (square) =>
      leaving(result.some(({ to }) => sameSquare(to, square)) ? [...trail, square] : last),
    details: html`${context.locked ? "" : journey}${table(context, from, moves, go)}${orderPicker(context)}`,
  };
}
