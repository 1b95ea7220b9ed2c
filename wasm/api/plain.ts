/** The private form in which answers leave the core. It has no methods, so it survives `postMessage`. */
import type { DiceErrorDetails } from "./error.ts";
import type { Common, Contest, Distribution, Language, Ways } from "./types.ts";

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

export interface PlainDistribution extends Omit<Distribution, "count" | "countAtLeast" | "countAtMost" | "quantile"> {
  counts: PlainCounts;
}

export interface PlainContest extends Omit<Contest, "sides" | "margin"> {
  sides: PlainDistribution[];
  margin: PlainDistribution | null;
}

export type PlainResult = PlainDistribution | PlainContest;

export interface PlainEvaluation {
  results: PlainResult[];
  errors: DiceErrorDetails[];
  language: Language;
}

/** What the core needs of a distribution to put it into a contest. */
export type PlainSide = Pick<PlainDistribution, keyof Common | "type" | "outcomes" | "counts" | "hasWays">;

export type Answer<T> = { value: T; error?: undefined } | { value?: undefined; error: DiceErrorDetails };
export type PlainWays = Answer<Ways>;

function buffersOf(result: PlainResult): ArrayBufferLike[] {
  if (result.kind === "contest") {
    return [...result.sides, ...(result.margin ? [result.margin] : [])].flatMap(buffersOf);
  }
  const { outcomes, probabilities, atLeast, atMost, counts } = result;
  return [outcomes, probabilities, atLeast, atMost, counts.limbs, counts.runningTotals].map(({ buffer }) => buffer);
}

/** The buffers that a worker can hand over with these results, rather than copy. */
export function transferables(results: PlainResult[]): ArrayBuffer[] {
  return [...new Set(results.flatMap(buffersOf))] as ArrayBuffer[];
}
