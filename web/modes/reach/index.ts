import { html, nothing } from "lit-html";
import type { Reachable } from "../../engine/api.ts";
import { counted } from "../format.ts";
import type { KeypadState } from "../keypad.ts";
import { cornerSquare, type Mode, type QuestionParts, type View } from "../mode.ts";
import { START, TARGET } from "../pieces.ts";
import type { WindowState } from "../window.ts";
import { exactly, fewest } from "./routes.ts";
import { type End, walks } from "./walks.ts";

const routing = {
  answers: "reachable",
  bar: "playback",
  room: 7,
  places: [TARGET, START],
} as const;

const counting = (
  choice: string,
  ends: End[],
  where: (words: QuestionParts) => unknown,
): View<WindowState & KeypadState> => ({
  label: `Walks ${choice}`,
  group: { name: "Walks", choice },
  answers: "countWalks",
  uses: [...ends, "moves", "modulus", "step"],
  reports: "walks",
  bar: "playback",
  lines: 2,
  room: 7,
  places: [TARGET, START].filter(({ setting }) => ends.includes(setting as End)),
  sentence(words) {
    const { field, groupMenu, piece, settings, editable } = words;
    const remainder = editable
      ? html`<label class="switch">Give the remainder after dividing by ${field("modulus")}</label>`
      : settings.modulus !== undefined &&
        html`Give the remainder after dividing by ${field("modulus", ".")}`;
    return html`On a board of size ${field("size", ",")} how many walks of ${field("moves")} ${counted(settings.moves, "move")} can a ${piece} make ${where(words)}
      <span class="choices">${groupMenu("Count the walks")} ${remainder || nothing}</span>`;
  },
  present: walks(ends),
  solution: (_, right: bigint) => ({ form: "count", right }),
});

export const reach: Mode<WindowState & KeypadState> = {
  label: "Reach",
  opensOn: "fewest",
  defaults: (size) => ({
    from: cornerSquare(size),
    to: size.rows ? [0, size.cols - 1] : [5, 5],
    moves: "8",
  }),
  views: {
    reach: {
      ...routing,
      label: "Exactly K",
      uses: ["from", "to", "moves", "step"],
      lines: 3,
      sentence: ({ field, piece, settings }) =>
        html`On a board of size ${field("size", ",")} can a ${piece} get from ${field("from")} to ${field("to")} in exactly ${field("moves")} ${counted(settings.moves, "move")}?`,
      present: exactly,
      solution: (_, { reachable }: Reachable) => ({ form: "yes-no", right: reachable }),
    },
    fewest: {
      ...routing,
      label: "Fewest",
      uses: ["from", "to", "step"],
      answers: "distance",
      lines: 2,
      sentence: ({ field, piece }) =>
        html`On a board of size ${field("size", ",")} how few moves take a ${piece} from ${field("from")} to ${field("to", "?")}`,
      present: fewest,
      solution(_, { reachable }: Reachable, { timeline }) {
        const moves = timeline?.last ?? 0;
        const why = "That counts the route’s squares, with its start. It has one move fewer.";
        return reachable
          ? { form: "count", right: moves, mistakes: [[moves + 1, why]] }
          : { form: "count", right: null };
      },
    },
    walks: counting("from one square", ["from"], ({ field }) => html`from ${field("from", "?")}`),
    "walks-to": counting(
      "between two squares",
      ["from", "to"],
      ({ field }) => html`from ${field("from")} to ${field("to", "?")}`,
    ),
    "all-walks": counting("from every square", [], () => "from any square?"),
  },
};
