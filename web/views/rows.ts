/** Outcomes of a table, by where they lie. */

import { rowFrom } from "../../wasm/api/search.ts";
import type { Distribution } from "../../wasm/api/types.ts";
import { strideOf } from "../../wasm/text/outcomes.ts";

export function lowest(outcomes: Float64Array): number {
  return outcomes[0] ?? 0;
}

export function highest(outcomes: Float64Array): number {
  return outcomes.at(-1) ?? 0;
}

/** Of two that are as near, the higher. */
export function nearestTo(total: number, outcomes: Float64Array): number {
  const row = rowFrom(outcomes, total);
  const [below = -Infinity, above = Infinity] = [outcomes[row - 1], outcomes[row]];
  return total - below < above - total ? below : above;
}

/** Whether so many `rows` of a table fill the stretch from `low` to `high`, with no total left out. */
export function isUnbroken(table: Distribution, low: number, high: number, rows: number): boolean {
  return (high - low) / strideOf(table) < rows - 0.9;
}
