// Makes a problem's file into its definition, by filling in what the file leaves out.
import { type Square, squareAt } from "../common/notation.ts";
import { chessIndex } from "../parse/judge-input/input.ts";
import type {
  Definition,
  JudgeFunction,
  Kind,
  ProblemFile,
  SizeRange,
  Slot,
} from "./definition.ts";
import {
  CHESSBOARD,
  fieldsIn,
  hasStart,
  isRectangular,
  slotsIn,
  squareTemplate,
  writtenSquare,
} from "./template.ts";

const DEFAULT_SECONDS = 10;

const ANSWERS: Record<Kind["question"], string> = {
  chance: "the chance that a knight is still on the board after so many random moves",
  dialler: "how many numbers of so many digits a knight can dial on a keypad, modulo 10⁹ + 7",
  "exact-moves": "YES if exactly so many moves lead from one square to the other, or else NO",
  "fewest-moves": "the fewest moves from one square to the other, or -1 if there is no route",
  "infinite-board": "the fewest moves from (0,0) to the square, on an infinite board",
  "blocked-board": "the fewest moves from K to the top left without landing on a #, or -1",
  "leap-table": "the fewest moves between opposite corners, or -1, for each leap (a,b) that fits",
  "distance-table": "the fewest moves from the top left to each square, or -1",
  "legal-moves": "the moves from the square that stay on the board",
  "shortest-route":
    "any shortest route from one square to the other, with both ends, if there is one",
  "two-knights": "the number of ways to place two knights so that neither attacks the other",
  forks: "the number of squares from which a piece that leaps (a,b) attacks both squares",
  tour: "any tour that starts on the square and visits every square once, if there is one",
  "tour-check": "true if the grid is a tour from the top left, or else false",
};

export const rangeOf = ({ size }: Pick<ProblemFile, "size">): SizeRange =>
  typeof size === "number" ? { min: size, max: size } : size;

export const holesOf = ({ holes, countsFrom = 0 }: ProblemFile): Square[] | undefined =>
  holes?.map((hole) =>
    typeof hole === "string"
      ? squareAt(chessIndex(hole), CHESSBOARD.cols)
      : [hole.row - countsFrom, hole.col - countsFrom],
  );

/** The kinds of question whose answer may take several lines, so that an input holds one case. */
const ONE_CASE: Kind["question"][] = [
  "legal-moves",
  "shortest-route",
  "distance-table",
  "leap-table",
  "tour",
  "two-knights",
];

const NONE: Partial<Record<Kind["question"], string>> = {
  "legal-moves": "No moves",
  "shortest-route": "No route",
  tour: "No tour",
};

/** A function's arguments on one line, as a whole program reads them. */
const inputFor = ({ parameters }: JudgeFunction): string =>
  Object.values(parameters)
    .map((slot) => (slot === "from" || slot === "to" ? `{${slot}.row} {${slot}.col}` : `{${slot}}`))
    .join(" ")
    .replaceAll(".name", "");

/** The template of a case, without a final line break. */
export const inputTemplateOf = (file: ProblemFile): string =>
  file.input?.trimEnd() ?? inputFor(file.function as JudgeFunction);

export const layoutOf = ({ layout, input, question, prompts }: ProblemFile): Definition["layout"] =>
  layout ?? (input || prompts || ONE_CASE.includes(question) ? "single" : "open");

function statementOf(file: ProblemFile, input: string): string {
  const holes = holesOf(file)?.map((hole) => writtenSquare(hole, { ...file, input }));
  const answer =
    file.question === "distance-table" && hasStart({ input })
      ? "the fewest moves from the square to each square, or -1"
      : ANSWERS[file.question];
  const form = {
    numbers: "their numbers",
    squares: "the squares that they reach",
    count: "how many there are",
  };
  return [
    `Give ${answer}.`,
    file.question === "legal-moves" && `The answer is ${form[file.gives ?? "numbers"]}.`,
    file.order && `The moves are numbered in the order "${file.order}".`,
    file.closed && "It must end one move from its start.",
    file.onlyGrid && "Print it as a grid of the numbers from 1.",
    file.everySize && "Give it for each side from 1 up to the size, a line each.",
    file.question === "exact-moves" && `The number of moves is ${file.moves}.`,
    file.leap && `The piece leaps (${file.leap}) in place of the knight's (1,2).`,
    holes && `It may not land on ${holes.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function caseNameOf(input: string): string {
  const slots = slotsIn(input);
  const ends = (["from", "to"] as const).filter((end) => input.includes(`{${end}`));
  if (ends.length === 0) return slots.map((slot) => `${slot} = {${slot}}`).join(", ");
  const squares = ends.map((end) => squareTemplate({ input }, end)).join(" to ");
  const others: [Slot, string][] = [
    ["size", " on {size}×{size}"],
    ["rows", " on {rows}×{cols}"],
    ["moves", ", with moves = {moves}"],
    ["leap.a", ", with the leap ({leap.a},{leap.b})"],
  ];
  return squares + others.map(([slot, words]) => (slots.includes(slot) ? words : "")).join("");
}

function inputInWordsOf(file: ProblemFile, input: string, names: readonly string[]): string {
  const values = [...names, ...slotsIn(input).slice(names.length)].join(" ");
  const counting = /\.row/.test(input) && !["infinite-board", "forks"].includes(file.question);
  const cases = {
    single: values,
    counted: `T, then ${values} for each case`,
    open: `${values} for each case`,
  }[layoutOf(file)];
  const [start, end] = [file.inputStart, file.inputEnd].map(
    (text) => text && JSON.stringify(text.trim()),
  );
  const whole = [start, cases, end].filter(Boolean).join(", then ");
  return counting ? `${whole}, counted from ${file.countsFrom ?? 0}` : whole;
}

function limitsOf(file: ProblemFile, input: string, names: readonly string[]): string {
  const nameOf = (slot: Slot): string => names[fieldsIn(input).indexOf(slot)] ?? slot;
  const { min, max } = rangeOf(file);
  if (file.question === "forks") return `1 ≤ a, b ≤ ${max}, and coordinates from 0 to ${max}`;
  const sides = isRectangular({ input }) ? `${nameOf("rows")}, ${nameOf("cols")}` : nameOf("size");
  const measure = file.question === "infinite-board" ? "|x| + |y|" : sides;
  return [
    file.maxCases && `T ≤ ${file.maxCases}`,
    min === max ? `${measure} = ${max}` : `${min} ≤ ${measure} ≤ ${max}`,
    file.question === "chance" && `0 ≤ ${nameOf("moves")} ≤ ${file.maxMoves}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** `file` must be valid. A user's is checked as it is read, and the built-in ones by a test. */
export function definitionOf<Name extends string>(name: Name, file: ProblemFile): Definition<Name> {
  const input = inputTemplateOf(file);
  const names = file.names ?? fieldsIn(input);
  return {
    ...file,
    isDefinition: true,
    name,
    size: rangeOf(file),
    holes: holesOf(file),
    input,
    names,
    output: file.output?.trim(),
    none: file.none ?? NONE[file.question],
    layout: layoutOf(file),
    statement: file.statement ?? statementOf(file, input),
    inputInWords: file.inputInWords ?? inputInWordsOf(file, input, names),
    sample: file.sample ?? "",
    caseName: file.caseName ?? caseNameOf(input),
    statesMaxCases: file.statesMaxCases ?? file.maxCases !== undefined,
    limits: file.limits ?? limitsOf(file, input, names),
    seconds: file.seconds ?? DEFAULT_SECONDS,
    hints: file.hints ?? true,
  };
}
