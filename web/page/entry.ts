// What a history entry holds. Its link has what is on the screen, and its state has all the rest of
// the board, so that Back and a reload restore what a copied address does not give away.
import { greatest } from "d3-array";
import type { Memory } from "../element/controller.ts";
import { resolve } from "../element/settings.ts";
import type { Square } from "../engine/api.ts";
import { idOf } from "../engine/board.ts";
import { OPTIONS, type Setting, type Settings } from "../engine/option-table.ts";
import {
  explicit,
  linkOf,
  linkTo,
  MAX_LINK_LENGTH,
  type Place,
  pictureSpelledOut,
} from "./link.ts";

/** The state of a history entry. Entries outlive a release, so every later one must read this. */
export interface StoredState {
  version: 1;
  memory: { aside: Memory["saved"]; states: Memory["states"] };
  /** The settings that the link lacks, or has in a shorter form. */
  unlinked?: Settings;
  /** The settings that were too long even for the state. */
  unstored?: Setting[];
}

export interface Entry {
  link: string;
  state: StoredState;
  /** What the reader should know about the view's settings that are too long for the link. */
  warning: string;
}

/** The most characters of one setting. Safari allows the entries of a page 64 MB in all. */
export const MAX_STORED_LENGTH = 500_000;

const WARNINGS = {
  unlinked: "This is too much for a link to hold, so a copy of the address would lack it.",
  unstored: "This is too much for a link to hold, so reloading the page would lose it.",
};

export function entryFor(
  attributes: Settings,
  { saved, states }: Memory,
  { embed, place = { screen: "explore" } }: { embed?: boolean; place?: Place } = {},
): Entry {
  const showsBoard = place.screen === "explore";
  const used = explicit(attributes);
  const given = { ...Object.fromEntries(used), ...pictureSpelledOut(attributes) };
  let linked = showsBoard ? used : [];
  while (linkOf(linked).length > MAX_LINK_LENGTH) {
    const longest = greatest(linked, ([, value]) => value.length);
    linked = linked.filter((pair) => pair !== longest);
  }
  const tooLong = used.filter((pair) => !linked.includes(pair)).map(([name]) => name);

  const inLink = new Map(linked);
  const rest = (Object.entries(given) as [Setting, string?][]).filter(
    ([name, value]) => value !== undefined && value !== inLink.get(name),
  );
  const unstored = rest.flatMap(([name, value = ""]) =>
    value.length > MAX_STORED_LENGTH ? name : [],
  );
  const spelled = used.flatMap(([name]) =>
    OPTIONS[name].squares && !(name in attributes) ? name : [],
  );
  const isLost = tooLong.some((name) => unstored.includes(name));
  return {
    link: showsBoard ? linkOf(linked, embed) : linkTo(place),
    state: {
      version: 1,
      memory: { aside: { ...saved, defaults: [...saved.defaults, ...spelled] }, states },
      unlinked: Object.fromEntries(rest.filter(([name]) => !unstored.includes(name))),
      unstored,
    },
    warning: showsBoard && tooLong.length > 0 ? WARNINGS[isLost ? "unstored" : "unlinked"] : "",
  };
}

/** An entry of release 0.1.0 has the trail and the tree's choice among its modes' states. */
function settingsInStates(linked: Settings, states: Memory["states"]): Settings {
  const { moves, probability } = states as {
    moves?: { walk?: { board: string; squares: Square[] } };
    probability?: { counted?: boolean };
  };
  const { board, name } = resolve(linked);
  const walk = board && moves?.walk?.board === idOf(board) ? moves.walk : undefined;
  return {
    ...(walk && { trail: walk.squares.map(name).join(" ") }),
    ...(probability?.counted && { endings: "counted" }),
  };
}

/**
 * The settings and the memory of an entry, or `undefined` if the page did not write it. What was too
 * long to store stays as it is in `present`, so that only a reload loses it.
 */
export function openEntry(
  linked: Settings,
  state: StoredState | null,
  present: Settings = {},
): { settings: Settings; memory: Memory } | undefined {
  if (state?.version !== 1) return undefined;
  const { aside, states } = state.memory;
  const { unlinked = settingsInStates(linked, states), unstored = [] } = state;
  const kept = Object.fromEntries(unstored.map((name) => [name, present[name]]));
  return { settings: { ...kept, ...linked, ...unlinked }, memory: { saved: aside, states } };
}
