// Reads a problem's file. This is the package's module "knightwalk/problems", and it stands apart so
// that the schema library stays out of knightwalk.js.
import { tokenizer, tokTypes } from "acorn";
import type { core } from "zod";
import { KnightError, quote } from "../../common/error.ts";
import { definitionOf } from "../../problems/defaults.ts";
import type { Definition, ProblemFile } from "../../problems/definition.ts";
import { lineAt, printable } from "../text.ts";
import { QUESTIONS, SCHEMA } from "./schema.ts";

export type { Definition, ProblemFile };

const MAX_MESSAGE = 1000;

/** The field that an issue is about, and a sentence on it. */
function explain(issue: core.$ZodIssue, file: Record<string, unknown>): [string, string] {
  if (issue.code === "invalid_type" && issue.path.length === 0) {
    return ["problem", `a problem must be one JSON object, not ${quote(file)}`];
  }
  const question = QUESTIONS.find(({ shape }) => shape.question.value === file.question);
  const fields: Record<string, { description?: string }> = question?.shape ?? {};
  if (issue.code === "unrecognized_keys" && issue.path.length === 0) {
    const [key = ""] = issue.keys;
    const allowed = `a ${file.question} problem may have ${Object.keys(fields).join(", ")}`;
    return [key, `the field ${quote(key)} is not allowed here: ${allowed}`];
  }
  const field = String(issue.path[0]);
  if (issue.code === "custom") return [field, `${field} ${issue.message}`];
  const allowed =
    fields[field]?.description ??
    `one of ${QUESTIONS.map(({ shape }) => shape.question.value).join(", ")}`;
  const value = file[field];
  if (value === undefined) return [field, `${field} is missing: it must be ${allowed}`];
  const place = issue.path.length > 1 ? `; the fault is at ${issue.path.join(".")}` : "";
  const given = typeof value === "object" && value ? place : `, not ${quote(value)}`;
  return [field, `${field} must be ${allowed}${given}`];
}

/** Before version 22, Node gives only the position of a syntax error, which no editor shows. */
const withLine = (message: string, text: string): string =>
  message.replace(/at position (\d+)$/, (_, at) => `on line ${lineAt(text, Number(at))}`);

/**
 * The first key that one object has twice, with its two positions. `JSON.parse` keeps the last value
 * without a word. Valid JSON is also JavaScript, so Acorn can split it into tokens.
 */
function repeatedKey(json: string): { key: string; positions: number[] } | undefined {
  const open: Map<string, number>[] = [];
  let previous = { start: 0, end: 0 };
  for (const token of tokenizer(json, { ecmaVersion: "latest" })) {
    if (token.type === tokTypes.braceL) open.push(new Map());
    if (token.type === tokTypes.braceR) open.pop();
    if (token.type === tokTypes.colon) {
      const key: string = JSON.parse(json.slice(previous.start, previous.end));
      const first = open.at(-1)?.get(key);
      if (first !== undefined) return { key, positions: [first, previous.start] };
      open.at(-1)?.set(key, previous.start);
    }
    previous = token;
  }
  return undefined;
}

/**
 * Checks the text of a problem's file, and gives what `judge` takes in place of a problem's name.
 * `name` is what messages call it, and the default is its title. A bad file is a `KnightError` whose
 * `option` is the field at fault.
 */
export function readProblem(text: string, name?: string): Definition {
  const refuse = (field: string, problem: string): KnightError => {
    const message = name ? `${name}: ${problem}` : problem;
    return new KnightError("invalid", field, printable(message, MAX_MESSAGE));
  };
  if (typeof text !== "string") throw refuse("text", `text must be a string, not ${quote(text)}`);
  let file: Record<string, unknown>;
  // JSON allows fewer kinds of white space than text has: a byte-order mark is one of the others.
  const json = text.replace(/^\s+/, (start) => start.replace(/[^\n]/g, "")).trimEnd();
  try {
    file = JSON.parse(json);
  } catch (error) {
    throw refuse("text", `the text is not JSON: ${withLine((error as Error).message, json)}`);
  }
  const repeated = repeatedKey(json);
  if (repeated) {
    const [first, second] = repeated.positions.map((position) => lineAt(json, position));
    const where = first === second ? `line ${first}` : `lines ${first} and ${second}`;
    const field = `the field ${quote(repeated.key)}`;
    throw refuse(repeated.key, `${field} is given twice, on ${where}: keep one of them`);
  }
  const { data, error } = SCHEMA.safeParse(file);
  if (data) return definitionOf(name ?? data.title, data);
  // A misspelt field is also a missing one, and the spelling is the cause.
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  throw refuse(...explain(issue as core.$ZodIssue, file));
}
