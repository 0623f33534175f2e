// A box for an input of the learner's choosing: the right output, and their program's beside it.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fileText } from "../element/file-text.ts";
import { copyButton } from "../modes/copying.ts";
import { count, grouped } from "../parse/numbers.ts";
import { MAX_INPUT_MEGABYTES } from "../problems/catalogue.ts";
import { enqueue } from "../runtime/shared.ts";
import { type InputReport, type Problem, runOnInput } from "../tester/index.ts";
import { sampleOf } from "../tester/sample.ts";
import { CaseBoard } from "./case-board.ts";
import { fileButton, onDrop } from "./file-input.ts";
import { type Obstacle, obstacleOf } from "./obstacle.ts";
import { type Progress, pageProgram } from "./page-program.ts";
import { progressView } from "./progress.ts";
import { type Answered, caseList, RightOutput } from "./right-output.ts";
import type { Surroundings } from "./route.ts";
import type { Tool, Work } from "./tool.ts";
import { printed, printsView } from "./verdict.ts";

/** A text box with more characters than this makes a page sluggish. */
const MAX_SHOWN = 200_000;

/** A run of the learner's program on one input. It is under way until it has a result. */
interface Attempt {
  work: Work;
  input: string;
  running: AbortController;
  progress: Progress;
  result?: InputReport | Obstacle;
}

export class OwnInput {
  readonly #around: Surroundings;
  readonly #tools: Tool[];
  readonly #right: RightOutput;
  readonly #caseBoard: CaseBoard;
  #isOpen = false;
  /** Until the learner gives one, the input is the failing case, or else the sample. */
  #given?: { text: string /** The name of a file that is too long to show. */; file?: string };
  #attempt?: Attempt;

  constructor(around: Surroundings, tools: Tool[]) {
    this.#around = around;
    this.#tools = tools;
    this.#right = new RightOutput(around.refresh);
    this.#caseBoard = new CaseBoard(around);
  }

  stop(): void {
    this.#right.forget();
    this.#stopAttempt();
  }

