/** A joint table for reading: as a list of its rows, and as a heat map. */
import type { Distribution, Field } from "../api/types.ts";
import { toDouble } from "./doubles.ts";
import { ROWS } from "./job.ts";
import { type Ask, axesFor, byChance, heatMapOf, rowTexts, valueText } from "./joint.ts";
import { certainty, chanceOf } from "./measures.ts";
import { countColumn, type Style, type Table } from "./tables.ts";
import { WORDS } from "./words.ts";
import { chanceText } from "./writing.ts";

/** Rows cannot be grouped into ranges, so a long table lists the likeliest, and adds up the others in a last row. */
export function rowsTable(table: Distribution, fields: Field[], { sorted }: Ask, style: Style): Table {
  const { outcomes, probabilities, total } = table;
  const words = WORDS[style.locale];
  const { rows = ROWS.pasted } = style;
  const cut = outcomes.length > rows;
  const order = cut || sorted ? byChance(table).slice(0, cut ? rows - 1 : undefined) : [...outcomes.keys()];
  if (!sorted) order.sort((a, b) => a - b);
  const countOf = (row: number): bigint => table.count(outcomes[row] ?? 0);
  const others = cut ? order.reduce((rest, row) => rest - countOf(row), total) : 0n;
  const longest = probabilities.reduce((a, b) => Math.max(a, b), toDouble(chanceOf(table, others)));
  return {
    head: [...fields.map(({ name }) => name), ...countColumn(table, style), words.chance],
    bars: words.chance,
    length: order.length + Number(cut),
    row(index) {
      const row = order[index];
      const count = row === undefined ? others : countOf(row);
      const [name = "", ...values] =
        row === undefined
          ? fields.map((_, column) => (column ? "" : words.others))
          : rowTexts(fields, row, words, style.dress);
      const figures = [...values, ...countColumn(table, style, count), chanceText(chanceOf(table, count), style)];
      return { name, figures, bar: toDouble(chanceOf(table, count)) / longest };
    },
  };
}

/** With each field's totals along its edge. Undefined for a table of one field. */
export function heatTable(table: Distribution, ask: Ask, most: number, style: Style): Table | undefined {
  const axes = axesFor(table.fields ?? [], ask);
  if (!axes) return undefined;
  const words = WORDS[style.locale];
  const { down, across, cells } = heatMapOf(table, axes, most);
  const [rows = [], columns = []] = [down, across].map(({ field, ranges }) =>
    ranges.map((range) => valueText(field.marginal, range, words)),
  );
  const chance = (count: bigint): string =>
    count || !table.exact ? chanceText(chanceOf(table, count), style, true) : "–";
  return {
    head: [`${down.field.name}↓ ${across.field.name}→`, ...columns, words.sum],
    length: rows.length + 1,
    row(index) {
      const counts = cells[index]?.map(({ count }) => count) ?? across.totals;
      const total = down.totals[index];
      const figures = [
        ...counts.map(chance),
        total === undefined ? chanceText(certainty(table), style) : chance(total),
      ];
      return { name: rows[index] ?? words.sum, figures, shades: cells[index]?.map(({ shade }) => shade) };
    },
  };
}
