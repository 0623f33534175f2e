// Every way that the first two moves can go, as a tree whose leaves are as wide as they are likely.
import { html, svg, type TemplateResult } from "lit-html";
import { count } from "../../parse/numbers.ts";
import { inProse } from "../format.ts";
import { menu } from "../menu.ts";
import type { Diagram } from "../mode.ts";
import type { NumberedMove } from "../pieces.ts";
import { positionMap } from "./maps.ts";
import { type Endings, endingsOf } from "./mistakes.ts";
import type { Illustrate } from "./walk.ts";

/** A first move and, if the walk goes on, the second moves. */
interface Branch extends NumberedMove {
  next: NumberedMove[];
}

const WIDTH = 320;
const ROW = 28;
/** Where the first moves' discs stand, and where the boxes begin. */
const [NODES, LEAVES] = [46, 64];

const colour = (name: string): string => `var(--_${name})`;

const text = (x: number, y: number, words: unknown, ink: string, anchor = "middle") =>
  svg`<text x=${x} y=${y} dy=".35em" text-anchor=${anchor} fill=${colour(ink)}>${words}</text>`;

function box(x: number, y: number, width: number, stays: boolean, words: unknown, radius = 4) {
  return svg`<rect x=${x} y=${y - 12} width=${width} height="24" rx=${radius} fill=${colour(stays ? "ink" : "paper")}
    stroke=${colour(stays ? "ink" : "muted")}/>${text(x + width / 2, y, words, stays ? "solid" : "muted")}`;
}

function drawing(
  branches: Branch[],
  moves: number,
  counted: boolean,
  tally: string[],
): TemplateResult {
  const ways = branches.length;
  const leaf = (WIDTH - LEAVES) / ways;
  const middle = (ROW * (ways + 1)) / 2 + 6;
  const sign = (stays: boolean, last: boolean): string => (stays ? (last ? "✓" : "…") : "✕");
  const rows = branches.map(({ move, legal, next }, i) => {
    const y = ROW * (i + 1) + 6;
    const weight = legal
      ? `1/${ways}`
      : `Off at once: 1/${ways}${moves > 1 ? ` = ${ways}/${ways ** 2}` : ""}`;
    const whole = counted
      ? box(LEAVES, y, leaf - 3, legal, sign(legal, true))
      : box(LEAVES, y, ways * leaf - 3, legal, `${sign(legal, true)} ${weight}`);
    return svg`<path d="M1 ${middle}C24 ${middle} 12 ${y} ${NODES - 12} ${y}" fill="none" stroke=${colour(legal ? "ink" : "muted")} stroke-width=${legal ? 2 : 1}/>
      ${box(NODES - 12, y, 24, legal, move, 12)}
      ${next.length > 0 ? next.map((second, j) => box(LEAVES + j * leaf, y, leaf - 3, second.legal, sign(second.legal, moves === 2))) : whole}`;
  });
  const second = moves > 1 ? `2nd move${counted ? "" : `: 1/${ways ** 2} each`}` : "";
  return svg`<g font-size="13">${text(0, 8, "1st move", "muted", "start")}${text(LEAVES + 6, 8, second, "muted", "start")}${rows}
    <g font-size="14" font-weight="600">${tally.map((line, i) => text(0, ROW * (ways + 1) + 10 + 20 * i, line, i ? "ink" : "muted", "start"))}</g></g>`;
}

/** Two fractions of larger numbers would not fit on one line. */
const MAX_COMPARED = 100_000n;

/** What counting the endings finds, and the chance, which is another number unless they weigh alike. */
function tallyOf({ walks, endings, total }: Endings): string[] {
  const misleads = walks > 0n && endings < total && total < MAX_COMPARED;
  return [
    `${walks} of the ${endings} endings ${walks === 1n ? "stays" : "stay"} on.`,
    `The chance is ${walks}/${total}${misleads ? `, not ${walks}/${endings}` : ""}.`,
  ];
}

export const tree: Illustrate = (context, { from }, step) => {
  const map = positionMap(context, { from, moves: step });
  if (step === 0) return { ...map, details: html`<p>With no move made, there is one ending.</p>` };
  const branches = context.ask("allMoves", { from })?.map((first) => ({
    ...first,
    next: (first.legal && step > 1 && context.ask("allMoves", { from: first.to })) || [],
  }));
  const ends = endingsOf(context, { from, moves: step });
  if (!branches) return map;

  const counted = context.read("endings") === "counted";
  const tally = ends ? tallyOf(ends) : [];
  const spoken = branches.map(({ move, to, legal, next }) => {
    const stay = next.filter(({ legal }) => legal).length;
    const then = step > 1 ? `, where ${stay} of ${next.length} second moves stay on` : "";
    return `Move ${move} ${legal ? `lands on ${inProse(context.name(to))}${then}` : "falls off"}.`;
  });
  const diagram: Diagram = {
    width: WIDTH,
    height: ROW * (branches.length + 1) + 40,
    description: [...spoken, ...tally].join(" "),
    drawing: drawing(branches, step, counted, tally),
  };
  const widths = menu({
    name: "endings",
    label: "Width of the boxes",
    choices: { weighed: "Weigh them", counted: "Count them" },
    chosen: counted ? "counted" : "weighed",
    choose: (endings) => context.change({ endings: endings === "counted" ? endings : undefined }),
  });
  return {
    ...map,
    diagram,
    details: html`<div class="heading">
      <span class="note">${step > 2 ? `… goes on for ${count(step - 2, "more move")}` : "✓ stays on, ✕ falls off"}</span>
      ${context.hasButtons ? widths : ""}
    </div>`,
  };
};
