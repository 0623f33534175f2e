// All the small edits of a program, the most natural first.
import type { Code } from "../syntax/code.ts";
import { isLogical } from "../syntax/precedence.ts";
import { applied, type Edit, type Editor, lineEnd, lineStart, spanOf } from "./edit.ts";
import {
  fewerParts,
  longerKeys,
  missingBounds,
  missingPairs,
  missingSteps,
  negations,
  offByOne,
  otherOrders,
} from "./expressions.ts";
import { addedEntries, boundsReadOnce, firstElements, separateRows, widerTypes } from "./idioms.ts";
import {
  deletions,
  missingMarks,
  missingReturns,
  missingUndos,
  missingUpdates,
  moves,
  uncommented,
  unguarded,
} from "./statements.ts";
import {
  equalsSigns,
  isInTable,
  otherCharacters,
  otherFields,
  otherNumbers,
  otherVariables,
  otherWords,
} from "./tokens.ts";

// No edit adds a branch or a test for equality, so none can make a special case of an input.
const EXPRESSION_EDITORS: Editor[] = [
  ...[otherWords, equalsSigns, otherNumbers, otherCharacters, otherVariables, otherFields],
  ...[
    offByOne,
    fewerParts,
    otherOrders,
    negations,
    missingBounds,
    missingSteps,
    longerKeys,
    missingPairs,
  ],
  ...[separateRows, addedEntries, firstElements, boundsReadOnce, widerTypes],
];

const STATEMENT_EDITORS: Editor[] = [
  ...[deletions, moves, unguarded, uncommented],
  ...[missingReturns, missingUpdates, missingMarks, missingUndos],
];

/** What it costs to make an edit in a second place, and what is saved on a line that a crash blames. */
const REPEAT_COST = 3;
const BLAME_SAVING = 3;
const MAX_REPEATS = 4;

/** A slip is often made twice in a statement, once for the row and once for the column. */
function repeated(code: Code, edits: Edit[]): Edit[] {
  const groups = new Map<string, Edit[]>();
  for (const edit of edits.filter(({ habit }) => habit)) {
    const { path } = code.nodeOver(spanOf(edit));
    const key = `${path.find((node) => node.isStatement || node.is("declaration"))?.from} ${edit.habit}`;
    groups.set(key, [...(groups.get(key) ?? []), edit]);
  }
  const areApart = (group: Edit[]): boolean =>
    group.map(spanOf).every((span, at, spans) => at === 0 || span.from >= (spans[at - 1]?.to ?? 0));
  return [...groups.values()]
    .filter((group) => group.length > 1 && group.length <= MAX_REPEATS && areApart(group))
    .map((group) => {
      const first = group[0] as Edit;
      return {
        ...first,
        changes: group.flatMap(({ changes }) => changes),
        cost: first.cost + REPEAT_COST,
      };
    });
}

/** The runs of three tokens in a text, with all names alike. */
function trigramsIn(text: string): string[] {
  const tokens = text.replace(/[a-z_]\w*/gi, "v").match(/\w+|[<>=!&|+-]+|\S/g) ?? [];
  return tokens.slice(2).map((_, at) => tokens.slice(at, at + 3).join(" "));
}

/**
 * Programs repeat themselves, above all for rows and columns. So an edit is more natural if it makes
 * its line more like the rest. The result is between -1 and 1, and only breaks ties.
 */
function strangeness(code: Code): (edit: Edit) => number {
  const { source } = code;
  const counts = new Map<string, number>();
  for (const trigram of trigramsIn(source)) counts.set(trigram, (counts.get(trigram) ?? 0) + 1);
  return (edit) => {
    const { from, to } = spanOf(edit);
    const lines = { from: lineStart(source, from), to: lineEnd(source, to) };
    const before = trigramsIn(source.slice(lines.from, lines.to));
    const after = trigramsIn(applied(source, edit.changes, lines));
    const lost = before.filter((trigram) => counts.get(trigram) === 1 && !after.includes(trigram));
    const gained = after.filter((trigram) => !counts.has(trigram));
    return Math.tanh((gained.length - lost.length) / 3);
  };
}

/** Whether an edit makes `a and b` into `b and b`. That is only an odd way to take `a` out. */
function repeatsTest(code: Code, edit: Edit): boolean {
  const test = code.nodeOver(spanOf(edit)).path.find(({ parent }) => parent && isLogical(parent));
  if (!test) return false;
  const text = applied(code.source, edit.changes, test);
  return !!test.parent?.parts.some((other) => other !== test && other.text === text);
}

/** Each gives a different program. `blamed` is the line that a crash names, if there is one. */
export function editsOf(code: Code, blamed: number | null = null): Edit[] {
  const made = (editors: Editor[]): Edit[] => editors.flatMap((editor) => [...editor(code)]);
  const single = [
    ...made(EXPRESSION_EDITORS),
    ...made(STATEMENT_EDITORS).map((edit): Edit => ({ ...edit, reach: "block" })),
  ];
  const strangenessOf = strangeness(code);
  const ranked = [...single, ...repeated(code, single)]
    .filter((edit) => !repeatsTest(code, edit))
    .map((edit) => {
      const saving = blamed !== null && code.lineAt(edit.at) === blamed ? BLAME_SAVING : 0;
      return {
        ...edit,
        cost:
          edit.cost + (isInTable(code.nodeOver(spanOf(edit))) ? 0 : strangenessOf(edit)) - saving,
      };
    })
    .sort((a, b) => a.cost - b.cost);
  const seen = new Set([code.source]);
  return ranked.filter(({ changes }) => {
    const text = applied(code.source, changes);
    return !seen.has(text) && seen.add(text);
  });
}
