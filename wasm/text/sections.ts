/** What an export for reading says about each line of a source. */

import type { Contest, Distribution, Field, Result } from "../api/types.ts";
import { adviceTable } from "./advice.ts";
import { conditionTexts } from "./conditions.ts";
import { formOf, inWords, labelOf } from "./form.ts";
import { gridsOf } from "./grids.ts";
import type { ExportJob } from "./job.ts";
import { answerTo } from "./joint.ts";
import { rowsTable } from "./joint_tables.ts";
import { chanceOf, deviationOf, isPlain, meanOf } from "./measures.ts";
import { needed } from "./notices.ts";
import { formatCount, typeset } from "./numbers.ts";
import { finerBy } from "./outcomes.ts";
import { isSparse, PERCENTILES } from "./ranges.ts";
import { type Entry, entriesOf, sweepNotices } from "./sweeps.ts";
import { gridTables, groupsOf, pairingsTable, type Style, sharesTable, type Table, totalsTable } from "./tables.ts";
import { WORDS } from "./words.ts";
import { chanceText, deviationText, meanText, oneInText, percentileText, plainTexts } from "./writing.ts";

/** A chance is small from 1 in so many. */
const SMALL_CHANCE = 5n;

interface Body {
  tables: Table[];
  /** Whole sentences. */
  notes: string[];
}

export interface Section extends Body {
  /** Undefined for the opening of a form, which has its title, its note and its inputs. */
  entry?: Entry;
  /** The name and the formula. */
  title: string;
}

function statisticsText(table: Distribution, style: Style): string {
  const [mean, finer] = [meanOf(table), finerBy(table)];
  return WORDS[style.locale].statistics(
    mean ? meanText(mean, style, { padded: true, finer }) : "",
    deviationText(deviationOf(table), style, finer),
    percentileText(table, 0.5, style),
  );
}

function percentileTexts(roll: Distribution, style: Style): string[] {
  const words = WORDS[style.locale];
  const part = (percent: number) =>
    words.labelled(words.percentile(percent), percentileText(roll, percent / 100, style));
  return isSparse(roll) ? [words.list(PERCENTILES.map(part)) + words.fullStop] : [];
}

/** A small chance of yes is easier to picture as "1 in 128". */
function oddsTexts(roll: Distribution, style: Style): string[] {
  const yes = roll.type === "boolean" ? roll.count(1) : 0n;
  const odds = yes * SMALL_CHANCE <= roll.total && oneInText(chanceOf(roll, yes), style);
  const words = WORDS[style.locale];
  return odds ? [words.answered(words.figures.yes, words.oneInOdds(odds))] : [];
}

function outOfTexts({ exact, total }: Result, { locale, dress }: Style): string[] {
  return exact ? [WORDS[locale].countsOutOf(dress(formatCount(total)))] : [];
}

function answerTexts(table: Distribution, style: Style): string[] {
  const words = WORDS[style.locale];
  const asked = answerTo(table, style.ask?.(table) ?? {}, words, style.dress);
  return asked ? [words.answered(asked.question, chanceText(asked.chance, style))] : [];
}

function jointBody(table: Distribution, fields: Field[], style: Style): Body {
  const words = WORDS[style.locale];
  const ask = style.ask?.(table) ?? {};
  const rows = rowsTable(table, fields, ask, style);
  const numbers = fields.filter(({ marginal }) => marginal.type === "number");
  const notes = [
    ...answerTexts(table, style),
    ...numbers.map(({ name, marginal }) => words.labelled(name, statisticsText(marginal, style))),
    ...outOfTexts(table, style),
  ];
  const all = table.outcomes.length;
  const shown = String(rows.length - 1);
  if (rows.length < all)
    notes.push(table.exact ? words.likeliest(shown, formatCount(BigInt(all))) : words.likeliestOnly(shown));
  return { tables: [rows], notes };
}

