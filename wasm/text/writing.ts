/**
 * Measures as text, with no digit that their errors do not support. A close one looks like an exact one as far as its
 * digits go. An estimate is rounded to its margin, whatever decimals were asked for, and has that margin beside it.
 */
import type { Distribution, Fraction, Locale } from "../api/types.ts";
import { toDouble } from "./doubles.ts";
import { type Measure, meanOf, percentileOf, quantileOf } from "./measures.ts";
import {
  formatDecimal,
  formatFraction,
  formatOneIn,
  formatPercent,
  formatRound,
  formatShortPercent,
  inUnits,
  rounded,
  scientific,
  simplified,
  statisticDecimals,
  typeset,
  withCommas,
} from "./numbers.ts";
import { finerBy, formatOutcome } from "./outcomes.ts";
import { type Range, WIDE } from "./ranges.ts";
import { TERMS } from "./terms.ts";

export interface Writing {
  locale: Locale;
  decimals: number;
  /** Exact chances and means as fractions. */
  fractions: boolean;
  /** Applied to every number: `typeset`, or nothing for a terminal. */
  dress(number: string): string;
}

/** A close number that is not known to its last whole digit has so many, and a power of ten; with fewer, a margin. */
const FEWEST_DIGITS = 3;
const MOST_DIGITS = 6;
/** With all of those it is written as "28.3321B", up to this size. */
const UNNAMED = 1e15;
/** An estimate that would end in so many zeros is written as "24.4B". */
const MANY_ZEROS = 4;
/** The most characters of a plain number's fraction that are written out. */
const LONGEST_FRACTION = 60;

export type Wording = Pick<Writing, "locale" | "dress">;

/** The places after the point, which may be under 0, that give a margin one digit, or two if the first is a 1. */
function marginPlaces(margin: number): number {
  return -Math.floor(Math.log10(margin / 2));
}

/** Those places for an estimate, and otherwise as far as the last digit that the error cannot move by a half. */
function placesOf({ kind, error }: Measure): number {
  return kind === "estimate" ? marginPlaces(error) : Math.floor(-Math.log10(2 * error));
}

function roundedUp(size: number, places: number): Fraction {
  return inUnits(BigInt(Math.ceil(size * 10 ** places - 1e-9)), places);
}

/** "51.1% ± 0.5%" */
function withMargin(measure: Measure, { locale, dress }: Wording, unit = "", mostPlaces = Infinity): string {
  const places = Math.min(mostPlaces, marginPlaces(measure.error));
  const [value, margin] = [rounded(measure, places), roundedUp(measure.error, places)].map(
    (part) =>
      (places <= -MANY_ZEROS ? formatRound(toDouble(part), locale) : formatDecimal(part, Math.max(0, places))) + unit,
  );
  return dress(withCommas(`${value} ± ${margin}`));
}

/** What was rolled too seldom to tell from never is "under" a bound, and the opposite "over" one. */
function estimatedChance(chance: Measure, { locale, dress }: Writing, crowded: boolean): string {
  const percent = { ...chance, numerator: 100n * chance.numerator, error: 100 * chance.error };
  const share = toDouble(percent);
  const rarer = Math.min(share, 100 - share);
  if (rarer > toDouble(roundedUp(percent.error, marginPlaces(percent.error))))
    return withMargin(percent, { locale, dress }, "%");
  const reach = rarer + percent.error;
  const places = Math.max(0, -Math.floor(Math.log10(reach)));
  const { numerator, denominator } = roundedUp(reach, places);
  const bound = formatOutcome(
    toDouble({ numerator: share > 50 ? 100n * denominator - numerator : numerator, denominator }),
  );
  if (crowded) return `${share > 50 ? ">" : "<"}${dress(bound)}%`;
  return TERMS[locale][share > 50 ? "over" : "under"](`${dress(bound)}%`);
}

/** "0%" and "100%" are only for what is impossible and certain. `crowded` writes what is too small to see as "<0.01%". */
export function chanceText(chance: Measure, writing: Writing, crowded = false): string {
  const { numerator, denominator, kind, error } = chance;
  const { decimals, dress } = writing;
  const format = crowded ? formatShortPercent : formatPercent;
  if (kind === "exact" && writing.fractions) return dress(formatFraction(simplified(numerator, denominator)));
  if (error === 0) return dress(format(numerator, denominator, decimals));
  const places = error === Infinity ? decimals + 2 : placesOf(chance);
  if (kind === "estimate" || places < 2) return estimatedChance(chance, writing, crowded);
  const { numerator: count, denominator: total } = rounded(chance, places);
  const shown = Math.min(decimals, places - 2);
  if (count === total) return dress(format(2n * total - 1n, 2n * total, shown));
  const text = format(count || 1n, total, shown, `${count}`.length);
  return dress(count > 0n ? (error === Infinity ? "~" : "") + text : text.replace(/^<?/, "<"));
}

