/** Tables for reading, as plain text that each format escapes and dresses in its own way. */

import type { Contest, Distribution, Fraction, Result } from "../api/types.ts";
import { toDouble } from "./doubles.ts";
import type { Grid } from "./grids.ts";
import { type ExportJob, ROWS } from "./job.ts";
import { chanceIn, chanceOf, chanceWithin, hasCounts } from "./measures.ts";
import { formatCount } from "./numbers.ts";
import { columnParts } from "./outcomes.ts";
import { isSparse, type Range, rangesOf, reaching, USUAL_RANGES, usefulRows } from "./ranges.ts";
import { sharesOf } from "./shares.ts";
import { placeText, textOn } from "./sweeps.ts";
import { waitWords } from "./terms.ts";
import { WORDS } from "./words.ts";
import { chanceText, meanText, rangeText, type Writing } from "./writing.ts";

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

export type Style = ExportJob & Writing;

/** The heading of the column of counts, or with a `count` its cell. Nothing for a result without that column. */
export function countColumn(result: Result, { locale, dress }: Style, count?: bigint): string[] {
  return hasCounts(result) ? [count === undefined ? WORDS[locale].count : dress(formatCount(count))] : [];
}

/** The ranges that a table is grouped into, unless it is short enough. */
export function groupsOf(roll: Distribution, { rows }: Style): Range[] | undefined {
  const isUsual = rows === undefined || rows === ROWS.printed;
  if (isUsual && isSparse(roll)) return rangesOf(roll, USUAL_RANGES);
  const most = isUsual && !roll.exact ? ROWS.pasted : (rows ?? ROWS.pasted);
  const [first, end] = usefulRows(roll);
  return end - first > most ? rangesOf(roll, most) : undefined;
}

/** The totals in each row: its group, or else one total, but for a row at each end that is folded. */
function rowsFor(roll: Distribution, style: Style) {
  const { outcomes, probabilities } = roll;
  const groups = groupsOf(roll, style);
  const [first, end] = usefulRows(roll, style.rows === Infinity);
  const start = Math.max(0, first - 1);
  const length = groups?.length ?? Math.min(end + 1, outcomes.length) - start;
  function at(index: number): Range {
    const [row, outcome = 0] = [start + index, outcomes[start + index]];
    return (
      groups?.[index] ?? [row < first ? (outcomes[0] ?? 0) : outcome, row < end ? outcome : (outcomes.at(-1) ?? 0)]
    );
  }
  const ranges = groups ?? [at(0), at(length - 1)];
  const chances = ranges.map(([low, high]) => toDouble(chanceWithin(roll, low, high)));
  const peak = probabilities.reduce(
    (a, b) => Math.max(a, b),
    chances.reduce((a, b) => Math.max(a, b)),
  );
  return { length, at, peak };
}

/** The distribution must not be empty. */
export function totalsTable(roll: Distribution, style: Style): Table {
  const { mode, dress } = style;
  const words = WORDS[style.locale];
  const { length, at, peak } = rowsFor(roll, style);
  // Over a range or an estimate, "Exactly" would say too much.
  const isLoose = length < roll.outcomes.length || roll.accuracy.kind === "estimate";
  const heads = { ...words.modes, exactly: isLoose ? words.chance : words.modes.exactly };
  const wait = waitWords(roll, words);
  if (wait) heads.most = wait.atMost;
  return {
    head: [wait?.many ?? words.total, ...countColumn(roll, style), ...Object.values(heads)],
    bars: heads[mode],
    length,
    row(index) {
      const range = reaching(roll, at(index));
      const [low, high] = range;
      const chances = {
        exactly: chanceWithin(roll, low, high),
        least: chanceIn("least", roll, low),
        most: chanceIn("most", roll, high),
      };
      return {
        name: low === high ? dress(columnParts(low, roll).join(" ")) : rangeText(roll, style, range),
        figures: [
          ...countColumn(roll, style, chances.exactly.numerator),
          ...Object.values(chances).map((chance) => chanceText(chance, style)),
        ],
        bar: toDouble(chances[mode]) / (mode === "exactly" ? peak : 1),
      };
    },
  };
}

export function sharesTable(result: Result, style: Style): Table {
  const words = WORDS[style.locale];
  const shares = sharesOf(result, words);
  return {
    head: [words.outcome, ...countColumn(result, style), words.chance],
    bars: words.chance,
    length: shares.length,
    row(index) {
      const { name = "", count = 0n } = shares[index] ?? {};
      const chance = chanceOf(result, count);
      return {
        name,
        figures: [...countColumn(result, style, count), chanceText(chance, style)],
        bar: toDouble(chance),
      };
    },
  };
}

export function pairingsTable(contest: Contest, style: Style): Table {
  const { pairings, sides } = contest;
  const words = WORDS[style.locale];
  return {
    head: [words.pairings, words.win, words.tie, words.loss],
    length: pairings.length,
    row(index) {
      const { first = 0, second = 0, win = 0n, tie = 0n, loss = 0n, total = 1n } = pairings[index] ?? {};
      return {
        name: words.versus(sides[first]?.label ?? "", sides[second]?.label ?? ""),
        figures: [win, tie, loss].map((count) => chanceText(chanceOf(contest, count, total), style)),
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
        return means ? meanText(value, style, { padded: true, finer }) : chanceText(value, style);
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
