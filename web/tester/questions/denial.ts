// Whether a program says that there is no route or tour. Learners word that as they like, so a clause
// counts if it has a negation and speaks of the thing that was asked for. A negation alone is not
// enough, since "Not implemented" and "File not found" say nothing of the board.

import { tidy } from "../../parse/numbers.ts";
import type { Definition } from "../../problems/definition.ts";
import { brief } from "../text.ts";
import { callIn } from "./call.ts";
import { textsOf } from "./printed.ts";

const NEGATION = /\b(no|not|none|cannot|cant|couldnt|doesnt|never|unable|fail(s|ed|ure)?)\b|n't\b/;
/** What was asked for, or what the knight has to do. */
const TOPIC =
  /\b(tour|route|path|sol[uv]|way|answer|result|sequence|walk|circuit|cycle|knight|moves\b|possib|feasib|reach|visit|cover|travers|exist|luck|get (to|there|from)|be done|(search|backtracking) fail)/;
/** These need no negation. */
const HOPELESS = /\b(impossible|infeasible|unreachable|unsolvable|stuck|dead[ -]end)\b/;
/** These need no topic, where they are all that stands between two punctuation marks. */
const CURT =
  /^(no|nope|null|nil|false|fail(ed|ure)?|(there is |there's )?none( found)?|(not|nothing) found|(cannot|can't|could not|couldn't|unable to|failed to) (be )?(complete|finish|find|found|move)\w*( (it|one|any|the board))?)$/;
/** A prompt, a condition, or a note on work that is still to do. */
const NO_CLAIM =
  /^(enter|input|type|choose|select|if)\b|\b(yet|implement\w*|supported|todo|know)\b/;

/** This says what kind of tour was found, and denies one only where the tour has to be closed. */
const IS_OPEN = /(\bnot|n't) (an? )?(closed|re-?entrant|circular)\b/g;
/** Words that can mean nothing but that there is no tour. */
const OUTRIGHT_DENIAL =
  /\bno (knight's )?(tour|solution)\b|\b(tour|solution) (does not|doesn't|not) (exist|found|possible)\b/;

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

function denies({ closed }: Definition, whole: string): boolean {
  const plain = whole.replaceAll("’", "'").trim();
  const clause = closed ? plain : plain.replace(IS_OPEN, "");
  if (NO_CLAIM.test(clause)) return false;
  const isCurt = clause.split(/[^\w\s']/).some((words) => CURT.test(words.trim()));
  return isCurt || HOPELESS.test(clause) || (NEGATION.test(clause) && TOPIC.test(clause));
}

/** Whether the answer is that there is no route. A function may say that by returning nothing. */
export function saysNone(problem: Definition, answer: string): boolean {
  const { returned, printed = "" } = callIn(answer);
  const none = tidy(problem.none ?? "");
  const unprompted = textsOf(problem, answer).map(tidy);
  if (unprompted.length === 0 && returned !== undefined) return true;
  // A number such as -1 must stand by itself, since a wrong grid may end with it too.
  const values = unprompted.map((text) => text.replace(/^[\s\S]*[\p{L}:?>=]\s*/u, ""));
  if (values.some((text) => text === none || /^(-1|\[\s*\])$/.test(text))) return true;
  // The prompts stay in, because "No tour for this input" would be taken for one.
  const texts = [returned ?? "", printed].map(tidy);
  return texts.some(
    (text) =>
      (hasLetter(none) && text.endsWith(none)) ||
      text.split(/[.!?:;>\n]/).some((clause) => denies(problem, clause)),
  );
}

/** For an answer that has neither a route nor a denial, to follow "there is none, and". */
export const lacksDenial = ({ none }: Definition, got: string): string =>
  got.trim()
    ? `"${brief(got)}" is not read as saying so; "${none}" would be`
    : `your program does not say so, as with "${none}"`;

/** The text's last line, if it says outright that there is no tour. */
export function closingDenial(problem: Definition, text: string): string | undefined {
  const last = text.trim().split("\n").at(-1) as string;
  const words = tidy(last);
  const isOwnWording = hasLetter(words) && words === tidy(problem.none ?? "");
  return isOwnWording || OUTRIGHT_DENIAL.test(words) ? last.trim() : undefined;
}
