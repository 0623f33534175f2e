import { html, nothing } from "lit-html";
import { clamp } from "../../board/camera.ts";
import { type Picture, placeIn } from "../../board/scene.ts";
import { KnightError } from "../../common/error.ts";
import { sameSquare } from "../../common/notation.ts";
import type { Square } from "../../engine/api.ts";
import { probabilityMoves } from "../../engine/functions/probability.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { inFull } from "../copying.ts";
import { compactCount, compactRemainder, fitsHeadline, headlineCount, power } from "../format.ts";
import { countMap } from "../heat-map.ts";
import { dial, hangUp, isKeypad, type KeypadState, keyAt } from "../keypad.ts";
import { memoize } from "../memoize.ts";
import type { Context, Presentation, View } from "../mode.ts";
import { framed, isLarge, knightOn, targetOn, waysOf } from "../pieces.ts";
import { cornersOf, sceneIn, type Window, type WindowState, windowOn } from "../window.ts";

export type End = "from" | "to";

/** Of a larger board, a window is shown. In a larger window, nobody could read the counts. */
const MAX_COUNTED = 10_000;
/** A window reaches at most so far from the start, unless the target is further. */
const MAX_RADIUS = 6;

const KEYS: Picture = { title: keyAt, remark: (index) => `key ${keyAt(index)}` };

function windowFor(
  { board, state }: Context<WindowState>,
  [start = [0, 0], ...others]: Square[],
  moves: number,
): Window | undefined {
  if (board.rows > 0 && board.rows * board.cols <= MAX_COUNTED) return undefined;
  const radius = Math.min(MAX_RADIUS, moves * Math.max(board.a, board.b));
  const around = [-radius, radius].map((by): Square => [start[0] + by, start[1] + by]);
  const shown = around.map(
    ([row, col]): Square =>
      board.rows ? [clamp(row, 0, board.rows - 1), clamp(col, 0, board.cols - 1)] : [row, col],
  );
  return windowOn(board, cornersOf([...shown, ...others]), state.window);
}

/** Remainders say nothing of a count's size, so they get no colours, and their zeros matter. */
function countsPicture(
  counts: bigint[],
  remainders: boolean,
): Pick<Presentation, "picture" | "legend"> {
  const at = (index: number): bigint => counts[index] as bigint;
  const { picture, legend } = countMap(at, counts, "walks");
  if (remainders) {
    const label = (index: number, room: number): string => compactRemainder(at(index), room);
    return { picture: { ...picture, label, shade: undefined } };
  }
  picture.label = (index, room) => (at(index) ? compactCount(at(index), room) : "");
  return { picture, legend };
}

/** The target's count is the answer, so where the counts are drawn a frame leaves it in sight. */
function endsPicture([from, to]: Square[], piece: string, counted: boolean): Picture {
  const knight = from ? [knightOn(from, piece)] : [];
  if (!to) return { pieces: knight };
  if (!counted) return { pieces: [targetOn(to), ...knight] };
  return {
    ...framed(to, "target"),
    pieces: knight.filter(({ square }) => !sameSquare(square, to)),
  };
}

/** How many walks there are between the `ends` that are given, and how many end on each square. */
export const walks =
  (ends: End[]): View<WindowState & KeypadState>["present"] =>
  (context) => {
    const { board, piece } = context;
    const squares = ends.map((end) => context.read(end));
    const [from, to] = squares;
    const moves = Number(probabilityMoves(context.settings.moves, "moves", board));
    const step = context.step(moves) ?? moves;
    const modulus = context.read("modulus");
    const start = { ...(from && { from }), ...(modulus && { modulus: `${modulus}` }) };
    const options = { ...start, ...(to && { to }), moves };
    const result = context.ask("countWalks", options);

    const window = windowFor(context, squares, moves);
    const frame = window ? sceneIn(window, board) : board;
    const readable = frame.rows * frame.cols <= MAX_COUNTED;
    const counts = readable
      ? context.attempt("walksTo", { ...start, moves: step, window })
      : undefined;
    if (result === undefined) return undefined;
    const table = counts instanceof KnightError ? undefined : counts;
    const { picture, legend } = table
      ? memoize(table, () => countsPicture(table, !!modulus))
      : { picture: {} };

    const place = (at: Square): Square => placeIn(window ?? {}, at);
    const keypad = isKeypad(board);
    const all = power(waysOf(board), moves);
    const swapBoard = (): void => (keypad ? hangUp(context) : dial(context));
    return {
      answer: { options, result },
      headline: headlineCount(result),
      summary: modulus
        ? `What is left when the count is divided by ${grouped(modulus)}.`
        : from
          ? `Of the ${all} sequences of moves, these ${to ? "end on the target" : "stay on the board"}.`
          : "The sum over all the starts.",
      picture: {
        ...(window && frame),
        ...picture,
        ...(keypad && KEYS),
        ...endsPicture(squares.map(place), piece, !!table && !isLarge(frame)),
      },
      caption: readable
        ? `Walks of ${count(step, "move")} that end on each square${modulus ? ", as remainders" : ""}`
        : "Drawn to scale",
      givens: () => ({ picture: keypad ? KEYS : {} }),
      legend,
      timeline: { step, last: moves, unit: "Move" },
      details: html`${fitsHeadline(result) ? nothing : inFull("The exact count", `${result}`)}
        <p>A square’s count is the sum of the counts one move away from it, one move earlier.</p>
        ${keypad ? html`<p>Each key has its digit in its corner. A number of n digits takes n − 1 moves.</p>` : nothing}
        ${context.locked ? nothing : html`<div class="buttons"><button @click=${swapBoard}>${keypad ? "Back to the chessboard" : "Dial on a phone’s keypad"}</button></div>`}`,
      keep: { window },
    };
  };
