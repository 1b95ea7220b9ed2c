/** Numbers as the views print them. */

import { rowFrom } from "../../wasm/api/search.ts";
import type { Distribution } from "../../wasm/api/types.ts";
import { rowTexts, valueText } from "../../wasm/text/joint.ts";
import { formatCount, log10Ratio, typeset } from "../../wasm/text/numbers.ts";
import { formatOutcome } from "../../wasm/text/outcomes.ts";
import { type Axis, textOn } from "../../wasm/text/sweeps.ts";
import type { ViewText } from "../locales/views_en.ts";
import { clipped } from "./clipped.ts";
import type { Mode } from "./settings.ts";

/** A chance as a double, to draw by. */
export function ratio(count: bigint, total: bigint): number {
  return 10 ** log10Ratio(count, total);
}

/** A whole number or a fraction. `table` is the one that it is an outcome of, if any. */
export function numberText(value: number, table?: Distribution): string {
  return typeset(formatOutcome(value, table));
}

/** A value of a name of a `for`. */
export function sweptText(axis: Pick<Axis, "texts">, value: number): string {
  return typeset(textOn(axis, value));
}

export function countText(count: bigint): string {
  return typeset(formatCount(count));
}

export function outcomeText(distribution: Distribution, outcome: number, text: ViewText): string {
  const { fields, outcomes } = distribution;
  if (!fields) return clipped(valueText(distribution, [outcome], text));
  const values = rowTexts(fields, rowFrom(outcomes, outcome), text);
  return clipped(fields.map(({ name }, index) => `${name}: ${values[index]}`).join(", "));
}

export function countIn(mode: Mode, distribution: Distribution, outcome: number): bigint {
  if (mode === "least") return distribution.countAtLeast(outcome);
  return mode === "most" ? distribution.countAtMost(outcome) : distribution.count(outcome);
}

/** The chance of each outcome as a double, to draw by. */
export function chancesIn(mode: Mode, { probabilities, atLeast, atMost }: Distribution): Float64Array {
  return { exactly: probabilities, least: atLeast, most: atMost }[mode];
}
