// The element's whole template.
import { html, nothing, type TemplateResult } from "lit-html";
import { clamp } from "../board/camera.ts";
import { SCALE_STOPS } from "../board/colours.ts";
import type { Palette } from "../board/palette.ts";
import type { BoardView } from "../board/view.ts";
import type { Setting } from "../engine/option-table.ts";
import type { Diagram } from "../modes/mode.ts";
import { timeLeftInWords } from "../runtime/time-left.ts";
import type { Controller } from "./controller.ts";
import { openDrawer, wayToError } from "./drawer-forms.ts";
import { field } from "./fields.ts";
import { dropListener } from "./files.ts";
import { playback } from "./playback.ts";
import { guessForm, verdict } from "./quiz-form.ts";
import { ruleInQuestion } from "./showing.ts";
import { groupMenu, modeTabs, viewButtons } from "./switches.ts";
import { toolbar } from "./toolbar.ts";

/** Whether a quiz still hides its answer. */
const hidesAnswer = ({ presenter: { quiz } }: Controller): boolean => !!quiz && !quiz.revealed;

function answerText(controller: Controller): unknown {
  const { showing, progress, answers, quiz } = controller.presenter;
  const { presentation, error, words } = showing;
  if (error)
    return html`<p id="error" part="error" role="alert">${words}</p>${wayToError(controller)}`;
  if (quiz?.solution && hidesAnswer(controller)) return guessForm(controller, quiz);
  const waiting = progress === undefined ? "" : "Working…";
  const headline = presentation?.headline ?? (answers.some("cancelled") ? "Cancelled" : waiting);
  return html`${quiz && verdict(quiz)}
    <p class="headline ${presentation ? "" : "idle"}" .style=${`--length:${headline.length}`}><span>${headline}</span></p>
    <p class="summary">${words}</p>`;
}

function answer(controller: Controller): TemplateResult {
  const { stale, resolved } = controller.presenter;
  const lines = hidesAnswer(controller) ? 1 : (resolved.view.lines ?? 1);
  return html`<div class="answer ${stale ? "stale" : ""}" part="answer" .style=${`--lines:${lines}`}>${answerText(controller)}</div>`;
}

const drawn = ({ width, height, description, drawing }: Diagram): TemplateResult =>
  html`<svg class="diagram" role="img" aria-label=${description} viewBox="0 0 ${width} ${height}">${drawing}</svg>`;

function details({ presenter }: Controller): TemplateResult {
  const { presentation } = presenter.showing;
  return html`<div class="details ${presenter.stale ? "stale" : ""}" part="details">${presentation?.diagram && drawn(presentation.diagram)}${presentation?.details}</div>`;
}

/** Progress with a way to cancel, or the way back from having cancelled. */
function work(controller: Controller): unknown {
  const { answers, progress } = controller.presenter;
  const busy = progress !== undefined && !controller.player.playing;
  if (!busy && !answers.some("cancelled")) return nothing;
  const left = busy && timeLeftInWords(answers.secondsLeft);
  return html`<div class="work">
    ${busy ? html`<span class="pace"><progress aria-label="Working" value=${Number.isNaN(progress) ? nothing : progress}></progress>${left || nothing}</span>` : "Cancelled"}
    <button @click=${() => (busy ? controller.cancel() : controller.retry())}>${busy ? "Cancel" : "Try again"}</button>
  </div>`;
}

/** Fixes the answer's height during a drag, so that a longer answer cannot move the board. */
function holdStill({ type, currentTarget }: PointerEvent): void {
  const above = (currentTarget as Element).closest(".panel")?.querySelector<HTMLElement>(".answer");
  if (!above) return;
  const held = type === "gotpointercapture";
  above.style.height = held ? `${above.offsetHeight}px` : "";
  above.style.overflow = held ? "hidden" : "";
}

/** What the picture shows, or what a click on it will do. */
function caption(controller: Controller, onPaper: boolean): string | undefined {
  const { resolved, showing } = controller.presenter;
  const { view, piece, locked, editable } = resolved;
  const { caption, prompt } = showing.presentation ?? {};
  const { tool } = controller.placing;
  if (onPaper || (locked && !hidesAnswer(controller))) return caption;
  if (tool === "holes") return "Click or drag to add and remove holes";
  if (!tool || tool === view.places[0]) return prompt || caption;
  // Without the toolbar, this is the only cue that the other piece has been picked up.
  return editable ? caption : `Choose a square for the ${tool.noun ?? piece}`;
}

