import { html } from "lit-html";
import { holeIndexes } from "../../board/scene.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { memoize } from "../memoize.ts";
import type { Context, Presentation } from "../mode.ts";
import { framed } from "../pieces.ts";
import { tally } from "../tally.ts";

/** The accessibility table: each square's number of legal moves. */
export function accessibility(context: Context): Presentation | undefined {
  const from = context.read("from");
  const result = context.ask("legalMoves", { from });
  const table = context.ask("accessibility", {});
  if (!result || !table) return undefined;

  const squares = memoize(table, () => tally(table, holeIndexes(context.board).size));
  const most = Math.max(1, squares.length - 1);
  const label = (index: number): string => `${table[index]}`;
  return {
    answer: { options: { from }, result },
    headline: count(result.length, "legal move"),
    summary: "The fewer a square has, the harder it is to reach.",
    picture: {
      label,
      shade: (index) => (table[index] as number) / most,
      reading: { name: "legal moves", at: label },
      ...framed(from, context.piece),
    },
    caption: "The accessibility table: each square’s legal moves",
    legend: ["0", `${most}`],
    details: html`<table>
      <thead><tr><th>Legal moves</th><th class="number">Squares</th></tr></thead>
      <tbody>${squares.map((total, moves) =>
        total
          ? html`<tr><th scope="row">${moves}</th><td class="number">${grouped(total)}</td></tr>`
          : "",
      )}</tbody>
    </table>`,
  };
}
