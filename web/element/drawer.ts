// Which drawer is open. A drawer holds inputs that few readers need, and opens beside the board.
import type { Setting } from "../engine/option-table.ts";

/** Each drawer's title, and the settings that are typed there. */
export const DRAWERS = {
  paste: { title: "Paste a board or an order", inputs: ["board", "order"] },
  options: { title: "Piece, holes and coordinates", inputs: ["leap", "holes"] },
} satisfies Record<string, { title: string; inputs: Setting[] }>;

export type DrawerName = keyof typeof DRAWERS;

export const drawerWith = (option: string | undefined): DrawerName | undefined =>
  (Object.keys(DRAWERS) as DrawerName[]).find((name) =>
    DRAWERS[name].inputs.some((input) => input === option),
  );

export class Drawer {
  open?: DrawerName;
  /** The option that the last error named. */
  #faulty?: string;

  /** A new error opens the drawer in which it can be mended. The reader may close that again. */
  noteError(option: string | undefined): void {
    if (option !== this.#faulty) this.open = drawerWith(option) ?? this.open;
    this.#faulty = option;
  }
}
