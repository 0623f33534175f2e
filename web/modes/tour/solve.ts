import { html, type TemplateResult } from "lit-html";
import type { Piece } from "../../board/scene.ts";
import { squareAt } from "../../common/notation.ts";
import { optionError } from "../../common/sentence.ts";
import type { Square, Tour } from "../../engine/api.ts";
import { printGrid } from "../../engine/grid.ts";
import { count } from "../../parse/numbers.ts";
import { copyButton } from "../copying.ts";
import { inProse } from "../format.ts";
import type { Context, Place, Presentation, QuestionParts } from "../mode.ts";
import { knightOn, START } from "../pieces.ts";
import { reseedButton, seedOf } from "../seed.ts";
import type { Solution } from "../solution.ts";
import { crosses } from "./crosses.ts";
import { proofShown } from "./proof.ts";
import { askTour, savedGameNotice, walked } from "./shared.ts";

const endOn = (square: Square): Piece => ({ id: "end", kind: "target", square, name: "end" });
const END: Place = { setting: "end", piece: endOn, noun: "end" };

const tryAnother = (context: Context, label: string): unknown =>
  reseedButton(context, label, seedOf(context, 0n));

function copyButtons(context: Context, order: Int32Array): TemplateResult {
  const { board } = context;
  const moveList = (): string =>
    Array.from(order, (index) => context.name(squareAt(index, board.cols))).join(" ");
  return html`${tryAnother(context, "Another tour")}
    ${copyButton("Copy grid", () => printGrid(order, board))}
    ${copyButton("Copy moves", moveList)}`;
}

export function solve(context: Context): Presentation | undefined {
  const { board, piece } = context;
  const end = context.read("end");
  const { closed, from, solution, answer } = askTour(context, end);
  const crossed = crosses(context, closed, from, end);
  if (!solution) return undefined;

  const target = end ? [endOn(end)] : [];
  const freeEnd = (): void => context.change({ end: undefined });
  const freeable = end && !context.locked;
  const details = (buttons: unknown, notes: unknown): TemplateResult =>
    html`${savedGameNotice(context)}${
      buttons || freeable
        ? html`<div class="buttons">${buttons}${freeable ? html`<button @click=${freeEnd}>End anywhere</button>` : ""}</div>`
        : ""
    }${notes}`;

  if (solution.status !== "found") {
    const unknown = solution.status === "unknown";
    // Crosses would clutter a proof.
    const proof = solution.proof && proofShown(solution.proof, board.cols);
    const { picture, caption } = proof ?? crossed;
    const remedy = context.editable ? "Search again, or try" : "Try";
    return {
      answer,
      headline: unknown ? "Not known" : "No",
      summary: unknown
        ? `The search reached its limit without finding a tour or ruling one out. ${remedy} another start.`
        : solution.reason,
      picture: { ...picture, pieces: [...target, knightOn(from, piece)] },
      caption,
      details: details(
        unknown ? tryAnother(context, "Search again") : "",
        proof ? "" : crossed.notes,
      ),
    };
  }

  const { order } = solution;
  const last = order.length - 1;
  const step = context.step(last) ?? last;
  const { picture, legend } = walked(board, order, step + 1, piece);
  const finish = squareAt(order[last] as number, board.cols);
  if (closed && step === last) picture.arrows = [{ from: finish, to: from, tone: "off" }];
  picture.pieces?.unshift(...target);
  return {
    answer,
    headline: "Yes",
    summary: `A tour of ${count(order.length, "square")} that ends on ${inProse(context.name(finish))}${closed ? ", one move from its start" : ""}.`,
    // Crosses through its numbers would make a tour look like a failure.
    picture: { ...picture, remark: crossed.picture.remark },
    caption: "The squares, in the order of their visits",
    prompt: "Choose any square to start from",
    legend,
    timeline: { step, last, unit: "Move" },
    details: details(copyButtons(context, order), ""),
  };
}

function sentence({ field, piece, settings, editable }: QuestionParts): TemplateResult {
  const ending = settings.end || editable;
  return html`On a board of size ${field("size", ",")} can a ${piece} on ${field("from")} visit every square once${ending ? html`, ending on ${field("end", "?")}` : "?"} ${field("closed")}`;
}

export const solveView = {
  label: "Solve",
  autoplay: true,
  places: [START, END],
  sentence,
  present: solve,
  solution({ settings }: Context, { status }: Tour): Solution {
    if (status !== "unknown") return { form: "yes-no", right: status === "found" };
    throw optionError(
      "invalid",
      "quiz",
      `needs an answer, and none is known from ${settings.from}`,
    );
  },
};
