/** Chooses the rows of a table that a chart draws. */
import type { Distribution } from "../../../wasm/api/types.ts";
import { log10Ratio } from "../../../wasm/text/numbers.ts";
import { chancesIn, countIn } from "../figures.ts";
import { highest, lowest } from "../rows.ts";
import type { Mode } from "../settings.ts";

/** Below this a double has lost digits or was clamped, so the exact counts are asked instead. */
const UNDERFLOW = 1e-300;
/** The most points of one series that are taken from the counts, each of which costs big-integer sums. */
const MOST_EXACT_POINTS = 48;
/** About one for each pixel of a wide chart. */
const BUCKETS = 600;

export interface Point {
  outcome: number;
  /** The chance, or on a log scale its decimal logarithm. */
  height: number;
}

/** The lowest and highest row of each slice of the axis, so that no peak or trough is lost, and both ends. */
function thinnedRows(outcomes: Float64Array, chances: Float64Array): number[] {
  if (outcomes.length <= 2 * BUCKETS) return [...outcomes.keys()];
  const step = (highest(outcomes) - lowest(outcomes)) / BUCKETS;
  const rows = new Set([0]);
  for (let row = 0; row < outcomes.length; ) {
    const end = (outcomes[row] ?? 0) + step;
    let [low, high] = [row, row];
    for (; row < outcomes.length && (outcomes[row] ?? 0) <= end; row++) {
      if ((chances[row] ?? 0) < (chances[low] ?? 0)) low = row;
      if ((chances[row] ?? 0) > (chances[high] ?? 0)) high = row;
    }
    rows.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...rows.add(outcomes.length - 1)];
}

export function pointsOf(distribution: Distribution, mode: Mode, log: boolean): Point[] {
  const { outcomes, total } = distribution;
  const chances = chancesIn(mode, distribution);
  const points = thinnedRows(outcomes, chances).map((row) => ({
    outcome: outcomes[row] ?? 0,
    height: chances[row] ?? 0,
  }));
  if (!log) return points;
  const every = Math.ceil(points.filter(({ height }) => height < UNDERFLOW).length / MOST_EXACT_POINTS);
  return points.flatMap(({ outcome, height }, index) => {
    if (height >= UNDERFLOW) return { outcome, height: Math.log10(height) };
    if (index % every !== 0 && index !== points.length - 1) return [];
    return { outcome, height: log10Ratio(countIn(mode, distribution, outcome), total) };
  });
}
