import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Internals } from "../element/knight-board.ts";
import type { Settings } from "../engine/option-table.ts";
import { openBoardDialog } from "./dialog.ts";
import { downloadScript } from "./downloads.ts";
import { figureButtons } from "./figures.ts";
import { addressNotes, offer } from "./offer.ts";
import { snippets } from "./snippets.ts";

/** The author's choices for an embedded board. The theme is the figure's too. */
interface Embedding {
  controls: string;
  access: string;
  theme: string;
}

const CONTROLS = { full: "all the inputs", playback: "playback only", none: "no inputs" };
const ACCESS = {
  open: "may change the question",
  locked: "may not change it",
  quiz: "must guess the answer",
};

const THEMES = { auto: "to suit the page", light: "light", dark: "dark" };

function embedded(settings: Settings, { controls, access, theme }: Embedding): Settings {
  const on = (name: string): string | undefined => (access === name ? "true" : undefined);
  return {
    ...settings,
    // The answer to a quiz shows whole.
    ...(access === "quiz" && { step: undefined }),
    controls: controls === "full" ? undefined : controls,
    theme: theme === "auto" ? undefined : theme,
    locked: on("locked"),
    quiz: on("quiz"),
  };
}

function sharing(
  { controller }: Internals,
  embedding: Embedding,
  figures: TemplateResult,
  redraw: () => void,
): TemplateResult {
  const settings = controller.attributes.read();
  const texts = snippets(settings, location.href);
  const { element, iframe } = snippets(embedded(settings, embedding), location.href);
  const { view } = controller.presenter.resolved;
  const canAsk = !!view.solution;
  const choice = (name: keyof Embedding, label: string, texts: Record<string, string>): unknown => {
    const choose = ({ target }: Event): void => {
      embedding[name] = (target as HTMLSelectElement).value;
      redraw();
    };
    return html`<label>${label} <select id="share-${name}" @change=${choose}>${Object.entries(
      texts,
    ).map(
      ([value, text]) =>
        html`<option value=${value} ?disabled=${value === "quiz" && !canAsk} .selected=${live(value === embedding[name])}>${text}</option>`,
    )}</select></label>`;
  };
  return html`${addressNotes(texts)}
      ${offer("share-link", "Link", texts.link, 2)}
      ${view.withFiles && settings.grid ? html`<p class="note">The link and the snippets hold all the text that is being checked, with the names of its files.</p>` : ""}
      <p>${choice("theme", "Colours of the picture and the embedded board:", THEMES)}</p>
      ${figures}
      <details id="share-embed"><summary>Embed it in your own page</summary>
      <p class="buttons">${choice("controls", "It shows", CONTROLS)}${choice("access", "Its reader", ACCESS)}</p>
      ${offer("share-element", "Element, for your own page", element, 3)}
      <p class="note"><button class="link" @click=${() => downloadScript("knightwalk.js")}>Download knightwalk.js</button> and put it in the same folder as your page.</p>
      ${offer("share-iframe", "Iframe, for sites that strip scripts", iframe, 4)}
      </details>`;
}

export function shareBoard(board: Internals): void {
  const { settings, quiz, locked } = board.controller.presenter.resolved;
  const embedding = {
    controls: settings.controls as string,
    access: quiz ? "quiz" : locked ? "locked" : "open",
    theme: Object.hasOwn(THEMES, settings.theme as string) ? (settings.theme as string) : "auto",
  };
  const figures = figureButtons(board, () => embedding.theme);
  openBoardDialog(board, "Share this board", (redraw, closed) =>
    sharing(board, embedding, figures(redraw, closed), redraw),
  );
}
