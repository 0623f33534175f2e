// Templates as text, where there is no DOM to render them in.
import type { TemplateResult } from "lit-html";
import type { Resolved } from "../element/settings.ts";
import { ruleInQuestion } from "../element/showing.ts";
import { isOn, isSwitch, OPTIONS, type Setting } from "../engine/option-table.ts";

/** Safe in XML's text and quoted attributes. XML has no way to write a control character. */
export const escaped = (text: unknown): string =>
  `${text}`
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\p{Cc}\ufffe\uffff]/gu, " ");

/** The attributes that have a value, each after a space. */
export const attributes = (all: Record<string, unknown>): string =>
  Object.entries(all)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(value)}"`))
    .join("");

/** `literal` treats the template's own text, and `value` what was put into it, given the text before. */
function flatten(
  part: unknown,
  literal: (text: string) => string,
  value: (text: string, before: string) => string,
  before = "",
): string {
  if (typeof part !== "object" || part === null) {
    return typeof part === "symbol" ? "" : value(`${part ?? ""}`, before);
  }
  if (Array.isArray(part)) return part.map((item) => flatten(item, literal, value)).join("");
  const { strings, values } = part as TemplateResult;
  return strings
    .map((text, i) => literal(text) + flatten(values[i], literal, value, text))
    .join("");
}

/** A template without listeners, as XML. */
export const asXml = (template: TemplateResult): string =>
  flatten(
    template,
    (text) => text.replace(/\s+/g, " "),
    (text, before) => (before.endsWith("=") ? `"${escaped(text)}"` : escaped(text)),
  );

/** The question's sentence, with values in place of its inputs. */
export function questionOf(resolved: Resolved): string {
  const { view, settings, piece } = resolved;
  const field = (name: Setting, mark = ""): string | undefined => {
    if (isSwitch(name)) return isOn(name, settings[name]) ? OPTIONS[name].claim : "";
    return OPTIONS[name].separator === "\n" ? "" : settings[name] + mark;
  };
  const sentence = view.sentence({ field, groupMenu: () => "", piece, settings, editable: false });
  const words = flatten(sentence, (text) => text.replace(/<[^>]*>/g, ""), String);
  return ruleInQuestion({ ...resolved, editable: false }) + words.replace(/\s+/g, " ").trim();
}
