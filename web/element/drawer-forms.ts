// What the drawers hold.
import { mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit-html";
import { type Notation, squaresOf } from "../common/notation.ts";
import { OPTIONS, type Setting } from "../engine/option-table.ts";
import { copyButton } from "../modes/copying.ts";
import { menu } from "../modes/menu.ts";
import { printPicture } from "../parse/picture.ts";
import { hasGrid, PIECES } from "../parse/readers.ts";
import { renamed } from "./changes.ts";
import type { Controller } from "./controller.ts";
import { DRAWERS, type DrawerName, drawerWith } from "./drawer.ts";
import { input } from "./fields.ts";
import { icon } from "./icon.ts";
import type { Resolved } from "./settings.ts";
import { placedPieces } from "./showing.ts";

/** A larger picture is only written out to be copied. */
const MAX_SHOWN_SQUARES = 2500;
/** The lines of a text box: enough for a chessboard, or for a move on each line. */
const LINES = 8;

const NOTATIONS = { chess: "Chess: d4", rowcol: "Row, column: 4,3" };
const NUMBERS = { decimal: "Decimals", fraction: "Fractions", count: "Counts" };

function pictureOf(resolved: Resolved): string {
  const { board } = resolved;
  if (!board || !hasGrid(board)) return "";
  const squareOf = (id: string) => placedPieces(resolved).find((piece) => piece.id === id)?.square;
  return printPicture(
    board,
    squaresOf(board.holes),
    squareOf("from"),
    squareOf(resolved.mode.target ?? "to"),
  );
}

function pasteForm(controller: Controller): TemplateResult {
  const { resolved } = controller.presenter;
  const { rows = 0, cols = 0 } = resolved.board ?? {};
  const shown = rows * cols <= MAX_SHOWN_SQUARES ? pictureOf(resolved) : "";
  const offsets = "dr = [2, 1, -1, …]\ndc = [1, 2, 2, …]";
  return html`<div class="boxes">
    <div>
      ${input(controller, "board", { shown, lines: LINES, placeholder: "Rows of . and #" })}
      <p class="note">The board: # is a hole, K the start and T the ${resolved.mode.target ?? "target"}.
        ${hasGrid({ rows, cols }) && resolved.error?.option !== "board" ? copyButton("Copy it", () => pictureOf(resolved), "link") : nothing}</p>
    </div>
    <div>
      ${input(controller, "order", { lines: LINES, placeholder: offsets })}
      <p class="note">The moves’ order: paste your program’s offsets.</p>
    </div>
  </div>`;
}

function optionsForm(controller: Controller): TemplateResult {
  const { presenter, change } = controller;
  const { given, settings, piece, view } = presenter.resolved;
  const pieces = Object.fromEntries(Object.keys(PIECES).map((name) => [name, name]));
  const choosePiece = (name: string): void => change({ leap: `${PIECES[name]}` });
  // These are squares of the view's own board, which another size would misread.
  const ownSquares = Object.fromEntries(view.ownSettings?.map((name) => [name, undefined]) ?? []);
  const chooseNotation = (notation: string): void =>
    change(renamed({ ...given, ...ownSquares }, notation as Notation));
  const row = (title: string, ...controls: unknown[]): TemplateResult =>
    html`<div class="row"><span>${title}</span>${controls}</div>`;
  const look = (name: Setting, choices: Record<string, string>, choose: (value: string) => void) =>
    menu({ name, label: OPTIONS[name].label, choices, chosen: settings[name], choose });
  return html`${row(
    "Piece",
    menu({ name: "piece", label: "Piece", choices: pieces, chosen: piece, choose: choosePiece }),
    input(controller, "leap", { placeholder: "1,2" }),
  )}
  ${row(
    "Holes",
    input(controller, "holes", {
      placeholder: settings.notation === "chess" ? "b2 c3" : "6,1 5,2",
    }),
    html`<button aria-label="Clear holes" aria-disabled=${!given.holes} @click=${() => change({ holes: undefined })}>Clear</button>`,
  )}
  ${row("Squares", look("notation", NOTATIONS, chooseNotation))}
  ${
    view.uses.includes("numbers")
      ? row(
          "Numbers",
          look("numbers", NUMBERS, (numbers) => change({ numbers })),
        )
      : nothing
  }`;
}

const FORMS = { paste: pasteForm, options: optionsForm };

/** A view that reads its board from its own text has no use for a pasted one. */
export const drawersFor = ({ view, editable }: Resolved): DrawerName[] =>
  !editable ? [] : view.ownsBoard ? ["options"] : ["paste", "options"];

/** Opens or closes a drawer, and takes the focus to its faulty or first input, or back to its handle. */
export function toggleDrawer(controller: Controller, name: DrawerName, { target }: Event): void {
  const root = (target as Node).getRootNode() as ShadowRoot;
  const opens = controller.drawer.open !== name;
  controller.drawer.open = opens ? name : undefined;
  controller.render();
  const selector = opens ? "#drawer [aria-invalid=true]" : `.tool[name=${name}]`;
  const next =
    root.querySelector<HTMLElement>(selector) ?? root.querySelector<HTMLElement>("#drawer [name]");
  // Left to itself, the browser would scroll further than it must, and lose the board.
  next?.focus({ preventScroll: true });
  (next?.closest("#drawer") ?? next)?.scrollIntoView({ block: "nearest" });
  // What is pasted then replaces the present board.
  if (next instanceof HTMLTextAreaElement) next.select();
}

/** For an error in a drawer's input, a way back to that drawer once the reader has closed it. */
export function wayToError(controller: Controller): unknown {
  const { resolved, showing } = controller.presenter;
  const name = drawerWith(showing.error?.option);
  if (!name || name === controller.drawer.open || !drawersFor(resolved).includes(name))
    return nothing;
  return html`<button class="link" @click=${(event: Event) => toggleDrawer(controller, name, event)}>Change it</button>`;
}

/** The drawer that is open, if any. It repeats an error in its inputs, since the answer may be out of sight. */
export function openDrawer(controller: Controller): unknown {
  const { drawer, presenter } = controller;
  const name = drawersFor(presenter.resolved).find((name) => name === drawer.open);
  if (!name) return nothing;
  const { title, inputs } = DRAWERS[name];
  const { error, words } = presenter.showing;
  const close = (event: Event): void => toggleDrawer(controller, name, event);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close(event);
  };
  return html`<div class="drawer" id="drawer" role="group" aria-label=${title} @keydown=${onKey}>
    <div class="heading">
      <b>${title}</b>
      <button class="tool" aria-label="Close" title="Close" @click=${close}>${icon(mdiClose)}</button>
    </div>
    ${FORMS[name](controller)}
    ${inputs.some((input) => input === error?.option) ? html`<p class="complaint" aria-hidden="true">${words}</p>` : nothing}
  </div>`;
}
