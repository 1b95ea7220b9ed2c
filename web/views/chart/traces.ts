/** What a chart of rolls draws, on the page and in a picture. */
import { chanceIn } from "../../../wasm/text/measures.ts";
import { usefulPart } from "../../../wasm/text/ranges.ts";
import type { Settings } from "../settings.ts";
import { groupsFor } from "./groups.ts";
import type { Trace } from "./plot.tsx";
import { logarithmic, type Point, pointOf, pointsOf } from "./points.ts";
import type { Series } from "./series.tsx";

export function tracesOf(series: Series[], { mode, log }: Pick<Settings, "mode" | "log">) {
  const tables = series.map(({ distribution }) => distribution);
  const groups = mode === "exactly" ? groupsFor(tables, log) : undefined;
  const traces = series.map((one): Trace => {
    const { distribution: table } = one;
    const scaled = (points: Point[]): Point[] =>
      log ? points.filter(({ height }) => height > 0).map(logarithmic) : points;
    if (groups) {
      const points = Array.from(groups.middles, (middle) => pointOf(middle, groups.chanceAt(table, middle)));
      return { ...one, points: scaled(points), isGrouped: true };
    }
    if (!table.accuracy.rolls) return { ...one, points: pointsOf(table, mode, log) };
    const points = pointsOf(table, mode, false).map(({ outcome }) => pointOf(outcome, chanceIn(mode, table, outcome)));
    return { ...one, points: scaled(points) };
  });
  return { traces, groups, stops: groups ? [groups.middles] : tables.map((table) => usefulPart(table, log).outcomes) };
}
