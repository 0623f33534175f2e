// A recorded run on show: its controls, its boards and its variables.
import {
  mdiChevronDoubleLeft,
  mdiChevronDoubleRight,
  mdiChevronLeft,
  mdiChevronRight,
  mdiPause,
  mdiPlay,
} from "@mdi/js";
import { sum } from "d3-array";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "../../element/icon.ts";
import { Player } from "../../element/player.ts";
import { speedMenu } from "../../element/speed-menu.ts";
import type { Timeline } from "../../modes/mode.ts";
import { grouped } from "../../parse/numbers.ts";
import type { Watched } from "../../tester/watch/index.ts";
import type { Datum } from "../../tester/watch/state.ts";
import type { Moment } from "../../tester/watch/trace.ts";
import { MEANINGS } from "../../tester/watch/words.ts";
import { smallBoard } from "../boards.ts";
import type { Bench } from "../tool.ts";
import { cautionsOf, momentInWords, plainVariables, stackInWords } from "./narration.ts";
import { sheetCount, sheetsOf } from "./sheets.ts";

/** More boards than this would be too small to read. */
const MAX_SHEETS = 4;
/** Playback starts at the speed that takes this many steps in its usual time, so lines can be followed. */
const FOLLOWED_STEPS = 400;

/** Text in which backticks set off the program's own names. */
export const withCode = (text: string): unknown =>
  text.split("`").map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece));

/** Data with a meaning come first, and then those that change most. They are shown in the program's order. */
function firstChoice({ data, wrong }: Watched): Datum[] {
  const weight = ({ name, meaning, kind, changes }: Datum): number =>
    (name === wrong?.source.name ? 1e9 : 0) +
    (meaning ? 1e6 : 0) +
    (kind === "calls" ? 1e3 : changes.length);
  return data.toSorted((a, b) => weight(b) - weight(a));
}

export class Replay {
  readonly watched: Watched;
  readonly #bench: Bench;
  readonly #signal: AbortSignal;
  readonly #player: Player;
  readonly #boards: ReturnType<typeof smallBoard>[] = [];
  /** All the data, of which as many as fit are shown. */
  #wanted: Datum[];
  #at = 0;
  #showsWrong = false;

