// The rings of the wave that spreads from the knight.
import { html } from "lit-html";
import { count } from "../../parse/numbers.ts";
import { boardOf, live, startOf, upTo } from "./section.ts";
import { stepTable } from "./steps.ts";

export function startColours(section: HTMLElement): void {
  const board = boardOf(section, "wave");
  live(section, ["farthest", "rings"], board, async (ask) => {
    const start = startOf(board);
    const { values } = await ask("distanceMap", start);
    const rings = upTo(Number(board.moves)).map(
      (moves) => values.filter((value) => value === moves).length,
    );
    const steps = rings.map((ring) => ({ text: `${ring}`, share: ring / Math.max(...rings) }));
    return () => ({
      rings: stepTable(board, ["Move", "Squares first reached"], steps),
      farthest: html`From <b>${start.from}</b>, no square is more than <b>${count(Math.max(...values), "move")}</b> away.`,
    });
  });
}