/** The N of "1 in N". Undefined where the chance may be zero, or not even the first digit is known. */
export function oneInText(chance: Measure, { locale, dress }: Wording): string | undefined {
  const { numerator, denominator, kind, error } = chance;
  if (error === 0) return numerator > 0n ? dress(formatOneIn(numerator, denominator)) : undefined;
  const share = toDouble(chance);
  if (share <= 2 * error) return undefined;
  const odds = { numerator: denominator, denominator: numerator, kind, error: error / share / (share - error) };
  if (kind === "estimate") return withMargin(odds, { locale, dress });
  const places = placesOf(odds);
  const near = rounded(odds, places);
  const digits = Math.min(3, places + Math.floor(-Math.log10(share)) + 1);
  if (digits < 1) return undefined;
  if (places >= 0 && digits === 3) return dress(formatOneIn(near.denominator, near.numerator));
  return dress(share < 1e-3 ? scientific(denominator, numerator, digits) : formatDecimal(near, Math.max(0, places)));
}

interface Rounding {
  /** Whether zeros at the end stay where nothing was rounded. */
  padded?: boolean;
  /** The further decimals that small fractions need. */
  finer?: number;
  decimals?: number;
}

/** A mean, a variance, or a difference of two. */
export function meanText(
  mean: Measure,
  writing: Writing,
  { padded = false, finer = 0, decimals = statisticDecimals(writing, finer) }: Rounding = {},
): string {
  const { kind, error } = mean;
  const { dress } = writing;
  if (error === Infinity) return TERMS[writing.locale].unknown;
  if (kind === "exact" && writing.fractions) return dress(formatFraction(mean));
  const places = error ? placesOf(mean) : Infinity;
  if (error && kind === "estimate") return withMargin(mean, writing);
  if (places < 0) {
    // Zeros in the place of unknown digits would pass for known ones.
    const known = `${rounded(mean, places).numerator}`.length + places;
    if (known < FEWEST_DIGITS || mean.numerator < 0n) return withMargin(mean, writing);
    const digits = scientific(mean.numerator, mean.denominator, Math.min(known, MOST_DIGITS));
    return dress(known < MOST_DIGITS || +digits >= UNNAMED ? digits : formatRound(+digits, writing.locale));
  }
  const value = error ? rounded(mean, places) : mean;
  const digits = formatDecimal(value, Math.min(decimals, places));
  const ends = places > decimals && (value.numerator * 10n ** BigInt(decimals)) % value.denominator === 0n;
  return dress(withCommas(ends && !padded && decimals > 0 ? digits.replace(/\.?0+$/, "") : digits));
}

export function deviationText(deviation: Measure, writing: Writing, finer = 0): string {
  return meanText(deviation, { ...writing, fractions: false }, { padded: true, finer });
}

/** With a `level` of 0.5, the median. */
export function percentileText(table: Distribution, level: number, writing: Wording): string {
  const measure = percentileOf(table, level);
  if (measure.error === Infinity) return TERMS[writing.locale].unknown;
  if (measure.error > 0) return withMargin(measure, writing, "", table.denominator ? Infinity : 0);
  const margin = measure.kind === "estimate" ? " ± 0" : "";
  return writing.dress(withCommas(formatOutcome(quantileOf(table, level), table)) + margin);
}

/** A table that `isPlain` as a decimal, and as a fraction if it is exact, not whole, and short enough to read. */
export function plainTexts(table: Distribution, writing: Writing) {
  const [own, mean] = [formatOutcome(table.outcomes[0] ?? 0, table), meanOf(table)];
  const isRounded = !!mean && (!table.exact || /[~/]/.test(own));
  const fraction = table.exact && table.denominator ? `${mean?.numerator}/${table.denominator}` : "";
  return {
    isRounded,
    decimal: isRounded
      ? meanText(mean, { ...writing, fractions: false }, { finer: finerBy(table) })
      : writing.dress(withCommas(own)),
    fraction: fraction.length > LONGEST_FRACTION ? "" : writing.dress(fraction),
  };
}

/** The edge or the width of a range, or a tick of an axis: "250", "2.5B". */
export function roundText(value: number, { locale, dress }: Wording, table?: Distribution): string {
  return dress(
    value % 1000 === 0 && Math.abs(value) >= WIDE
      ? formatRound(value, locale)
      : withCommas(formatOutcome(value, table)),
  );
}

/** "3 to 18", "5B to <10B", or with an infinite end "1 and up". */
export function rangeText(table: Distribution | undefined, writing: Wording, [low, high, under]: Range): string {
  const terms = TERMS[writing.locale];
  const isCut = under !== undefined && under < Infinity && low !== high;
  const text = (end: number): string =>
    under === undefined ? writing.dress(withCommas(formatOutcome(end, table))) : roundText(end, writing, table);
  const [from, to] = [low, isCut ? under : high].map((end) => Number.isFinite(end) && text(end));
  if (!from) return to ? (isCut ? terms.under : terms.andDown)(to) : terms.unbounded;
  return !to ? terms.andUp(from) : low === high ? from : terms.between(from, isCut ? `<${to}` : to);
}

/** For spreadsheets and programs: the digits that are supported, and an estimate's margin. */
export function numberOf(measure: Measure): { value: number; margin?: number } {
  const { kind, error } = measure;
  const value = toDouble(error > 0 && error < Infinity ? rounded(measure, placesOf(measure)) : measure);
  if (kind !== "estimate") return { value };
  return { value, margin: error && toDouble(roundedUp(error, placesOf(measure))) };
}

/** How a page writes: the reader's settings, with real signs and powers of ten. */
export function typesetting(locale: Locale, { decimals, fractions }: Pick<Writing, "decimals" | "fractions">): Writing {
  return { locale, decimals, fractions, dress: typeset };
}
