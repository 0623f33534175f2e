import { html, nothing, type TemplateResult } from "lit-html";

/**
 * The listener of a button whose place the next one takes. The second click of a double click
 * would land on that, and is ignored.
 */
export const single =
  (act: () => void) =>
  ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) act();
  };

/** A button that keeps its place, and the focus, while it cannot be used. */
export const button = (label: string, usable: boolean, act: () => void): TemplateResult =>
  html`<button aria-disabled=${!usable} @click=${() => usable && act()}>${label}</button>`;

/** A link that leads to another question, or only its text where the question is locked. */
export const link = (locked: boolean, text: string, act: () => void, label?: string): unknown =>
  locked
    ? text
    : html`<button class="link" aria-label=${label ?? nothing} @click=${single(act)}>${text}</button>`;
