import { html } from "lit-html";
import type { Badge } from "../../board/scene.ts";
import { isOnBoard, sameSquare, squareAt, squareName } from "../../common/notation.ts";
import type { Sentence } from "../../common/sentence.ts";
import type { Square } from "../../engine/api.ts";
import { idOf } from "../../engine/board.ts";
import type { Advice, Hint } from "../../engine/functions/tours.ts";
import type { Settings } from "../../engine/option-table.ts";
import { count, grouped, wholeNumber } from "../../parse/numbers.ts";
import { readSize, squares } from "../../parse/readers.ts";
import { button, single } from "../buttons.ts";
import { inProse } from "../format.ts";
import type { Context, Presentation } from "../mode.ts";
import { proofShown } from "./proof.ts";
import { askTour, savedGameNotice, walked } from "./shared.ts";

export interface PlayState {
  /** The position for which the reader asked for a hint. */
  hintFor: string;
  /** The game as it was before any Undo, for Redo once `path` has lost the moves that were undone. */
  line: { board: string; squares: number[] };
}

const MAX_MARKED = 1000;

/** A hint in words. In a lost game, `last` is the square back to which the reader must undo. */
function hintWords({ to, undo, reason }: Hint, { warning }: Advice, last: Square): Sentence {
  if (to) return ["Try ", to, ". ", ...reason];
  return undo > 0 ? [`Undo ${count(undo, "move")}, back to `, last, ". ", ...warning] : reason;
}

/** Forgets the moves that have been undone, which without `step` would be played again. */
export function withoutUndone({ path, step, size }: Settings): Settings {
  try {
    const board = readSize(size);
    const all = squares(path, "path", board);
    const made = all.slice(0, Number(wholeNumber(step) ?? all.length));
    if (made.length === all.length) return {};
    const notation = /[a-z]/i.test(path ?? "") ? "chess" : "rowcol";
    return { path: made.map((at) => squareName(at, board, notation)).join(" ") || undefined };
  } catch {
    return {};
  }
}

/** The game is `path`, the squares after the start. `step` is how many of them are not undone. */
export function play(context: Context<PlayState>): Presentation | undefined {
  const { board, name, state } = context;
  const { closed, from, total, answer } = askTour(context);
  const all = context.read("path");
  const step = context.step(all.length) ?? all.length;
  const made = all.slice(0, step);
  // No square is −1, so the engine refuses a move beyond the edges as it does any illegal one.
  const gameOf = (moves: Square[]) => ({
    closed,
    path: [from, ...moves].map((at) => (isOnBoard(board, at) ? at[0] * board.cols + at[1] : -1)),
  });
  const game = gameOf(made);
  const advice = context.ask("advise", game);
  // The moves that Redo would make must be legal too.
  context.ask("advise", gameOf(all));
  const position = idOf(board) + JSON.stringify(game);
  const hint = state.hintFor === position ? context.ask("hint", game) : undefined;
  if (!advice || !answer) return undefined;

  const move = (to: Square): void =>
    context.change({ path: [...made, to].map(name).join(" "), step: undefined });
  const played = gameOf(all).path;
  const known = state.line?.board === idOf(board) ? state.line.squares : [];
  const line = played.every((square, i) => square === known[i]) ? known : played;
  const undo = (moves: number): void => {
    context.update({ line: { board: idOf(board), squares: line } });
    context.change({ step: `${step - moves}` });
  };
  const redo = (): void =>
    step < all.length
      ? context.change({ step: `${step + 1}` })
      : move(squareAt(line[step + 1] as number, board.cols));
  // After a hint in a lost game, Undo goes all the way to where it can be finished.
  const back = hint?.undo || 1;
  const askHint = (): void => context.update({ hintFor: position });

  const { picture, legend } = walked(board, Int32Array.from(game.path), step + 1, context.piece);
  const proof = hint?.proof && proofShown(hint.proof, board.cols);
  if (proof) {
    const badges = [...(picture.badges ?? []), ...(proof.picture.badges ?? [])];
    Object.assign(picture, proof.picture, { badges });
  }
  picture.badges?.push(
    // The discs are left out beside a proof, because their numbers would be mistaken for its own.
    ...(proof ? [] : advice.options).map(
      ({ to, onward }): Badge => ({
        square: to,
        tone: "accent",
        text: `${onward}`,
        name: `open, with ${count(onward, "onward move")}`,
      }),
    ),
    ...Array.from(
      // Once the piece is stuck, every empty square is cut off, and marks would add nothing.
      advice.cutOff.subarray(0, advice.status === "stuck" ? 0 : MAX_MARKED),
      (index): Badge => ({
        square: squareAt(index, board.cols),
        tone: "bad",
        text: "!",
        name: "cut off",
      }),
    ),
    ...(hint?.to ? [{ square: hint.to, tone: "plain", name: "hint" } as const] : []),
  );

  // Dropping the piece on a disc makes that move, as a click there does, even the first.
  for (const piece of picture.pieces ?? []) piece.fixed = true;

  const progress = `${grouped(step + 1)} of ${grouped(total)}`;
  const unclosed = closed && !advice.closes;
  const outcomes = {
    playing: [
      progress,
      advice.warning.length > 0
        ? advice.warning
        : `${count(advice.options.length, "move")} to choose from.`,
    ],
    stuck: [
      "Stuck",
      `No move is left, at ${progress} squares.${context.hasButtons ? " Undo and try another way." : ""}`,
    ],
    complete: unclosed
      ? ["Not closed", "Every square is visited, but the last is not one move from the start."]
      : [
          "A tour!",
          `You visited every square${advice.closes ? ", and ended one move from the start" : ""}.`,
        ],
  } as const;
  const [headline, summary] = outcomes[advice.status];
  // The solver's proof is too long for the summary, which says what to do.
  const why =
    hint?.undo && advice.warning.length === 0
      ? html`<p class="note">${context.prose(hint.reason)}</p>`
      : "";
  return {
    answer,
    headline: hint && !hint.to ? "Can’t be finished" : headline,
    summary: hint ? hintWords(hint, advice, made[step - hint.undo - 1] ?? from) : summary,
    picture,
    caption:
      proof?.caption ??
      (advice.options.length > 0
        ? "Each disc counts the onward moves from its square"
        : "Your route"),
    legend,
    activate(square) {
      const open = advice.options.some(({ to }) => sameSquare(to, square));
      if (open) move(square);
      // Once the game is under way, a stray click must not start a new one.
      return open || all.length > 0;
    },
    actions: html`
      ${button(back > 1 ? `Undo ${grouped(back)}` : "Undo", step > 0, () => undo(back))}
      ${button("Redo", step + 1 < line.length, redo)}
      ${button("Hint", advice.status !== "complete" || unclosed, askHint)}
      ${button("New game", all.length > 0, () => context.change({ path: undefined, step: undefined }))}`,
    details: html`${savedGameNotice(context)}<div class="buttons" role="group" aria-label="Moves to choose from">${advice.options.map(
      ({ to, onward }) =>
        html`<button @click=${single(() => move(to))}><b>${inProse(name(to))}</b>: ${onward} onward</button>`,
    )}</div>${why}`,
  };
}
