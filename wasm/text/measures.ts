/** The figures of a result, each with how far it may be from the truth. `writing.ts` puts them into text. */
import type { Accuracy, Advice, Distribution, Fraction, Result } from "../api/types.ts";
import { toDouble } from "./doubles.ts";

export interface Measure extends Fraction {
  /** That of its result, unless it is proven beside an estimate. */
  kind: Accuracy["kind"];
  /** A proven bound, or the 95% margin of an estimate. Zero only where the fraction is the truth; Infinity if unknown. */
  error: number;
}

/** 95% of a normal distribution lies within so many deviations. */
const Z = 1.96;
/** What a close result promises of its mean and its deviation, as shares of them. */
const MEAN_ERROR = 1e-9;
const DEVIATION_ERROR = 1e-8;
/** A bound that has underflowed is still no proof that nothing is missing. */
const LEAST_ERROR = 1e-300;
/** Two chances that differ by less may be the same but for the rounding of doubles. */
const LAST_BIT = 1e-15;

export function exactly({ numerator, denominator }: Fraction): Measure {
  return { numerator, denominator, kind: "exact", error: 0 };
}

/** Doubling a double loses nothing. */
function fractionOf(value: number): Fraction {
  let [top, denominator] = [value, 1n];
  for (; top % 1; top *= 2) denominator *= 2n;
  return { numerator: BigInt(top), denominator };
}

/** From the share that was rolled to the far end of Wilson's interval. */
function wilson(share: number, rolls: number): number {
  const extra = (Z * Z) / rolls;
  const reach = Math.sqrt(extra * share * (1 - share) + (extra * extra) / 4);
  return (extra * Math.abs(0.5 - share) + reach) / (1 + extra);
}

/** The chance of `count` out of a result's total, or out of another, such as that of a pairing. */
export function chanceOf(result: Pick<Result, "accuracy" | "total">, count: bigint, total = result.total): Measure {
  const { kind, error, rolls } = result.accuracy;
  const share = (numerator: bigint, denominator: bigint): number => toDouble({ numerator, denominator });
  // Where two results are set against each other, the total is more than the rolls.
  const own = rolls ? wilson(share(count, total), rolls * Math.min(1, share(total, result.total))) : error;
  return { numerator: count, denominator: total, kind, error: kind === "exact" ? 0 : own || LEAST_ERROR };
}

export const isLongRun = (result: Result): boolean => result.kind === "distribution" && !!result.isLongRun;

/** Whether its counts are worth showing. Those of long-run shares are exact, but count no rolls. */
export const hasCounts = (result: Result): boolean => result.exact && !isLongRun(result);

/** The chance that a result comes out in any way. */
export function certainty(result: Result): Measure {
  return { ...chanceOf(result, result.total), error: 0 };
}

/** The least and the greatest that a table of numbers can give. An end that is open, or was only rolled, is infinite. */
export function endsOf({ outcomes, accuracy: { kind, open }, type }: Distribution): [number, number] {
  const isKnown = open !== "both" && (kind === "exact" || (kind === "close" && type === "number"));
  return [
    isKnown && open !== "below" ? (outcomes[0] ?? 0) : -Infinity,
    isKnown && open !== "above" ? (outcomes.at(-1) ?? 0) : Infinity,
  ];
}

/** Whether a table is one plain number, such as a mean. */
export function isPlain(table: Distribution): boolean {
  const [least, greatest] = endsOf(table);
  return table.type === "number" && table.total > 0n && least === greatest;
}

/** A table adds up its counts from the row last asked for, so no far end is asked without need. */
function countWithin(table: Distribution, low: number, high: number): bigint {
  if (low === high) return table.count(low);
  const below = low > -Infinity ? table.total - table.countAtLeast(low) : 0n;
  return (high < Infinity ? table.countAtMost(high) : table.total) - below;
}

/** The chance of an outcome from `low` to `high`. */
export function chanceWithin(table: Distribution, low: number, high = low): Measure {
  const count = countWithin(table, low, high);
  const [least, greatest] = endsOf(table);
  const isSure = high < least || low > greatest || (low <= least && high >= greatest);
  return isSure ? { ...chanceOf(table, count), error: 0 } : chanceOf(table, count);
}

export function chanceIn(mode: "exactly" | "least" | "most", table: Distribution, outcome: number): Measure {
  return chanceWithin(table, mode === "most" ? -Infinity : outcome, mode === "least" ? Infinity : outcome);
}

