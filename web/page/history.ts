// Writes the browser's history. Nothing else touches it, or the URL.
import type { StoredState } from "./entry.ts";

interface Write {
  link: string;
  state: StoredState;
  /** Whether it follows the present entry, which otherwise it replaces. */
  isNew: boolean;
}

/**
 * Safari allows 100 writes in 30 s. A new entry is always written at once. A drag or a scrub may
 * write 35 times, then twice a second, and once more as the reader lets go.
 */
const BURST = { writes: 35, windowMs: 30_000, thenEveryMs: 500 };

export class HistoryWriter {
  #due?: Write;
  #times: number[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    for (const type of ["pointerup", "keyup"]) addEventListener(type, () => this.#flush(), true);
  }

  /** The state of the present entry, which is `null` unless the page wrote that entry. */
  get state(): StoredState | null {
    return history.state;
  }

  write(entry: Write): void {
    if (entry.isNew) this.#flush();
    this.#due = { ...entry, isNew: entry.isNew || !!this.#due?.isNew };
    this.#times = this.#times.filter((time) => time > performance.now() - BURST.windowMs);
    if (entry.isNew || this.#times.length < BURST.writes) this.#flush();
    else this.#flushSoon();
  }

  /** Drops a pending write, because the reader has left the entry that it was for. */
  discard(): void {
    this.#due = undefined;
  }

  #flushSoon(): void {
    this.#timer ??= setTimeout(() => this.#flush(), BURST.thenEveryMs);
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#due) return;
    const { link, state, isNew } = this.#due;
    this.#times.push(performance.now());
    try {
      history[isNew ? "pushState" : "replaceState"](state, "", link);
      this.#due = undefined;
    } catch {
      // The browser's limit on writes has been reached.
      this.#flushSoon();
    }
  }
}
