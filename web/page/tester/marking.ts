// Marks a class in the page: a row for each file, the totals, and a table for a spreadsheet.
import { html, nothing, type TemplateResult } from "lit-html";
import { printable } from "../../common/csv.ts";
import { fileButton } from "../../exercise/file-input.ts";
import type { Kit } from "../../exercise/kit.ts";
import { count, grouped } from "../../parse/numbers.ts";
import type { Problem } from "../../tester/index.ts";
import { marksAsCsv, type Result, reasonFor, totalsOf, verdictOf } from "../../tester/marks.ts";
import { fileNameFor, save } from "../save.ts";

interface Submission {
  file: File;
  /** Absent until it has been marked. */
  result?: Result;
}

const resultOf = ({ file, result }: Submission): Result =>
  result ?? { name: file.name, error: "The marking was stopped before this file." };

const inWords = (id: string): string => id.replaceAll("-", " ");

function markCells(result: Result): TemplateResult {
  const mark = "error" in result ? undefined : result;
  const { right = 0, cases = 0, notRun = 0 } = mark?.score ?? {};
  const { line, message } = mark?.report ?? {};
  return html`<td data-verdict=${verdictOf(result)}>${inWords(verdictOf(result))}</td>
    <td class="score">${mark ? `${grouped(right)} of ${grouped(cases)}` : nothing}${notRun ? html` <span class="note">${grouped(notRun)} not run</span>` : nothing}</td>
    <td class="reason">${reasonFor(result)}${
      message
        ? html`<details><summary>The error${line ? `, on line ${line}` : nothing}</summary><pre>${message}</pre></details>`
        : nothing
    }</td>`;
}

function totalsView(results: Result[]): TemplateResult {
  const { verdicts, mistakes } = totalsOf(results);
  const list = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([id, number]) => `${grouped(number)} ${inWords(id)}`)
      .join(", ");
  return html`<p id="verdict-totals"><b>${list(verdicts)}</b></p>
    <p id="mistake-totals">Named mistakes: ${list(mistakes) || "none"}.</p>`;
}

export class Marking {
  readonly #kit: Kit;
  readonly #refresh: () => void;
  /** Each problem keeps its class while another is on show. */
  readonly #classes = new Map<Problem, Submission[]>();
  #run?: { problem: Problem; work: AbortController; stage: string; current?: Submission };

  constructor(kit: Kit, refresh: () => void) {
    this.#kit = kit;
    this.#refresh = refresh;
  }

  add(problem: Problem, files: File[]): void {
    const added = files.toSorted((a, b) => a.name.localeCompare(b.name)).map((file) => ({ file }));
    this.#classes.set(problem, [...(this.#classes.get(problem) ?? []), ...added]);
    void this.#mark(problem);
    this.#refresh();
  }

  /** One file at a time, so that no program's time depends on another's. */
  async #mark(problem: Problem): Promise<void> {
    if (this.#run?.problem === problem) return;
    this.#stop();
    const run = {
      problem,
      work: new AbortController(),
      stage: "",
      current: undefined as Submission | undefined,
    };
    const { signal } = run.work;
    const onProgress = (stage: string): void => {
      if (stage === run.stage) return;
      run.stage = stage;
      this.#refresh();
    };
    this.#run = run;
    for (;;) {
      const next = this.#classes.get(problem)?.find(({ result }) => !result);
      if (!next) return this.#stop();
      run.current = next;
      run.stage = "Reading";
      this.#refresh();
      const result = await this.#kit
        .markFile(next.file, { problem, signal, onProgress })
        .catch(() => undefined);
      if (signal.aborted) return;
      next.result = result ?? { name: next.file.name, error: "It could not be marked." };
    }
  }

  #stop(): void {
    this.#run?.work.abort();
    this.#run = undefined;
    this.#refresh();
  }

  template(problem: Problem): TemplateResult {
    const submissions = this.#classes.get(problem) ?? [];
    const take = (files: File[]): void => this.add(problem, files);
    const choose = fileButton("Choose files", take, { multiple: true, id: "class-files" });
    return html`<p>Drop your students’ files here, one program in each (${this.#kit.EXTENSIONS.join(" ")}). They are tested on <b>${problem.title}</b>, in a sandbox in this browser.</p>
      <div class="buttons">${choose}${submissions.length > 0 ? this.#controls(problem, submissions) : nothing}</div>
      ${submissions.length > 0 ? this.#table(submissions) : nothing}`;
  }

  #controls(problem: Problem, submissions: Submission[]): TemplateResult {
    const done = submissions.filter(({ result }) => result).length;
    const isRunning = this.#run?.problem === problem;
    const download = (): void => {
      const text = `${marksAsCsv(submissions.map(resultOf))}\n`;
      save(fileNameFor(`${problem.name} marks`, "csv"), new Blob([text], { type: "text/csv" }));
    };
    const clear = (): void => {
      this.#classes.delete(problem);
      this.#refresh();
    };
    const toggle = (): void => (isRunning ? this.#stop() : void this.#mark(problem));
    return html`${done < submissions.length ? html`<button id="stop-marking" @click=${toggle}>${isRunning ? "Stop" : "Go on"}</button>` : nothing}
      ${
        isRunning
          ? html`<progress aria-label="Marking" value=${done / submissions.length}></progress>`
          : html`<button id="download-marks" class="primary" @click=${download}>Download CSV</button><button id="clear-marks" @click=${clear}>Clear</button>`
      }
      <span id="marking-state" class="note" role="status">${done} of ${count(submissions.length, "file")} done</span>`;
  }

  #table(submissions: Submission[]): TemplateResult {
    const results = submissions.flatMap(({ result }) => result ?? []);
    const row = (submission: Submission): TemplateResult => {
      const waiting = submission === this.#run?.current ? `${this.#run.stage}…` : "Waiting";
      return html`<tr><th scope="row">${printable(submission.file.name)}</th>${
        submission.result
          ? markCells(submission.result)
          : html`<td colspan="3" class="note">${waiting}</td>`
      }</tr>`;
    };
    return html`${results.length > 0 ? totalsView(results) : nothing}
      <table id="marks">
        <thead><tr><th>File</th><th>Verdict</th><th>Right</th><th>Why</th></tr></thead>
        <tbody>${submissions.map(row)}</tbody>
      </table>`;
  }
}
