// One row for each option. The element's attributes and properties, a link's parameters, the
// command's flags and help, the package's types and its manifest are all derived from the rows.
import { readOrder } from "../parse/move-order.ts";
import { PICTURED } from "../parse/picture.ts";
import {
  flag,
  oneOf,
  optional,
  type Reader,
  readChoice,
  readLeap,
  readModulus,
  readSize,
  square,
  squares,
  text,
  whole,
} from "../parse/readers.ts";
import { readZoom } from "../parse/zoom.ts";

export interface Option<Value = unknown> {
  /**
   * `board` and `question` say what is asked, `place` where the reader is in the answer, and `look`
   * only how it appears. Every function takes the options of the board.
   */
  role: "board" | "question" | "place" | "look";
  read: Reader<Value>;
  /** The TypeScript type of the element's property, in the names of the two api.ts files. */
  type: string;
  /** Its string form, as the command's help calls it. A switch has none. */
  form?: string;
  /** What joins the items of an array in the string form. The default is a comma. */
  separator?: string;
  /** Its name on the page. */
  label: string;
  /** What a message on the page calls it, where a programmer's message opens with its name. */
  subject?: string;
  /** What a switch that is on adds to a question that has no inputs. */
  claim?: string;
  /** A sentence or two, for the command's help and for editors. */
  help: string;
  /** The options that stop making sense when this one changes. */
  outdates?: readonly string[];
  /** Whether it is made of squares, which a change of notation renames. */
  squares?: boolean;
  /** Whether an emptied input means the default, where otherwise it would be an error. */
  clearable?: boolean;
  /** The values of an input that is a menu, each with its words. The menu's first entry is `unset`. */
  choices?: Readonly<Record<string, string>>;
  /** What its input says while it is empty. */
  unset?: string;
  /** Whether it may have taken the reader long to make, so that it is never just dropped. */
  laborious?: boolean;
  /** The lowest number to which the arrow keys take its input. The default is 0. */
  least?: number;
  /** Likely slips for its name. Ignoring one would answer a question that was not asked. */
  slips?: readonly string[];
}

