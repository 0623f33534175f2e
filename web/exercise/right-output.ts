// The right output for a judge's input, which is worked out again as the input is typed.
import { html, type TemplateResult } from "lit-html";
import type { KnightError } from "../common/error.ts";
import { lineOf } from "../common/sentence.ts";
import { PATIENCE_MS } from "../element/presenter.ts";
import type { Settings } from "../engine/option-table.ts";
import { count } from "../parse/numbers.ts";
import type { JudgeCase, JudgeCases } from "../problems/catalogue.ts";
import { enqueue } from "../runtime/shared.ts";
import type { Problem } from "../tester/index.ts";

const MAX_LISTED_CASES = 200;

export interface Answered {
  answer?: JudgeCases;
  error?: string;
  /** The line of the input that `error` is about. */
  line?: number;
  /** Set once the work has taken a while. */
  progress?: number;
}

export class RightOutput {
  readonly #refresh: () => void;
  #asked?: { problem: Problem; text: string; work: AbortController };
  #state: Answered = {};

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  /** Asks, unless that has been done. The last answer stays up for a moment, so that nothing flickers. */
  of(problem: Problem, text: string): Answered {
    if (problem !== this.#asked?.problem || text !== this.#asked.text) {
      this.#asked?.work.abort();
      this.#asked = { problem, text, work: new AbortController() };
      this.#state = text.trim() ? { ...this.#state, progress: undefined } : {};
      if (text.trim()) void this.#ask(problem, text, this.#asked.work.signal);
    }
    return this.#state;
  }

  /** Gives up the question, and says why in place of its answer. */
  refuse(error: string): void {
    this.#asked?.work.abort();
    this.#show({ error });
  }

  /** Gives up the question, which will be asked again if it is still wanted. */
  forget(): void {
    this.#asked?.work.abort();
    this.#asked = undefined;
  }

  #show(state: Answered): void {
    this.#state = state;
    this.#refresh();
  }

  async #ask({ definition }: Problem, text: string, signal: AbortSignal): Promise<void> {
    const patience = setTimeout(() => signal.aborted || this.#show({ progress: 0 }), PATIENCE_MS);
    const onProgress = (progress: number): void => {
      if (this.#state.progress !== undefined) this.#show({ progress });
    };
    try {
      const args = [definition, text, MAX_LISTED_CASES];
      this.#show({
        answer: (await enqueue("judgeCases", args, { signal, onProgress })) as JudgeCases,
      });
    } catch (error) {
      if (!signal.aborted)
        this.#show({ error: (error as Error).message, line: lineOf(error as KnightError) });
    }
    clearTimeout(patience);
  }
}

/** A long input or answer, as a cell of the list has room for it. */
const opening = (text: string): string =>
  text.length > 60 || text.includes("\n") ? `${text.slice(0, 20).split("\n")[0]} …` : text;

export function caseList(
  { cases, total }: JudgeCases,
  open: (question: Settings) => void,
): TemplateResult {
  const row = ({ line, input, output, question }: JudgeCase): TemplateResult => html`<tr>
    <td>${line}</td>
    <td>${question ? html`<button class="link" @click=${() => open(question)}>${opening(input)}</button>` : input}</td>
    <td>${opening(output)}</td>
  </tr>`;
  return html`<p class="note small">${total > cases.length ? `The first ${cases.length} of ` : ""}${count(total, "case")}. Choose one to open it on the board.</p>
    <div class="cases"><table>
      <thead><tr><th>Line</th><th>Case</th><th>Answer</th></tr></thead>
      <tbody>${cases.map(row)}</tbody>
    </table></div>`;
}
