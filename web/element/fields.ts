// The inputs of the question.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isOn, isSwitch, OPTIONS, type Setting } from "../engine/option-table.ts";
import { menu } from "../modes/menu.ts";
import type { Controller } from "./controller.ts";
import { fileChooser } from "./files.ts";

export const typed = (event: Event): string => (event.target as HTMLInputElement).value;

const hasLines = (setting: Setting): boolean => OPTIONS[setting].separator === "\n";

/** The input of a setting that has a few values. */
function choice({ presenter, change }: Controller, setting: Setting): TemplateResult {
  const { label, unset, choices } = OPTIONS[setting];
  const chosen = presenter.resolved.settings[setting]?.trim().toLowerCase() ?? "";
  const choose = (value: string): void => change({ [setting]: value || undefined });
  return menu({ name: setting, label, choices: { "": unset ?? "", ...choices }, chosen, choose });
}

/** `shown` stands in for a setting that has no text of its own. */
export function input(
  controller: Controller,
  setting: Setting,
  { placeholder = OPTIONS[setting].unset ?? "", lines = 8, shown = "" } = {},
): TemplateResult {
  const { presenter } = controller;
  const write = (value?: string): void =>
    controller.change({ [setting]: value }, { gesture: setting });
  const onDone = (): void => controller.endGesture();
  const { label, clearable, least = 0 } = OPTIONS[setting];
  const text = presenter.resolved.settings[setting] ?? shown;
  const wrong = presenter.showing.error?.option === setting;
  const onInput = (event: Event): void =>
    write(clearable ? typed(event) || undefined : typed(event));
  if (hasLines(setting)) {
    return html`<textarea name=${setting} rows=${lines} placeholder=${placeholder || nothing} wrap="off" spellcheck="false" aria-label=${label}
      aria-invalid=${wrong} aria-describedby=${wrong ? "error" : nothing} .value=${live(text)} @input=${onInput} @change=${onDone} @blur=${onDone}></textarea>`;
  }
  const nudge = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !/^\d{1,15}$/.test(text)) return;
    event.preventDefault();
    if (Number(text) + by >= least) write(`${Number(text) + by}`);
  };
  return html`<input name=${setting} aria-label=${label} placeholder=${placeholder || nothing}
    autocomplete="off" autocapitalize="off" spellcheck="false" .style=${`--length:${(text || placeholder).length}`}
    aria-invalid=${wrong} aria-describedby=${wrong ? "error" : nothing}
    .value=${live(text)} @input=${onInput} @change=${onDone} @blur=${onDone} @keydown=${nudge}>`;
}

/** A setting's place in the question's sentence, with the punctuation that follows it. */
export function field(controller: Controller, setting: Setting, mark = ""): unknown {
  const { settings, editable } = controller.presenter.resolved;
  if (!isSwitch(setting)) {
    if (editable && OPTIONS[setting].choices) return choice(controller, setting);
    if (hasLines(setting))
      return editable ? [input(controller, setting), fileChooser(controller)] : "";
    return editable
      ? html`<span class="unbroken">${input(controller, setting)}${mark}</span>`
      : html`<b>${settings[setting] ?? OPTIONS[setting].unset}</b>${mark}`;
  }
  const { label, claim } = OPTIONS[setting];
  const on = isOn(setting, settings[setting]);
  if (!editable) return on ? claim : "";
  return html`<label class="switch"><input type="checkbox" name=${setting} .checked=${live(on)}
    @change=${() => controller.change({ [setting]: on ? undefined : "true" })}> ${label}</label>`;
}