/** The order is that of a link's parameters. */
const ROWS = {
  mode: {
    role: "question",
    read: text,
    type: "KnightMode",
    form: "WORD",
    label: "Mode",
    help: "The question to ask. The default is probability.",
    outdates: ["view", "step"],
  },
  view: {
    role: "place",
    read: text,
    type: "KnightView",
    form: "WORD",
    label: "View",
    help: "The picture of the answer. The default is the mode's first.",
    outdates: ["step"],
  },
  size: {
    role: "board",
    read: readSize,
    type: "number | string | readonly number[]",
    form: "SIZE",
    separator: "x",
    label: "Board size",
    subject: "The size",
    help: "Rows × columns, such as 8 or 5x8. The default is 8.",
    outdates: ["step", "path", "trail", "zoom"],
    least: 1,
    slips: ["n"],
  },
  from: {
    role: "question",
    read: square,
    type: "SquareInput",
    form: "SQUARE",
    label: "Start square",
    subject: "The start",
    help: "The start: d4, or row,column from 0,0 at the top left.",
    outdates: ["step", "path"],
    squares: true,
    slips: ["form", "start"],
  },
  to: {
    role: "question",
    read: square,
    type: "SquareInput",
    form: "SQUARE",
    label: "Target square",
    subject: "The target",
    help: "The square to reach.",
    outdates: ["step"],
    squares: true,
  },
  end: {
    role: "question",
    read: optional(square),
    type: "SquareInput",
    form: "SQUARE",
    label: "Last square",
    subject: "The end",
    help: "The square on which a tour must end. The default is any.",
    outdates: ["step"],
    squares: true,
    clearable: true,
    unset: "any square",
  },
  moves: {
    role: "question",
    read: whole(0, Number.MAX_SAFE_INTEGER),
    type: "WholeNumber",
    form: "K",
    label: "Number of moves",
    subject: "The number of moves",
    help: "The number of moves, such as 100 or 1e9.",
    outdates: ["step"],
    slips: ["move", "k"],
  },
  modulus: {
    role: "question",
    read: optional(readModulus),
    type: "WholeNumber",
    form: "NUMBER",
    label: "Modulus",
    subject: "The modulus",
    help: "Give counts of walks as remainders by this number, such as 1e9+7.",
    clearable: true,
    unset: "optional",
    least: 1,
    slips: ["mod"],
  },
  holes: {
    role: "board",
    read: squares,
    type: "readonly SquareInput[] | string",
    form: "SQUARES",
    separator: " ",
    label: "Holes",
    subject: "The hole",
    laborious: true,
    help: 'Squares missing from the board, such as "b2 c3".',
    outdates: ["step", "path", "trail"],
    squares: true,
    clearable: true,
    slips: ["hole"],
  },
  leap: {
    role: "board",
    read: readLeap,
    type: "readonly number[] | string",
    form: "A,B",
    label: "Leap",
    subject: "The leap",
    help: "The piece's jump, or a name such as camel. The default is 1,2.",
    outdates: ["step", "path", "trail"],
    clearable: true,
  },
  order: {
    role: "board",
    read: readOrder,
    type: "string | readonly (readonly number[])[]",
    form: "ORDER",
    separator: "\n",
    label: "Move order",
    subject: "The move order",
    help: "The order of the moves: deitel, geeksforgeeks, or the steps, in pairs or as two arrays.",
    outdates: ["step"],
    clearable: true,
    laborious: true,
  },
  board: {
    role: "board",
    read: text,
    type: "string | readonly string[]",
    form: "PICTURE",
    separator: "\n",
    label: "The board as a picture",
    subject: "The picture",
    help: "Rows of . and #, with K for the start and T for the target, in place of size, holes, from and to. The word keypad gives a phone's keys.",
    outdates: [...PICTURED, "end", "step", "path", "trail", "zoom"],
  },
  closed: {
    role: "question",
    read: flag,
    type: "boolean | string",
    label: "Closed: end one move from the start",
    claim: "The tour must end one move from its start.",
    help: "The tour must end one move from its start.",
    outdates: ["step"],
  },
  all: {
    role: "question",
    read: flag,
    type: "boolean | string",
    label: "Find them all",
    claim: "Find all such tours.",
    help: "Go on past the first tour, and find them all.",
    outdates: ["step"],
  },
  seed: {
    role: "question",
    read: optional(whole(0, 2n ** 64n - 1n)),
    type: "WholeNumber",
    form: "NUMBER",
    label: "Seed",
    subject: "The seed",
    help: "A whole number that picks another tour, crowd or walk.",
    outdates: ["step"],
  },
  path: {
    role: "place",
    read: squares,
    type: "readonly SquareInput[] | string",
    form: "SQUARES",
    separator: " ",
    label: "Moves played",
    subject: "The game",
    laborious: true,
    help: "The squares played after the start, in the play view.",
    squares: true,
  },
  trail: {
    role: "place",
    read: squares,
    type: "readonly SquareInput[] | string",
    form: "SQUARES",
    separator: " ",
    label: "Moves made",
    subject: "The trail",
    laborious: true,
    help: "The squares that the piece has stood on, in the moves view. They are drawn if the last is from.",
    squares: true,
  },
  grid: {
    role: "question",
    read: text,
    type: "string | readonly (readonly number[])[]",
    form: "ROWS",
    separator: "\n",
    label: "Routes to check",
    subject: "The text",
    laborious: true,
    help: "The text with the routes, such as rows of move numbers, in the check view.",
    outdates: ["file", "route", "step", "zoom"],
    clearable: true,
  },
  expect: {
    role: "question",
    read: optional(oneOf("tour", "closed", "shortest", "all-tours")),
    type: '"tour" | "closed" | "shortest" | "all-tours"',
    form: "WORD",
    label: "What is expected",
    subject: "What is expected",
    help: "What each file of routes must have: tour, closed, shortest or all-tours.",
    choices: {
      tour: "a tour",
      closed: "a closed tour",
      shortest: "a shortest route",
      "all-tours": "all the tours",
    },
    unset: "any route",
  },
  routeSize: {
    role: "question",
    read: optional(readSize),
    type: "number | string | readonly number[]",
    form: "SIZE",
    separator: "x",
    label: "Size of the routes’ board",
    subject: "The size",
    help: "The board's size in the check view, which ignores size. By default each route gives its own.",
    outdates: ["step"],
    clearable: true,
    unset: "auto",
    least: 1,
  },
  countsFrom: {
    role: "question",
    read: optional((value, name) => Number(readChoice(value, name, ["0", "1"]))),
    type: '0 | 1 | "0" | "1"',
    form: "0|1",
    label: "First row and column",
    subject: "The first row’s number",
    help: "The number of the first row and column in a route's pairs. By default the text shows it.",
    outdates: ["step"],
    choices: { 0: "0", 1: "1" },
    unset: "0 or 1",
  },
  file: {
    role: "place",
    read: optional(whole(1, Number.MAX_SAFE_INTEGER)),
    type: "WholeNumber",
    form: "NUMBER",
    label: "File",
    subject: "The file",
    help: "Which of several files the check view shows, from 1, unless route is given.",
    outdates: ["route", "step", "zoom"],
  },
  route: {
    role: "place",
    read: optional(whole(1, Number.MAX_SAFE_INTEGER)),
    type: "WholeNumber",
    form: "NUMBER",
    label: "Route",
    subject: "The route",
    help: "Which of several routes the check view shows, from 1. The default is the first.",
    outdates: ["step"],
  },
  step: {
    role: "place",
    read: optional(whole(0, Number.MAX_SAFE_INTEGER)),
    type: "WholeNumber",
    form: "NUMBER",
    label: "Step",
    subject: "The step",
    help: "The playback's position. The default is its end; for a search, its start.",
  },
  scale: {
    role: "look",
    read: optional(oneOf("linear", "log")),
    type: '"linear" | "log"',
    form: "WORD",
    label: "Scale",
    help: "The survival curve's axis. The default suits the curve.",
  },
  endings: {
    role: "look",
    read: oneOf("weighed", "counted"),
    type: '"weighed" | "counted"',
    form: "WORD",
    label: "Width of the boxes",
    help: "Whether the tree's endings are as wide as they are likely, which is the default, or all alike.",
  },
  zoom: {
    role: "look",
    read: optional(readZoom),
    type: "number | string",
    form: "ZOOM",
    label: "Zoom",
    subject: "The zoom",
    help: 'How far the board is magnified, and the row,column in the middle, such as "4 150,120".',
  },
  notation: {
    role: "look",
    read: optional(oneOf("chess", "rowcol")),
    type: '"chess" | "rowcol"',
    form: "WORD",
    label: "Coordinates",
    help: "How squares are named. The default is chess on boards of up to 52 columns.",
  },
  numbers: {
    role: "look",
    read: oneOf("decimal", "fraction", "count"),
    type: '"decimal" | "fraction" | "count"',
    form: "WORD",
    label: "Numbers",
    help: "How the squares give a chance of staying: as a decimal, a fraction, or a count of walks.",
  },
  controls: {
    role: "look",
    read: oneOf("full", "playback", "none"),
    type: '"full" | "playback" | "none"',
    form: "WORD",
    label: "Controls",
    help: "Which inputs are shown. The default is full.",
  },
  locked: {
    role: "look",
    read: flag,
    type: "boolean | string",
    label: "Locked",
    help: "The reader cannot change the question.",
  },
  quiz: {
    role: "look",
    read: flag,
    type: "boolean | string",
    label: "Quiz",
    help: "The question is locked, and its answer is hidden until the reader has guessed.",
  },
  theme: {
    role: "look",
    read: oneOf("auto", "light", "dark", "page"),
    type: '"auto" | "light" | "dark" | "page"',
    form: "WORD",
    label: "Theme",
    help: "The colours. The default, auto, follows the reader's system, and page the page around the board.",
  },
} satisfies Record<string, Option>;

