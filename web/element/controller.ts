// All that a <knight-board> does apart from its DOM: settings in; something to show, and events, out.
import { optionsOf } from "../engine/board.ts";
import { OPTIONS, type Setting } from "../engine/option-table.ts";
import type { Change } from "../modes/mode.ts";
import type { Enqueue } from "../runtime/queue.ts";
import type { KnightBoardEventMap, KnightResult, KnightResultDetail } from "./api.ts";
import { Attributes, type Store } from "./attributes.ts";
import { type Aside, consequences } from "./changes.ts";
import { Placing } from "./placing.ts";
import { Player } from "./player.ts";
import { Presenter } from "./presenter.ts";
import { verdictOf } from "./quiz-form.ts";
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
  aside: Aside;
  states: Presenter["states"];
}

const interrupts = (setting: Setting): boolean => OPTIONS[setting].role !== "look";

export class Controller {
  readonly attributes: Attributes;
  readonly presenter: Presenter;
  readonly placing: Placing;
  readonly player: Player;
  /** Whether the engine has yet to be heard from. */
  loading = true;
  /** What a screen reader should say now. */
  announcement = "";
  /** Whether the reader's last change was a new one, went on with a stroke, or moved the playback. */
  lastChange: "new" | "stroke" | "playback" = "new";
  /** Whether even the attributes that the host sets are the reader's, as those from a link are. */
  authorless = false;

  readonly #host: Host;
  #aside: Aside = { parked: {}, works: [], defaults: [] };
  #stroke: unknown;
  #running = false;
  #scheduled = false;
  /** What the last event was about. */
  #reported: unknown;
  #firstWords?: string;

  constructor(host: Host) {
    this.#host = host;
    const invalidate = (): void => this.invalidate();
    this.attributes = new Attributes(host.store);
    const presenter = new Presenter({
      enqueue: host.enqueue,
      change: this.change,
      resume: () => {
        const work = this.#aside.works.at(-1);
        return work && { ...work.basis, [work.name]: work.value };
      },
      isAuthors: (setting) => !this.authorless && !this.attributes.isReaders(setting),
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
    return { aside: this.#aside, states: this.presenter.states };
  }

  set memory({ aside, states }: Memory) {
    this.#aside = aside;
    this.presenter.states = states;
    this.endStroke();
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
    this.presenter.rest();
  }

  /** Hears of every attribute that is set, whoever sets it. */
  heard(setting: Setting, different: boolean): void {
    const byHost = this.attributes.heard(setting, different, this.presenter.resolved);
    if (byHost && interrupts(setting)) this.player.pause();
    if (different) this.invalidate();
  }

  /** Play that the reader did not ask for by the button gives way to a wish for less motion. */
  readonly change: Change = (wanted, { play, stroke } = {}) => {
    const starts = play && ("step" in wanted || this.#host.motionAllowed());
    const before = resolve(this.attributes.read(), this.presenter.resolved);
    const { changes, aside } = consequences(
      starts ? { step: "0", ...wanted } : wanted,
      before,
      this.#aside,
    );
    this.#aside = aside;
    const changed = this.attributes.write(changes);
    if (changed.includes("view") || changed.includes("mode")) this.player.chosenSpeed = undefined;
    if (starts) this.player.play();
    else if (changed.some(interrupts)) this.player.pause();
    this.invalidate();
    if (changed.length === 0) return;
    const continues = stroke !== undefined && stroke === this.#stroke;
    const seeks = before.view.bar === "playback" && changed.every((name) => name === "step");
    this.lastChange = seeks ? "playback" : continues ? "stroke" : "new";
    this.#stroke = stroke;
    this.#host.emit("knight-change", { changed });
  };

  guess(text: string): void {
    const { quiz } = this.presenter;
    quiz?.type(text);
    const mark = quiz?.submit();
    if (mark) this.#host.emit("knight-guess", { guess: text.trim(), correct: mark.correct });
  }

  /** Makes the next change a new one, whatever its stroke. */
  endStroke(): void {
    this.#stroke = undefined;
  }

  pause(): void {
    if (!this.player.playing) return;
    this.player.pause();
    this.invalidate();
    this.lastChange = "playback";
    this.#host.emit("knight-change", { changed: ["step"] });
  }

  /** A step of the playback that is given up leaves the last one in place. */
  cancel(): void {
    const { retreat, answers } = this.presenter;
    this.pause();
    answers.cancel();
    if (retreat) this.change(retreat);
    this.invalidate();
  }

  retry(): void {
    this.pause();
    this.presenter.answers.forget("cancelled", "refused");
    this.invalidate();
  }

  /** However many settings change in a row, one question is asked. */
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
    presenter.update(this.attributes.read(), this.attributes.slip());
    const { presentation, error } = presenter.showing;
    if (presentation || error || presenter.answers.some("cancelled")) this.loading = false;
    if (!presenter.working && !presentation?.timeline) this.player.pause();
    if (!presenter.working && !this.player.playing) this.#announce();
    this.#host.render();
    if (presenter.showing !== before) this.#report();
  }

  #announce(): void {
    const { showing, quiz } = this.presenter;
    const headline = showing.presentation?.headline;
    const answer = headline ? `${headline.replace(/[^!?]$/, "$&.")} ${showing.words}` : "";
    // The answer that a page opens with is there to be read, not to interrupt.
    this.#firstWords ||= answer;
    if (quiz) this.announcement = `${verdictOf(quiz)} ${answer}`;
    else if (this.announcement || answer !== this.#firstWords) this.announcement = answer || " ";
  }

  #report(): void {
    const { presentation, error, resolved } = this.presenter.showing;
    const result = presentation?.answer?.result;
    if (!error && result === undefined) return;
    // An object is one question's answer, but many questions may have the same number or message.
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
