/** Groups the totals of a long table into few rows, without leaving any out. */
import { firstPassing } from "../api/search.ts";
import type { Distribution } from "../api/types.ts";
import { endsOf } from "./measures.ts";
import { placesFor, strideOf } from "./outcomes.ts";

/** Either end of a table is one range, or if it is endless is folded, for as long as it has less than this chance. */
const TAIL = 0.00005;

/** A table of rounds is folded where the chance of still going is less than this. */
const LONG_FIGHT = 0.001;
/** Fewer rows are not worth folding. */
const FEWEST_FOLDED = 5;
/** A chance of so many times its error has a digit to show. */
const LEGIBLE = 10;
/** The ends of an estimate are one range each until they have about so many rolls. */
const TAIL_ROLLS = 20;

/** The most ranges of a sparse table, unless the reader asks for another number. */
export const USUAL_RANGES = 40;
/** Those that are given beside its median. */
export const PERCENTILES = [10, 90, 99] as const;
/** With fewer rolls for the average row, its margin is over a fifth of its chance. */
const FEWEST_ROLLS = 100;
/** An exact table may have more rows, since they have counts to look up, and any number if they are evenly spread. */
const MOST_ROWS = { inexact: 500, scattered: 10_000 };
/** Each end of a sparse table is one range until it has this share of an average range's chance. */
const SPARSE_TAIL = 0.2;
/** From this width on, a range is named by where the next begins, and not by a row of nines. */
export const WIDE = 10_000;

/**
 * The rows of a table of numbers that are left when its thin ends are folded, from `first` up to but not including
 * `end`. With `whole`, only those are folded that the table has no digit for.
 */
export function usefulRows(table: Distribution, whole = false): [first: number, end: number] {
  const { countsRounds, atLeast, atMost, accuracy, type } = table;
  const isClose = accuracy.kind === "close" && type === "number";
  // Only where an estimate is set against another result do rows have less than the chance of one roll.
  const unrolled = accuracy.rolls && type === "number" ? 0.5 / accuracy.rolls : 0;
  const faint = isClose ? Math.min(TAIL, LEGIBLE * accuracy.error) : unrolled;
  const [below = 0, above = 0] = endsOf(table).map((end) =>
    isClose && !whole && !Number.isFinite(end) ? TAIL : faint,
  );
  const rows = atLeast.length;
  const first = firstPassing(rows, (row) => (atMost[row] ?? 0) >= below);
  const end = firstPassing(rows, (row) => (atLeast[row] ?? 0) < (countsRounds && !whole ? LONG_FIGHT : above));
  return [first < FEWEST_FOLDED ? 0 : first, rows - end < FEWEST_FOLDED ? rows : end];
}

/** Only those rows, as a table that is open where it was folded. The counts and the statistics are still those of all. */
export function usefulPart(table: Distribution, whole = false): Distribution {
  const [first, end] = usefulRows(table, whole);
  if (end - first === table.outcomes.length) return table;
  const columns = (["outcomes", "probabilities", "atLeast", "atMost"] as const).map((name) => [
    name,
    table[name].subarray(first, end),
  ]);
  const [least, greatest] = endsOf(table);
  const [below, above] = [least !== table.outcomes[first], greatest !== table.outcomes[end - 1]];
  const open = below && above ? "both" : below ? "below" : "above";
  return { ...table, ...Object.fromEntries(columns), accuracy: { ...table.accuracy, open } };
}

/** Whether most of the places between its ends, as far apart as its nearest two totals, are empty. */
function isScattered(outcomes: Float64Array): boolean {
  const span = (outcomes.at(-1) ?? 0) - (outcomes[0] ?? 0);
  const least = span / (2 * outcomes.length);
  return outcomes.some((outcome, row) => outcome - (outcomes[row - 1] ?? -Infinity) < least);
}

/** Whether a table has so many totals that each alone says little. Every view and export then shows it in ranges. */
export function isSparse(table: Distribution): boolean {
  const { exact, type, outcomes, accuracy } = table;
  if (type !== "number") return false;
  if (exact) return outcomes.length > MOST_ROWS.scattered && isScattered(outcomes);
  const [first, end] = usefulRows(table);
  return end - first > Math.max(USUAL_RANGES, Math.min(MOST_ROWS.inexact, (accuracy.rolls ?? Infinity) / FEWEST_ROLLS));
}

/**
 * The lowest and the highest total in a row, which in an estimate or a sparse table are round and may never be rolled.
 * Wide ranges of those, and ranges of fractions, also have the edge that they stay under, which for the last is Infinity.
 */
export type Range = [low: number, high: number, under?: number | undefined];

/** A range of several totals reaches on at an open end of its table, and at any end if it is named by round edges. */
export function reaching(table: Distribution, range: Range): Range {
  const [low, high, under] = range;
  if (low === high) return range;
  const [least, greatest] = under === undefined ? endsOf(table) : [-Infinity, Infinity];
  return [low === table.outcomes[0] ? least : low, high === table.outcomes.at(-1) ? greatest : high, under];
}

/** The least of 1, 2, 5, 10, 20 … whose multiples cut from `low` to `high` into at most `parts`. */
function roundStep(low: number, high: number, parts: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => Math.floor(high / size) - Math.floor(low / size) < parts);
    if (step) return step;
  }
}

/** At most `most` ranges, which must be 4 or more. Those between the two tails start at round numbers. */
export function rangesOf(table: Distribution, most: number): Range[] {
  const { outcomes, probabilities, atLeast, atMost, accuracy, denominator } = table;
  const sparse = isSparse(table);
  // The likeliest total is left out of that chance, or a rare prize would be all tail.
  const thin = sparse ? (SPARSE_TAIL / most) * (1 - probabilities.reduce((a, b) => Math.max(a, b))) : 0;
  const tail = Math.max(TAIL, thin, TAIL_ROLLS / ((accuracy.rolls ?? Infinity) + 4 * TAIL_ROLLS));
  // Fractions are counted in tenths, hundredths and so on. The nudge keeps 0.29 from being 28.999… hundredths.
  const scale = 10 ** Math.min(280, placesFor(strideOf(table)));
  const scaled = (outcome = 0): number => outcome * scale + (scale > 1 ? 1e-6 : 0);
  const low = scaled(outcomes[atMost.findIndex((chance) => chance >= tail)]);
  const high = scaled(outcomes[atLeast.findLastIndex((chance) => chance >= tail)]);
  const step = roundStep(low, high, most - 2);
  const [first, last] = [Math.floor(low / step) - 1, Math.floor(high / step) + 1];
  const isRound = sparse || accuracy.rolls;
  const under = isRound && (denominator || step >= WIDE) ? Infinity : undefined;
  const ranges: Range[] = [];
  let current = 0;
  for (const outcome of outcomes) {
    const part = Math.min(last, Math.max(first, Math.floor(scaled(outcome) / step)));
    const range = ranges.at(-1);
    if (range && part === current) range[1] = outcome;
    else if (range && isRound) {
      // That an estimate rolled nothing between two ranges does not mean that nothing is there.
      const edge = ((accuracy.rolls ? part : current + 1) * step) / scale;
      if (!denominator) range[1] = edge - 1;
      if (under) range[2] = edge;
      ranges.push([Math.min(outcome, (part * step) / scale), outcome, under]);
    } else ranges.push([outcome, outcome, under]);
    current = part;
  }
  return ranges;
}
