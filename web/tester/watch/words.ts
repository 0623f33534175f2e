// What Watch says about a meaning and about a wrong value. A name from the program is in backticks.
import { isOnBoard, type Square, sameSquare, squareName } from "../../common/notation.ts";
import { count } from "../../parse/numbers.ts";
import type { Analysis } from "./analyse.ts";
import { type Ground, KEYS } from "./ground.ts";
import type { Meaning } from "./reading.ts";
import type { Call, Trace } from "./trace.ts";
import { isPlain, plainText, shortNumber } from "./values.ts";

export const MEANINGS: Record<Meaning, string> = {
  staying: "the chance of staying on the board, from each square",
  standing: "the chance of standing on each square",
  "walks-from": "the number of walks from each square",
  "walks-to": "the number of walks to each square",
  numbers: "how many numbers start or end with each digit",
  "from-start": "the fewest moves from the start",
  "to-target": "the fewest moves to the target",
};

/** A square as the judge names it. */
export function nameOf(ground: Ground, square: Square): string {
  const digit = ground.topic === "dialler" ? KEYS.findIndex((key) => sameSquare(key, square)) : -1;
  if (digit >= 0) return `digit ${digit}`;
  if (ground.usesChessNames && isOnBoard(ground, square)) return squareName(square, ground);
  const lines = [square[0] + ground.origin[0], square[1] + ground.origin[1]];
  return `(${ground.isColumnFirst ? lines.reverse() : lines})`;
}

/** A call with its plain arguments. A table is given by its name. */
export const callText = ({ name, given }: Call): string =>
  `${name}(${given.map(([parameter, value]) => (value !== null && isPlain(value) ? plainText(value) : parameter)).join(", ")})`;

type Wrong = NonNullable<Analysis["wrong"]>;

/** With as many digits as it takes to tell them apart. */
function apart(value: number, right: number): [string, string] {
  let digits = 3;
  while (digits < 17 && shortNumber(value, digits) === shortNumber(right, digits)) digits++;
  return [shortNumber(value, digits), shortNumber(right, digits)];
}

/** The square's name, and the program's own indexes if they are not the same. */
function placeOf({ square, key, layout: { pair } }: Wrong, ground: Ground): string {
  const name = nameOf(ground, square);
  const own = pair && key && `(${key.slice(pair.at, pair.at + 2)})`;
  return own && own !== name ? `${name}, which the program calls ${own}` : name;
}

function whatIsRight(
  { square, meaning, layer = 0, right }: Wrong,
  ground: Ground,
  text: string,
): string {
  if (!isOnBoard(ground, square))
    return right === 0 ? "That is off the board, so it should be 0." : "That is off the board.";
  if (right < 0) return "No route leads there.";
  if (meaning === "numbers")
    return `For numbers of ${count(layer + 1, "digit")} it should be ${text}.`;
  if (meaning === "staying" || meaning === "walks-from")
    return `With ${count(layer, "move")} left it should be ${text}.`;
  if (meaning === "standing" || meaning === "walks-to")
    return `After ${count(layer, "move")} it should be ${text}.`;
  return `By the fewest moves it should be ${text}.`;
}

/** Where a function returns what a memo holds, the line that stored it may be the one at fault. */
function whereStored(
  { key = [], value, moment }: Wrong,
  { data }: Analysis,
  { moments }: Trace,
): string[] {
  const stores = data.flatMap(({ kind, name, changes }) =>
    changes
      .filter((change) => kind === "table" && change.moment < moment && change.cells.length === 1)
      .filter(
        ({ cells: [cell] }) =>
          cell?.value === value &&
          `${cell?.key.toSorted()}` ===
            `${key.filter((_, at) => at >= key.length - (cell?.key.length ?? 0)).toSorted()}`,
      )
      .map((change) => `Line ${moments[change.moment]?.line} had left that value in \`${name}\`.`),
  );
  return stores.slice(-1);
}

export function describeWrong(
  analysis: Analysis,
  trace: Trace,
  ground: Ground,
): string | undefined {
  const { wrong } = analysis;
  const moment = wrong && trace.moments[wrong.moment];
  if (!wrong || !moment) return undefined;
  const { source, key, value } = wrong;
  const [yours, right] =
    value === undefined ? ["nothing", shortNumber(wrong.right, 3)] : apart(value, wrong.right);
  const isEither = wrong.asCount !== undefined && wrong.asCount !== wrong.right;
  const verdict = whatIsRight(
    wrong,
    ground,
    isEither ? `${right} as a chance, or ${wrong.asCount} as a count of walks` : right,
  );
  const [name, place] = [`\`${source.name}\``, placeOf(wrong, ground)];
  if (source.kind === "calls") {
    const returned = `Line ${moment.line} returned ${yours} from \`${callText(moment.call as Call)}\`, for ${place}.`;
    return [returned, verdict, ...whereStored(wrong, analysis, trace)].join(" ");
  }
  if (key) return `Line ${moment.line} left ${yours} in ${name} at ${place}. ${verdict}`;
  if (value !== undefined)
    return `${name} still has ${yours} at ${place}, where no line has written for this move. ${verdict}`;
  const { via, taken } = wrong.leadUp ?? {};
  return [
    `No line puts a value in ${name} for ${place}. ${verdict}`,
    via &&
      `It is one move from ${nameOf(ground, via)}${taken ? `, which leaves \`${taken.name}\` here: step on to see why it is missed` : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
