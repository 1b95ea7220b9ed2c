/** Tables for reading, as plain text that each format escapes and dresses in its own way. */

import type { Contest, Distribution, Fraction, Result } from "../api/types.ts";
import { toDouble } from "./doubles.ts";
import type { Grid } from "./grids.ts";
import type { ExportJob } from "./job.ts";
import { formatCount, formatDecimal, formatFraction, formatPercent, simplified, statisticDecimals } from "./numbers.ts";
import { columnParts, formatOutcome } from "./outcomes.ts";
import { type Range, rangesOf, usefulRows } from "./ranges.ts";
import { sharesOf } from "./shares.ts";
import { placeText, textOn } from "./sweeps.ts";
import { WORDS } from "./words.ts";

export interface Row {
  name: string;
  figures: string[];
  /** From 0 to 1, in a table that has `bars`. */
  bar?: number;
  /** From 0 to 1 for each figure of a grid. */
  shades?: number[];
}

export interface Table {
  caption?: string;
  /** Over the names, then over each figure. */
  head: string[];
  /** The heading of the bars, if the rows have them. */
  bars?: string;
  length: number;
  /** Made on demand, since there may be millions. */
  row(index: number): Row;
}

export interface Style extends ExportJob {
  /** Applied to every number: `typeset`, or nothing for a terminal. */
  dress(number: string): string;
}

export function chanceText(count: bigint, total: bigint, { fractions, decimals, dress }: Style): string {
  return dress(fractions ? formatFraction(simplified(count, total)) : formatPercent(count, total, decimals));
}

export function meanText(mean: Fraction, style: Style, finer = 0): string {
  return style.dress(style.fractions ? formatFraction(mean) : formatDecimal(mean, statisticDecimals(style, finer)));
}

export function chanceOf(count: bigint, total: bigint): number {
  return toDouble({ numerator: count, denominator: total });
}

/** Undefined where every total gets a row of its own. */
function rangesFor(roll: Distribution, most: number): Range[] | undefined {
  const { outcomes } = roll;
  const useful = usefulRows(roll);
  if (useful === outcomes.length || useful > most || most === Infinity) {
    return outcomes.length > most ? rangesOf(roll, most) : undefined;
  }
  return Array.from(outcomes.subarray(0, useful + 1), (low, row) => [
    low,
    row < useful ? low : (outcomes.at(-1) ?? low),
  ]);
}

/** The distribution must not be empty. */
export function totalsTable(roll: Distribution, style: Style): Table {
  const { outcomes, total } = roll;
  const { mode, dress } = style;
  const words = WORDS[style.locale];
  const ranges = rangesFor(roll, style.rows);
  const countsIn = ([low, high]: Range) => {
    const [least, most] = [roll.countAtLeast(low), roll.countAtMost(high)];
    return { exactly: least + most - total, least, most };
  };
  const end = (outcome: number): string => dress(formatOutcome(outcome, roll));
  const chances = ranges?.map((range) => chanceOf(countsIn(range).exactly, total)) ?? roll.probabilities;
  let longest = mode === "exactly" ? 0 : 1;
  for (const chance of chances) longest = Math.max(longest, chance);
  const heads = { ...words.modes, exactly: ranges ? words.chance : words.modes.exactly };
  if (roll.countsRounds) heads.most = words.finished;
  return {
    head: [roll.countsRounds ? words.rounds : words.total, words.count, heads.exactly, heads.least, heads.most],
    bars: heads[mode],
    length: chances.length,
    row(index) {
      const [low, high] = ranges?.[index] ?? [outcomes[index] ?? 0, outcomes[index] ?? 0];
      const counts = countsIn([low, high]);
      const figures = Object.values(counts).map((count) => chanceText(count, total, style));
      return {
        name: low === high ? dress(columnParts(low, roll).join(" ")) : words.between(end(low), end(high)),
        figures: [dress(formatCount(counts.exactly)), ...figures],
        bar: chanceOf(counts[mode], total) / longest,
      };
    },
  };
}

export function sharesTable(result: Result, style: Style): Table {
  const words = WORDS[style.locale];
  const shares = sharesOf(result, words);
  return {
    head: [words.outcome, words.count, words.chance],
    bars: words.chance,
    length: shares.length,
    row(index) {
      const { name = "", count = 0n } = shares[index] ?? {};
      const figures = [style.dress(formatCount(count)), chanceText(count, result.total, style)];
      return { name, figures, bar: chanceOf(count, result.total) };
    },
  };
}

export function pairingsTable({ pairings, sides }: Contest, style: Style): Table {
  const words = WORDS[style.locale];
  return {
    head: [words.pairings, words.win, words.tie, words.loss],
    length: pairings.length,
    row(index) {
      const { first = 0, second = 0, win = 0n, tie = 0n, loss = 0n, total = 1n } = pairings[index] ?? {};
      return {
        name: words.versus(sides[first]?.label ?? "", sides[second]?.label ?? ""),
        figures: [win, tie, loss].map((count) => chanceText(count, total, style)),
      };
    },
  };
}

/** From 0 to 1, on one scale for every grid of a sweep. */
function shading(grids: Grid[]): (value: Fraction | undefined) => number {
  const values = grids.flatMap(({ down, columns }) =>
    down.values.flatMap((row) => columns.flatMap(({ at }) => at(row) ?? [])),
  );
  const heights = values.map(toDouble).sort((a, b) => a - b);
  const [low = 0, high = 0] = [heights[0], heights.at(-1)];
  return (value) => (value && high > low ? (toDouble(value) - low) / (high - low) : 0);
}

export function gridTables(grids: Grid[], style: Style): Table[] {
  const words = WORDS[style.locale];
  const shade = shading(grids);
  return grids.map(({ slice, down, across, columns }) => ({
    caption: across && (slice.length > 0 ? words.where(placeText(slice, style.dress), across.figure) : across.figure),
    head: across
      ? [`${down.name}↓ ${across.name}→`, ...columns.map(({ name }) => style.dress(name))]
      : [down.name, ...columns.map(({ name }) => name)],
    length: down.values.length,
    row(index) {
      const row = down.values[index] ?? 0;
      const values = columns.map(({ at }) => at(row));
      const figures = values.map((value, column) => {
        if (!value) return "–";
        const { means, finer } = columns[column] ?? {};
        return means ? meanText(value, style, finer) : chanceText(value.numerator, value.denominator, style);
      });
      return { name: style.dress(textOn(down, row)), figures, shades: across && values.map(shade) };
    },
  }));
}

export function* rowsOf(table: Table): Generator<Row> {
  for (let index = 0; index < table.length; index++) yield table.row(index);
}

const EIGHTHS = ["", ..."▏▎▍▌▋▊▉"];

/** A bar of block characters, `width` of them at the most. */
export function blockBar(bar: number, width: number): string {
  const eighths = Math.round(bar * width * 8);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
