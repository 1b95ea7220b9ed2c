/** BBCode in the fewest tags: forums differ on headings, header cells, sizes and alignment. */
import { escapeAddress, escapeBbcode } from "../escape.ts";
import type { ExportJob } from "../job.ts";
import { sectionsOf } from "../sections.ts";
import { blockBar, rowsOf, type Table } from "../tables.ts";
import { WORDS } from "../words.ts";

const BAR_WIDTH = 12;

const bold = (text: string): string => `[b]${escapeBbcode(text)}[/b]`;

function line(cells: string[]): string {
  return `[tr]${cells.map((cell) => `[td]${cell}[/td]`).join("")}[/tr]\n`;
}

function* tableLines(table: Table): Generator<string> {
  if (table.caption) yield `${escapeBbcode(table.caption)}\n`;
  yield `[table]\n${line((table.bars ? [...table.head, table.bars] : table.head).map(bold))}`;
  for (const { name, figures, bar } of rowsOf(table)) {
    const cells = [bold(name), ...figures.map(escapeBbcode)];
    yield line(bar === undefined ? cells : [...cells, blockBar(bar, BAR_WIDTH)]);
  }
  yield "[/table]\n";
}

export function* writeBbcode(job: ExportJob): Generator<string> {
  for (const { title, tables, notes } of sectionsOf(job)) {
    yield `${bold(title)}\n`;
    for (const table of tables) yield* tableLines(table);
    yield notes.length > 0 ? `${escapeBbcode(notes.join(" "))}\n\n` : "\n";
  }
  const { credit } = WORDS[job.locale];
  yield job.link ? `[url=${escapeAddress(job.link)}]${credit}[/url]\n` : `${credit}\n`;
}
