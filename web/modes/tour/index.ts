import { html } from "lit-html";
import type { Setting } from "../../engine/option-table.ts";
import { cornerSquare, type Mode, type View } from "../mode.ts";
import { START } from "../pieces.ts";
import { atRandom } from "./at-random.ts";
import { check } from "./check/index.ts";
import { countView } from "./count.ts";
import { everyStart } from "./every-start.ts";
import { type PlayState, play, withoutUndone } from "./play.ts";
import { type SearchViewState, search } from "./search.ts";
import { solveView } from "./solve.ts";

/** The question of whether there is a tour, with the switches that the view has for it. */
const canTour =
  (...switches: Setting[]): View["sentence"] =>
  ({ field, groupMenu, piece }) =>
    html`On a board of size ${field("size", ",")} can a ${piece} on ${field("from")} visit every square once?
      <span class="choices">${groupMenu("Search")}${switches.map((name) => html` ${field(name)}`)}</span>`;

const asked = {
  answers: "tour",
  places: [START],
  bar: "playback",
  lines: 2,
  room: 5.5,
} as const;

const searching = (label: string, choice: string) =>
  ({ ...asked, label, group: { name: "Search", choice }, explains: true }) as const;

const backtracking = {
  uses: ["from", "closed", "all", "step"],
  autoplay: true,
  sentence: canTour("closed", "all"),
} as const;

export const tour: Mode<SearchViewState & PlayState> = {
  label: "Tour",
  target: "end",
  defaults: (size) => ({ from: cornerSquare(size) }),
  views: {
    solve: { ...asked, ...solveView, uses: ["from", "end", "closed", "seed", "step"] },
    "brute-force": {
      ...searching("Brute force", "by brute force"),
      ...backtracking,
      present: search("plain"),
    },
    warnsdorff: {
      ...searching("Warnsdorff", "by Warnsdorff’s rule"),
      ...backtracking,
      present: search("warnsdorff"),
    },
    "every-start": {
      ...searching("From every square", "from every start"),
      uses: ["from"],
      bar: undefined,
      room: 10,
      sentence: ({ field, groupMenu, piece }) =>
        html`On a board of size ${field("size", ",")} from how many starts does Warnsdorff’s rule take a ${piece} to every square? ${groupMenu("Search")}`,
      present: everyStart,
    },
    random: {
      ...searching("At random", "at random"),
      uses: ["from", "seed", "step"],
      room: 14,
      sentence: ({ field, groupMenu, piece }) =>
        html`On a board of size ${field("size", ",")} how often does a ${piece} on ${field("from")} visit every square by moving at random? ${groupMenu("Search")}`,
      present: atRandom,
    },
    count: countView,
    play: {
      ...asked,
      label: "Play",
      uses: ["from", "closed", "path", "step"],
      bar: "actions",
      sentence: canTour("closed"),
      commitStep: withoutUndone,
      present: play,
    },
    check,
  },
};
