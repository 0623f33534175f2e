// The learner's answers beside the right ones, on two of the element's boards.
import { html, render, type TemplateResult } from "lit-html";
import { describe } from "../board/describe.ts";
import { BoardView } from "../board/view.ts";
import { styleSheet } from "../element/styles/index.ts";
import type { Square } from "../engine/api.ts";
import type { Settings } from "../engine/option-table.ts";
import type { Comparison, Problem, Report } from "../tester/index.ts";
import { type Scenes, scenesOf } from "./scenes.ts";

/** In CSS pixels: what a square needs for each character of its label, and the coordinates' gutter. */
const [CHARACTER, GUTTER] = [7.8, 24];
/** In CSS pixels: the least square that can be read, and the most that a square and a board take. */
const [MIN_SQUARE, MAX_SQUARE, MAX_BOARD] = [22, 88, 480];
/** A chance can lose its last decimals and still be told from the right one, as ".0332". */
const SHORT_CHANCE = 5;

/** The widths between which a board is drawn. At the least, its right answers can still be read. */
function widthsOf({ side, rows = side, right }: Comparison): { least: number; most: number } {
  const room = (answer: string): number =>
    answer.includes(".") ? Math.min(answer.length, SHORT_CHANCE) : answer.length;
  const longest = right.reduce((most, answer) => Math.max(most, room(answer)), 0);
  const least = GUTTER + side * Math.max(MIN_SQUARE, longest * CHARACTER);
  // A tall board is kept narrow, so that it is no higher than a square one.
  const limit = Math.min(MAX_BOARD, GUTTER + ((MAX_BOARD - GUTTER) * side) / rows);
  const most = Math.min(GUTTER + side * MAX_SQUARE, limit);
  return { least: Math.min(least, limit), most };
}

/** A board in a shadow root, where its styles and the ids of its squares are its own. */
export function smallBoard(activate: (square: Square) => void): {
  host: HTMLElement;
  view: BoardView;
} {
  const view = new BoardView({ activate, drag: () => undefined, moved() {} });
  const host = Object.assign(document.createElement("div"), { className: "small-board" });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styleSheet()];
  root.append(view.element);
  return { host, view };
}

export class Boards {
  readonly #element = Object.assign(document.createElement("div"), { className: "comparison" });
  readonly #yours = smallBoard((square) => this.#render(square));
  readonly #right = smallBoard((square) => this.#render(square));
  #shown?: { board: Comparison; scenes: Scenes; isTour: boolean };

  /** Keeps the boards drawn until `signal` aborts. */
  connect(signal: AbortSignal): void {
    for (const { view } of [this.#yours, this.#right]) {
      view.screen.connect(signal);
      // Paper has the light theme's colours.
      const paper = matchMedia("print");
      paper.addEventListener("change", () => view.screen.redraw(paper.matches), { signal });
    }
  }

  /** The one element, showing this report's board. */
  showing(problem: Problem, report: Report, question: Settings): HTMLElement | undefined {
    const { board } = report;
    if (!board) return undefined;
    if (board !== this.#shown?.board) {
      const scenes = scenesOf(problem, report, board, question);
      this.#shown = { board, scenes, isTour: question.mode === "tour" };
      for (const [name, width] of Object.entries(widthsOf(board))) {
        this.#element.style.setProperty(`--${name}`, `${width}px`);
      }
      // The gutter of the coordinates is about as wide as one square.
      const { side, rows = side } = board;
      this.#element.style.setProperty("--shape", `${side + 1} / ${rows + 1}`);
      this.#yours.view.show(scenes.yours);
      this.#right.view.show(scenes.right);
      this.#render(board.focus);
    }
    return this.#element;
  }

  /** The `chosen` square is read out below, until the pointer is on another. */
  #render(chosen: Square): void {
    if (!this.#shown) return;
    const { board, scenes, isTour } = this.#shown;
    const figure = (title: string, host: HTMLElement): TemplateResult =>
      html`<figure aria-label=${title}><figcaption>${title}</figcaption>${host}</figure>`;
    render(
      html`<div class="boards">
          ${figure("Yours", this.#yours.host)}${figure(isTour ? "A right tour" : "Right", this.#right.host)}
        </div>
        <p class="reading">${this.#yours.view.readout}${this.#right.view.readout}<span>${describe(scenes.yours, chosen)}</span></p>
        <p class="note">${board.caption} ${scenes.key}</p>`,
      this.#element,
    );
  }
}
