import { html } from "lit-html";
import type { Setting } from "../../engine/option-table.ts";
import { counted } from "../format.ts";
import { centreSquare, type Mode, type View } from "../mode.ts";
import { START } from "../pieces.ts";
import { presentWith } from "./answer.ts";
import { crowd } from "./crowd.ts";
import type { FractionState } from "./fraction.ts";
import { position, stay } from "./maps.ts";
import { chanceSolution } from "./mistakes.ts";
import { type RecurrenceState, recurrence } from "./recurrence.ts";
import { tree } from "./tree.ts";
import type { Illustrate } from "./walk.ts";

type State = FractionState & RecurrenceState;

const sentence: View["sentence"] = ({ field, groupMenu, piece, settings }) =>
  html`On a board of size ${field("size", ",")} a ${piece} starts on ${field("from")} and makes ${field("moves")} random ${counted(settings.moves, "move")}, legal or not. How likely is it to stay on the board? ${groupMenu("Explain it with")}`;

const view = (
  label: string,
  illustrate: Illustrate<State>,
  room: number,
  ...uses: Setting[]
): View<State> => ({
  label,
  answers: "probability",
  room,
  bar: "playback",
  places: [START],
  uses: ["from", "moves", "step", ...uses],
  sentence,
  present: presentWith(illustrate),
  solution: chanceSolution,
});

export const probability: Mode<State> = {
  label: "Probability",
  defaults: (size) => ({ from: centreSquare(size), moves: "5" }),
  keepsStep: ["from", "holes", "leap", "size", "view", "seed"],
  views: {
    stay: view("Chance of staying", stay, 14, "numbers", "scale"),
    position: view("Where it is", position, 14, "numbers", "scale"),
    recurrence: {
      ...view("The sum", recurrence, 24, "numbers"),
      group: { name: "Why", choice: "the sum" },
      explains: true,
    },
    tree: {
      ...view("The tree", tree, 23, "numbers", "endings"),
      group: { name: "Why", choice: "the tree" },
      explains: true,
    },
    crowd: { ...view("Crowd", crowd, 17, "seed"), explains: true, opensPlaying: true },
  },
};
