/** The text exports, by the names that the command knows them by. */
import { writeBbcode } from "./formats/bbcode.ts";
import { writeCsv } from "./formats/csv.ts";
import { writeHtml } from "./formats/html.ts";
import { writeJson } from "./formats/json.ts";
import { writeMarkdown } from "./formats/markdown.ts";
import { writeMediawiki } from "./formats/mediawiki.ts";
import type { ExportJob } from "./job.ts";

/** Gives the text in pieces of about a row, each made on demand, so that a caller can pause or stop between them. */
type Writer = (job: ExportJob) => Generator<string>;

export const WRITERS = {
  mediawiki: writeMediawiki,
  markdown: writeMarkdown,
  html: writeHtml,
  bbcode: writeBbcode,
  csv: writeCsv,
  json: writeJson,
} satisfies Record<string, Writer>;

export type TextFormat = keyof typeof WRITERS;
