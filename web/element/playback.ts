import { mdiPause, mdiPlay, mdiSkipNext, mdiSkipPrevious } from "@mdi/js";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { brief, positionIn } from "../modes/format.ts";
import type { Controller } from "./controller.ts";
import { icon } from "./icon.ts";
import { speedMenu } from "./speed-menu.ts";

function iconButton(label: string, path: string, usable: boolean, act: () => void): TemplateResult {
  return html`<button class="icon" aria-label=${label} title=${label} aria-disabled=${!usable} @click=${() => usable && act()}>${icon(path)}</button>`;
}

/** Play, pause, step, scrub and speed. Without a timeline it holds its place, disabled. */
export function playback(controller: Controller): TemplateResult {
  const { presenter, player, change } = controller;
  const timeline = presenter.showing.presentation?.timeline ?? { step: 0, last: 0, unit: "Move" };
  const { last, unit, open } = timeline;
  // The thumb follows the hand, even while that step is still being worked out, unless the stages
  // on the way are being shown.
  const follows = presenter.working && presenter.showing.presentation?.progress === undefined;
  const step = follows ? Number(presenter.resolved.given.step ?? timeline.step) : timeline.step;
  const seek = (to: number): void => change({ step: `${Math.min(to, last)}` });
  const toggle = (): void =>
    player.playing
      ? controller.pause()
      : change({ step: `${step < last ? step : 0}` }, { play: true });
  const position = positionIn({ ...timeline, step });
  return html`${iconButton("Step back", mdiSkipPrevious, step > 0, () => seek(step - 1))}
    ${iconButton(player.playing ? "Pause" : "Play", player.playing ? mdiPause : mdiPlay, last > 0, toggle)}
    ${iconButton("Step forward", mdiSkipNext, step < last, () => seek(step + 1))}
    <div class="scrubber">
      <span>${position}</span>
      ${
        open
          ? html`<button class="link" @click=${() => seek(0)}>Start again</button>`
          : html`<input type="range" name="step" aria-label=${unit} aria-valuetext=${position} max=${last} ?disabled=${last === 0}
              .value=${live(`${step}`)} @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)}>`
      }
    </div>
    ${speedMenu(player, timeline, brief)}`;
}
