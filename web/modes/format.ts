// Numbers as the page prints them.
import type { Probability } from "../engine/api.ts";
import { grouped, scientific, significant, toFixedEven } from "../parse/numbers.ts";
import type { Timeline } from "./mode.ts";

/** The noun that follows a number as it was typed. */
export const counted = (typed: string | undefined, noun: string): string =>
  typed?.trim() === "1" ? noun : `${noun}s`;

export const fixed = (value: number, decimals: number): string =>
  grouped(toFixedEven(value, decimals));

function scientificChance({ text }: Probability, shift: number, digits: number): string {
  const [mantissa, exponent = 0] = text.split("e");
  return scientific(Number(mantissa), Number(exponent) + shift, digits);
}

/** The decimals that it takes to show `digits` significant digits of a value below 1. */
export const decimalsFor = (value: number, digits: number): number =>
  digits - 1 - Math.floor(Math.log10(value));

/** A value to at most so many significant digits, with its thousands grouped. */
export const rounded = (value: number, digits: number): string =>
  grouped(Number(value.toPrecision(digits)));

/** As the judges print a chance. */
export const sixDecimals = ({ value }: Probability): string => fixed(value, 6);

/** Six decimals while they hold five significant digits, then more, and then scientific. */
export function decimal(chance: Probability): string {
  const { value, log10 } = chance;
  if (value >= 0.01 || log10 === -Infinity) return sixDecimals(chance);
  return value >= 1e-4 ? fixed(value, decimalsFor(value, 6)) : scientificChance(chance, 0, 7);
}

export function percentage(chance: Probability): string {
  const percent = chance.value * 100;
  if (chance.log10 === -Infinity) return "0%";
  if (percent < 0.001) return `${scientificChance(chance, 2, 3)}%`;
  const rounded = Number(fixed(percent, Math.max(4, decimalsFor(percent, 4))));
  return rounded === 100 && chance.value < 1 ? "over 99.9999%" : `${rounded}%`;
}

/** A power such as 8¹². */
export const power = (base: number, exponent: number): string =>
  base + [...`${exponent}`].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");

/** `value × 10^exponent` for a square with `room` characters: three decimals, or four if it takes that to show two
 * digits, and never a false 0 or 1. */
export function compact(value: number, exponent: number, digits: number, room: number): string {
  if (value === 0 || (value === 1 && exponent === 0)) return `${value}`;
  if (exponent === 0 && value > 1) {
    const whole = value.toFixed(0);
    const decimals = Math.min(digits - whole.length, room - whole.length - 1);
    if (decimals > 0) return fixed(value, decimals);
    if (whole.length <= Math.min(room, 4)) return whole;
  }
  const decimals = Math.min(value < 0.01 ? 4 : Math.min(3, digits), room - 1);
  if (exponent === 0 && decimals > 1 && value >= Math.max(0.001, 10 ** -decimals)) {
    const text = fixed(value, decimals);
    return Number(text) === 1 ? "≈1" : text.slice(text.length > room ? 1 : 0);
  }
  const fuller = scientific(value, exponent, Math.min(2, digits));
  return fuller.length > room ? scientific(value, exponent, 1) : fuller;
}

/** The number whose logarithm is `log10`, to three digits. */
export function powerOfTen(log10: number): string {
  const exponent = log10 < -3 && log10 > -Infinity ? Math.floor(log10) : 0;
  return significant(10 ** (log10 - exponent), exponent, 3);
}

/** A count in at most `room` characters, with as many of its digits as fit. */
export function compactCount(number: bigint, room: number): string {
  const digits = `${number}`;
  if (digits.length <= room) return digits;
  // A double can't hold every count, so only the leading digits are rounded.
  const leading = Number(`0.${digits.slice(0, 16)}`);
  const to = (shown: number): string => scientific(leading, digits.length, shown);
  return [3, 2].map(to).find((text) => text.length <= room) ?? to(1);
}

/** A remainder in at most `room` characters. Its size means nothing, so it keeps its last digits. */
export function compactRemainder(number: bigint, room: number): string {
  const digits = `${number}`;
  return digits.length <= room ? digits : `…${digits.slice(digits.length - room + 1)}`;
}

/** Whether a big integer can stand in a line of text. */
export const isShort = (number: bigint): boolean => number < 10n ** 15n;

/** Whether a count can be a headline as it is: it has no more digits than a 64-bit integer. */
export const fitsHeadline = (number: bigint): boolean => number < 10n ** 19n;

export const headlineCount = (number: bigint): string =>
  fitsHeadline(number) ? grouped(number) : `≈${compactCount(number, 10)}`;

/** A big integer with its middle left out, if it is long. */
export function abridged(number: bigint): string {
  if (isShort(number)) return grouped(number);
  const digits = `${number}`;
  return `${digits.slice(0, 5)}…${digits.slice(-4)} (${grouped(digits.length)} digits)`;
}

/** A round number as 500, 2.5K or 100M. */
export function brief(number: number): string {
  const thousands = Math.floor((`${number}`.length - 1) / 3);
  return rounded(number / 1000 ** thousands, 3) + ("KMBT"[thousands - 1] ?? "");
}

/** The playback's position in words. */
export function positionIn({ step, last, unit, open, zero }: Timeline): string {
  if (step === 0 && zero) return zero;
  return last === 0 ? unit : `${unit} ${grouped(step)}${open ? "" : ` of ${grouped(last)}`}`;
}

export const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);

/** A square's name where "3,4" alone would read as a list. */
export const inProse = (name: string): string => (name.includes(",") ? `(${name})` : name);
