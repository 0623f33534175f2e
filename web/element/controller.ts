// The logic of a <knight-board>, without its DOM. It reads the settings, works out what to show, and
// sends the element's events.
import { optionsOf } from "../engine/board.ts";
import { OPTIONS, type Setting } from "../engine/option-table.ts";
import type { Change } from "../modes/mode.ts";
import type { Enqueue } from "../runtime/queue.ts";
import type { KnightBoardEventMap, KnightResult, KnightResultDetail } from "./api.ts";
import { Attributes, type Store } from "./attributes.ts";
import { consequences, type Saved } from "./changes.ts";
import { Drawer } from "./drawer.ts";
import { Placing } from "./placing.ts";
import { Player } from "./player.ts";
import { Presenter } from "./presenter.ts";
import { resolve } from "./settings.ts";

export interface Host {
  store: Store;
  enqueue: Enqueue;
  /** Whether any of the board is in the viewport. */
  visible(): boolean;
  motionAllowed(): boolean;
  emit<Type extends keyof KnightBoardEventMap>(
    type: Type,
    detail: KnightBoardEventMap[Type]["detail"],
  ): void;
  render(): void;
}

/** What the reader has done that the attributes do not hold. It is plain data. */
export interface Memory {
  saved: Saved;
  states: Presenter["states"];
}

const interrupts = (setting: Setting): boolean => OPTIONS[setting].role !== "look";

export class Controller {
  readonly attributes: Attributes;
  readonly presenter: Presenter;
  readonly placing: Placing;
  readonly player: Player;
  readonly drawer = new Drawer();
  /** True until the engine first answers or reports progress. */
  loading = true;
  /** What a screen reader should say now. */
  announcement = "";
  /** Whether the reader's last change was new, continued a gesture, or moved the playback or the zoom. */
  lastChange: "new" | "gesture" | "passing" = "new";
  /** Whether attributes that the host sets count as the reader's, as when they come from a link. */
  readerOwnsAttributes = false;

  readonly #host: Host;
  #saved: Saved = { parked: {}, works: [], defaults: [] };
  #gesture: unknown;
  #running = false;
  #scheduled = false;
  /** What the last event was about. */
  #reported: unknown;
  #reportedStep?: string;
  #firstWords?: string;

  constructor(host: Host) {
    this.#host = host;
    const invalidate = (): void => this.invalidate();
    this.attributes = new Attributes(host.store);
    const presenter = new Presenter({
      enqueue: host.enqueue,
      change: this.change,
      resume: () => {
        const work = this.#saved.works.findLast(({ name }) => name === "path");
        return work && { ...work.basis, [work.name]: work.value };
      },
      wasSetByAuthor: (setting) =>
        !this.readerOwnsAttributes && !this.attributes.wasSetByReader(setting),
      invalidate,
      repaint: () => {
        this.loading = false;
        host.render();
      },
    });
    this.presenter = presenter;
    this.placing = new Placing(presenter, this.change, invalidate);
    this.player = new Player({
      timeline: () => (presenter.working ? undefined : presenter.showing.presentation?.timeline),
      visible: host.visible,
      seek: (step) => this.attributes.write({ step: `${step}` }),
      ended: () => this.pause(),
    });
  }

  /** The answer to the question that the attributes ask at this moment. */
  get result(): KnightResult | null {
    const { resolved, presentation } = this.presenter.showing;
    const { question } = resolve(this.attributes.read(), this.presenter.resolved);
    const answer = question === resolved.question ? presentation?.answer : undefined;
    return (answer?.result as KnightResult) ?? null;
  }

