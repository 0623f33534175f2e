// The form that makes a problem, beside a sample of it, its file and its link.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { KnightError } from "../../common/error.ts";
import type { Kit } from "../../exercise/kit.ts";
import { statementView } from "../../exercise/statement.ts";
import { recall, remember } from "../../exercise/storage.ts";
import type { Definition } from "../../problems/definition.ts";
import { QUESTION_TITLES } from "../../problems/groups.ts";
import { enqueue } from "../../runtime/shared.ts";
import type { Problem } from "../../tester/index.ts";
import { LANGUAGE_NAMES } from "../../tester/languages/names.ts";
import { addressNotes, offer } from "../offer.ts";
import { fileNameFor, save } from "../save.ts";
import { exerciseSnippets } from "../snippets.ts";
import {
  type Field,
  fieldsOf,
  fileOf,
  firstTexts,
  type Schema,
  type Texts,
  textsOf,
} from "./problem-form.ts";

/** What the browser stores of the form. Each question keeps its own texts. */
interface Stored {
  question: string;
  texts: Record<string, Texts>;
}

/** A valid file, with its sample. `output` comes a moment later. */
interface Made {
  file: object;
  problem: Problem;
  input: string;
  output?: string;
}

/** Of a sample's input or output. */
const MAX_SHOWN = 2000;

/** The words for a choice or a part, where its name in the file would not do. */
const WORDS: Record<string, string> = {
  ...LANGUAGE_NAMES,
  min: "from",
  max: "to",
  single: "one",
  counted: "their number, then the cases",
  open: "any number, to the end",
  true: "yes",
  false: "no",
};

/** What an empty box shows, where that is not the field's default. */
const EXAMPLES: Record<string, string> = {
  output: "{answer} alone, or as in Moves: {answer}",
  function: '{"name": "solve", "parameters": {"n": "size", …}}',
};

const shortened = (text: string): string =>
  text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text.trimEnd();

export class Maker {
  readonly #kit: Kit;
  readonly #schema: Schema;
  readonly #refresh: () => void;
  readonly #tryOut: (text: string) => void;
  readonly #form: Stored;
  /** The last valid file, which stays up, faded, beside an error. */
  #made?: Made;
  #error?: KnightError;
  #sampling?: AbortController;

  constructor(kit: Kit, refresh: () => void, tryOut: (text: string) => void) {
    this.#kit = kit;
    this.#schema = kit.jsonSchema();
    this.#refresh = refresh;
    this.#tryOut = tryOut;
    const stored = recall("problem-form") as Stored | null;
    this.#form =
      stored?.texts && stored.question in QUESTION_TITLES
        ? stored
        : { question: "fewest-moves", texts: {} };
    this.#make();
  }

  get #fields(): Field[] {
    return fieldsOf(this.#schema, this.#form.question);
  }

  get #texts(): Texts {
    const { question, texts } = this.#form;
    texts[question] ??= firstTexts(this.#schema, question);
    return texts[question];
  }

  #change(how: () => void): void {
    how();
    remember("problem-form", this.#form);
    this.#make();
    this.#refresh();
  }

