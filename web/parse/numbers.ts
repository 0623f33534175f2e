import { quote } from "../common/error.ts";
import { optionError } from "../common/sentence.ts";

/** Folds the look-alikes that word processors and phone keyboards produce, and trims. "2²" is "2^2". */
export const tidy = (text: string): string =>
  text
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .trim()
    .toLowerCase();

/**
 * With commas between the thousands. `Intl` would do, but its first use costs a page as much as
 * starting the engine does.
 */
export const grouped = (number: number | bigint | string): string =>
  `${number}`.replace(/\d+/, (whole) => {
    const head = ((whole.length - 1) % 3) + 1;
    return whole.slice(0, head) + whole.slice(head).replace(/.../g, ",$&");
  });

/** A number with its noun, as in "1 move" or "1,000 moves". */
export const count = (number: number | bigint, noun: string): string =>
  `${grouped(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;

/** `value × 10^exponent`, where the product may be beyond a double's range. */
export function scientific(value: number, exponent: number, digits: number): string {
  const [mantissa, shift] = value.toExponential(digits - 1).split("e");
  return `${Number(mantissa)}e${Number(shift) + exponent}`;
}

/** `value × 10^exponent` with at most `digits` significant digits, and no zeros that only pad. */
export function significant(value: number, exponent: number, digits: number): string {
  const rounded = Number(value.toPrecision(digits));
  const plain = value === 0 || (exponent === 0 && value >= 0.001 && rounded < 10 ** digits);
  return plain ? `${rounded}` : scientific(value, exponent, digits);
}

function wholeFromText(text: string): bigint | undefined {
  const plain = tidy(text).replace(/^10 ?(\^|\*\*) ?/, "1e");
  // A prime near a power of ten, as in "1e9+7".
  const [, power, offset] = /^(1e\d+) ?\+ ?(\d+)$/.exec(plain) ?? [];
  const base = power && wholeFromText(power);
  if (base) return base + BigInt(offset as string);
  if (/^[+-]?[1-9]\d{0,2}([,_ ]\d{3})+$/.test(plain)) return BigInt(plain.replace(/[,_ ]/g, ""));
  // "1.000" is one in some countries and a thousand in others.
  if (/^[+-]?\d{1,3}\.\d{3}$/.test(plain)) return undefined;
  const parts = /^([+-]?\d{1,999})(?:\.(\d{0,999}))?(?:e\+?(\d{1,3}))?$/.exec(plain);
  if (!parts) return undefined;
  const [, whole, fraction = "", exponent = "0"] = parts;
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(exponent);
  const unit = 10n ** BigInt(fraction.length);
  return scaled % unit === 0n ? scaled / unit : undefined;
}

/** The exact whole number that a value stands for, if any. */
export function wholeNumber(value: unknown): bigint | undefined {
  if (typeof value === "bigint") return value;
  if (typeof value === "number") return Number.isInteger(value) ? BigInt(value) : undefined;
  return typeof value === "string" ? wholeFromText(value) : undefined;
}

/** Reads option `name` as a whole number from `min` to `max`. Above `max` it is `too-large`. */
export function readWhole(value: unknown, name: string, min: bigint, max: bigint): bigint {
  const number = wholeNumber(value);
  if (number !== undefined && number >= min && number <= max) return number;
  throw optionError(
    number !== undefined && number > max ? "too-large" : "invalid",
    name,
    `must be a whole number from ${grouped(min)} to ${grouped(max)}, not ${quote(value)}`,
  );
}

/**
 * Ties go to the even digit, as with the printf of the programs that readers compare with. A tie is
 * an odd multiple of 10^−decimals ÷ 2, so a double that is one is an odd multiple of 2^−(decimals + 1).
 */
export function toFixedEven(value: number, decimals: number): string {
  const up = value.toFixed(decimals);
  const last = Number(up.at(-1));
  const tie = (value * 2 ** (decimals + 1)) % 2 === 1;
  return tie && last % 2 ? `${up.slice(0, -1)}${last - 1}` : up;
}
