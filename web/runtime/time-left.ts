// How long a long call will take on this machine, from the pace of its progress.
import { count } from "../parse/numbers.ts";

/** The pace is that of the last few seconds, and is not trusted before it has lasted a moment. */
const PACE_MS = 3000;
const LEAST_PACE_MS = 300;
/** A shorter wait needs no warning. */
const LONG_SECONDS = 10;

export class TimeLeft {
  #reports: { done: number; at: number }[] = [];

  /** Notes that the share `done` was finished at the time `at`, in milliseconds. */
  note(done: number, at: number): void {
    // Progress goes back only when another call begins.
    if (done < (this.#reports.at(-1)?.done ?? 0)) this.#reports = [];
    this.#reports = [...this.#reports.filter((old) => old.at >= at - PACE_MS), { done, at }];
  }

  /** 0 while it is not known. */
  get seconds(): number {
    const [first, last] = [this.#reports[0], this.#reports.at(-1)];
    if (!first || !last || last.at - first.at < LEAST_PACE_MS || last.done === first.done) return 0;
    return ((1 - last.done) * (last.at - first.at)) / (last.done - first.done) / 1000;
  }
}

/** Such as "about 2 minutes left", or nothing for a short wait. One digit is all that is known. */
export function timeLeftInWords(seconds: number): string {
  if (seconds < LONG_SECONDS) return "";
  const [amount, unit] =
    seconds < 55
      ? [seconds, "second"]
      : seconds < 55 * 60
        ? [seconds / 60, "minute"]
        : [seconds / 3600, "hour"];
  const rough = Number(Math.round(amount).toPrecision(1));
  return `about ${count(rough, unit)} left`;
}
