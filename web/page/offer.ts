// The texts that the page offers to be copied, and what their readers should know of them.
import { html, nothing, type TemplateResult } from "lit-html";
import { copyButton } from "../modes/copying.ts";
import { MAX_LINK_LENGTH } from "./link.ts";
import type { Snippets } from "./snippets.ts";

export function offer(id: string, label: string, text: string, rows: number): TemplateResult {
  return html`<div class="offer">
    <label for=${id}>${label}</label>${copyButton("Copy", () => text)}
    <textarea id=${id} readonly rows=${rows} .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
  </div>`;
}

/** Why a link may not work for others, or the iframe that is offered with it. */
export function addressNotes(
  { link, relative }: Pick<Snippets, "link" | "relative">,
  withFrame = true,
): TemplateResult {
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return html`${relative ? html`<p class="note">This page was opened from disk, so the link works on this computer only.${withFrame ? " For the iframe, put this file beside your own page." : " Hand out the file instead."}</p>` : nothing}
    ${local ? html`<p class="note">${withFrame ? "The link and the iframe name" : "The link names"} this computer’s own address, which readers cannot reach. Put this page on your site, and share from there.</p>` : nothing}
    ${link.length > MAX_LINK_LENGTH ? html`<p class="note">This link is so long that most programs will cut it short.${withFrame ? " The element has no such limit." : nothing}</p>` : nothing}`;
}
