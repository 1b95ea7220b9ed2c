/**
 * Exact numbers as short text. Everything is rounded half up from the exact fraction, and no function writes a long
 * integer out in decimal. The output is ASCII, with exponents as in `1.25e-9`; `typeset` dresses it for reading.
 */
import type { Fraction, Locale } from "../api/types.ts";

/** Counts from here on are abbreviated. */
const LONG_COUNT = 10n ** 12n;
/** "1 in N" turns scientific here. */
const LONG_ODDS = 10n ** 9n;
/** A percentage under 10 to this power turns scientific. */
const SMALLEST_PLAIN_EXPONENT = -3;
/** Euclid's algorithm takes quadratic time, which is noticeable past this denominator. */
const LARGEST_REDUCED = 1n << 1024n;

function divideRounding(numerator: bigint, denominator: bigint): bigint {
  return (2n * numerator + denominator) / (2n * denominator);
}

function withPoint(scaled: bigint, decimals: number): string {
  const digits = scaled.toString().padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

function grouped(value: bigint | string): string {
  return `${value}`.replace(/\B(?=(\d{3})+$)/g, `${value}`.length > 4 ? "," : "");
}

/** Puts commas between the thousands of a text's numbers, if one of them reaches a million. */
export function withCommas(text: string): string {
  return /(^|[^.\d])\d{7}/.test(text) ? allWithCommas(text) : text;
}

/** The same for numbers of any size. */
export function allWithCommas(text: string): string {
  return text.replace(/(\d+)(\.\d+)?/g, (_, whole, rest = "") => grouped(whole) + rest);
}

/** A large round number with all its digits but the zeros: "2.5B" in English. */
export function formatRound(value: number, locale: Locale): string {
  return value.toLocaleString(locale, { notation: "compact", maximumSignificantDigits: 15 });
}

function log10(value: bigint): number {
  // Hexadecimal takes linear time, and 13 of its digits fit a double exactly.
  const digits = value.toString(16);
  const leading = digits.slice(0, 13);
  return Math.log10(Number.parseInt(leading, 16)) + (digits.length - leading.length) * Math.log10(16);
}

/** The decimal logarithm of a positive fraction, right even where the fraction itself would underflow a double. */
export function log10Ratio(numerator: bigint, denominator: bigint): number {
  return log10(numerator) - log10(denominator);
}

/** A positive fraction as `digits` significant digits, and the power of ten of the first. */
function significant(numerator: bigint, denominator: bigint, digits: number): { leading: bigint; exponent: number } {
  // The estimate can be one off next to a power of ten, so the search starts safely below it.
  for (let exponent = Math.floor(log10Ratio(numerator, denominator) - 1e-6); ; exponent++) {
    const shift = digits - 1 - exponent;
    const scale = 10n ** BigInt(Math.abs(shift));
    const leading =
      shift >= 0 ? divideRounding(numerator * scale, denominator) : divideRounding(numerator, denominator * scale);
    if (leading < 10n ** BigInt(digits)) return { leading, exponent };
  }
}

export function scientific(numerator: bigint, denominator: bigint, digits: number): string {
  const { leading, exponent } = significant(numerator, denominator, digits);
  return `${withPoint(leading, digits - 1)}e${exponent}`;
}

/** So many units of the last of `places` after the point. With -2 places they are hundreds. */
export function inUnits(units: bigint, places: number): Fraction {
  const scale = 10n ** BigInt(Math.abs(places));
  return places < 0 ? { numerator: units * scale, denominator: 1n } : { numerator: units, denominator: scale };
}

/** To the nearest such unit. */
export function rounded({ numerator, denominator }: Fraction, places: number): Fraction {
  const [unit, sign] = [inUnits(1n, places), numerator < 0n ? -1n : 1n];
  return inUnits(sign * divideRounding(sign * numerator * unit.denominator, denominator * unit.numerator), places);
}

/** A fraction with exactly `decimals` places. Halves round away from zero, and there is no negative zero. */
export function formatDecimal({ numerator, denominator }: Fraction, decimals: number): string {
  const size = numerator < 0n ? -numerator : numerator;
  const scaled = divideRounding(size * 10n ** BigInt(decimals), denominator);
  return (numerator < 0n && scaled > 0n ? "-" : "") + withPoint(scaled, decimals);
}

/** The first seven digits of a fraction that is not 0, and two places at least. */
export function formatSignificant({ numerator, denominator }: Fraction): string {
  if (numerator < 0n) return `-${formatSignificant({ numerator: -numerator, denominator })}`;
  const { exponent } = significant(numerator, denominator, 7);
  if (exponent < SMALLEST_PLAIN_EXPONENT) return scientific(numerator, denominator, 7);
  return formatDecimal({ numerator, denominator }, Math.max(2, 6 - exponent));
}

/** Whole percentages are useful, but a mean of 3.5 shown as 4 is not. Small fractions need `finer` ones yet. */
export function statisticDecimals({ decimals }: { decimals: number }, finer = 0): number {
  return Math.max(decimals, 2 + finer);
}

/**
 * The chance of `count` in `total`. "0%" and "100%" mean impossible and certain, and nothing else: a chance too small
 * for `decimals` keeps its first digits, at most `known` ("0.0046%", "1.65e-6%"), and one too near certainty reads
 * ">99.99%".
 */
export function formatPercent(count: bigint, total: bigint, decimals: number, known = 3): string {
  if (count === 0n) return "0%";
  if (count === total) return "100%";
  const whole = 100n * 10n ** BigInt(decimals);
  const scaled = divideRounding(count * whole, total);
  if (scaled === whole) return `>${withPoint(whole - 1n, decimals)}%`;
  if (scaled > 0n) return `${withPoint(scaled, decimals)}%`;
  const digits = Math.min(2, known);
  const { leading, exponent } = significant(count * 100n, total, digits);
  if (exponent >= SMALLEST_PLAIN_EXPONENT) return `${withPoint(leading, digits - 1 - exponent)}%`;
  return `${scientific(count * 100n, total, Math.min(3, known))}%`;
}

/** The same for a crowded grid, where a chance too small for `decimals` reads "<0.01%". */
export function formatShortPercent(count: bigint, total: bigint, decimals: number): string {
  const tiny = count > 0n && 200n * 10n ** BigInt(decimals) * count < total;
  return tiny ? `<${withPoint(1n, decimals)}%` : formatPercent(count, total, decimals);
}

/** The N of "1 in N", for a count above zero. Under 100 it has a point unless it is a whole number. */
export function formatOneIn(count: bigint, total: bigint): string {
  const nearest = divideRounding(total, count);
  if (nearest >= LONG_ODDS) return scientific(total, count, 3);
  if (nearest >= 100n || nearest * count === total) return grouped(nearest);
  return formatDecimal({ numerator: total, denominator: count }, nearest < 10n ? 2 : 1);
}

/** Whether `formatCount` leaves digits out. */
export function isAbbreviated(count: bigint): boolean {
  return count >= LONG_COUNT;
}

/** A count from zero up: whole if it is short, else to four significant digits. */
export function formatCount(count: bigint): string {
  return isAbbreviated(count) ? scientific(count, 1n, 4) : grouped(count);
}

/** The same fraction in lowest terms, unless its denominator has over 300 digits or so: then it stays as it is. */
export function simplified(numerator: bigint, denominator: bigint): Fraction {
  if (denominator > LARGEST_REDUCED) return { numerator, denominator };
  let [divisor, rest] = [denominator, numerator < 0n ? -numerator : numerator];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** "73/648", or "14" for a whole number. Long terms are abbreviated like counts. */
export function formatFraction({ numerator, denominator }: Fraction): string {
  const top = numerator < 0n ? `-${formatCount(-numerator)}` : formatCount(numerator);
  return denominator === 1n ? top : `${top}/${formatCount(denominator)}`;
}

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SIGNS: Record<string, string> = { "-": "−", "~": "≈", " ": "\u00a0" };

/** Gives a number real signs and powers of ten, and keeps it on one line: `1.25e-9` becomes `1.25×10⁻⁹`. */
export function typeset(text: string): string {
  const raised = (exponent: string): string => exponent.replace(/./g, (sign) => SUPERSCRIPTS[Number(sign)] ?? "⁻");
  return text
    .replace(/e(-?\d+)/g, (_, exponent: string) => `×10${raised(exponent)}`)
    .replace(/[-~ ]/g, (sign) => SIGNS[sign] ?? sign);
}