  /** `work` is absent where the page cannot run the learner's language. */
  template(problem: Problem, work: Work | undefined, failing: string | undefined): TemplateResult {
    const toggle = ({ target }: Event): void => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.#around.refresh();
    };
    return html`<details id="own-input" part="own-input" @toggle=${toggle}>
      <summary>Try the sample, or an input of your own</summary>
      ${this.#isOpen ? this.#contents(problem, work, failing) : nothing}
    </details>`;
  }

  #contents(problem: Problem, work: Work | undefined, failing: string | undefined): TemplateResult {
    const input = this.#given?.text ?? failing ?? sampleOf(problem);
    const right = this.#right.of(problem, input);
    const { answer, error } = right;
    const last = this.#attempt;
    const isCurrent =
      last?.work.problem === problem &&
      last.work.language === work?.language &&
      last.input === input;
    const attempt = isCurrent ? last : undefined;
    const back = (): void => this.#give(undefined);
    return html`<div class="stack">
      <div class="pair">
        ${this.#inputBox(input, right)}${work ? yourBox(attempt) : nothing}${this.#rightBox(right)}
      </div>
      <p id="judge-error" class="error" role="alert">${error}</p>
      <div class="actions">
        ${work ? this.#runButtons(work, input, attempt, !!answer) : nothing}
        ${this.#given ? html`<button id="reset-input" class="link quiet" @click=${back}>Replace the input with the ${failing ? "failing case" : "sample"}</button>` : nothing}
      </div>
      ${attempt?.result ? resultView(attempt.result, attempt.work.source !== work?.source) : nothing}
      <p class="unseen" role="status">${answer ? `${count(answer.total, "case")} answered` : nothing}</p>
      ${answer ? [caseList(answer, (question) => this.#caseBoard.open(answer, problem, question)), this.#caseBoard.view(answer)] : nothing}
    </div>`;
  }

  #give(given: { text: string; file?: string } | undefined): void {
    this.#given = given;
    this.#stopAttempt();
    this.#around.refresh();
  }

  async #takeFile(file: File): Promise<void> {
    if (file.size > MAX_INPUT_MEGABYTES * 2 ** 20) {
      return this.#right.refuse(`${file.name} is over the limit of ${MAX_INPUT_MEGABYTES} MB`);
    }
    const text = await fileText(file);
    if (text === null) return this.#right.refuse(`${file.name} could not be read`);
    this.#right.forget();
    this.#give({ text, file: text.length > MAX_SHOWN ? file.name : undefined });
  }

  #inputBox(input: string, { error, line }: Answered): TemplateResult {
    const file = this.#given?.file;
    const take = ([first]: File[]): void => void (first && this.#takeFile(first));
    const drop = onDrop(take);
    return html`<div class="offer" @dragover=${drop} @drop=${drop}>
      <label for="judge-input">Input</label>${fileButton("Open a file", take)}
      <textarea id="judge-input" rows="6" wrap="off" .style=${line && !file ? `--line:${line}` : ""} spellcheck="false" autocapitalize="off"
        placeholder=${file ? `${file} is loaded, but too long to show.` : "Type or paste it, or drop a file."}
        aria-invalid=${!!error} aria-describedby="judge-error" .value=${live(file ? "" : input.replace(/\r\n?/g, "\n"))}
        @input=${({ target }: Event) => this.#give({ text: (target as HTMLTextAreaElement).value })}></textarea>
    </div>`;
  }

  #rightBox({ answer, progress }: Answered): TemplateResult {
    const output = answer?.output ?? "";
    const cancel = (): void => this.#right.refuse("Cancelled.");
    return html`<div class="offer">
      <label for="judge-output">Right output</label>${copyButton("Copy", () => output)}
      <textarea id="judge-output" rows="6" readonly wrap="off" .value=${output.slice(0, MAX_SHOWN)}></textarea>
      ${output.length > MAX_SHOWN ? html`<p class="note small">Only the start is shown. Copy gives all ${grouped(output.length)} characters.</p>` : nothing}
      ${progress === undefined ? nothing : html`<p class="state"><progress aria-label="Working" value=${progress || nothing}></progress><button @click=${cancel}>Cancel</button></p>`}
    </div>`;
  }

  #runButtons(
    work: Work,
    input: string,
    attempt: Attempt | undefined,
    isValid: boolean,
  ): TemplateResult {
    const stop = (): void => {
      this.#stopAttempt();
      this.#around.refresh();
    };
    return html`<button id="run-input" aria-disabled=${!isValid} @click=${() => isValid && this.#run(work, input)}>Run my code on it</button>
      ${isValid ? this.#tools.map((tool) => tool.forInput?.(work, input)) : nothing}
      <p class="state">${
        attempt && !attempt.result
          ? html`<button id="stop-input" @click=${stop}>Stop</button>${progressView(work.language, attempt.progress, "Running")}`
          : nothing
      }</p>`;
  }

  #stopAttempt(): void {
    if (this.#attempt?.result) return;
    this.#attempt?.running.abort();
    this.#attempt = undefined;
  }

  async #run(work: Work, input: string): Promise<void> {
    this.#stopAttempt();
    const running = new AbortController();
    const { signal } = running;
    const attempt: Attempt = { work, input, running, progress: { stage: "running", done: 0 } };
    const onProgress = (progress: Progress): void => {
      attempt.progress = progress;
      this.#around.refresh();
    };
    this.#attempt = attempt;
    this.#around.announce("");
    const ask = (name: string, args: unknown[]): unknown => enqueue(name, args, { signal });
    attempt.result = await pageProgram({ ...work, signal, onProgress })
      .then((program) => runOnInput({ problem: work.problem, program, ask, signal, input }))
      .catch(obstacleOf);
    if (!signal.aborted) this.#around.announce(attempt.result.headline);
  }
}

function yourBox(attempt: Attempt | undefined): TemplateResult {
  const { result } = attempt ?? {};
  const report = result && "verdict" in result ? result : undefined;
  return html`<div class="offer">
    <label for="your-output">Your output</label>
    <textarea id="your-output" rows="6" readonly wrap="off" placeholder=${report ? "Nothing" : "Not run yet"} .value=${report?.got ?? ""}></textarea>
  </div>`;
}

const resultView = (result: InputReport | Obstacle, isOutdated: boolean): TemplateResult =>
  html`<p id="input-verdict"><b>${result.headline}</b> ${"explanation" in result ? result.explanation : nothing}
      ${isOutdated ? html`<span class="note">The code has changed since this run.</span>` : nothing}</p>
    ${result.message ? printed("The error on this input", result.message) : nothing}
    ${"printed" in result ? printsView(result.printed, "on this input") : nothing}`;
