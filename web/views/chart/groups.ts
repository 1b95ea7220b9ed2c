/** A sparse table, or an estimate with few rolls for each total, would be a chart of noise, so totals are taken in groups. */
import { tickStep } from "d3-array";
import type { Distribution } from "../../../wasm/api/types.ts";
import { chanceOf, type Measure } from "../../../wasm/text/measures.ts";
import { isSparse, type Range, WIDE } from "../../../wasm/text/ranges.ts";
import { bounds } from "./frame.ts";

/** About so many groups make a chart. */
const GROUPS = 50;
/** A total that was rolled so often is known to about a tenth of its chance. */
const ENOUGH_ROLLS = 400;
/** The chance at each end that is left off the chart, so that one far roll does not squeeze all the others. */
const TAIL = 0.0005;

export interface Groups {
  /** The width of each. */
  step: number;
  /** The middle of each, where it is drawn. */
  middles: Float64Array;
  rangeAt(middle: number): Range;
  chanceAt(table: Distribution, middle: number): Measure;
}

function isNoisy({ outcomes: { length }, accuracy: { rolls = Infinity } }: Distribution): boolean {
  return length > 2 * GROUPS && rolls < ENOUGH_ROLLS * length;
}

/**
 * The same for all tables of a chart, so that they can be compared. Undefined where single totals will do, as they
 * do on a log scale, which is for the far tails, unless they are noisy.
 */
export function groupsFor(tables: Distribution[], log: boolean): Groups | undefined {
  if (!tables.some((table) => isNoisy(table) || (!log && isSparse(table)))) return undefined;
  const [low, high] = bounds(tables.flatMap((table) => [TAIL, 1 - TAIL].map((level) => table.quantile(level) ?? 0)));
  const step = tickStep(low, high, GROUPS);
  const gap = tables.some(({ denominator }) => denominator) ? 0 : 1;
  if (!(step > gap)) return undefined;
  const edge = (group: number): number => (step < 1 ? group / Math.round(1 / step) : group * step);
  const first = Math.floor(low / step);
  const edgesAt = (middle: number) => [0, 1].map((next) => edge(Math.floor(middle / step) + next)) as [number, number];
  return {
    step,
    middles: Float64Array.from(
      { length: Math.floor(high / step) - first + 1 },
      (_, at) => edge(first + at) + (step - gap) / 2,
    ),
    rangeAt(middle) {
      const [from, next] = edgesAt(middle);
      return [from, next - gap, gap && step < WIDE ? undefined : next];
    },
    chanceAt(table, middle) {
      const [from, next] = edgesAt(middle);
      return chanceOf(table, table.countAtLeast(from) - table.countAtLeast(next));
    },
  };
}