  /** The boards are kept drawn, and playback goes on, until `signal` aborts. */
  constructor(watched: Watched, bench: Bench, signal: AbortSignal) {
    this.watched = watched;
    this.#bench = bench;
    this.#signal = signal;
    this.#wanted = firstChoice(watched);
    this.#player = new Player({
      timeline: () => this.#timeline,
      visible: () => true,
      seek: (at) => {
        this.#at = at;
        // An exercise that its page has hidden does not play on.
        if (bench.element.getClientRects().length === 0) this.#player.pause();
        bench.refresh();
      },
      ended: () => this.#go(this.#at),
    });
    signal.addEventListener("abort", () => this.#player.pause());
    // The first picture is the first that has something on it.
    this.#at = this.#changes[0] ?? 0;
  }

  get moment(): Moment {
    return this.watched.trace.moments[this.#at] as Moment;
  }

  pause(): void {
    this.#player.pause();
  }

  get #timeline(): Timeline {
    const last = this.watched.trace.moments.length - 1;
    return { step: this.#at, last, unit: "Step", span: Math.min(last, FOLLOWED_STEPS) };
  }

  get #shown(): Datum[] {
    const sheetsUpTo = (at: number): number => sum(this.#wanted.slice(0, at + 1), sheetCount);
    const fitting = this.#wanted.filter((_, at) => sheetsUpTo(at) <= MAX_SHEETS);
    return this.watched.data.filter((datum) => fitting.includes(datum));
  }

  /** The moments at which a picture changes. A recursion's calls count only where nothing else does. */
  get #changes(): number[] {
    const stored = this.#shown.flatMap(({ versions }) => versions);
    const all = stored.length > 1 ? stored : this.#shown.flatMap(({ changes }) => changes);
    return all.map(({ moment }) => Math.min(moment, this.#timeline.last)).sort((a, b) => a - b);
  }

  #go(at: number, words = momentInWords(this.watched, at)): void {
    this.#player.pause();
    this.#at = at;
    this.#bench.announce(words.replaceAll("`", ""));
  }

  #controls(): TemplateResult {
    const [at, player, timeline, changes] = [this.#at, this.#player, this.#timeline, this.#changes];
    const { last } = timeline;
    const button = (id: string, label: string, path: string, act: (() => void) | undefined) =>
      html`<button id="watch-${id}" class="icon" aria-label=${label} title=${label} aria-disabled=${!act} @click=${() => act?.()}>${icon(path)}</button>`;
    const to = (target: number | undefined) =>
      target === undefined || target < 0 || target > last ? undefined : () => this.#go(target);
    const play = (): void => {
      if (at === last) this.#at = 0;
      player.play();
      this.#bench.refresh();
    };
    const scrub = ({ target }: Event): void => {
      player.pause();
      this.#at = (target as HTMLInputElement).valueAsNumber;
      this.#bench.refresh();
    };
    const position = `Step ${grouped(at + 1)} of ${grouped(last + 1)}`;
    return html`<div class="transport" role="group" aria-label="Playback">
      ${button("last-change", "Back to the last change", mdiChevronDoubleLeft, to(changes.findLast((one) => one < at)))}
      ${button("back", "Back one line", mdiChevronLeft, to(at - 1))}
      ${player.playing ? button("play", "Pause", mdiPause, to(at)) : button("play", "Play", mdiPlay, play)}
      ${button("forward", "Forward one line", mdiChevronRight, to(at + 1))}
      ${button("next-change", "Forward to the next change", mdiChevronDoubleRight, to(changes.find((one) => one > at)))}
      ${speedMenu(player, timeline, grouped)}
      <label><span id="watch-position">${position}</span>
        <input id="watch-step" type="range" max=${last} .value=${live(`${at}`)} aria-label="Step" aria-valuetext="${position}, line ${this.moment.line}" @input=${scrub}>
      </label>
    </div>`;
  }

  #figures(): TemplateResult {
    const shown = this.#shown;
    const sheets = shown.flatMap((datum) =>
      sheetsOf(datum, this.watched, this.#at, this.#showsWrong),
    );
    const figures = sheets.map(({ title, scene, order }, at) => {
      if (!this.#boards[at]) {
        const board = smallBoard(() => {});
        board.view.screen.connect(this.#signal);
        this.#boards[at] = board;
      }
      const { host, view } = this.#boards[at];
      view.show(scene);
      return html`<figure aria-label=${title}>
        <figcaption><code>${title}</code></figcaption>${host}${order ? html`<p class="order">${order}</p>` : nothing}
      </figure>`;
    });
    const show = (datum: Datum): void => {
      this.#wanted = [datum, ...this.#wanted.filter((other) => other !== datum)];
      this.#bench.refresh();
    };
    const { rows, cols, topic } = this.watched.ground;
    const others = this.watched.data.filter((datum) => !shown.includes(datum));
    const meanings = [...new Set(shown.flatMap(({ meaning }) => meaning ?? []))].map((meaning) => {
      const names = shown
        .filter((datum) => datum.meaning === meaning)
        .map(({ name }) => `\`${name}\``);
      return `The values in ${names.join(" and ")} are read as ${MEANINGS[meaning]}.`;
    });
    if (topic === "dialler")
      meanings.push("The squares are a phone's keys, from 1 at the top left to 0 at the bottom.");
    return html`<div class="sheets" data-count=${sheets.length} .style=${`--shape:${Math.min(2, Math.max(1, cols / rows))}`}>${figures}</div>
      <p class="note small readouts">${this.#boards.map(({ view }) => view.readout)}<span>${withCode(meanings.join(" "))}</span></p>
      ${others.length === 0 ? nothing : html`<p class="note small others">Also show ${others.map((datum) => html`<button class="link" @click=${() => show(datum)}><code>${datum.name}</code></button> `)}</p>`}`;
  }

  #wrongValue(): unknown {
    const { wrong, verdict } = this.watched;
    if (!wrong || !verdict)
      return this.watched.isUnexplained
        ? html`<p id="no-wrong-value" class="note small">No value is marked, because Watch cannot tell for sure which one is wrong.</p>`
        : nothing;
    const jump = (): void => {
      this.#showsWrong = true;
      this.#wanted = firstChoice(this.watched);
      this.#go(wrong.moment, verdict);
      // On a phone, the marked square would otherwise lie below the screen.
      const sheets = this.#bench.element.shadowRoot?.querySelector(".sheets");
      sheets?.scrollIntoView({ block: "nearest" });
    };
    return html`<p><button id="first-wrong" class="primary" @click=${jump}>First wrong value</button></p>
      ${this.#showsWrong ? html`<p id="wrong-value" class="mistake">${withCode(verdict)}</p>` : nothing}`;
  }

  template(): TemplateResult {
    const { moment, watched } = this;
    const variable = ([name, text]: [string, string]) =>
      html`<li><code>${name}</code> = ${text}</li>`;
    return html`${this.#wrongValue()}
      ${this.#controls()}
      <p id="watch-event" class="small">${withCode(momentInWords(watched, this.#at))}</p>
      ${watched.data.length > 0 ? this.#figures() : nothing}
      ${cautionsOf(watched).map((caution) => html`<p class="note small caution">${caution}</p>`)}
      <div class="inspector small">
        <ul id="watch-variables" aria-label="Variables">${plainVariables(moment).map(variable)}</ul>
        ${moment.call ? html`<p class="note">In <code>${stackInWords(moment)}</code></p>` : nothing}
      </div>`;
  }
}
