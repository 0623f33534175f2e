// From the recursion to the table, and the numbers in the list of bugs.
import { decimal } from "../../modes/format.ts";
import { startCost } from "./cost.ts";
import { showPrograms } from "./programs.ts";
import { boardOf, live, part, startOf, upTo } from "./section.ts";
import { stepTable } from "./steps.ts";

/** The knight's own cell in each layer that the playback has filled. */
function startLayers(section: HTMLElement): void {
  const board = boardOf(section, "layers");
  live(section, ["layers"], board, async (ask) => {
    const start = startOf(board);
    const chances = await Promise.all(
      upTo(Number(board.moves)).map((moves) => ask("probability", { ...start, moves })),
    );
    const steps = chances.map((chance) => ({ text: decimal(chance), share: chance.value }));
    return () => ({ layers: stepTable(board, ["Layer", `The cell for (${start.from})`], steps) });
  });
}

export function startTable(section: HTMLElement): void {
  startCost(section, boardOf(section, "recurrence"));
  startLayers(section);
  showPrograms(part(section, ".programs"));
  live(section, ["corner", "inner", "tiny"], undefined, async (ask) => {
    const corner = await ask("probability", { size: 8, from: [0, 0], moves: 1 });
    const inner = await ask("probability", { size: 8, from: [1, 1], moves: 1 });
    const tiny = await ask("probability", { size: 3, from: [0, 0], moves: 600 });
    return () => ({ corner: corner.text, inner: inner.text, tiny: decimal(tiny) });
  });
}