/** The chance of a line's condition. The result's own error is that one's divided by it, and its rolls are those that passed. */
export function givenOf({ given, accuracy: { kind, error, rolls } }: Result): Measure | undefined {
  if (!given || kind === "exact") return given && exactly(given);
  const share = toDouble(given);
  const own = rolls ? wilson(share, rolls / share) : error * share;
  return { ...given, kind, error: own || LEAST_ERROR };
}

/** Undefined for an empty table. Where every roll of an estimate came out the same, one that differs was too rare to see. */
export function meanOf({ exactMean, accuracy: { kind, error, meanError, proven } }: Distribution): Measure | undefined {
  if (exactMean && proven) return { ...exactMean, kind: meanError ? "close" : "exact", error: meanError };
  return exactMean ? { ...exactMean, kind, error: meanError || error } : undefined;
}

/** The mean of an option of a result's choice. Options are never estimated, and keep the promise of a close result. */
export function worthOf({ exactMean, mean }: Advice, { exact }: Result): Measure {
  return exact
    ? exactly(exactMean)
    : { ...exactMean, kind: "close", error: MEAN_ERROR * Math.max(0.1, Math.abs(mean)) };
}

/** The margin of a sample's variance follows from its fourth moment. */
function deviationMargin({ outcomes, probabilities, mean, variance, accuracy }: Distribution): number {
  if (!variance) return Math.sqrt(accuracy.error);
  const fourth = outcomes.reduce(
    (sum, outcome, row) => sum + (outcome - (mean ?? 0)) ** 4 * (probabilities[row] ?? 0),
    0,
  );
  const extra = (Z * Z) / (accuracy.rolls ?? 1);
  return (Math.sqrt(extra * Math.max(0, fourth - variance ** 2)) + extra * variance) / (2 * Math.sqrt(variance));
}

export function deviationOf(table: Distribution): Measure {
  const { kind, meanError, proven } = table.accuracy;
  const deviation = table.deviation ?? 0;
  if (proven === "meanAndDeviation")
    return { ...fractionOf(deviation), kind: "close", error: deviation * DEVIATION_ERROR };
  const own = kind === "estimate" ? deviationMargin(table) : kind === "close" ? deviation * DEVIATION_ERROR : 0;
  return { ...fractionOf(deviation), kind, error: kind === "estimate" && meanError < Infinity ? own : own + meanError };
}

export function varianceOf(table: Distribution): Measure {
  const { kind, error } = deviationOf(table);
  return { ...(table.exactVariance ?? fractionOf(0)), kind, error: error * (2 * (table.deviation ?? 0) + error) };
}

/** In a close table, a chance that is within its error of the level reaches it, as 1/2 does in `tries(1/2)`. */
export function quantileOf(table: Distribution, level: number): number {
  const { kind, error } = table.accuracy;
  return table.quantile(kind === "close" && error < level ? level - error - LAST_BIT : level) ?? 0;
}

/** The margin of an estimate's quantile reaches to the rolls that rank within the margin of its level, if there are such. */
export function percentileOf(table: Distribution, level: number): Measure {
  const [{ kind, rolls }, value] = [table.accuracy, quantileOf(table, level)];
  const reach = rolls ? wilson(level, rolls) : 0;
  const gap = (rank: number): number => (rank > 0 && rank < 1 ? Math.abs(quantileOf(table, rank) - value) : Infinity);
  const error = reach && Math.max(gap(level - reach), gap(level + reach));
  return { ...(table.fraction(value) ?? fractionOf(value)), kind, error };
}

/** The outcomes that may be the likeliest, for all that a close table can tell. */
export function modesOf({ modes, outcomes, probabilities, accuracy: { kind, error } }: Distribution): number[] {
  if (kind !== "close" || error === Infinity) return modes;
  const peak = probabilities.reduce((high, chance) => Math.max(high, chance), 0);
  return [...outcomes.filter((_, row) => (probabilities[row] ?? 0) >= peak * (1 - LAST_BIT) - 2 * error)];
}

/** The errors add up, since two estimates may rest on the same rolls. */
export function minus(a: Measure, b: Measure): Measure {
  return {
    numerator: a.numerator * b.denominator - b.numerator * a.denominator,
    denominator: a.denominator * b.denominator,
    kind: a.kind === "exact" || b.kind === "estimate" ? b.kind : a.kind,
    error: a.error + b.error,
  };
}

/** Whether `a` is greater by more than their errors can explain. Close figures without a bound go as they stand. */
export function exceeds(a: Measure, b: Measure): boolean {
  const gap = minus(a, b);
  return gap.numerator > 0n && (gap.error === 0 || gap.error === Infinity || toDouble(gap) > gap.error);
}
