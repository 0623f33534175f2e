// A table beside a board, which gains a row at each step of the playback. On paper it is whole.
import { html, type TemplateResult } from "lit-html";
import type { KnightBoardElement } from "../../element/api.ts";

export interface Step {
  text: string;
  /** The length of its bar, from 0 to 1. */
  share: number;
}

export function stepTable(
  board: KnightBoardElement,
  [counter, quantity]: [string, string],
  steps: Step[],
): TemplateResult {
  const now = Number(board.step ?? board.moves);
  const rows = steps.map(
    ({ text, share }, i) => html`<tr class=${i === now ? "now" : i > now ? "faint" : ""}>
      <th scope="row">${i}</th>
      <td><span class="on-screen">${i > now ? "not yet" : text}</span><span class="on-paper">${text}</span></td>
      <td class="amount"><i class=${i > now ? "on-paper" : ""} .style=${`width:${100 * share}%`}></i></td>
    </tr>`,
  );
  return html`<table class="steps">
    <thead><tr><th>${counter}</th><th colspan="2">${quantity}</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
