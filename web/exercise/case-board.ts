// Opens a case on a whole <knight-board>: the host's own if it offers one, or else one in the exercise.
import { html, nothing } from "lit-html";
import { renamed } from "../element/changes.ts";
import type { Settings } from "../engine/option-table.ts";
import { usesChessNames } from "../problems/template.ts";
import type { Problem } from "../tester/index.ts";
import type { Host } from "./route.ts";

/** What to say of a case on the board, where the board's rules are not quite its problem's. */
function remarkOn({ definition, countsFrom }: Problem, { from = "" }: Settings): string {
  if (definition.question === "tour-check") {
    return "The board accepts a tour from any square, but the problem only one from the top left.";
  }
  const [, row, col] = /^(\d+),(\d+)$/.exec(from) ?? [];
  if (countsFrom !== 1 || !row) return "";
  return `The problem counts from 1, and the board from 0: its row ${Number(row) + 1} and column ${Number(col) + 1} are ${from} here.`;
}

export class CaseBoard {
  readonly #host: Host;
  #shown?: { owner: object; board: HTMLElement; remark: string };

  constructor(host: Host) {
    this.#host = host;
  }

  /** `owner` is the report or the answer that the case belongs to, with which the board goes away. */
  open(owner: object, problem: Problem, question: Settings): void {
    const notation = usesChessNames(problem) ? "chess" : "rowcol";
    const settings: Settings = { ...question, ...renamed(question, notation) };
    const attributes = settings as Record<string, string>;
    const remark = remarkOn(problem, settings);
    if (!this.#host.emit("knight-case", { attributes, remark })) return;
    const board = document.createElement("knight-board");
    Object.assign(board, settings, { theme: "page", controls: "playback" });
    // The board is a part of the exercise, and its events are no news to the host.
    for (const type of ["knight-result", "knight-change", "knight-error"]) {
      board.addEventListener(type, (event) => event.stopPropagation());
    }
    this.#shown = { owner, board, remark };
    this.#host.refresh();
  }

  view(owner: object): unknown {
    if (this.#shown?.owner !== owner) return nothing;
    const { board, remark } = this.#shown;
    const close = (): void => {
      this.#shown = undefined;
      this.#host.refresh();
    };
    return html`<div class="case-board">
      ${board}${remark ? html`<p class="note small">${remark}</p>` : nothing}
      <button class="link" @click=${close}>Close the board</button>
    </div>`;
  }
}
