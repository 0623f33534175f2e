// What a mode is. A view of a mode is one function from the settings to what is shown; the element
// calls it again whenever a setting changes or an answer that it asked for arrives.
import type { TemplateResult } from "lit-html";
import type { Picture, Piece, Scene } from "../board/scene.ts";
import { KnightError } from "../common/error.ts";
import type { Sentence } from "../common/sentence.ts";
import type { Knight, Square } from "../engine/api.ts";
import type { Board } from "../engine/board.ts";
import type { Setting, Settings, Value } from "../engine/option-table.ts";
import type { Size } from "../parse/readers.ts";
import type { Engine } from "../runtime/engine.ts";
import type { Solution } from "./solution.ts";

type Options<Name extends keyof Engine> = Parameters<Engine[Name]>[0];
type Result<Name extends keyof Engine> = ReturnType<Engine[Name]>;

/** Questions about the present board, whose own options are added to each. */
export interface Asker {
  /**
   * The engine's answer, or `undefined` while it is on its way. A refusal is thrown. Answers are
   * kept, by `key` or else by `options`, for as long as each call of `present` asks again.
   */
  ask<Name extends keyof Engine>(
    name: Name,
    options: Options<Name>,
    key?: unknown,
  ): Result<Name> | undefined;
  /** Like `ask`, for an extra that the view can do without. A refusal is returned, not thrown. */
  attempt<Name extends keyof Engine>(
    name: Name,
    options: Options<Name>,
  ): Result<Name> | KnightError | undefined;
}

/** The result of `attempt`, with a refusal treated as no answer. */
export const orNothing = <T>(answer: T | KnightError): T | undefined =>
  answer instanceof KnightError ? undefined : answer;

export interface ChangeOptions {
  /** Whether playback then starts, from step 0. */
  play?: boolean;
  /**
   * Identifies the drag or the typing that this change is part of. Changes with the same gesture
   * make one entry in the browser's history.
   */
  gesture?: unknown;
}

/** Changes settings on the reader's behalf. */
export type Change = (changes: Settings, options?: ChangeOptions) => void;

/** `State` is what the mode keeps from one call to the next, outside the attributes and the link. */
export interface Context<State = object> extends Asker {
  /** With the mode's defaults filled in. */
  settings: Settings;
  /** Without the defaults. */
  given: Settings;
  /** Whether the view must not offer to change the question: it is locked, or has no controls. */
  locked: boolean;
  /** Whether the view may offer to change anything at all, such as the seed or the step. */
  hasButtons: boolean;
  /** Whether the question has its inputs. */
  editable: boolean;
  /** A setting's value. Bad input is thrown as a `KnightError`. */
  read<Name extends Setting>(name: Name): Value<Name>;
  board: Board;
  /** "knight", "camel", "(2,5) leaper"… */
  piece: string;
  /** A square's name in the reader's notation. */
  name(square: Square): string;
  /** One of the engine's sentences or refusals, in the reader's words and notation. */
  prose(said: Sentence | KnightError): string;
  /** The playback's position among 0 to `last`, or `undefined` if it has not been set. */
  step(last: number): number | undefined;
  change: Change;
  /** The change that restores the work which was last saved, such as a game, if there is any. */
  resume?: Settings;
  state: Readonly<Partial<State>>;
  /**
   * Changes the state and shows the result. It is for event handlers; `present` returns `keep`.
   * What it is given must be plain data, because the page keeps it through Back and a reload.
   */
  update(changes: Partial<State>): void;
}

export interface Timeline {
  step: number;
  last: number;
  /** Whether `last` is only a bound, the end not being known yet. */
  open?: boolean;
  /** Whether its default step is its first, and each step's words are about that step alone. */
  opensAtStart?: boolean;
  /** What step 0 is called, if it is not one of those that are counted. */
  zero?: string;
  /** "Move" or "Step". */
  unit: string;
  /** The steps to expect, which sets the speed of play. The default is `last`. */
  span?: number;
}

export interface Diagram {
  width: number;
  height: number;
  /** What a screen reader hears. */
  description: string;
  /** SVG that needs no style sheet. Its colours are the palette's, as `var(--_accent)`. */
  drawing: TemplateResult;
}

export interface Givens {
  picture: Picture;
  caption?: string;
}

