// "Test your code": one <knight-exercise>, with the choice of its problem and a teacher's tools.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { fileText } from "../../element/file-text.ts";
import { keepingFocus } from "../../element/focus.ts";
import type { Settings } from "../../engine/option-table.ts";
import { fileButton, onDrop } from "../../exercise/file-input.ts";
import type { Kit } from "../../exercise/kit.ts";
import { isFileText } from "../../exercise/problem-text.ts";
import { recall, remember } from "../../exercise/storage.ts";
import { MAX_PROBLEM_MEGABYTES } from "../../problems/definition.ts";
import type { Problem } from "../../tester/index.ts";
import type { Place } from "../link.ts";
import type { Screen } from "../screens.ts";
import { lastProblem } from "./choice.ts";
import { loadExercise } from "./load.ts";
import { Maker } from "./maker.ts";
import { Marking } from "./marking.ts";
import { picker } from "./picker.ts";
import { shareExercise } from "./share.ts";

export interface Page {
  /** The reader has chosen a problem. The page puts it in the link, and then shows it. */
  choose(problem: string): void;
  /** `remark` is what the reader must know to recognise the case there. */
  openOnBoard(settings: Settings, remark: string): void;
}

const isProblemFile = ({ name }: File): boolean => name.toLowerCase().endsWith(".json");

/** A file's text without its layout, as a link holds it. Throws if it is no problem's file. */
async function readProblemFile(file: File, { readProblem }: Kit): Promise<string> {
  if (file.size > MAX_PROBLEM_MEGABYTES * 2 ** 20) {
    throw new Error(`${file.name} is over the limit of ${MAX_PROBLEM_MEGABYTES} MB`);
  }
  const text = await fileText(file);
  if (text === null) throw new Error(`${file.name} could not be read`);
  readProblem(text, file.name);
  return JSON.stringify(JSON.parse(text.trim()));
}

/** The exercise never scrolls its host. This page does, unless the reader has scrolled or typed on. */
function revealVerdict({ shadowRoot }: Element): void {
  const verdict = shadowRoot?.querySelector(".verdict");
  if (!verdict || shadowRoot?.querySelector(".outdated")) return;
  const { top } = verdict.getBoundingClientRect();
  if (top > 0 && top < 1.5 * innerHeight) verdict.scrollIntoView({ block: "nearest" });
}

export class Tester implements Screen {
  readonly #container: HTMLElement;
  readonly #page: Page;
  readonly #kit: Kit;
  /** Its drafts are those that earlier releases stored, which have no name in front. */
  readonly #exercise = Object.assign(document.createElement("knight-exercise"), { drafts: "" });
  readonly #marking: Marking;
  /** Made when its disclosure first opens. */
  #maker?: Maker;
  /** A built-in problem's name, or a file's text. */
  #shown = "";
  #fileError = "";

  static async start(container: HTMLElement, page: Page): Promise<Tester> {
    return new Tester(container, page, await loadExercise());
  }

  constructor(container: HTMLElement, page: Page, kit: Kit) {
    [this.#container, this.#page, this.#kit] = [container, page, kit];
    this.#marking = new Marking(kit, this.#refresh);
    const exercise = this.#exercise;
    for (const type of ["knight-verdict", "knight-error"]) {
      exercise.addEventListener(type, () => revealVerdict(exercise));
    }
    exercise.addEventListener("knight-case", (event) => {
      event.preventDefault();
      page.openOnBoard(event.detail.attributes, event.detail.remark);
    });
    const drop = onDrop((files) => void this.#take(files));
    container.addEventListener("dragover", drop);
    container.addEventListener("drop", drop);
    // The editor takes one program that is dropped on it. It must not take a problem or a class.
    const beforeEditor = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length < 2 && !files.some(isProblemFile)) return;
      drop(event);
      event.stopPropagation();
    };
    container.addEventListener("drop", beforeEditor, true);
  }

