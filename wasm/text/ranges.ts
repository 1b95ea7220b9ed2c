/** Groups the totals of a long table into few rows, without leaving any out. */
import type { Distribution } from "../api/types.ts";
import { placesFor, strideOf } from "./outcomes.ts";

/** Either end of a table is one range for as long as it has less than this chance. */
const TAIL = 0.00005;

/** A table of rounds is folded where the chance of still going is less than this. */
const LONG_FIGHT = 0.001;
/** Fewer rows are not worth folding. */
const FEWEST_FOLDED = 5;

/** How many rows come before the folded tail of a table of rounds. All of them, for any other table. */
export function usefulRows({ countsRounds, atLeast }: Distribution): number {
  const tail = countsRounds ? atLeast.findIndex((chance) => chance < LONG_FIGHT) : -1;
  return tail > 0 && atLeast.length - tail >= FEWEST_FOLDED ? tail : atLeast.length;
}

/** Only the rows before that tail. The counts and the statistics are still those of the whole table. */
export function usefulPart(table: Distribution): Distribution {
  const rows = usefulRows(table);
  if (rows === table.outcomes.length) return table;
  const columns = (["outcomes", "probabilities", "atLeast", "atMost"] as const).map((name) => [
    name,
    table[name].subarray(0, rows),
  ]);
  return { ...table, ...Object.fromEntries(columns) };
}

/** The lowest and the highest total in a row. Both can be rolled. */
export type Range = [low: number, high: number];

/** The least of 1, 2, 5, 10, 20 … whose multiples cut from `low` to `high` into at most `parts`. */
function roundStep(low: number, high: number, parts: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => Math.floor(high / size) - Math.floor(low / size) < parts);
    if (step) return step;
  }
}

/** At most `most` ranges, which must be 4 or more. Those between the two tails start at round numbers. */
export function rangesOf(table: Distribution, most: number): Range[] {
  const { outcomes, atLeast, atMost } = table;
  // Fractions are counted in tenths, hundredths and so on. The nudge keeps 0.29 from being 28.999… hundredths.
  const scale = 10 ** Math.min(280, placesFor(strideOf(table)));
  const scaled = (outcome = 0): number => outcome * scale + (scale > 1 ? 1e-6 : 0);
  const low = scaled(outcomes[atMost.findIndex((chance) => chance >= TAIL)]);
  const high = scaled(outcomes[atLeast.findLastIndex((chance) => chance >= TAIL)]);
  const step = roundStep(low, high, most - 2);
  const [first, last] = [Math.floor(low / step) - 1, Math.floor(high / step) + 1];
  const ranges: Range[] = [];
  let current: number | undefined;
  for (const outcome of outcomes) {
    const part = Math.min(last, Math.max(first, Math.floor(scaled(outcome) / step)));
    const range = ranges.at(-1);
    if (range && part === current) range[1] = outcome;
    else ranges.push([outcome, outcome]);
    current = part;
  }
  return ranges;
}
