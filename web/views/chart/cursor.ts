/** Moves a chart's cursor among the outcomes that at least one of its rolls can give. */
import { firstPassing, rowFrom } from "../../../wasm/api/search.ts";
import { highest, lowest } from "../rows.ts";

/** Page Up and Page Down cross the chart in this many presses. */
const PAGES = 20;

export function extent(columns: Float64Array[]): [number, number] {
  return [Math.min(...columns.map(lowest)), Math.max(...columns.map(highest))];
}

/** The least outcome over `value`, else the greatest of all. */
function above(columns: Float64Array[], value: number): number {
  const next = (outcomes: Float64Array) =>
    outcomes[firstPassing(outcomes.length, (row) => (outcomes[row] ?? 0) > value)];
  return Math.min(extent(columns)[1], ...columns.map((outcomes) => next(outcomes) ?? Infinity));
}

/** The greatest outcome under `value`, else the least of all. */
function below(columns: Float64Array[], value: number): number {
  return Math.max(
    extent(columns)[0],
    ...columns.map((outcomes) => outcomes[rowFrom(outcomes, value) - 1] ?? -Infinity),
  );
}

export function nearestOutcome(columns: Float64Array[], value: number): number {
  const high = above(columns, value);
  const low = below(columns, high);
  return value - low < high - value ? low : high;
}

/** Where a key takes the cursor; undefined for keys that do not move it. */
export function outcomeAfterKey(columns: Float64Array[], outcome: number, key: string): number | undefined {
  const [low, high] = extent(columns);
  const page = (high - low) / PAGES;
  const [next, previous] = [above(columns, outcome), below(columns, outcome)];
  const targets: Record<string, number> = {
    ArrowRight: next,
    ArrowUp: next,
    ArrowLeft: previous,
    ArrowDown: previous,
    PageUp: above(columns, outcome + page),
    PageDown: below(columns, outcome - page),
    Home: low,
    End: high,
  };
  return targets[key];
}