function stage(controller: Controller, board: BoardView, onPaper: boolean): TemplateResult {
  const { presenter, loading } = controller;
  const { view, settings, editable } = presenter.resolved;
  const { scene, presentation } = presenter.showing;
  const [low, high] = presentation?.legend ?? [];
  return html`<div class="stage">
    ${editable ? toolbar(controller) : nothing}
    <div class="frame" part="board" @gotpointercapture=${holdStill} @lostpointercapture=${holdStill} .style=${`--aspect:${scene.origin ? 1 : clamp(scene.cols / scene.rows, 1, 2.2)}`}>
      ${board.element}${loading ? html`<div class="fallback"><slot></slot></div>` : nothing}${work(controller)}
    </div>
    ${presentation?.unit ? html`<p class="unit">${presentation.unit}</p>` : nothing}
    <div class="key" part="caption">
      <span class="caption">${board.readout}<span>${caption(controller, onPaper)}</span></span>
      <span class="hold">${scene.reading ? "Hold a square to read it" : nothing}</span>
      ${low ? html`<span class="legend">${low}<i role="img" aria-label="to" .style=${`background:linear-gradient(90deg,${SCALE_STOPS})`}></i>${high}</span>` : nothing}
    </div>
    ${
      view.bar && settings.controls !== "none" && !hidesAnswer(controller)
        ? html`<div class="bar ${view.bar} ${presentation && !presentation.timeline && !presentation.actions ? "unused" : ""}" part="playback">${view.bar === "playback" ? playback(controller) : presentation?.actions}</div>`
        : nothing
    }
  </div>`;
}

export interface Surroundings {
  /** Whether it is being printed, and so is white whatever the theme, and has no buttons. */
  onPaper?: boolean;
  /** The colour scheme that suits the author's text colour. It overrides the theme. */
  scheme?: string;
  /** The CSS variables for text on the accent and in it, which only the palette can work out. */
  inks?: string;
  /** The colour of the page's text, for a board that follows it. */
  pageInk?: string;
  /** Whether it must fit a height that it is given. */
  fitted?: boolean;
}

export const paletteLook = (palette?: Palette): Pick<Surroundings, "scheme" | "inks"> => ({
  scheme: palette?.scheme,
  inks: palette && `--_onAccent:${palette.onAccent};--_accentText:${palette.accentText};`,
});

export function layout(
  controller: Controller,
  board: BoardView,
  { onPaper = false, scheme, inks = "", pageInk, fitted }: Surroundings = {},
): TemplateResult {
  const { presenter, announcement } = controller;
  const { view, settings, piece, editable, quiz } = presenter.resolved;
  const colours = inks + (pageInk ? `--_page-ink:${pageInk};--_page:transparent` : "");
  const onDrag = dropListener(controller);
  // With few controls, the details show only if they are the view's whole point, or a quiz's working.
  const detailed = quiz ? !hidesAnswer(controller) : settings.controls === "full" || view.explains;
  const parts = {
    field: (name: Setting, mark?: string) => field(controller, name, mark),
    groupMenu: (lead: string) => groupMenu(controller, lead),
    piece,
    settings,
    editable,
  };
  // The strut has the page's own text colour, and its transition tells when that changes.
  return html`<div class="strut" @transitionend=${() => controller.invalidate()}></div>
  <div class="root ${onPaper ? "light paper" : (scheme ?? settings.theme)} ${fitted ? "fitted" : ""}" lang="en" .style=${onPaper ? "" : colours}>
    <div class="panel ${editable ? "editable" : ""} ${detailed ? "detailed" : ""}" @dragover=${onDrag} @dragleave=${onDrag} @drop=${onDrag}>
      ${editable ? [modeTabs(controller), viewButtons(controller)] : nothing}
      <p class="question" part="question">${ruleInQuestion(presenter.resolved)}${view.sentence(parts)}</p>
      ${answer(controller)}
      ${stage(controller, board, onPaper)}
      ${detailed ? html`<div class="aside" .style=${`--room:${view.room ?? 0}em`}>${openDrawer(controller)}${details(controller)}</div>` : nothing}
    </div>
    <p class="unseen" role="status">${announcement}</p>
  </div>`;
}
