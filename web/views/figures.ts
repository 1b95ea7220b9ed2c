/** Numbers as the views print them. */

import { rowFrom } from "../../wasm/api/search.ts";
import type { Distribution, Fraction } from "../../wasm/api/types.ts";
import { rowTexts, valueText } from "../../wasm/text/joint.ts";
import {
  formatCount,
  formatDecimal,
  formatFraction,
  formatPercent,
  log10Ratio,
  simplified,
  statisticDecimals,
  typeset,
} from "../../wasm/text/numbers.ts";
import { formatOutcome } from "../../wasm/text/outcomes.ts";
import { type Axis, textOn } from "../../wasm/text/sweeps.ts";
import type { ViewText } from "../locales/views_en.ts";
import { clipped } from "./clipped.ts";
import type { Mode, Settings } from "./settings.ts";

/** A chance as a double, to draw by. */
export function ratio(count: bigint, total: bigint): number {
  return 10 ** log10Ratio(count, total);
}

/** A whole number or a fraction. `table` is the one that it is an outcome of, if any. */
export function numberText(value: number, table?: Distribution): string {
  return typeset(formatOutcome(value, table));
}

/** A value of a name of a `for`. */
export function sweptText(axis: Pick<Axis, "texts">, value: number): string {
  return typeset(textOn(axis, value));
}

export function countText(count: bigint): string {
  return typeset(formatCount(count));
}

export function percentText(count: bigint, total: bigint, decimals: number): string {
  return typeset(formatPercent(count, total, decimals));
}

function fractionText(count: bigint, total: bigint): string {
  return typeset(formatFraction(simplified(count, total)));
}

export function chanceText(count: bigint, total: bigint, settings: Settings): string {
  return settings.fractions ? fractionText(count, total) : percentText(count, total, settings.decimals);
}

interface Rounding {
  padded?: boolean;
  finer?: number;
  decimals?: number;
}

/** A mean or variance. Zeros at the end are dropped only where nothing was rounded, and never if `padded`. */
export function momentText(
  value: Fraction,
  settings: Settings,
  { padded = false, finer = 0, decimals = statisticDecimals(settings, finer) }: Rounding = {},
): string {
  if (settings.fractions) return typeset(formatFraction(value));
  const digits = formatDecimal(value, decimals);
  const exact = 10n ** BigInt(decimals) % value.denominator === 0n;
  return typeset(exact && !padded && decimals > 0 ? digits.replace(/\.?0+$/, "") : digits);
}

export function outcomeText(distribution: Distribution, outcome: number, text: ViewText): string {
  const { fields, outcomes } = distribution;
  if (!fields) return clipped(valueText(distribution, [outcome], text));
  const values = rowTexts(fields, rowFrom(outcomes, outcome), text);
  return clipped(fields.map(({ name }, index) => `${name}: ${values[index]}`).join(", "));
}

export function countIn(mode: Mode, distribution: Distribution, outcome: number): bigint {
  if (mode === "least") return distribution.countAtLeast(outcome);
  return mode === "most" ? distribution.countAtMost(outcome) : distribution.count(outcome);
}

/** The chance of each outcome as a double, to draw by. */
export function chancesIn(mode: Mode, { probabilities, atLeast, atMost }: Distribution): Float64Array {
  return { exactly: probabilities, least: atLeast, most: atMost }[mode];
}
