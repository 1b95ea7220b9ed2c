/**
 * Outcomes as text, and back. One that is no whole number travels as the nearest double, and is written as the fraction
 * behind it. The output is ASCII, with `~` for "about", until `typeset` dresses it.
 */
import type { Distribution, Fraction } from "../api/types.ts";
import { toDouble } from "./doubles.ts";
import { formatDecimal, formatSignificant } from "./numbers.ts";

/** The most places of a decimal that is written out. */
const MOST_PLACES = 15;
/** The most places to which a column is filled with zeros, where fewer would tell its rows apart. */
const MOST_PADDED = 6;
/** From this denominator on, a fraction says less than its first digits do. */
const LONG_DENOMINATOR = 10n ** 9n;
/** Any double is close to some fraction with more digits than this. */
const MOST_TERM_DIGITS = 13;

/** How many places the decimals of this denominator have. Undefined where they go on for more than `most`. */
function placesOf(denominator: bigint, most = MOST_PLACES): number | undefined {
  for (let places = 0; places <= most; places++) if (10n ** BigInt(places) % denominator === 0n) return places;
  return undefined;
}

/** The decimal that a double prints as, or the quotient that gives the same double in fewer digits. */
function fractionBehind(value: number): Fraction {
  if (Number.isInteger(value)) return { numerator: BigInt(value), denominator: 1n };
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [digits, size] = [mantissa.replace(/\D/g, ""), Math.abs(value)];
  const signed = (top: number | string): bigint => BigInt(top) * BigInt(Math.sign(value));
  // The convergents of its continued fraction.
  let [top, bottom, lastTop, lastBottom, rest] = [Math.floor(size), 1, 1, 0, size];
  while (Math.max(top, 1) * bottom < 10 ** Math.min(digits.length - 1, MOST_TERM_DIGITS)) {
    if (top / bottom === size) return { numerator: signed(top), denominator: BigInt(bottom) };
    rest = 1 / (rest % 1);
    const term = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [term * top + lastTop, term * bottom + lastBottom, top, bottom];
  }
  return { numerator: signed(digits), denominator: 10n ** BigInt(digits.length - 1 - Number(exponent)) };
}

/** "3.25" where the decimal ends, else "3 1/3". Undefined where neither is short. */
function exactText(fraction: Fraction): string | undefined {
  const { numerator, denominator } = fraction;
  const places = placesOf(denominator);
  const decimal = places !== undefined && formatDecimal(fraction, places);
  // More digits than a double has would look like its stray ones.
  if (decimal && (!places || decimal.replace(/^[-0.]+|\./g, "").length <= MOST_PLACES)) return decimal;
  if (denominator >= LONG_DENOMINATOR) return undefined;
  const [whole, rest] = [numerator / denominator, numerator % denominator];
  return `${whole === 0n ? rest : `${whole} ${rest < 0n ? -rest : rest}`}/${denominator}`;
}

/** "14", "3.25", "3 1/3", or "~4.321942" for a long fraction. Without its table, the double says which fraction it is. */
export function formatOutcome(outcome: number, table?: Distribution): string {
  if (Number.isInteger(outcome) && !table?.denominator) return String(outcome);
  const fraction = table?.fraction(outcome) ?? fractionBehind(outcome);
  return exactText(fraction) ?? `~${formatSignificant(fraction)}`;
}

/** Without a blank, and such that `readOutcome` gives the same double again: "14", "3.25" or "10/3". */
export function spellOutcome(outcome: number): string {
  const fraction = fractionBehind(outcome);
  const places = placesOf(fraction.denominator, `${fraction.denominator}`.length * 4);
  return places === undefined ? `${fraction.numerator}/${fraction.denominator}` : formatDecimal(fraction, places);
}

/** For a field: as its table has it, but in full where that would round it. */
export function writeOutcome(outcome: number): string {
  const text = formatOutcome(outcome);
  return text.startsWith("~") ? spellOutcome(outcome) : text;
}

/** Reads "-14", "3.5", "7/2" and "3 1/2". Undefined for any other text. */
export function readOutcome(text: string): number | undefined {
  const [, sign, whole = "0", top, bottom] = /^(-?)(?:(\d+) +)?(\d+) *\/ *(\d+)$/.exec(text) ?? [];
  if (!top || !bottom) return /^-?(\d{1,16}|\d{0,16}\.\d+)$/.test(text) ? Number(text) || 0 : undefined;
  const denominator = BigInt(bottom);
  const size = denominator > 0n ? toDouble({ numerator: BigInt(whole) * denominator + BigInt(top), denominator }) : NaN;
  return size <= Number.MAX_SAFE_INTEGER ? (sign ? -size : size) || 0 : undefined;
}

/** The outcome that is a whole number of `steps` on. A sum of doubles could miss it by the last bit. */
export function steppedOutcome(outcome: number, steps: number): number {
  const { numerator, denominator } = fractionBehind(outcome);
  return toDouble({ numerator: numerator + BigInt(steps) * denominator, denominator });
}

const strides = new WeakMap<Float64Array, number>();

/** How far apart neighbours are where no outcome is missing between them: 1, unless some lie closer. */
export function strideOf({ outcomes, denominator }: Distribution): number {
  if (!denominator) return 1;
  const stride =
    strides.get(outcomes) ??
    outcomes.reduce((least, outcome, row) => Math.min(least, outcome - (outcomes[row - 1] ?? -Infinity)), 1);
  strides.set(outcomes, stride);
  return stride;
}

/** The places after the point that it takes to see a difference of this size. */
export function placesFor(difference: number): number {
  return Math.max(0, Math.ceil(-Math.log10(difference) - 1e-6));
}

/** The further decimals that the statistics of a table need where its fractions lie within less than 1. */
export function finerBy({ outcomes, denominator }: Distribution): number {
  const [low = 0, high = 0] = [outcomes[0], outcomes.at(-1)];
  return denominator ? Math.min(MOST_PLACES, placesFor(high - low || Math.abs(high))) : 0;
}

/**
 * An outcome as it stands in its table's column, where each row ends in a decimal of as many places: "3.50", or
 * "3 1/3" and "~ 3.33". Those places tell any two rows apart.
 */
export function columnParts(outcome: number, table: Distribution): [outcome: string, about?: string] {
  const { denominator } = table;
  const fraction = denominator && table.fraction(outcome);
  if (!denominator || !fraction) return [formatOutcome(outcome)];
  const places = placesOf(denominator, MOST_PADDED) ?? Math.max(2, placesFor(strideOf(table)));
  // No column of decimals suits outcomes of very different sizes.
  if (places > MOST_PLACES || (outcome !== 0 && placesFor(Math.abs(outcome)) > places))
    return [formatOutcome(outcome, table)];
  const [exact, decimal] = [exactText(fraction), formatDecimal(fraction, places)];
  if (placesOf(fraction.denominator, places) !== undefined) return [decimal];
  return exact ? [exact, `~ ${decimal}`] : [`~ ${decimal}`];
}
