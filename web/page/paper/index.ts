// The dialog that prints the board, or a worksheet made from it.
import { html, render } from "lit-html";
import { KnightError } from "../../common/error.ts";
import type { Internals } from "../../element/knight-board.ts";
import { prose } from "../../element/showing.ts";
import { readWhole } from "../../parse/numbers.ts";
import { enqueue } from "../../runtime/shared.ts";
import { openBoardDialog } from "../dialog.ts";
import { SHEETS, type SheetKind } from "./sheets.ts";
import { sourceOf, worksheet } from "./worksheet.ts";

/** The generator that picks a sheet's squares has 32 bits. */
const MAX_SEED = 1_000_000_000n;

/** While the body has this class, paper.css leaves only the worksheet on the paper. */
function printWorksheet(): void {
  const { classList } = document.body;
  classList.add("printing-worksheet");
  addEventListener("afterprint", () => classList.remove("printing-worksheet"), { once: true });
  print();
}

export function openPrint(board: Internals): void {
  const { presenter, attributes } = board.controller;
  const choices = { kind: presenter.resolved.settings.mode as SheetKind, seed: "1" };
  let status = "";
  const choose = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    Object.assign(choices, { [name]: value });
  };
  openBoardDialog(board, "Print", (redraw) => {
    const printSheet = async (): Promise<void> => {
      const { scene, resolved } = presenter.showing;
      try {
        const seed = Number(readWhole(choices.seed, "The sheet’s number", 0n, MAX_SEED));
        // A view with a board of its own has holes of its own too.
        const own = resolved.view.ownSettings?.map((name) => [
          name,
          board.controller.memory.saved.parked[name],
        ]);
        const source = sourceOf(
          { ...attributes.read(), ...Object.fromEntries(own ?? []) },
          choices.kind,
          seed,
          enqueue,
        );
        render(
          await worksheet(choices.kind, source),
          document.getElementById("worksheet") as HTMLElement,
        );
        status = "";
        printWorksheet();
      } catch (error) {
        if (!(error instanceof KnightError)) throw error;
        status = `${prose(error, scene, resolved)}.`;
      }
      redraw();
    };
    return html`<button @click=${() => print()}>Print this board</button>
      <h3>For a class</h3>
      <p class="note">Exercises on this board, with their answers on a second page. Each number gives another sheet.</p>
      <div class="buttons sheet">
        <select name="kind" aria-label="Exercise" @change=${choose}>${Object.entries(SHEETS).map(
          ([kind, { title }]) =>
            html`<option value=${kind} .selected=${kind === choices.kind}>${title}</option>`,
        )}</select>
        <label>Sheet number <input name="seed" size="5" inputmode="numeric" .value=${choices.seed} @input=${choose}></label>
        <button @click=${printSheet}>Worksheet</button>
      </div>
      <p class="note status" role="status">${status}</p>`;
  });
}
