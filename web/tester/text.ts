// Reads what a program printed, and makes it safe to show.

export const wordsIn = (text: string): string[] => text.match(/\S+/g) ?? [];

export const linesIn = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** The number of the line, from 1, on which the character at `offset` stands. */
export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split("\n").length;

/** NaN unless the text is one number in decimal, such as `-3`, `.25` or `1.0E-5`. */
export const numberIn = (text: string): number =>
  /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;

/** Judges ignore how words are spaced. */
export const sameWords = (a: string, b: string): boolean =>
  a === b || wordsIn(a).join(" ") === wordsIn(b).join(" ");

/** Text that cannot steer a terminal or reverse its line, cut to `length` characters. */
export function printable(text: string, length: number): string {
  const cut = text.length > length ? `${text.slice(0, length - 1)}…` : text;
  return cut.replace(/\r\n/g, "\n").replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** An answer as a sentence quotes it. */
export const brief = (answer: string): string =>
  printable(answer.slice(0, 200).replace(/\s+/g, " "), 60) || "nothing";