  show({ problem = lastProblem(), language }: Place): HTMLElement {
    if (language) {
      // The first tab is the stored one, and later ones are chosen as the reader would.
      remember("language", language);
      this.#exercise.shadowRoot?.getElementById(`language-${language}`)?.click();
    }
    this.#shown = problem;
    this.#fileError = "";
    remember("problem", problem);
    if (isFileText(problem)) remember("own-problem", problem);
    const theme = (["light", "dark"] as const).find((name) =>
      document.body.classList.contains(name),
    );
    Object.assign(this.#exercise, { problem, theme });
    this.#refresh();
    return this.#container.querySelector("h2") as HTMLElement;
  }

  share(): void {
    shareExercise(this.#shown);
  }

  print(): void {
    print();
  }

  /** It is `undefined` for a file that is not valid, and the exercise then says why. */
  #problemOf(text: string): Problem | undefined {
    try {
      return this.#kit.problemOf(text);
    } catch {
      return undefined;
    }
  }

  /** A problem's file is opened, and any other files are then marked on it. */
  async #take(files: File[]): Promise<void> {
    const problemFile = files.find(isProblemFile);
    if (problemFile && !(await this.#open(problemFile))) return;
    const programs = files.filter((file) => file !== problemFile);
    if (programs.length === 0) return;
    const problem = this.#problemOf(this.#shown);
    if (!problem) return this.#refuse("Choose a problem first, and then drop the files again.");
    this.#marking.add(problem, programs);
    const disclosure = this.#container.querySelector("#marking") as HTMLDetailsElement;
    disclosure.open = true;
    disclosure.scrollIntoView({ block: "nearest" });
  }

  /** Tells whether the file held a problem. */
  async #open(file: File): Promise<boolean> {
    try {
      const text = await readProblemFile(file, this.#kit);
      this.show({ screen: "test", problem: text });
      this.#page.choose(text);
      return true;
    } catch (error) {
      this.#refuse((error as Error).message);
      return false;
    }
  }

  #refuse(message: string): void {
    this.#fileError = message;
    this.#refresh();
    this.#container.querySelector("#problem-error")?.scrollIntoView({ block: "nearest" });
  }

  readonly #refresh = (): void =>
    keepingFocus(this.#container, "#marking button", () =>
      render(this.#template(), this.#container),
    );

  #template(): TemplateResult {
    const problem = this.#problemOf(this.#shown);
    const text = isFileText(this.#shown) ? this.#shown : recall("own-problem");
    const own =
      typeof text === "string"
        ? { text, title: this.#problemOf(text)?.title ?? "A file that cannot be read" }
        : undefined;
    const open = ([file]: File[]): void => void (file && this.#open(file));
    const tryOut = (text: string): void => {
      this.#page.choose(text);
      scrollTo(0, 0);
      this.#container.querySelector("select")?.focus({ preventScroll: true });
    };
    const startMaker = (): void => {
      this.#maker ??= new Maker(this.#kit, this.#refresh, tryOut);
      this.#refresh();
    };
    return html`<h2 class="unseen" tabindex="-1">Test your code</h2>
      <p class="purpose note">Choose a problem and run your solution, to see the smallest case on which it fails.</p>
      <div class="problem">
        ${picker(this.#shown, own, this.#page.choose)}
        ${fileButton("Open a problem file", open, { accept: ".json", id: "problem-file" })}
      </div>
      <p id="problem-error" class="error" role="alert">${this.#fileError}</p>
      ${this.#exercise}
      <details id="making" @toggle=${startMaker}>
        <summary>Make a problem of your own</summary>
        ${this.#maker?.template(problem && isFileText(this.#shown) ? this.#shown : undefined)}
      </details>
      <details id="marking">
        <summary>Mark a class</summary>
        <div class="marking">${problem ? this.#marking.template(problem) : nothing}</div>
      </details>`;
  }
}
