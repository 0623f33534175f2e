import { html, render } from "lit-html";
import { makeSwatches } from "../board/screen.ts";
import { KnightError } from "../common/error.ts";
import { setSetting } from "../element/attributes.ts";
import { BaseElement, upgradeProperties } from "../element/define.ts";
import { keepingFocus } from "../element/focus.ts";
import { containKeys } from "../element/keys.ts";
import { keepWorker } from "../runtime/shared.ts";
import type { KnightExerciseAttributes, KnightVerdict } from "./api.ts";
import { type Exercise, leavePlace, readExercise, readTheme } from "./settings.ts";
import { styleSheet } from "./styles/index.ts";
import { chooseInks, lookOf } from "./theme.ts";
import { Workbench } from "./workbench.ts";

const ATTRIBUTES: (keyof KnightExerciseAttributes)[] = [
  "problem",
  "language",
  "theme",
  "drafts",
  "watch",
  "input",
];

/** `<knight-exercise>`: joins a workbench to the DOM. api.ts describes it from outside. */
export class KnightExercise extends BaseElement {
  static readonly observedAttributes: string[] = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  /** Stands outside the element's own colours, and so has the host's. Its transition tells of a change. */
  readonly #probe = Object.assign(document.createElement("i"), { className: "probe" });
  readonly #swatches = makeSwatches(() => this.#render());
  readonly #workbench: Workbench;
  #connection?: AbortController;
  /** What the attributes and children say. It is absent from a change until they are read again. */
  #settings?: { exercise: Exercise; theme: string } | KnightError;
  /** Code that was set while there was no exercise to take it. */
  #earlyCode?: string;
  #isRendering = false;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    this.#probe.append(document.createElement("i"));
    containKeys(this.#root);
    this.#workbench = new Workbench({
      element: this,
      root: this.#root,
      refresh: () => this.#render(),
      emit: (type, detail) => this.#emit(type, detail),
    });
  }

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(KnightExercise.prototype, name, {
        configurable: true,
        get(this: Element) {
          return this.getAttribute(name);
        },
        set(this: Element, value: string | null | undefined) {
          setSetting(this, name, value ?? undefined);
        },
      });
    }
  }

  get code(): string {
    return this.#isReady() ? this.#workbench.code : (this.#earlyCode ?? "");
  }

  set code(code: string) {
    this.#earlyCode = `${code ?? ""}`;
    this.#render();
  }

  async run(): Promise<KnightVerdict | null> {
    if (this.#isReady()) return this.#workbench.run();
    throw this.#connection && this.#settings
      ? this.#settings
      : new KnightError("invalid", "problem", "run() needs the exercise to be in a document");
  }

  connectedCallback(): void {
    if (!this.isConnected || this.#connection) return;
    upgradeProperties(this, [...ATTRIBUTES, "code"]);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // The parser adds the children after it has connected their parent.
    const children = new MutationObserver(() => this.attributeChangedCallback());
    children.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => children.disconnect());
    signal.addEventListener("abort", keepWorker());
    // Another tab may have changed a draft.
    addEventListener("storage", () => this.#render(), { signal });
    this.#probe.addEventListener("transitionend", () => this.#render(), { signal });
    this.#workbench.connect(signal);
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    if (this.isConnected) return;
    this.#connection?.abort();
    this.#connection = undefined;
    leavePlace(this);
  }

  /** Several changes in a row are read together. */
  attributeChangedCallback(): void {
    this.#settings = undefined;
    queueMicrotask(() => this.#isReady());
  }

  /** Takes in any change, and tells whether there is an exercise on show. */
  #isReady(): boolean {
    if (!this.#settings) this.#render();
    return !!this.#connection && !(this.#settings instanceof KnightError);
  }

  #emit(type: string, detail: unknown): boolean {
    const cancelable = type === "knight-case";
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable });
    return this.dispatchEvent(event);
  }

  #read(): { exercise: Exercise; theme: string } | KnightError {
    try {
      return { exercise: readExercise(this), theme: readTheme(this) };
    } catch (error) {
      if (!(error instanceof KnightError)) throw error;
      queueMicrotask(() => this.#emit("knight-error", error));
      return error;
    }
  }

  /** A render can stop a tool, which then asks for another. That one waits for the first to end. */
  #render(): void {
    if (this.#isRendering) {
      queueMicrotask(() => this.#render());
    } else if (this.#connection) {
      this.#isRendering = true;
      try {
        this.#draw();
      } finally {
        this.#isRendering = false;
      }
    }
  }

  #draw(): void {
    this.#settings ??= this.#read();
    const settings = this.#settings;
    const isRefused = settings instanceof KnightError;
    if (!isRefused) {
      this.#workbench.open(settings.exercise, this.#earlyCode);
      this.#earlyCode = undefined;
    }
    if (!this.#probe.isConnected) this.#root.prepend(this.#probe);
    const { scheme, style } = lookOf(isRefused ? "auto" : settings.theme, this.#probe);
    const content = isRefused
      ? html`<p id="error" class="error" role="alert">${settings.message}</p>`
      : this.#workbench.template();
    keepingFocus(this.#root, "#run, #paste-input", () =>
      render(
        html`<div class="root ${scheme}" lang="en" .style=${style}>${this.#swatches}<div class="strut"></div><div class="panel" part="panel">${content}</div></div>`,
        this.#root,
      ),
    );
    chooseInks(this.#root.querySelector(".panel") as HTMLElement, this.#swatches);
  }
}
