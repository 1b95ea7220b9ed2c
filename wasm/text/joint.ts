/** What a reader can ask of a joint table, and how its values are written. */

import { rowFrom } from "../api/search.ts";
import type { Distribution, Field } from "../api/types.ts";
import { chanceIn, chanceOf } from "./measures.ts";
import { typeset } from "./numbers.ts";
import { formatOutcome } from "./outcomes.ts";
import { type Range, rangesOf } from "./ranges.ts";
import { type Terms, waitWords } from "./terms.ts";

export interface Bound {
  /** Of a field. */
  name: string;
  mode: "exactly" | "least" | "most";
  value: number;
}

/** A reader's choices about one table. Fields go by name, so the choices keep their meaning when the text is edited. */
export interface Ask {
  bounds?: Bound[];
  /** The fields of the heat map. */
  down?: string;
  across?: string;
  /** The field that is shown on its own. */
  chart?: string;
  /** Whether the likeliest rows come first. */
  sorted?: boolean;
  /** In a table of rounds, the one to be finished by. */
  round?: number;
}

/** Names match whatever their case and width. */
export const folded = (name: string): string => name.normalize("NFKC").toLowerCase();

export function named<T extends { name: string }>(items: T[], name = ""): T | undefined {
  return items.find((item) => folded(item.name) === folded(name));
}

/** An outcome of a table that is not joint, or with `high` a range of them. */
export function valueText(table: Distribution, [low, high = low]: Range | [number], terms: Terms, dress = typeset) {
  function one(value: number): string {
    if (table.type === "boolean") return value ? terms.yes : terms.no;
    return table.names?.[rowFrom(table.outcomes, value)] ?? dress(formatOutcome(value, table));
  }
  return low === high ? one(low) : terms.between(one(low), one(high));
}

export function rowTexts(fields: Field[], row: number, terms: Terms, dress = typeset): string[] {
  return fields.map(({ marginal, values }) => valueText(marginal, [values[row] ?? 0], terms, dress));
}

/** The rows from the likeliest down. Those that are equally likely keep their order. */
export function byChance({ probabilities }: Distribution): number[] {
  return [...probabilities.keys()].sort((a, b) => (probabilities[b] ?? 0) - (probabilities[a] ?? 0));
}

/** The bound on a field, unless it has none or one that does not suit it. */
export function boundOn({ name, marginal: { type, outcomes } }: Field, { bounds = [] }: Ask): Bound | undefined {
  const bound = named(bounds, name);
  if (!bound || type === "number") return bound;
  const values = type === "named" ? outcomes : [0, 1];
  return bound.mode === "exactly" && values.includes(bound.value) ? bound : undefined;
}

export function rangeOf(bound: Bound | undefined): Range {
  if (!bound) return [-Infinity, Infinity];
  return [bound.mode === "most" ? -Infinity : bound.value, bound.mode === "least" ? Infinity : bound.value];
}

/** The bounds in words, and the chance of the rows that are within them all. Undefined if there are none. */
export function bounded(table: Distribution, ask: Ask, terms: Terms, dress = typeset) {
  const { fields = [], tally } = table;
  const tests = fields.flatMap((field) => {
    const bound = boundOn(field, ask);
    if (!bound) return [];
    const [low, high] = rangeOf(bound);
    const value = valueText(field.marginal, [bound.value], terms, dress);
    return { low, high, values: field.values, words: terms.bounds[bound.mode](field.name, value) };
  });
  if (tests.length === 0) return undefined;
  const fails = (row: number) =>
    tests.some(({ values, low, high }) => (values[row] ?? 0) < low || (values[row] ?? 0) > high);
  const [count = 0n] = tally?.(1, (row) => Number(fails(row))) ?? [];
  return {
    chance: chanceOf(table, count),
    question: terms.all(tests.map(({ words }) => words)),
    applied: tests.length,
  };
}

/** The question that was put to a table, of its bounds or of the round to be finished by, and its chance. */
export function answerTo(table: Distribution, ask: Ask, terms: Terms, dress = typeset) {
  const wait = waitWords(table, terms);
  if (!wait || ask.round === undefined) return bounded(table, ask, terms, dress);
  return { chance: chanceIn("most", table, ask.round), question: wait.within(dress(formatOutcome(ask.round))) };
}

/** The two fields of the heat map. Undefined for a table with only one. */
export function axesFor(fields: Field[], ask: Ask): [Field, Field] | undefined {
  const wanted = [named(fields, ask.down), named(fields, ask.across)];
  const down = wanted[0] ?? fields.find((field) => field !== wanted[1]);
  const across = [wanted[1], ...fields].find((field) => field && field !== down);
  return down && across && [down, across];
}

/** One side of a heat map. A field with too many values has them grouped into ranges. */
export interface Edge {
  field: Field;
  ranges: Range[];
  totals: bigint[];
}

function edgeOf(field: Field, most: number): Edge {
  const { marginal } = field;
  const { outcomes, total } = marginal;
  const ranges = outcomes.length > most ? rangesOf(marginal, most) : Array.from(outcomes, (one): Range => [one, one]);
  const totals = ranges.map(([low, high]) => marginal.countAtLeast(low) + marginal.countAtMost(high) - total);
  return { field, ranges, totals };
}

/** The counts of two fields against each other, whatever the others are, with up to `most` rows and columns. */
export function heatMapOf({ tally }: Distribution, axes: [Field, Field], most: number) {
  const [down, across] = [edgeOf(axes[0], most), edgeOf(axes[1], most)];
  function placer({ field: { values }, ranges }: Edge): (row: number) => number {
    const highs = Float64Array.from(ranges, ([, high]) => high);
    return (row) => rowFrom(highs, values[row] ?? 0);
  }
  const [rowOf, columnOf, width] = [placer(down), placer(across), across.ranges.length];
  const counts = tally?.(down.ranges.length * width, (row) => rowOf(row) * width + columnOf(row)) ?? [];
  // biome-ignore lint/complexity/useMathMinMax: Math.max throws on a bigint
  const peak = counts.reduce((high, count) => (count > high ? count : high), 1n);
  const cells = counts.map((count) => ({ count, shade: Number((1000n * count) / peak) / 1000 }));
  return { down, across, cells: down.ranges.map((_, row) => cells.slice(row * width, (row + 1) * width)) };
}
