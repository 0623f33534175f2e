import type { Picture, Piece } from "../board/scene.ts";
import { isOnBoard } from "../common/notation.ts";
import type { Square } from "../engine/api.ts";
import type { Board } from "../engine/board.ts";
import { count } from "../parse/numbers.ts";
import type { Place } from "./mode.ts";

export const knightOn = (square: Square, name: string): Piece => ({
  id: "from",
  kind: "knight",
  square,
  name,
});

export const targetOn = (square: Square): Piece => ({
  id: "to",
  kind: "target",
  square,
  name: "target",
});

/** A frame in the piece's place, where the piece would hide its square's number. */
export const framed = (square: Square, name: string): Pick<Picture, "pieces" | "badges"> => ({
  pieces: [],
  badges: [{ square, tone: "accent", name }],
});

/** How many moves the piece has, legal or not. */
export const waysOf = ({ a, b }: Board): number => (a === b || a * b === 0 ? 4 : 8);

/** A sentence on how the piece moves, unless it is the knight. */
export function howItMoves({ a, b }: Board, piece: string): string {
  if (piece === "knight") return "";
  const aside = Math.min(a, b) > 0 ? `, then ${Math.min(a, b)} to the side` : "";
  return `The ${piece} jumps ${count(Math.max(a, b), "square")} along a row or column${aside}.`;
}

export const START: Place = { setting: "from", piece: knightOn };
export const TARGET: Place = { setting: "to", piece: targetOn, noun: "target" };

/** Room around the board for what falls off it, though not for the longest leaps. */
export const fallRoom = ({ a, b }: Board): number => Math.min(4, Math.max(a, b));

export interface NumberedMove {
  move: number;
  to: Square;
  legal: boolean;
}

/** The reason why a move is illegal. */
export const faultOf = (board: Board, { to }: NumberedMove): string =>
  isOnBoard(board, to) ? "Into a hole" : "Off the board";

/** A piece's numbered moves. Those that leave the board end in its rim. */
export function movesPicture(
  board: Board,
  from: Square,
  moves: NumberedMove[],
): Required<Pick<Picture, "rim" | "arrows" | "badges">> {
  const mark = ({ move, legal }: NumberedMove) =>
    ({ tone: legal ? "accent" : "off", text: `${move}` }) as const;
  return {
    rim: true,
    arrows: moves.map((move) => ({ from, to: move.to, ...mark(move) })),
    badges: moves
      .filter(({ to }) => isOnBoard(board, to))
      .map((move) => ({ square: move.to, name: `move ${move.move}`, ...mark(move) })),
  };
}

/** Whether squares are too small for marks and lines, so that a colour scale is used instead. */
export const isLarge = ({ rows, cols }: { rows: number; cols: number }): boolean =>
  Math.max(rows, cols) > 50;
