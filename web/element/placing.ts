// What a click or a drag on the board changes.

import type { Piece } from "../board/scene.ts";
import { sameSquare, squaresOf } from "../common/notation.ts";
import type { Square } from "../engine/api.ts";
import type { Change, ChangeOptions, Place, Presentation } from "../modes/mode.ts";
import type { Presenter } from "./presenter.ts";
import { placedPieces } from "./showing.ts";

export type Tool = Place | "holes";

export class Placing {
  #tool?: Tool;
  readonly #presenter: Presenter;
  readonly #change: Change;
  readonly #repaint: () => void;

  constructor(presenter: Presenter, change: Change, repaint: () => void) {
    this.#presenter = presenter;
    this.#change = change;
    this.#repaint = repaint;
  }

  /** What a click could place. Painting needs the toolbar, and a board that the settings give. */
  get tools(): Tool[] {
    const { view, editable, locked } = this.#presenter.resolved;
    if (locked) return [];
    return editable && !view.ownsBoard ? [...view.places, "holes"] : [...view.places];
  }

  /** What a click places. The brush is only in hand when the reader has picked it up. */
  get tool(): Tool | undefined {
    const { tools } = this;
    return tools.find((tool) => tool === this.#tool) ?? tools.find((tool) => tool !== "holes");
  }

  choose(tool: Tool | undefined): void {
    this.#tool = tool;
    this.#repaint();
  }

  activate(square: Square): void {
    const { showing, resolved } = this.#presenter;
    const { tool } = this;
    if (tool === "holes") {
      this.#paint([square], !this.#isHole(square));
    } else if (!showing.presentation?.activate?.(square) && tool) {
      const other = resolved.view.places.find(
        (place) => place !== tool && this.#stands(place.setting, square),
      );
      // Choosing the other piece picks it up, which is how it moves without a drag.
      if (other) this.choose(other);
      else {
        if (!resolved.editable) this.#tool = undefined;
        this.#place(tool, square, showing.presentation, { play: resolved.view.autoplay });
      }
    }
  }

  drag(start: Square, piece: Piece | undefined): ((square: Square) => void) | undefined {
    if (!this.tool) return undefined;
    const options = { gesture: Symbol() };
    const place = this.#presenter.resolved.view.places.find(({ setting }) => setting === piece?.id);
    // A drag is one move from where it began, whichever squares it crosses.
    const { presentation } = this.#presenter.showing;
    if (place) return (square) => this.#place(place, square, presentation, options);
    if (this.tool !== "holes") return undefined;
    const adding = !this.#isHole(start);
    let [row, col] = start;
    return ([toRow, toCol]) => {
      // A fast pointer skips squares, which would leave gaps in a wall.
      const steps = Math.max(Math.abs(toRow - row), Math.abs(toCol - col));
      const along = (i: number, from: number, to: number): number =>
        Math.round(from + ((to - from) * i) / steps);
      const line = Array.from(
        { length: steps + 1 },
        (_, i): Square => [along(i, row, toRow), along(i, col, toCol)],
      );
      this.#paint(line, adding, options);
      [row, col] = [toRow, toCol];
    };
  }

  /** The board's square for one of the scene's. */
  #onBoard([row, col]: Square): Square {
    const [top, left] = this.#presenter.showing.scene.origin ?? [0, 0];
    return [top + row, left + col];
  }

  #holes(): Square[] {
    return squaresOf(this.#presenter.resolved.board?.holes ?? new Int32Array());
  }

  #isHole(square: Square): boolean {
    return this.#holes().some((hole) => sameSquare(hole, this.#onBoard(square)));
  }

  /** Whether a setting names this square. Its piece may be drawn elsewhere, as at the end of a tour. */
  #stands(id: string, square: Square): boolean {
    return placedPieces(this.#presenter.resolved).some(
      (piece) => piece.id === id && sameSquare(piece.square, this.#onBoard(square)),
    );
  }

  #place(
    { setting }: Place,
    square: Square,
    shown: Presentation | undefined,
    options: ChangeOptions,
  ): void {
    if (this.#isHole(square)) return;
    const name = this.#presenter.resolved.name(this.#onBoard(square));
    this.#change({ ...shown?.placing?.(square), [setting]: name }, options);
  }

  #paint(squares: Square[], adding: boolean, options?: ChangeOptions): void {
    const { resolved } = this.#presenter;
    const { name, board } = resolved;
    // Holes that cannot be read are being typed, and painting would overwrite them.
    if (!board) return;
    const holes = new Set(this.#holes().map(name));
    const taken = placedPieces(resolved).map(({ square }) => name(square));
    for (const square of squares.map((at) => name(this.#onBoard(at)))) {
      if (!adding) holes.delete(square);
      else if (!taken.includes(square)) holes.add(square);
    }
    this.#change({ holes: [...holes].join(" ") || undefined }, options);
  }
}
