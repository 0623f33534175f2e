import { html, render } from "lit-html";
import type { Internals } from "../element/knight-board.ts";

/** What a dialog holds below its title. It is drawn again whenever `redraw` is called. */
type Content = (redraw: () => void, closed: AbortSignal) => unknown;

const pageDialog = () => document.getElementById("share") as HTMLDialogElement | null;

export const closeDialog = (): void => pageDialog()?.close();

/** Opens the page's dialog. It is also drawn again at each "render" event of `renders`. */
export function openDialog(title: string, content: Content, renders?: EventTarget): void {
  const dialog = pageDialog() as HTMLDialogElement;
  const closing = new AbortController();
  const redraw = (): void => {
    if (closing.signal.aborted) return;
    render(
      html`<div class="heading">
          <h2 id="share-title">${title}</h2>
          <button @click=${() => dialog.close()}>Close</button>
        </div>
        ${content(redraw, closing.signal)}`,
      dialog,
    );
  };
  dialog.addEventListener("close", () => closing.abort(), closing);
  renders?.addEventListener("render", redraw, closing);
  redraw();
  dialog.showModal();
}

/**
 * Opens a dialog that follows the board. It brings a playback to rest, so that what is shared, saved
 * or printed is what it says.
 */
export function openBoardDialog(board: Internals, title: string, content: Content): void {
  board.controller.settle();
  openDialog(title, content, board.renders);
}
