/** Markdown with pipe tables, as GitHub, Reddit, Obsidian and Discourse read it. */
import { escapeAddress, escapeMarkdown } from "../escape.ts";
import type { ExportJob } from "../job.ts";
import { sectionsOf } from "../sections.ts";
import { blockBar, rowsOf, type Table } from "../tables.ts";
import { WORDS } from "../words.ts";

const BAR_WIDTH = 12;

function line(cells: string[]): string {
  return `| ${cells.map(escapeMarkdown).join(" | ")} |\n`;
}

function* tableLines(table: Table): Generator<string> {
  if (table.caption) yield `${escapeMarkdown(table.caption)}\n\n`;
  yield line(table.bars ? [...table.head, table.bars] : table.head);
  yield `|${" --: |".repeat(table.head.length)}${table.bars ? " :-- |" : ""}\n`;
  for (const { name, figures, bar } of rowsOf(table)) {
    yield line(bar === undefined ? [name, ...figures] : [name, ...figures, blockBar(bar, BAR_WIDTH)]);
  }
  yield "\n";
}

export function* writeMarkdown(job: ExportJob): Generator<string> {
  for (const { entry, title, tables, notes } of sectionsOf(job)) {
    yield `${entry ? "###" : "##"} ${escapeMarkdown(title)}\n\n`;
    for (const table of tables) yield* tableLines(table);
    if (notes.length > 0) yield `${escapeMarkdown(notes.join(" "))}\n\n`;
  }
  const { credit } = WORDS[job.locale];
  yield job.link ? `[${credit}](${escapeAddress(job.link)})\n` : `${credit}\n`;
}
