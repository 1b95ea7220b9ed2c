import type { Distribution, Result } from "../../wasm/api/types.ts";
import { entriesOf, isRoll } from "../../wasm/text/sweeps.ts";

type Pair = [number, number] | null | undefined;

/** The two entries that were set against each other. Undefined unless `pair` points at two rolls. */
export function chosenSides(results: Result[], pair: Pair): [Distribution, Distribution] | undefined {
  if (!pair) return undefined;
  const entries = entriesOf(results);
  const [first, second] = pair.flatMap((index) => entries[index] ?? []).filter(isRoll);
  return first && second && [first, second];
}
