/** Chooses the rows of a table that a chart draws. */
import { rowFrom } from "../../../wasm/api/search.ts";
import type { Distribution } from "../../../wasm/api/types.ts";
import { toDouble } from "../../../wasm/text/doubles.ts";
import type { Measure } from "../../../wasm/text/measures.ts";
import { log10Ratio } from "../../../wasm/text/numbers.ts";
import { usefulPart } from "../../../wasm/text/ranges.ts";
import { chancesIn, countIn } from "../figures.ts";
import { highest, isUnbroken, lowest } from "../rows.ts";
import type { Mode } from "../settings.ts";
import type { Interval } from "./scale.ts";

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
  /** Of an estimate: the heights that its margin reaches. */
  margin?: Interval;
}

export function pointOf(outcome: number, figure: Measure, [least, most]: Interval = [0, 1]): Point {
  const [height, { kind, error }] = [toDouble(figure), figure];
  if (kind !== "estimate") return { outcome, height };
  return { outcome, height, margin: [Math.max(least, height - error), Math.min(most, height + error)] };
}

export function logarithmic({ outcome, height, margin }: Point): Point {
  return { outcome, height: Math.log10(height), ...(margin && { margin: margin.map(Math.log10) as Interval }) };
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

/** An endless tail would be a flat line, except on a log scale. */
export function pointsOf(distribution: Distribution, mode: Mode, log: boolean): Point[] {
  const drawn = usefulPart(distribution, log);
  const { outcomes, total } = drawn;
  const chances = chancesIn(mode, drawn);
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

/** Splits the points wherever a total between two of them cannot be rolled. */
export function runsOf(points: Point[], table: Distribution): Point[][] {
  const runs: Point[][] = [];
  let [last, lastRow] = [-Infinity, 0];
  for (const point of points) {
    const row = rowFrom(table.outcomes, point.outcome);
    if (isUnbroken(table, last, point.outcome, row - lastRow + 1)) runs.at(-1)?.push(point);
    else runs.push([point]);
    [last, lastRow] = [point.outcome, row];
  }
  return runs;
}

/** Carries a cumulative chance to the end of the chart at which it is certain, and stays so. */
export function extended(points: Point[], mode: "least" | "most", [low, high]: Interval): Point[] {
  const edge = points.at(mode === "least" ? 0 : -1);
  const outcome = mode === "least" ? low : high;
  if (!edge || edge.outcome === outcome) return points;
  return mode === "least" ? [{ ...edge, outcome }, ...points] : [...points, { ...edge, outcome }];
}
