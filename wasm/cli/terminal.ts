/** The command's own format: aligned columns, with numbers in ASCII so that they can be searched for. */
import { oneLine } from "../text/escape.ts";
import { formOf } from "../text/form.ts";
import type { ExportJob } from "../text/job.ts";
import { sectionsOf } from "../text/sections.ts";
import { blockBar, type Row, rowsOf, type Table } from "../text/tables.ts";
import { widthOf } from "./width.ts";

const BAR_WIDTH = 24;
/** A longer table is measured by this many rows spread over it, so that its first lines come at once. */
const MEASURED_ROWS = 2000;

const cellsOf = ({ name, figures }: Row): string[] => [name, ...figures].map(oneLine);

function* tableLines(table: Table): Generator<string> {
  const head = table.head.map(oneLine);
  const measured = Math.min(table.length, MEASURED_ROWS);
  const sample = Array.from({ length: measured }, (_, index) =>
    cellsOf(table.row(Math.round((index * (table.length - 1)) / Math.max(1, measured - 1)))),
  );
  const widths = head.map((name, column) =>
    Math.max(widthOf(name), ...sample.map((cells) => widthOf(cells[column] ?? ""))),
  );
  const line = (cells: string[], bar = 0): string => {
    const padded = cells.map((cell, column) => " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell))) + cell);
    return `${[...padded, blockBar(bar, BAR_WIDTH)].join("  ").trimEnd()}\n`;
  };
  yield `\n${table.caption ? `${oneLine(table.caption)}\n` : ""}${line(head)}`;
  for (const row of rowsOf(table)) yield line(cellsOf(row), row.bar);
}

export function* writeTerminal(job: ExportJob): Generator<string> {
  let gap = "";
  for (const { entry, title, tables, notes } of sectionsOf(job, (number) => number)) {
    const reading = entry && !formOf(job) ? (entry.kind === "sweep" ? entry.first : entry).reading.split("\n") : [];
    yield `${gap}${[title, ...reading].map(oneLine).join("\n")}\n`;
    for (const table of tables) yield* tableLines(table);
    if (notes.length > 0) yield `\n${notes.map(oneLine).join("\n")}\n`;
    gap = "\n\n";
  }
}