export interface Presentation<State = object> {
  /** For `knight-result`: the public function's result, and its options besides the board's. */
  answer?: { options: object; result: unknown };
  headline: string;
  /** A sentence or so under the headline. Its squares are named, and marked on the board. */
  summary: string | Sentence;
  picture: Partial<Scene>;
  /** What the picture shows. */
  caption: string;
  /** What it takes to read the squares' numbers. It stays in sight while a square is pointed at. */
  unit?: string;
  /** What a quiz shows while it hides the answer, because it is part of the question. */
  givens?(): Givens;
  /** Takes the caption's place where the reader can do as it says. */
  prompt?: string;
  /** The two ends of the colour scale. */
  legend?: [low: string, high: string];
  timeline?: Timeline;
  /** Buttons in the playback's place. */
  actions?: TemplateResult;
  /** A drawing above the details, which a figure has too. */
  diagram?: Diagram;
  details?: TemplateResult;
  /** Handles a click on a square and returns true, or leaves it to place a piece. */
  activate?(square: Square): boolean;
  /** What else changes when the piece is put on a square, by a click or a drag. */
  placing?(square: Square): Settings;
  /** The share that is done, if this is a stage on the way to the step that is wanted. */
  progress?: number;
  /** A cache that the next call finds in its state. It may be lost, so the view must not need it. */
  keep?: Partial<State>;
}

/** The parts from which a view builds the sentence of its question. */
export interface QuestionParts {
  /**
   * The input for a setting, or its plain value where the element has no inputs. `mark` is the
   * punctuation after it, which must stay on its line.
   */
  field(setting: Setting, mark?: string): unknown;
  /** The menu of the views in this view's group, after the words `lead`. It needs `editable`. */
  groupMenu(lead: string): unknown;
  piece: string;
  settings: Settings;
  editable: boolean;
}

/** A setting that is a square, and what stands on it. */
export interface Place {
  setting: Setting;
  piece(square: Square, name: string): Piece;
  /** What stands there, if it is not the piece. */
  noun?: string;
}

export interface TextFile {
  name: string;
  text: string;
}

export interface View<State = object> {
  label: string;
  /** Views whose group has the same `name` share one button. `choice` is their entry in its menu. */
  group?: { name: string; choice: string };
  /** The public function that gives its answer. Views that share one ask the same question. */
  answers: keyof Knight;
  /** The settings that it reads, besides those that all views do. A link to it holds no others. */
  uses: readonly Setting[];
  /** What `knight-result` gives as its `mode`, if its result has another type than the mode's. */
  reports?: string;
  /** Whether its board comes from its own input, so that no board's options are added. */
  ownsBoard?: boolean;
  /**
   * Settings that mean something else in this view, which therefore has its own values for them.
   * The other views' values are saved until the reader leaves it.
   */
  ownSettings?: readonly Setting[];
  /** The change that makes the present step permanent. It is made before `step` is dropped. */
  commitStep?(given: Settings): Settings;
  /** The change that takes in files which the reader drops or chooses. */
  withFiles?(files: TextFile[], given: Settings): Settings;
  /** The question, as a sentence with its inputs in place. */
  sentence(words: QuestionParts): TemplateResult;
  /** What lies below the board, so that its room can be kept before there is an answer. */
  bar?: "playback" | "actions";
  /** The lines to keep for the summary, so that the board below it holds still. The default is 1. */
  lines?: number;
  /** The usual height of the details in ems, which is kept for them too. */
  room?: number;
  /** Whether the details show even where the element has no inputs. */
  explains?: boolean;
  /** What a click or a drag places. A click places the first, until another is chosen. */
  places: readonly Place[];
  /** Whether choosing the view starts its playback. */
  opensPlaying?: boolean;
  /** What else changes when the reader chooses the view, so that it has something to show. */
  opensWith?(given: Settings): Settings;
  /** Whether placing a piece starts the playback. */
  autoplay?: boolean;
  /**
   * `undefined` until there is something to show. Bad input is thrown as a `KnightError`. It changes
   * nothing, so that it can be called at any time.
   */
  present(context: Context<State>): Presentation<State> | undefined;
  /**
   * The right answer that a guess is compared with, given the presentation's answer. A view whose headline does not
   * answer its question has none, and cannot be a quiz.
   */
  solution?(context: Context<State>, result: never, shown: Presentation<State>): Solution;
}

export interface Mode<State = object> {
  label: string;
  /** The first is the default. */
  views: Record<string, View<State>>;
  /** The view that the mode's tab opens, if that is not the default. */
  opensOn?: string;
  /** The setting that a picture's T gives in this mode, besides `to`. */
  target?: Setting;
  /** The defaults of the settings that this mode reads, besides the board's. */
  defaults(size: Size): Partial<Record<Setting, Square | string>>;
  /** The settings whose change leaves the playback where it is, whatever their rows say. */
  keepsStep?: readonly Setting[];
}

export const centreSquare = ({ rows, cols }: Size): Square => [
  Math.floor(rows / 2),
  Math.max(0, Math.floor((cols - 1) / 2)),
];

export const cornerSquare = ({ rows }: Size): Square => [Math.max(0, rows - 1), 0];