export type Setting = keyof typeof ROWS;
/** What an option's reader gives. */
export type Value<Name extends Setting> = ReturnType<(typeof ROWS)[Name]["read"]>;
/** Options in their string forms. In a change, `undefined` removes one. */
export type Settings = Partial<Record<Setting, string>>;

export const OPTIONS = ROWS as { readonly [Name in Setting]: Option<Value<Name>> };
export const SETTINGS = Object.keys(ROWS) as readonly Setting[];

/** The option with a name in any case, since HTML puts an attribute's name in lower case. */
export const settingNamed = (name: string): Setting | undefined =>
  SETTINGS.find((setting) => setting.toLowerCase() === name.toLowerCase());

export const settingsWhere = (holds: (option: Option) => unknown): Setting[] =>
  SETTINGS.filter((name) => holds(OPTIONS[name]));

export const BOARD_SETTINGS: readonly Setting[] = settingsWhere(({ role }) => role === "board");

export const isSwitch = (name: Setting): boolean => OPTIONS[name].form === undefined;

/** A property's value as its attribute holds it. */
export function stringForm(name: Setting, value: unknown): string | undefined {
  if (value === null || value === undefined) return undefined;
  if (isSwitch(name) && typeof value === "boolean") return value ? "" : undefined;
  return Array.isArray(value) ? value.join(OPTIONS[name].separator ?? ",") : String(value);
}

/** Whether a switch reads as on. What cannot be read is off. */
export function isOn(name: Setting, value: string | undefined): boolean {
  try {
    return flag(value, name);
  } catch {
    return false;
  }
}
