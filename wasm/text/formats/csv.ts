/** CSV for spreadsheets: RFC 4180, after the byte-order mark without which Excel does not read UTF-8. */
import type { Contest, Distribution, Field, Result } from "../../api/types.ts";
import { situationText } from "../advice.ts";
import { flushed } from "../doubles.ts";
import { oneLine } from "../escape.ts";
import { formOf, labelOf } from "../form.ts";
import { type Grid, gridsOf } from "../grids.ts";
import type { ExportJob, Ranking } from "../job.ts";
import { type Ask, answerTo, byChance, valueText } from "../joint.ts";
import { chanceIn, chanceOf, givenOf, type Measure, worthOf } from "../measures.ts";
import { usefulPart } from "../ranges.ts";
import { sharesOf } from "../shares.ts";
import { entriesOf, type Sweep } from "../sweeps.ts";
import { WORDS, type Words } from "../words.ts";
import { numberOf } from "../writing.ts";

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

/** One that is exact may be given as a double. */
type Figure = Measure | number | undefined;

/** A close chance that rounds to 0 or 1 would pass for impossible or certain, so it is left empty. */
function valueCell(figure: Figure, isChance = true): Cell {
  if (typeof figure !== "object") return figure;
  const { value } = numberOf(figure);
  const misleads = isChance && figure.kind === "close" && figure.error > 0 && (value === 0 || value === 1);
  return misleads ? undefined : value;
}

/** The margins of estimates follow all other columns of their block, which has them if any row may need one. */
function marginCells(figures: Figure[]): Cell[] {
  return figures.map((figure) =>
    typeof figure === "object" && figure.kind === "estimate" ? numberOf(figure).margin : undefined,
  );
}

function marginHeads(names: string[], results: Result[]): string[] {
  return results.some(({ accuracy }) => accuracy.kind === "estimate") ? names.map((name) => `${name} ±`) : [];
}

/** The chances of a row, then its count and what that is out of, then the margins. */
function chanceCells(chances: Figure[], total: bigint | false, count: () => bigint): Cell[] {
  const counts = total && total < LONG_COUNT ? [count(), total] : [undefined, undefined];
  return [...chances.map((chance) => valueCell(chance)), ...counts, ...marginCells(chances)];
}

function* totalRows(table: Distribution, label = table.label): Generator<Cell[]> {
  const roll = usefulPart(table, true);
  for (const [row, outcome] of roll.outcomes.entries()) {
    const chances = roll.exact
      ? [roll.probabilities, roll.atLeast, roll.atMost].map((column) => flushed(column[row] ?? 0))
      : (["exactly", "least", "most"] as const).map((mode) => chanceIn(mode, roll, outcome));
    // A fraction is a decimal here, since a spreadsheet takes 1/3 for a date.
    const value = Number.isInteger(outcome) ? outcome : Number(outcome.toPrecision(DIGITS));
    yield [label, value, ...chanceCells(chances, roll.exact && roll.total, () => roll.count(outcome))];
  }
}

function shareRow(label: string, name: string, chance: Measure): Cell[] {
  const total = chance.kind === "exact" && chance.denominator;
  return [label, name, ...chanceCells([chance, undefined, undefined], total, () => chance.numerator)];
}

/** What lies behind a contest's shares. Each part has a name of its own, by which a spreadsheet can filter. */
function* contestRows(contest: Contest, words: Words): Generator<Cell[]> {
  const { label, sides, pairings, margin } = contest;
  const part = (name: string): string => `${label} · ${name}`;
  for (const { first, second, total, ...counts } of sides.length > 2 ? pairings : []) {
    const pairing = part(words.versus(sides[first]?.label ?? "", sides[second]?.label ?? ""));
    for (const end of ["win", "tie", "loss"] as const)
      yield shareRow(pairing, words[end], chanceOf(contest, counts[end], total));
  }
  for (const side of sides) yield* totalRows(side, part(side.label));
  if (margin) yield* totalRows(margin, part(words.margin));
}

function* resultRows(result: Result, words: Words): Generator<Cell[]> {
  if (result.total === 0n) yield [result.label];
  else if (result.kind === "distribution" && result.type === "number") yield* totalRows(result);
  else {
    for (const { name, count } of sharesOf(result, words)) yield shareRow(result.label, name, chanceOf(result, count));
    if (result.kind === "contest") yield* contestRows(result, words);
  }
}

function* jointRows(table: Distribution, fields: Field[], { sorted }: Ask, words: Words): Generator<Cell[]> {
  for (const row of sorted ? byChance(table) : table.outcomes.keys()) {
    const cells = fields.map(({ marginal, values }) =>
      marginal.type === "number" ? values[row] : valueText(marginal, [values[row] ?? 0], words),
    );
    const count = (): bigint => table.count(table.outcomes[row] ?? 0);
    const chance = table.exact ? flushed(table.probabilities[row] ?? 0) : chanceOf(table, count());
    yield [table.label, ...cells, ...chanceCells([chance], table.exact && table.total, count)];
  }
}

/** The chances of the reader's question and of the line's condition. */
function questionRows(result: Result, ask: Ask, words: Words): Cell[][] {
  const [{ label, total }, given] = [result, givenOf(result)];
  const asked = result.kind === "distribution" && total > 0n && answerTo(result, ask, words, String);
  return [
    ...(asked ? [shareRow(`${label} · ${asked.question}`, words.yes, asked.chance)] : []),
    ...(given ? [shareRow(`${label} · ${words.condition}`, words.yes, given)] : []),
  ];
}

function resultBlocks(result: Result, ask: Ask, words: Words): Block[] {
  const headOf = (names: string[], chances: string[]): string[] => [
    words.roll,
    ...names,
    ...chances,
    words.count,
    words.outOf,
    ...marginHeads(chances, [result]),
  ];
  const head = headOf([words.outcome], [words.chance, words.modes.least, words.modes.most]);
  const rows = questionRows(result, ask, words);
  const after = rows.length > 0 ? [{ head, rows }] : [];
  if (result.kind === "contest" || !result.fields) return [{ head, rows: resultRows(result, words) }, ...after];
  const own = headOf(
    result.fields.map(({ name }) => name),
    [words.chance],
  );
  return [{ head: own, rows: jointRows(result, result.fields, ask, words) }, ...after];
}

function gridBlock({ first, cells }: Sweep, { slice, down, across, columns }: Grid, words: Words): Block {
  const heads = columns.map(({ name }) => (across ? `${across.name} = ${name}` : name));
  const start = [first.label, ...(across ? [across.figure] : []), ...slice.map(([, , value]) => value)];
  const names = [words.roll, ...(across ? [words.figure] : []), ...slice.map(([name]) => name), down.name];
  return {
    head: [...names, ...heads, ...marginHeads(heads, cells)],
    rows: down.values.map((row) => {
      const figures = columns.map(({ at }) => at(row));
      const values = figures.map((figure, column) => valueCell(figure, !columns[column]?.means));
      return [...start, row, ...values, ...marginCells(figures)];
    }),
  };
}

function adviceBlock([result, ranking]: [Result, Ranking], words: Words): Block {
  const start = [result.label, situationText(result, ranking)];
  return {
    head: [words.roll, words.rolled, words.option, words.figures.mean],
    rows: ranking.options.map((option) => [...start, option.choice, valueCell(worthOf(option, result), false)]),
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
      ? gridsOf(entry, job).map((grid) => gridBlock(entry, grid, words))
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
