// Controls that copy a result to the clipboard.
import { html, type TemplateResult } from "lit-html";

/** A button that copies `text()`, and says how that went until it loses the focus. */
export function copyButton(label: string, text: () => string, style = ""): TemplateResult {
  const say = (button: EventTarget | null, words: string): void => {
    (button as Element).lastElementChild?.replaceChildren(words);
  };
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      say(currentTarget, "Copied");
    } catch {
      say(currentTarget, "This page may not use the clipboard");
    }
  };
  return html`<button class="with-status ${style}" @click=${copy} @blur=${(event: Event) => say(event.currentTarget, "")}>${label}<span aria-live="polite"></span></button>`;
}

/** A number that is too long for its place, whole and with a way to copy it, behind a disclosure. */
export const inFull = (label: string, digits: string, open = false): TemplateResult =>
  html`<details ?open=${open}>
    <summary>${label}</summary>
    <div class="digits" tabindex="0" role="group" aria-label=${label}>${digits}</div>
    ${copyButton("Copy", () => digits)}
  </details>`;
