import { html, type TemplateResult } from "lit-html";

/** One of the Material Design Icons, in the colour of the text. Its button must have a label. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}/></svg>`;