  #make(): void {
    this.#sampling?.abort();
    this.#sampling = new AbortController();
    const { signal } = this.#sampling;
    const file = fileOf(this.#fields, this.#form.question, this.#texts);
    try {
      const problem = this.#kit.findProblem(this.#kit.readProblem(JSON.stringify(file)));
      const input = this.#kit.sampleOf(problem);
      const made: Made = { file, problem, input };
      [this.#made, this.#error] = [made, undefined];
      void enqueue("judge", [problem.definition, input], { signal })
        .catch((error: Error) => error.message)
        .then((output) => {
          if (signal.aborted) return;
          made.output = output as string;
          this.#refresh();
        });
    } catch (error) {
      // The kit's script has a class of its own for these, so `instanceof` would not know them.
      if ((error as Error).name !== "KnightError") throw error;
      this.#error = error as KnightError;
    }
  }

  /** `opened` is the text of a valid file that is on show above, which the form can start from. */
  template(opened: string | undefined): TemplateResult {
    const fields = this.#fields;
    const rows = (isMain: boolean): unknown =>
      fields.filter((field) => field.isMain === isMain).map((field) => this.#row(field));
    const chooseQuestion = ({ target }: Event): void =>
      this.#change(() => {
        const { title = "" } = this.#texts;
        this.#form.question = (target as HTMLSelectElement).value;
        this.#texts.title = title;
      });
    const copyOpened = (): void =>
      this.#change(() => {
        const file = JSON.parse((opened as string).trim());
        this.#form.question = file.question;
        this.#form.texts[file.question] = textsOf(this.#fields, file);
      });
    const isOther = opened && opened !== JSON.stringify(this.#made?.file);
    return html`<div class="maker">
      <div class="fields">
        <div class="field">
          <label for="make-question">Question</label>
          <select id="make-question" @change=${chooseQuestion}>${Object.entries(
            QUESTION_TITLES,
          ).map(
            ([name, title]) =>
              html`<option value=${name} .selected=${live(name === this.#form.question)}>${title}</option>`,
          )}</select>
        </div>
        ${rows(true)}
        <details id="make-more"><summary>More: the statement, starter code and other limits</summary><div class="fields">${rows(false)}</div></details>
        ${isOther ? html`<p><button id="make-from-open" class="link" @click=${copyOpened}>Replace this form with the problem that is open above</button></p>` : nothing}
      </div>
      <div class="made">
        <p id="make-error" class="error" role="alert">${this.#error?.message}</p>
        ${this.#made ? this.#preview(this.#made, opened) : nothing}
      </div>
    </div>`;
  }

  #row(field: Field): TemplateResult {
    const { name, label, allowed, parts, choices, kind, isMain } = field;
    const isFaulty = this.#error?.option === name;
    // A number or a list needs its form told. Once it is wrong, the error tells that.
    const hint = isFaulty
      ? this.#error?.message
      : ["value", "list"].includes(kind) && !choices && !isMain && `It is ${allowed}.`;
    const note = hint
      ? html`<p id="make-${name}-note" class=${isFaulty ? "error" : "note"}>${hint}</p>`
      : nothing;
    if (!parts) {
      return html`<div class="field"><label for="make-${name}">${label}</label>${this.#box(field, name, !!hint)}${note}</div>`;
    }
    return html`<div class="field" role="group" aria-labelledby="make-${name}">
      <span id="make-${name}">${label}</span>
      <div class="parts ${kind}">${parts.map((part) => html`<label>${WORDS[part] ?? part} ${this.#box(field, `${name}.${part}`, !!hint)}</label>`)}</div>
      ${note}
    </div>`;
  }

  #box({ name, kind, choices }: Field, key: string, hasNote: boolean): TemplateResult {
    const id = `make-${key.replace(".", "-")}`;
    const text = this.#texts[key] ?? "";
    const take = ({ target }: Event): void =>
      this.#change(() => {
        this.#texts[key] = (target as HTMLInputElement).value;
      });
    const [invalid, note] = [this.#error?.option === name, hasNote ? `make-${name}-note` : nothing];
    const usual = this.#made?.problem.definition[name as keyof Definition];
    const placeholder = EXAMPLES[name] ?? (typeof usual === "object" ? nothing : usual) ?? nothing;
    if (choices) {
      const option = (value: string, words: string): TemplateResult =>
        html`<option value=${value} .selected=${live(value === text)}>${words}</option>`;
      const implied = name === "countsFrom" ? 0 : usual;
      const words = !text && implied !== undefined ? ` (${WORDS[`${implied}`] ?? implied})` : "";
      return html`<select id=${id} aria-invalid=${invalid} aria-describedby=${note} @change=${take}>
        ${option("", `default${words}`)}${choices.map((choice) => option(choice, WORDS[choice] ?? choice))}
      </select>`;
    }
    return kind === "lines"
      ? html`<textarea id=${id} rows=${Math.min(Math.max(text.split("\n").length, 2), 12)} spellcheck="false" autocapitalize="off"
          placeholder=${placeholder}
          aria-invalid=${invalid} aria-describedby=${note} .value=${live(text.replace(/\r\n?/g, "\n"))} @input=${take}></textarea>`
      : html`<input id=${id} autocomplete="off" placeholder=${placeholder} aria-invalid=${invalid} aria-describedby=${note} .value=${live(text)} @input=${take}>`;
  }

  #preview({ file, problem, input, output }: Made, opened: string | undefined): TemplateResult {
    const text = JSON.stringify(file);
    const snippets = exerciseSnippets(text, undefined, location.href);
    const name = fileNameFor(problem.title, "json");
    const download = (): void =>
      save(name, new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" }));
    const sample = (id: string, label: string, contents: string): TemplateResult =>
      html`<div><span class="note">${label}</span><pre id=${id} tabindex="0" role="group" aria-label=${label}>${shortened(contents)}</pre></div>`;
    return html`<div class="made-problem" ?inert=${!!this.#error}>
      <div>
        <p><b>${problem.title}</b></p>
        ${statementView(problem)}
      </div>
      <div class="pair">${sample("sample-input", "Sample input", input)}${sample("sample-output", "Sample output", output ?? "…")}</div>
      <div class="buttons">
        <button id="make-file" class="primary" @click=${download}>Download ${name}</button>
        <button id="make-try" @click=${() => this.#tryOut(text)}>Try it</button>
      </div>
      ${text === opened ? nothing : html`<p id="make-untried" class="note">The problem that is open above is not this version. Press Try it before you use Share or mark a class.</p>`}
      ${offer("make-link", "Link for your class", snippets.link, 2)}
      ${addressNotes(snippets, false)}
    </div>`;
  }
}
