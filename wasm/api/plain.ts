/** The private form in which answers leave the core. It has no methods, so it survives `postMessage`. */
import type { DiceErrorDetails } from "./error.ts";
import type { Accuracy, Common, Contest, Distribution, Edit, Field, Input, Language, Notice, Ways } from "./types.ts";

export interface PlainNotice extends Pick<Notice, "code" | "message" | "option"> {
  edit?: Edit | undefined;
}

export interface PlainError extends Omit<DiceErrorDetails, "alternatives"> {
  edits?: Edit[] | undefined;
}

/** Big integers as rows of `width` little-endian 32-bit limbs. */
export interface PlainCounts {
  width: number;
  limbs: Uint32Array;
  /** If set, the table is symmetric and only its first half is stored. */
  mirrored: boolean;
  /** Row `i` is the sum of the counts before row `i * stride`. */
  runningTotals: Uint32Array;
  stride: number;
}

interface PlainCommon {
  notices: PlainNotice[];
  /** Left out where the result is exact, which spares a small call an object. */
  accuracy?: Accuracy;
}

type Statistic = "mean" | "variance" | "exactMean" | "exactVariance" | "deviation" | "median" | "modes";
type Method = "count" | "countAtLeast" | "countAtMost" | "quantile" | "fraction";

export interface PlainDistribution
  extends PlainCommon,
    Omit<Distribution, keyof PlainCommon | "fields" | Statistic | Method> {
  /** Apart, because V8 turns an object that is given 20 members one by one into a hash table: a tenth of a small call. */
  statistics: Pick<Distribution, Statistic>;
  counts: PlainCounts;
  fields?: PlainField[];
  /** Over `denominator`, one for each outcome. Left out where they are so short that rounding a product finds them. */
  numerators?: bigint[];
}

/** The names of a joint table's rows are made from these when they are read. */
export interface PlainField extends Omit<Field, "marginal"> {
  marginal: PlainDistribution;
}

export interface PlainContest extends PlainCommon, Omit<Contest, keyof PlainCommon | "sides" | "margin"> {
  sides: PlainDistribution[];
  margin: PlainDistribution | null;
}

export type PlainResult = PlainDistribution | PlainContest;

export interface PlainEvaluation {
  results: PlainResult[];
  errors: PlainError[];
  language: Language;
  inputs?: Input[];
}

/** What the core needs of a distribution to put it into a contest. */
export type PlainSide = Pick<
  PlainDistribution,
  keyof Common | "type" | "outcomes" | "denominator" | "numerators" | "counts" | "hasWays"
>;

export type Answer<T> = { value: T; error?: undefined } | { value?: undefined; error: PlainError };
export type PlainWays = Answer<Ways>;

function buffersOf(result: PlainResult): ArrayBufferLike[] {
  if (result.kind === "contest") {
    return [...result.sides, ...(result.margin ? [result.margin] : [])].flatMap(buffersOf);
  }
  const { outcomes, probabilities, atLeast, atMost, counts, fields = [] } = result;
  return [
    ...[outcomes, probabilities, atLeast, atMost, counts.limbs, counts.runningTotals].map(({ buffer }) => buffer),
    ...fields.flatMap(({ values, marginal }) => [values.buffer, ...buffersOf(marginal)]),
  ];
}

/** The buffers that a worker can hand over with these results, rather than copy. */
export function transferables(results: PlainResult[]): ArrayBuffer[] {
  return [...new Set(results.flatMap(buffersOf))] as ArrayBuffer[];
}
