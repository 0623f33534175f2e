// The lists from which the reader chooses one of several files or routes.
import { html, type TemplateResult } from "lit-html";
import { KnightError } from "../../../common/error.ts";
import type { Mark } from "../../../engine/routes/marking.ts";
import type { Checked } from "../../../engine/routes/question.ts";
import { firstBadStep, lengthOf, verdictOf } from "../../../engine/routes/verdict.ts";
import { grouped } from "../../../parse/numbers.ts";
import { memoize } from "../../memoize.ts";
import type { Context, TextFile } from "../../mode.ts";

/** A file, with its routes and the parts of it that can't be judged. It has at least one of those. */
export interface Submission extends TextFile {
  entries: Entry[];
  /** Only where something is expected of it. */
  mark?: Mark;
}

export interface Entry {
  file: Submission;
  outcome: Checked | KnightError;
  line: number;
}

/** A row's name, its number, its verdict, and the class that colours the verdict. */
type Row = [name: string, count: string, verdict: string, tone: string];

/** The rows that are listed at once. A program that prints every tour prints thousands. */
const PAGE = 100;

const TONES = { pass: "", fail: "wrong", unclear: "off" };

export const nameOf = ({ name }: TextFile): string => name || "Typed text";

/** `named` says whether the list has the routes of several files. */
function routeRow({ file, outcome, line }: Entry, named: boolean): Row {
  const place = `${named && file.name ? `${file.name}, line` : "Line"} ${grouped(line)}`;
  const name = file.entries.length === 1 ? nameOf(file) : place;
  if (outcome instanceof KnightError) return [name, "", "can’t be judged", TONES.unclear];
  const [squares, verdict] = memoize(outcome.reason, () => {
    const step = firstBadStep(outcome);
    return [grouped(lengthOf(outcome)), verdictOf(outcome) + (step && ` at ${step}`)] as const;
  });
  return [name, squares, verdict, outcome.legal ? TONES.pass : TONES.fail];
}

function fileRow(file: Submission): Row {
  const routes = file.entries.filter(({ outcome }) => !(outcome instanceof KnightError));
  const grade = file.mark?.grade ?? "unclear";
  return [nameOf(file), grouped(routes.length), grade, TONES[grade]];
}

/** `noun` is what the items are, and `heads` are the names of the other two columns. */
function table<Item>(
  [noun, ...heads]: string[],
  items: Item[],
  chosen: Item,
  rowOf: (item: Item) => Row,
  choose: (item: Item) => void,
): TemplateResult | "" {
  if (items.length < 2) return "";
  const start = Math.floor(items.indexOf(chosen) / PAGE) * PAGE;
  const rows = items.slice(start, start + PAGE).map((item) => {
    const [name, count, verdict, tone] = rowOf(item);
    return html`<tr class=${item === chosen ? "chosen" : ""}>
      <th scope="row"><button class="link" aria-current=${item === chosen} @click=${() => choose(item)}>${name}</button></th>
      <td>${count}</td>
      <td class=${tone}>${verdict}</td>
    </tr>`;
  });
  const turn = (label: string, item: Item | undefined): unknown =>
    item && html`<button @click=${() => choose(item)}>${label} ${noun}</button>`;
  const range = `${grouped(start + 1)} to ${grouped(start + rows.length)} of `;
  return html`<div class="routes"><table>
      <thead><tr><th>${items.length > PAGE ? range : ""}${grouped(items.length)} ${noun}</th>${heads.map((head) => html`<th>${head}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
    <div class="buttons">${turn("Earlier", items[start - PAGE])}${turn("Later", items[start + PAGE])}</div>`;
}

/** Every route; or, where something is expected, every file and then the chosen file's routes. */
export function lists(files: Submission[], chosen: Entry, context: Context): unknown {
  const { change, settings, hasButtons } = context;
  if (!hasButtons) return "";
  const entries = files.flatMap((file) => file.entries);
  const routes = (listed: Entry[]): unknown =>
    table(
      ["routes", "Squares", "Verdict"],
      listed,
      chosen,
      (entry) => routeRow(entry, !settings.expect),
      (entry) => change({ route: `${entries.indexOf(entry) + 1}`, file: undefined }),
    );
  if (!settings.expect) return routes(entries);
  const choose = (file: Submission): void =>
    change({ file: `${files.indexOf(file) + 1}`, route: undefined });
  const marks = table(["files", "Routes", "Mark"], files, chosen.file, fileRow, choose);
  return [marks, routes(chosen.file.entries)];
}
