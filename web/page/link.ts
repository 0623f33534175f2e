// The link's format. Links that have been shared must open for ever, so it may only grow.

import { KnightError, quote } from "../common/error.ts";
import { resolve, settingsUsedBy, spelledOut } from "../element/settings.ts";
import { type Setting, type Settings, settingNamed } from "../engine/option-table.ts";
import { isFileText } from "../exercise/problem-text.ts";
import { readOrder } from "../parse/move-order.ts";
import { JUDGES } from "../problems/catalogue.ts";
import { LANGUAGE_NAMES } from "../tester/languages/names.ts";
import { CHAPTERS, type Chapter } from "./lesson/chapters.ts";

/** One of the page's three screens, and what it shows. */
export interface Place {
  screen: "explore" | "test" | "lesson";
  /** The problem to test: a name, or the text of a file. Without one, it is the reader's last. */
  problem?: string;
  /** The language in which that problem opens. */
  language?: string;
  /** Without a chapter, the lesson shows its start. */
  chapter?: Chapter;
}

export interface Link {
  place: Place;
  /** The board's settings. */
  settings: Settings;
  /** Whether to show the board or the exercise alone. */
  embed: boolean;
  /** What was in the link and could not be used. */
  problems: string[];
}

/** The ids that could be linked to while the page was one long document, with their links now. */
const OLD_ANCHORS = new Map([
  ["playground", "explore"],
  ["judges", "test"],
  ["tester", "test"],
  ["print-lesson", "lesson"],
  ["lesson-moves", "lesson=table"],
  ["symptoms-to-tester", "lesson=table"],
]);

function readTest(value: string, { place, problems }: Link): void {
  place.screen = "test";
  const wanted = value.trim().toLowerCase();
  if (isFileText(value)) place.problem = value;
  else if (JUDGES.some(({ name }) => name === wanted)) place.problem = wanted;
  else if (wanted) problems.push(`${quote(value)} is not a problem that can be tested`);
}

function readLanguage(value: string, { place, problems }: Link): void {
  const names = Object.keys(LANGUAGE_NAMES);
  const language = names.find((name) => name === value.trim().toLowerCase());
  if (language) place.language = language;
  else problems.push(`language must be one of ${names.join(", ")}, not ${quote(value)}`);
}

/** A chapter goes by its name or its number. */
function readLesson(value: string, { place, embed, problems }: Link): void {
  if (embed || place.screen === "test") {
    problems.push(`lesson cannot be given with ${embed ? "embed" : "test"}`);
    return;
  }
  place.screen = "lesson";
  const wanted = value.trim().toLowerCase();
  const chapter = CHAPTERS.find((name, index) => name === wanted || index + 1 === Number(wanted));
  const allowed = `one of ${CHAPTERS.join(", ")}, or a number from 1 to ${CHAPTERS.length}`;
  if (chapter) place.chapter = chapter;
  else if (wanted) problems.push(`lesson must be ${allowed}, not ${quote(value)}`);
}

/** The notice for a link's `problems`, which is empty if it has none. */
export const leftOut = (problems: string[]): string =>
  problems.length > 0
    ? `Part of this link could not be used, and was left out: ${problems.slice(0, 8).join("; ")}.`
    : "";

export function readLink(fragment: string): Link {
  const link: Link = { place: { screen: "explore" }, settings: {}, embed: false, problems: [] };
  // A link copied out of HTML source still has its ampersands escaped.
  const text = fragment.replace(/^#/, "").replace(/&amp;/g, "&");
  let lesson: string | undefined;
  for (const [key, value] of new URLSearchParams(OLD_ANCHORS.get(text) ?? text)) {
    const name = key.trim().toLowerCase();
    const setting = settingNamed(name);
    if (name === "explore") continue;
    if (name === "embed") link.embed = !["0", "false"].includes(value);
    else if (name === "test") readTest(value, link);
    else if (name === "lesson") lesson = value;
    else if (name === "language") readLanguage(value, link);
    else if (!setting) link.problems.push(`${quote(key)} is not a setting`);
    else if (setting in link.settings)
      link.problems.push(`${setting} is given again, as ${quote(value)}`);
    else link.settings[setting] = value;
  }
  if (lesson !== undefined) readLesson(lesson, link);
  return link;
}

/** The settings with a picture that can be read written as what it stands for. */
export function pictureSpelledOut(attributes: Settings): Settings {
  if (attributes.board === undefined) return attributes;
  const { given, error } = resolve(attributes);
  const { board, ...plain } = given;
  return error?.option === "board" ? attributes : plain;
}

/** An order's name or its steps, without the code and comments that were pasted with them. */
function bareOrder(text: string | undefined): string | undefined {
  try {
    const order = readOrder(text, "order");
    return typeof order === "string" ? order : order?.join(" ");
  } catch (error) {
    if (error instanceof KnightError) return undefined;
    throw error;
  }
}

/**
 * The settings that the view uses, and no others: what the reader left in another view, such as a
 * pupil's work, is not given away. The question's defaults are spelled out, so that no stored state
 * depends on them.
 */
export function explicit(attributes: Settings): [name: Setting, value: string][] {
  const given = pictureSpelledOut(attributes);
  const resolved = resolve(given);
  const { mode, size } = resolved.settings;
  const defaults = given.board === undefined && { size, ...spelledOut(resolved) };
  const settings: Settings = { mode, ...defaults, ...given, order: bareOrder(given.order) };
  return settingsUsedBy(resolved.view).flatMap((name) =>
    settings[name] === undefined ? [] : [[name, settings[name]]],
  );
}

export const printLink = (given: Settings, embed = false): string => linkOf(explicit(given), embed);

/** The link to a board that has just these settings. */
export function linkOf(settings: [Setting, string][], embed = false): string {
  const parameters = new URLSearchParams(settings);
  if (embed) parameters.set("embed", "1");
  return `#${parameters.toString().replace(/%2C/g, ",")}`;
}

/** The link to a place. It holds none of the board's settings. */
export function linkTo({ screen, problem, chapter }: Place): string {
  const value = problem ?? chapter;
  return `#${value ? new URLSearchParams({ [screen]: value }) : screen}`;
}

/** Browsers, chat programs and servers all cut long addresses short. */
export const MAX_LINK_LENGTH = 100_000;
