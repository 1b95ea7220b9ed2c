/** Which of a text's rolls share its chart. */
import type { Contest, Distribution } from "../../wasm/api/types.ts";
import { isPlain } from "../../wasm/text/measures.ts";
import type { LookingContest } from "../../wasm/text/shares.ts";
import { type Entry, isRoll } from "../../wasm/text/sweeps.ts";
import { MOST_SERIES, type Series, seriesOf } from "./chart/series.tsx";
import { clipped } from "./clipped.ts";
import { filledLooks } from "./looks.ts";

/** Its look is null while it is not charted. */
export interface Compared extends Series {
  /** Its place among the entries. */
  index: number;
}

/** The rolls that may share a chart. A plain number is one only if it is whole, as fixed damage is, and beside dice. */
export function comparable(entries: Entry[]): Distribution[] {
  const rolls = entries.filter(isRoll);
  if (rolls.every(isPlain)) return [];
  return rolls.filter((roll) => !isPlain(roll) || (roll.exact && !roll.denominator));
}

/** `charted` gives looks by index. Where the rolls are too many for one chart, it also says which are on it. */
export function comparedOf(entries: Entry[], charted: Record<number, number>): Compared[] {
  const wanted = new Set<Entry>(comparable(entries));
  const rolls = entries.flatMap((entry, index): [number, Distribution][] =>
    isRoll(entry) && wanted.has(entry) ? [[index, entry]] : [],
  );
  const indexes = rolls.map(([index]) => index);
  const chosen = indexes.filter((index) => rolls.length > MOST_SERIES && index in charted);
  const looks = filledLooks(chosen.length > 0 ? chosen : indexes, charted);
  return rolls.map(([index, distribution]) => ({
    index,
    distribution,
    name: clipped(distribution.label),
    look: looks[index] ?? null,
  }));
}

export function isCharted({ look }: Series): boolean {
  return look !== null;
}

/** The choice with one roll put on the chart, in the first look that is free, or taken off. The others keep theirs. */
export function toggled(rolls: Compared[], { index, look }: Compared): Record<number, number> {
  const others = rolls.flatMap((roll) => (roll.look === null || roll.index === index ? [] : [[roll.index, roll.look]]));
  const free = [...Array(MOST_SERIES).keys()].find((one) => others.every(([, taken]) => taken !== one));
  return Object.fromEntries(look === null && free !== undefined ? [...others, [index, free]] : others);
}

/** The contest of two of `rolls`, whose sides keep their looks. One that has none, or meets itself, gets another. */
export function withLooks(contest: Contest, pair: [number, number] | null, rolls: Compared[]): LookingContest {
  const [first, second] = (pair ?? []).map((index) => rolls.find((roll) => roll.index === index)?.look ?? undefined);
  const given: Record<number, number> = {};
  if (first !== undefined) given[0] = first;
  if (second !== undefined && second !== first) given[1] = second;
  return { ...contest, looks: Object.values(filledLooks([0, 1], given)) };
}

export function sidesOf({ sides, looks }: LookingContest): Series[] {
  return seriesOf(sides).map((series, side) => ({ ...series, look: looks?.[side] ?? side }));
}
