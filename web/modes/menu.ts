import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export interface Menu {
  name: string;
  /** What a screen reader calls it, unless it stands in a <label>. */
  label?: string;
  /** The words for each value. */
  choices: Record<string, string>;
  chosen: string | undefined;
  choose(value: string): void;
}

/** A value that is none of the choices shows as "other". */
export function menu({ name, label, choices, chosen = "", choose }: Menu): TemplateResult {
  const onChange = ({ target }: Event): void => choose((target as HTMLSelectElement).value);
  // An object lists its numeric keys first, but the empty value stands for the default and leads.
  const entries = Object.entries(choices).sort(([a], [b]) => +(b === "") - +(a === ""));
  return html`<select name="${name}" aria-label=${label ?? nothing} @change=${onChange}>
    ${entries.map(([value, words]) => html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`)}
    ${Object.hasOwn(choices, chosen) ? nothing : html`<option disabled .selected=${live(true)}>other</option>`}
  </select>`;
}
