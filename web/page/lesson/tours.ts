// How the two searches for a tour fare from the knight's square.
import { html, type TemplateResult } from "lit-html";
import type { SearchState } from "../../engine/functions/classroom.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { boardOf, live, startOf } from "./section.ts";

/** Enough to show a stall, and few enough to keep up with a drag. */
const STEPS = 100_000;

function outcome({ status, path, tried, takenBack }: SearchState): TemplateResult {
  const steps = count(tried + takenBack, "step");
  const undone = takenBack ? count(takenBack, "move") : "no move";
  if (status === "running") {
    return html`has no tour after ${steps}. It has taken back <b>${undone}</b>, and its path covers <b>${grouped(path.length)}</b> squares.`;
  }
  return html`finds ${status === "found" ? "a tour" : "that there is no tour"} in <b>${steps}</b>, with <b>${undone}</b> taken back.`;
}

export function startTours(section: HTMLElement): void {
  for (const [rule, who] of [
    ["plain", "brute force"],
    ["warnsdorff", "the rule"],
  ] as const) {
    const board = boardOf(section, rule);
    live(section, [rule], board, async (ask) => {
      const start = startOf(board);
      const state = await ask("advanceSearch", {
        ...start,
        order: board.order ?? undefined,
        rule,
        steps: STEPS,
      });
      return () => ({ [rule]: html`From <b>${start.from}</b>, ${who} ${outcome(state)}` });
    });
  }
}
