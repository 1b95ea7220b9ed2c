/** Wikitext that needs no template, style sheet or script. */
import { escapeAddress, escapeWikitext } from "../escape.ts";
import type { ExportJob } from "../job.ts";
import { sectionsOf } from "../sections.ts";
import { rowsOf, type Table } from "../tables.ts";
import { WORDS } from "../words.ts";
import { barElement, RIGHT, shadeAttribute } from "./inline_styles.ts";

function* tableLines(table: Table, title: string): Generator<string> {
  yield `{| class="wikitable" style="${RIGHT}"\n`;
  yield `|+ ${[title, table.caption ?? []].flat().map(escapeWikitext).join("<br>")}\n|-\n`;
  const head = table.bars ? [...table.head, table.bars] : table.head;
  yield `! ${head.map((name) => `scope="col" | ${escapeWikitext(name)}`).join(" !! ")}\n`;
  for (const { name, figures, bar, shades } of rowsOf(table)) {
    const cells = figures.map((figure, column) => {
      const shade = shadeAttribute(shades?.[column]);
      return `${shade && `${shade} |`} ${escapeWikitext(figure)}`;
    });
    if (bar !== undefined) cells.push(` ${barElement(bar)}`);
    yield `|-\n! scope="row" | ${escapeWikitext(name)}\n|${cells.join(" ||")}\n`;
  }
  yield "|}\n";
}

export function* writeMediawiki(job: ExportJob): Generator<string> {
  for (const { title, tables, notes } of sectionsOf(job)) {
    if (tables.length === 0) yield `<b>${escapeWikitext(title)}</b><br>\n`;
    for (const table of tables) yield* tableLines(table, title);
    yield notes.length > 0 ? `<small>${escapeWikitext(notes.join(" "))}</small>\n\n` : "\n";
  }
  const { credit } = WORDS[job.locale];
  yield `<small>${job.link ? `[${escapeAddress(job.link)} ${credit}]` : credit}</small>\n`;
}