function distributionBody(roll: Distribution, style: Style): Body {
  const words = WORDS[style.locale];
  if (!roll.exactMean) return { tables: [], notes: [words.noOutcomes] };
  const outOf = outOfTexts(roll, style);
  if (roll.fields) return jointBody(roll, roll.fields, style);
  if (roll.type !== "number")
    return { tables: [sharesTable(roll, style)], notes: [...oddsTexts(roll, style), ...outOf] };
  if (isPlain(roll)) return { tables: [], notes: [words.plain(plainTexts(roll, style))] };
  const notes = [...answerTexts(roll, style), statisticsText(roll, style), ...percentileTexts(roll, style), ...outOf];
  if (groupsOf(roll, style))
    notes.push(roll.exact ? words.grouped(formatCount(BigInt(roll.outcomes.length))) : words.groupedOnly);
  return { tables: [totalsTable(roll, style)], notes };
}

function contestBody(contest: Contest, style: Style): Body {
  const { sides, win, tie, loss } = contest;
  const words = WORDS[style.locale];
  const body = { tables: [sharesTable(contest, style)], notes: outOfTexts(contest, style) };
  if (sides.length > 2) body.tables.push(pairingsTable(contest, style));
  else if (win + loss > 0n && tie > 0n) {
    const chance = chanceText(chanceOf(contest, win, win + loss), style);
    body.notes.push(words.rerollingTies(sides[0]?.label ?? "", chance));
  }
  return body;
}

function inputTexts(job: ExportJob): string[] {
  const values = job.inputs
    ?.map(({ name, value, spelling }) => `${labelOf(name, job)} = ${spelling?.value ?? value}`)
    .join(", ");
  return values ? [WORDS[job.locale].withInputs(values)] : [];
}

/** What the engine had to say about an entry, and the inputs that it was given, unless a form opens with them. */
export function noticesOf(line: Entry, style: Style): string[] {
  const entry = line.kind === "sweep" ? inWords(line, style) : line;
  const terms = WORDS[style.locale];
  const notices = entry.kind === "sweep" ? sweepNotices(entry, terms, style.dress) : entry.notices;
  return [
    ...conditionTexts(entry, style),
    ...(entry.kind !== "sweep" && entry.translation
      ? [terms.inNotation(entry.translation.replaceAll("\n", " ⏎ "))]
      : []),
    ...(formOf(style) ? [] : inputTexts(style)),
    ...needed(notices, entry.kind === "sweep" ? entry.cells : [entry]).flatMap(({ message, edit }) => [
      message,
      ...((edit && style.describeFix?.(edit)) ?? []),
    ]),
  ];
}

export function titleOf(entry: Entry, job: ExportJob): string {
  const { label, formula } = entry.kind === "sweep" ? entry.first : entry;
  return label === formula || formOf(job) ? label : `${label}: ${formula}`;
}

function bodyOf(entry: Entry, style: Style): Body {
  const advice = (entry.kind === "sweep" ? entry.cells : [entry]).flatMap((result) => {
    const ranking = style.advice?.get(result);
    return ranking ? adviceTable(result, ranking, style) : [];
  });
  if (advice.length > 0) return { tables: advice, notes: [] };
  if (entry.kind === "sweep") return { tables: gridTables(gridsOf(entry, style), style), notes: [] };
  return entry.kind === "contest" ? contestBody(entry, style) : distributionBody(entry, style);
}

export function sectionOf(entry: Entry, job: ExportJob, dress = typeset): Section {
  const style = { ...job, dress };
  const { tables, notes } = bodyOf(entry, style);
  return { entry, title: titleOf(entry, job), tables, notes: [...notes, ...noticesOf(entry, style)] };
}

/** Undefined unless the text is a form. */
export function openingOf(job: ExportJob): Section | undefined {
  const form = formOf(job);
  if (!form) return undefined;
  const note = form.note.replace(/[\p{L}\p{N}]$/u, `$&${WORDS[job.locale].fullStop}`);
  return { title: form.title, tables: [], notes: [...(note ? [note] : []), ...inputTexts(job)] };
}

export function* sectionsOf(job: ExportJob, dress = typeset): Generator<Section> {
  const opening = openingOf(job);
  if (opening) yield opening;
  for (const entry of entriesOf(job.results)) yield sectionOf(entry, job, dress);
}
