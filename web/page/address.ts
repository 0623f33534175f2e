// Keeps the address bar in step with the screen that is shown, and with the board.

import { sentenceOf } from "../common/sentence.ts";
import type { KnightBoardElement } from "../element/api.ts";
import { setSetting } from "../element/attributes.ts";
import { defaultsIn } from "../element/changes.ts";
import type { Memory } from "../element/controller.ts";
import { type Internals, internals } from "../element/knight-board.ts";
import { prose } from "../element/showing.ts";
import { OPTIONS, SETTINGS, type Setting, type Settings } from "../engine/option-table.ts";
import { type Entry, entryFor, openEntry } from "./entry.ts";
import { HistoryWriter } from "./history.ts";
import { leftOut, linkTo, type Place, readLink } from "./link.ts";
import { lastProblem } from "./tester/choice.ts";

export interface Address {
  /** Goes to a place, as a new history entry. The board stays as it is. */
  go(place: Place): void;
  /** Goes to the board and gives it new settings, as a new history entry. */
  open(settings: Settings): void;
}

/** The memory of a board that has just been given these settings. */
const freshMemory = (settings: Settings): Memory => ({
  saved: { parked: {}, works: [], defaults: defaultsIn(settings) },
  states: {},
});

/** A link may leave the problem to the reader, but a history entry names it. */
const withProblem = (place: Place): Place =>
  place.screen === "test" ? { problem: lastProblem(), ...place } : place;

/** Shows a place. `isNew` is false when the reader returns to it, by Back, Forward or a reload. */
type Show = (place: Place, isNew: boolean) => void;

export function followAddress(
  board: KnightBoardElement,
  notice: HTMLElement,
  show?: Show,
): Address {
  const { controller } = internals.get(board) as Internals;
  const { embed } = readLink(location.hash);
  const writer = new HistoryWriter();
  /** What is wrong with the link that was opened, until the reader takes over. */
  let problems: string[] = [];
  /** Whether a link from elsewhere has yet to give an answer. */
  let opening = false;
  let place: Place;
  controller.readerOwnsAttributes = true;

  function apply(settings: Settings, memory: Memory): void {
    for (const name of SETTINGS) setSetting(board, name, settings[name]);
    controller.memory = memory;
    const theme = settings.theme?.toLowerCase();
    for (const name of ["light", "dark"]) document.body.classList.toggle(name, theme === name);
    document.body.classList.toggle("auto", theme !== "light" && theme !== "dark");
  }

  function showProblems(): void {
    notice.textContent = leftOut(problems);
  }

  function openLink(): void {
    writer.discard();
    const link = readLink(location.hash);
    place = withProblem(link.place);
    if (link.embed !== embed || (embed && place.screen === "test")) location.reload();
    // An entry that the page wrote is the reader's own work, and opens as it was, errors and all.
    const own = openEntry(link.settings, writer.state, controller.attributes.read());
    problems = link.problems;
    opening = !own;
    if (own) {
      // Back to another screen leaves the board alone, and with it a quiz that is half answered.
      if (!isRecorded()) apply(own.settings, own.memory);
    } else if (place.screen === "explore" || Object.keys(link.settings).length > 0) {
      apply(link.settings, freshMemory(link.settings));
    } else {
      // The link says nothing of the board, which stays as it is, and goes into the entry's state.
      writer.write({ link: location.hash, state: entry().state, isNew: false });
    }
    showProblems();
    show?.(place, !own);
  }

  function entry(): Entry {
    const given = controller.attributes.read();
    // A playback that is under way has no place yet.
    const settings = controller.player.playing ? { ...given, step: undefined } : given;
    return entryFor(settings, controller.memory, { embed, place });
  }

  /** Whether the present entry holds the board just as it stands. */
  function isRecorded(): boolean {
    const { link, state } = entry();
    return link === location.hash && JSON.stringify(state) === JSON.stringify(writer.state);
  }

  function record(isNew: boolean): void {
    problems = [];
    opening = false;
    const { link, state, warning } = entry();
    notice.textContent = warning;
    // An embedded page must leave its host's Back button alone.
    writer.write({ link, state, isNew: isNew && !embed });
  }

  /** Brings the present entry up to date, for the reader's return, and then adds one for `next`. */
  function leaveFor(next: Place, settings?: Settings): void {
    controller.pause();
    controller.endGesture();
    record(false);
    place = next;
    if (settings) apply(settings, freshMemory({}));
    record(true);
    show?.(place, true);
  }

  board.addEventListener("knight-change", () => record(controller.lastChange === "new"));
  // Only the engine knows which of a link's settings can be used, so each one that it refuses is
  // dropped in turn. A setting that took long to make stays, if it has an input in which to mend it.
  board.addEventListener("knight-error", ({ detail: error }) => {
    const { option } = error;
    if (!opening || !board.hasAttribute(option)) return;
    const { laborious, clearable } = OPTIONS[option as Setting];
    if (laborious && clearable) return;
    // The message keeps the parameter's name, by which it can be found in the link.
    const { resolved, scene } = controller.presenter.showing;
    problems.push(prose(sentenceOf(error), resolved.size ?? scene, resolved));
    board.removeAttribute(option);
    showProblems();
  });
  board.addEventListener("knight-result", () => {
    opening = false;
  });
  addEventListener("popstate", openLink);
  openLink();

  return {
    go(wanted) {
      const next = withProblem(wanted);
      if (linkTo(next) !== linkTo(place)) leaveFor(next);
    },
    open(settings) {
      leaveFor({ screen: "explore" }, { theme: board.theme ?? undefined, ...settings });
    },
  };
}
