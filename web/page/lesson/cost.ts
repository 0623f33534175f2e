// The recursion's calls against the table's cells, as the number of moves grows.
import { html, svg, type TemplateResult } from "lit-html";
import type { KnightBoardElement } from "../../element/api.ts";
import type { TextbookCost } from "../../engine/functions/probability.ts";
import { count, grouped } from "../../parse/numbers.ts";
import { live, part, startOf, upTo } from "./section.ts";

/** The powers of ten that get a line. The last is the top of the chart. */
const POWERS = [0, 3, 6, 9, 12, 15];

/** `costs[i]` is for i + 1 moves. */
function chart(costs: TextbookCost[], moves: number): TemplateResult {
  const x = (index: number): string => `${(100 * index) / (costs.length - 1)}%`;
  const y = (power: number): string => `${100 - (100 * power) / Math.max(...POWERS)}%`;
  const series = (name: keyof TextbookCost): unknown => {
    const height = (index: number): string => y(Math.log10(Number(costs[index]?.[name])));
    const segments = upTo(costs.length - 2).map(
      (i) => svg`<line x1=${x(i)} y1=${height(i)} x2=${x(i + 1)} y2=${height(i + 1)}/>`,
    );
    const last = costs.length - 1;
    return svg`<g class=${name}>${segments}<circle cx=${x(moves - 1)} cy=${height(moves - 1)} r="5"/>
      <text x="100%" y=${height(last)} dx="-12" dy="-8">${name}</text></g>`;
  };
  const rules = POWERS.map(
    (power) => svg`<line x2="100%" y1=${y(power)} y2=${y(power)}/>
      <text x="-8" y=${y(power)} dy="4">${power ? svg`10<tspan dy="-5">${power}</tspan>` : 1}</text>`,
  );
  return html`<svg role="img" aria-label="On a scale of powers of ten, the calls climb in a steep straight line while the cells level off.">
    ${rules}<line x1=${x(moves - 1)} x2=${x(moves - 1)} y2="100%"/>${series("cells")}${series("calls")}
  </svg>`;
}

/** The chart is for the knight of `board`. */
export function startCost(section: HTMLElement, board: KnightBoardElement): void {
  const slider = part<HTMLInputElement>(section, "[data-figure=cost] input");
  slider.oninput = live(section, ["chart", "costs", "k"], board, async (ask) => {
    const start = startOf(board);
    const costs = await Promise.all(
      upTo(Number(slider.max) - 1).map((i) => ask("textbookCost", { ...start, moves: i + 1 })),
    );
    return () => {
      const moves = slider.valueAsNumber;
      const { calls, cells } = costs[moves - 1] as TextbookCost;
      slider.setAttribute(
        "aria-valuetext",
        `${count(moves, "move")}: ${count(calls, "call")}, ${count(cells, "cell")}`,
      );
      return {
        k: moves,
        chart: chart(costs, moves),
        costs: html`<div><dt>Recursion’s calls, from (${start.from})</dt><dd class="good">${grouped(calls)}</dd></div>
          <div><dt>Table’s cells</dt><dd>${grouped(cells)}</dd></div>`,
      };
    };
  });
}
