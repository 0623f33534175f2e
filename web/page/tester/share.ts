// What the Share panel offers for an exercise.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { FILENAMES, type PageLanguage } from "../../exercise/languages.ts";
import { SIDE_FILES } from "../../exercise/side-file.ts";
import { LANGUAGE_NAMES } from "../../tester/languages/names.ts";
import { openDialog } from "../dialog.ts";
import { downloadScript } from "../downloads.ts";
import { addressNotes, offer } from "../offer.ts";
import { exerciseSnippets } from "../snippets.ts";

export function shareExercise(problem: string): void {
  let language = "";
  openDialog("Share this exercise", (redraw) => {
    const texts = exerciseSnippets(problem, language || undefined, location.href);
    const choose = ({ target }: Event): void => {
      language = (target as HTMLSelectElement).value;
      redraw();
    };
    const option = (value: string, text: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === language)}>${text}</option>`;
    const languages = Object.keys(FILENAMES) as PageLanguage[];
    return html`${addressNotes(texts)}
      ${offer("share-link", "Link, which holds none of your code", texts.link, 2)}
      <details id="share-embed"><summary>Embed it in your own page</summary>
      <p><label>Its language is <select id="share-language" @change=${choose}>
        ${option("", "the reader’s choice")}${languages.map((name) => option(name, LANGUAGE_NAMES[name]))}
      </select></label></p>
      ${offer("share-element", "Element, for your own page", texts.element, 3)}
      <p class="note"><button class="link" @click=${() => downloadScript("knightwalk-exercise.js")}>Download knightwalk-exercise.js</button> and put it in the same folder as your page. Python also needs ${SIDE_FILES.python.name} there, and C and C++ need ${SIDE_FILES.clang.name}. Both are at the foot of this page.</p>
      ${offer("share-iframe", "Iframe, for sites that strip scripts", texts.iframe, 4)}
      ${texts.relative ? html`<p class="note">Opened from disk, the iframe runs only JavaScript. The other languages need a web server.</p>` : nothing}
      </details>`;
  });
}
