// What counting the tree's endings gives, against weighing them.
import { html } from "lit-html";
import { decimal } from "../../modes/format.ts";
import { count } from "../../parse/numbers.ts";
import { boardOf, live, startOf } from "./section.ts";

export function startTree(section: HTMLElement): void {
  const board = boardOf(section, "tree");
  live(section, ["verdict"], board, async (ask) => {
    const start = startOf(board);
    const walk = { ...start, moves: 2 };
    const first = await ask("allMoves", start);
    const { walks, total } = await ask("exactProbability", walk);
    const chance = await ask("probability", walk);
    const early = first.filter(({ legal }) => !legal).length;
    const late = (first.length - early) * first.length;
    const endings = early + late;

    let verdict = html`Here ${count(early, "ending")} ${early === 1 ? "comes" : "come"} after one move, and ${late} after two. Counting treats all ${endings} alike and gets <b>${walks}/${endings}</b>, which is too high. Weighing gets <b>${walks}/${total} = ${decimal(chance)}</b>.`;
    if (late === 0) {
      verdict = html`From here every first move falls off, so there is no second move. No ending is on the board, and counting and weighing both give <b>${walks}</b>.`;
    } else if (early === 0) {
      verdict = html`From here no first move falls off, so all ${endings} endings weigh the same. Counting happens to be right: <b>${walks}/${total} = ${decimal(chance)}</b>. That is how this bug passes some tests.`;
    }
    return () => ({ verdict });
  });
}