  get memory(): Memory {
    return { saved: this.#saved, states: this.presenter.states };
  }

  set memory({ saved, states }: Memory) {
    this.#saved = saved;
    this.presenter.states = states;
    this.endGesture();
    this.invalidate();
  }

  start(): void {
    this.#running = true;
    this.invalidate();
  }

  stop(): void {
    this.#running = false;
    this.player.pause();
    this.presenter.answers.forget("working");
    this.presenter.stopWaiting();
  }

  /** Must be called whenever an attribute is set, whoever sets it. */
  attributeSet(setting: Setting, different: boolean): void {
    const byHost = this.attributes.noteSet(setting, different, this.presenter.resolved);
    if (byHost && interrupts(setting)) this.player.pause();
    if (different) this.invalidate();
  }

  /** Makes a reader's change. With reduced motion, only the Play button starts the playback. */
  readonly change: Change = (wanted, { play, gesture } = {}) => {
    const starts = play && ("step" in wanted || this.#host.motionAllowed());
    const before = resolve(this.attributes.read(), this.presenter.resolved);
    const { changes, saved } = consequences(
      starts ? { step: "0", ...wanted } : wanted,
      before,
      this.#saved,
    );
    this.#saved = saved;
    const changed = this.attributes.write(changes);
    if (changed.includes("view") || changed.includes("mode")) {
      this.player.chosenSpeed = undefined;
      this.placing.choose(undefined);
    }
    if (starts) this.player.play();
    else if (changed.some(interrupts)) this.player.pause();
    this.invalidate();
    if (changed.length === 0) return;
    const continues = gesture !== undefined && gesture === this.#gesture;
    const passing = changed.every(
      (name) => name === "zoom" || (name === "step" && before.view.bar === "playback"),
    );
    this.lastChange = passing ? "passing" : continues ? "gesture" : "new";
    if (!passing) this.#gesture = gesture;
    this.#host.emit("knight-change", { changed });
  };

  guess(text: string): void {
    const { quiz } = this.presenter;
    quiz?.type(text);
    const mark = quiz?.submit();
    if (mark) this.#host.emit("knight-guess", { guess: text.trim(), correct: mark.correct });
  }

  /** Makes the next change a new one, whatever its gesture. */
  endGesture(): void {
    this.#gesture = undefined;
  }

  pause(): void {
    if (!this.player.playing) return;
    this.player.pause();
    this.invalidate();
    this.lastChange = "passing";
    this.#host.emit("knight-change", { changed: ["step"] });
  }

  /** Ends a playback on a picture that its words describe: the whole answer, or a search's present step. */
  settle(): void {
    if (!this.player.playing) return;
    this.pause();
    if (!this.presenter.showing.presentation?.timeline?.opensAtStart) {
      this.change({ step: undefined });
    }
  }

  /** Stops the work in hand. If that was a step of the playback, the step that is showing stays. */
  cancel(): void {
    const { changeToShownStep, answers } = this.presenter;
    this.pause();
    answers.cancel();
    if (changeToShownStep) this.change(changeToShownStep);
    this.invalidate();
  }

  retry(): void {
    this.pause();
    this.presenter.answers.forget("cancelled", "refused");
    this.invalidate();
  }

  /** Shows at once a change that needs no new answer. */
  render(): void {
    this.#host.render();
  }

  /** Schedules one update, so that several changes in a row ask only one question. */
  invalidate(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      if (this.#running) this.#update();
    });
  }

  #update(): void {
    const { presenter } = this;
    const before = presenter.showing;
    presenter.update(this.attributes.read(), this.attributes.mistakenName());
    const { presentation, error } = presenter.showing;
    this.drawer.noteError(error?.option);
    if (presentation || error || presenter.answers.some("cancelled")) this.loading = false;
    if (!presenter.working && !presentation?.timeline) this.player.pause();
    if (!presenter.working && !this.player.playing) this.#announce();
    this.#host.render();
    if (presenter.showing === before) return;
    this.#reportStep();
    this.#report();
  }

  #reportStep(): void {
    const timeline = this.presenter.showing.presentation?.timeline;
    const detail = timeline && { step: timeline.step, last: timeline.open ? null : timeline.last };
    const news = JSON.stringify(detail);
    if (news === this.#reportedStep) return;
    this.#reportedStep = news;
    if (detail) this.#host.emit("knight-step", detail);
  }

  #announce(): void {
    const { showing, quiz } = this.presenter;
    const headline = showing.presentation?.headline;
    const answer = headline ? `${headline.replace(/[^!?]$/, "$&.")} ${showing.words}` : "";
    // The first answer is not announced, because that would interrupt the reading of the page.
    this.#firstWords ||= answer;
    if (quiz) this.announcement = `${quiz.verdict} ${answer}`;
    else if (this.announcement || answer !== this.#firstWords) this.announcement = answer || " ";
  }

  #report(): void {
    const { presentation, error, resolved } = this.presenter.showing;
    const result = presentation?.answer?.result;
    if (!error && result === undefined) return;
    // An object identifies its question, but many questions may share a number or a message.
    const news = result instanceof Object ? result : resolved.question + (error?.message ?? result);
    if (news === this.#reported) return;
    this.#reported = news;
    if (error) {
      this.#host.emit("knight-error", error);
      return;
    }
    const { settings, view, board } = resolved;
    const options = {
      ...(board && !view.ownsBoard && optionsOf(board)),
      ...presentation?.answer?.options,
    };
    this.#host.emit("knight-result", {
      mode: view.reports ?? settings.mode,
      options,
      result,
    } as KnightResultDetail);
  }
}
