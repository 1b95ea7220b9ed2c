/** CSV for spreadsheets: RFC 4180, after the byte-order mark without which Excel does not read UTF-8. */
import type { Contest, Distribution, Field, Result } from "../../api/types.ts";
import { situationText } from "../advice.ts";
import { flushed, toDouble } from "../doubles.ts";
import { oneLine } from "../escape.ts";
import { formOf, labelOf } from "../form.ts";
import { type Grid, gridsOf } from "../grids.ts";
import type { ExportJob, Ranking } from "../job.ts";
import { type Ask, answerTo, byChance, valueText } from "../joint.ts";
import { sharesOf } from "../shares.ts";
import { entriesOf } from "../sweeps.ts";
import { WORDS, type Words } from "../words.ts";

type Cell = string | number | bigint | undefined;

interface Block {
  head: string[];
  rows: Iterable<Cell[]>;
}

/** A spreadsheet keeps so many digits, and would show a longer count with a wrong end. */
const DIGITS = 15;
const LONG_COUNT = 10n ** BigInt(DIGITS);

const FORMULA = /^\s*[=+\-@'＝＋－＠]/;
/** What a spreadsheet would turn into a number, a date, a time, a truth value or an error: "7-9", "1e3", "May 1". */
const VALUE =
  /^\s*(true|false|#.*[!?a])\s*$|^(?=.*\d)([\d\s\p{P}\p{Sc}+e年月日]|[ap]m|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?![a-z]))+$/iu;

function plainText(cell: Cell, decimalComma: boolean): string {
  if (typeof cell !== "string") return decimalComma ? String(cell ?? "").replace(".", ",") : String(cell ?? "");
  const text = oneLine(cell);
  return FORMULA.test(text) || VALUE.test(text) ? `'${text}` : text;
}

/** Either separator is quoted, even in a number, since LibreOffice splits by both unless it is told otherwise. */
function cellText(cell: Cell, decimalComma: boolean): string {
  const text = plainText(cell, decimalComma);
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

type Whole = Pick<Result, "label" | "total" | "exact">;

function countCells({ total, exact }: Whole, count: () => bigint): Cell[] {
  return exact && total < LONG_COUNT ? [count(), total] : [];
}

function* totalRows(roll: Distribution, label = roll.label): Generator<Cell[]> {
  for (const [row, outcome] of roll.outcomes.entries()) {
    const chances = [roll.probabilities, roll.atLeast, roll.atMost].map((column) => flushed(column[row] ?? 0));
    // A fraction is a decimal here, since a spreadsheet takes 1/3 for a date.
    const value = Number.isInteger(outcome) ? outcome : Number(outcome.toPrecision(DIGITS));
    yield [label, value, ...chances, ...countCells(roll, () => roll.count(outcome))];
  }
}

function shareRow(whole: Whole, name: string, count: bigint): Cell[] {
  const chance = toDouble({ numerator: count, denominator: whole.total });
  return [whole.label, name, chance, undefined, undefined, ...countCells(whole, () => count)];
}

/** What lies behind a contest's shares. Each part has a name of its own, by which a spreadsheet can filter. */
function* contestRows({ label, exact, sides, pairings, margin }: Contest, words: Words): Generator<Cell[]> {
  const part = (name: string): string => `${label} · ${name}`;
  for (const { first, second, total, ...counts } of sides.length > 2 ? pairings : []) {
    const pairing = { label: part(words.versus(sides[first]?.label ?? "", sides[second]?.label ?? "")), total, exact };
    for (const end of ["win", "tie", "loss"] as const) yield shareRow(pairing, words[end], counts[end]);
  }
  for (const side of sides) yield* totalRows(side, part(side.label));
  if (margin) yield* totalRows(margin, part(words.margin));
}

function* resultRows(result: Result, words: Words): Generator<Cell[]> {
  if (result.total === 0n) yield [result.label];
  else if (result.kind === "distribution" && result.type === "number") yield* totalRows(result);
  else {
    for (const { name, count } of sharesOf(result, words)) yield shareRow(result, name, count);
    if (result.kind === "contest") yield* contestRows(result, words);
  }
}

function* jointRows(table: Distribution, fields: Field[], { sorted }: Ask, words: Words): Generator<Cell[]> {
  for (const row of sorted ? byChance(table) : table.outcomes.keys()) {
    const cells = fields.map(({ marginal, values }) =>
      marginal.type === "number" ? values[row] : valueText(marginal, [values[row] ?? 0], words),
    );
    const counts = countCells(table, () => table.count(table.outcomes[row] ?? 0));
    yield [table.label, ...cells, flushed(table.probabilities[row] ?? 0), ...counts];
  }
}

/** The chances of the reader's question and of the line's condition. */
function questionRows(result: Result, ask: Ask, words: Words): Cell[][] {
  const { label, total, exact, given } = result;
  const asked = result.kind === "distribution" && total > 0n && answerTo(result, ask, words, String);
  const condition = { label: `${label} · ${words.condition}`, total: given?.denominator ?? 1n, exact: true };
  return [
    ...(asked ? [shareRow({ label: `${label} · ${asked.question}`, total, exact }, words.yes, asked.count)] : []),
    ...(given ? [shareRow(condition, words.yes, given.numerator)] : []),
  ];
}

function resultBlocks(result: Result, ask: Ask, words: Words): Block[] {
  const head = [words.roll, words.outcome, words.chance, words.modes.least, words.modes.most, words.count, words.outOf];
  const rows = questionRows(result, ask, words);
  const after = rows.length > 0 ? [{ head, rows }] : [];
  if (result.kind === "contest" || !result.fields) return [{ head, rows: resultRows(result, words) }, ...after];
  const names = result.fields.map(({ name }) => name);
  const own = [words.roll, ...names, words.chance, words.count, words.outOf];
  return [{ head: own, rows: jointRows(result, result.fields, ask, words) }, ...after];
}

function gridBlock(label: string, { slice, down, across, columns }: Grid, words: Words): Block {
  const heads = columns.map(({ name }) => (across ? `${across.name} = ${name}` : name));
  const start = [label, ...(across ? [across.figure] : []), ...slice.map(([, , value]) => value)];
  return {
    head: [words.roll, ...(across ? [words.figure] : []), ...slice.map(([name]) => name), down.name, ...heads],
    rows: down.values.map((row) => {
      const values = columns.map(({ at }) => at(row));
      return [...start, row, ...values.map((value) => value && toDouble(value))];
    }),
  };
}

function adviceBlock([result, ranking]: [Result, Ranking], words: Words): Block {
  const start = [result.label, situationText(result, ranking)];
  return {
    head: [words.roll, words.rolled, words.option, words.figures.mean],
    rows: ranking.options.map(({ choice, exactMean }) => [...start, choice, toDouble(exactMean)]),
  };
}

/** They come last, so that the first row is always the header of a result. */
function inputBlocks(job: ExportJob, words: Words): Block[] {
  const form = formOf(job);
  // A spreadsheet would take 1/50 for a date, so it gets the number.
  const rows = job.inputs?.map(({ name, value }) => [labelOf(name, job), value]) ?? [];
  return [
    ...(form ? [{ head: [words.title], rows: [[form.title]] }] : []),
    ...(rows.length > 0 ? [{ head: [words.input, words.value], rows }] : []),
  ];
}

function blocksOf(job: ExportJob, words: Words): Block[] {
  if (job.advice) return Array.from(job.advice, (advice) => adviceBlock(advice, words));
  return entriesOf(job.results).flatMap((entry) =>
    entry.kind === "sweep"
      ? gridsOf(entry, job).map((grid) => gridBlock(entry.first.label, grid, words))
      : resultBlocks(entry, job.ask?.(entry) ?? {}, words),
  );
}

/** Neighbours with the same header share it. Every row is equally long, as strict readers demand. */
export function* writeCsv(job: ExportJob): Generator<string> {
  const words = WORDS[job.locale];
  const blocks = [...blocksOf(job, words), ...inputBlocks(job, words)];
  const width = blocks.reduce((widest, { head }) => Math.max(widest, head.length), 0);
  const line = (cells: Cell[]): string => {
    const texts = Array.from({ length: width }, (_, column) => cellText(cells[column], job.decimalComma));
    return `${texts.join(job.decimalComma ? ";" : ",")}\r\n`;
  };
  let header = "";
  for (const { head, rows } of blocks) {
    if (line(head) !== header) yield (header ? line([]) : "\uFEFF") + line(head);
    header = line(head);
    for (const row of rows) yield line(row);
  }
}
