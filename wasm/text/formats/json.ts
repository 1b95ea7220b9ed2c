/**
 * JSON with every count in full, as a string of digits. Programs depend on it: docs/json.md says what may change.
 * Each field is named here, so that nothing added to the API enters the format by accident.
 */
import { rowName } from "../../api/row_names.ts";
import type { Common, Contest, Distribution, Field, Fraction, Result } from "../../api/types.ts";
import { flushed } from "../doubles.ts";
import type { ExportJob, Ranking } from "../job.ts";

const VERSION = 1;

function stringify(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? part.toString() : part));
}

/** The start of an object, with a comma after each field. One that is undefined is left out. */
function opening(fields: object, indent: string): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `{\n${given.map(([name, value]) => `${indent}  "${name}": ${stringify(value)},\n`).join("")}`;
}

function* list<T>(items: Iterable<T>, indent: string, write: (item: T, indent: string) => Iterable<string>) {
  let before = "[";
  for (const item of items) {
    yield `${before}\n${indent}  `;
    yield* write(item, `${indent}  `);
    before = ",";
  }
  yield before === "[" ? "[]" : `\n${indent}]`;
}

function commonFields(common: Common) {
  const { label, formula, reading, exact, accuracy, notices, sweep, sweepTexts, given, reached, translation } = common;
  const plainNotices = notices.map(({ code, message }) => ({ code, message }));
  return {
    label,
    formula,
    reading,
    exact,
    accuracy: { kind: accuracy.kind, error: accuracy.error, meanError: accuracy.meanError, open: accuracy.open },
    notices: plainNotices,
    sweep,
    sweepTexts,
    given: given && fraction(given),
    reached,
    translation,
  };
}

function fraction(value: Fraction | null): Fraction | null {
  return value && { numerator: value.numerator, denominator: value.denominator };
}

/** For the rows, which are too many to pass through `stringify`. */
function inDigits(value: Fraction | null) {
  return value && { numerator: `${value.numerator}`, denominator: `${value.denominator}` };
}

function* field({ name, marginal }: Field, indent: string): Generator<string> {
  yield `${opening({ name }, indent)}${indent}  "marginal": `;
  yield* distribution(marginal, `${indent}  `);
  yield `\n${indent}}`;
}

function adviceOf({ rolled, options }: Ranking) {
  return {
    rolled,
    options: options.map(({ choice, kept, mean, exactMean }) => ({
      choice,
      kept,
      mean,
      exactMean: fraction(exactMean),
    })),
  };
}

function* distribution(roll: Distribution, indent: string, ranking?: Ranking): Generator<string> {
  const { kind, type, total, mean, variance, deviation, median, fields, denominator } = roll;
  const exactly = { exactMean: fraction(roll.exactMean), exactVariance: fraction(roll.exactVariance) };
  const statistics = { mean, variance, deviation, median, ...exactly };
  yield opening(
    { kind, type, ...commonFields(roll), total, denominator, ...statistics, advice: ranking && adviceOf(ranking) },
    indent,
  );
  if (fields) {
    yield `${indent}  "fields": `;
    yield* list(fields, `${indent}  `, field);
    yield ",\n";
  }
  yield `${indent}  "rows": `;
  yield* list(roll.outcomes.entries(), `${indent}  `, ([row, outcome]) => [
    JSON.stringify({
      outcome,
      exactOutcome: denominator && inDigits(roll.fraction(outcome)),
      name: fields ? rowName(fields, row) : roll.names?.[row],
      values: fields?.map(({ values }) => values[row]),
      count: roll.count(outcome).toString(),
      probability: flushed(roll.probabilities[row] ?? 0),
    }),
  ]);
  yield `\n${indent}}`;
}

function* contest(result: Contest, indent: string): Generator<string> {
  const { kind, total, win, tie, loss, outright, sharedTop } = result;
  const pairings = result.pairings.map(({ first, second, win, tie, loss, total }) => ({
    first,
    second,
    win,
    tie,
    loss,
    total,
  }));
  const shares = { win, tie, loss, winRerollingTies: fraction(result.winRerollingTies), outright, sharedTop, pairings };
  yield `${opening({ kind, ...commonFields(result), total, ...shares }, indent)}${indent}  "sides": `;
  yield* list(result.sides, `${indent}  `, distribution);
  yield `,\n${indent}  "margin": `;
  yield* result.margin ? distribution(result.margin, `${indent}  `) : ["null"];
  yield `\n${indent}}`;
}

function anyResult(result: Result, indent: string, ranking: Ranking | undefined): Generator<string> {
  return result.kind === "contest" ? contest(result, indent) : distribution(result, indent, ranking);
}

export function* writeJson({ source, language, explodeDepth, results, ...job }: ExportJob): Generator<string> {
  const inputs = job.inputs?.map(({ name, label, value, spelling }) => ({ name, label, value, text: spelling?.value }));
  yield `${opening({ format: "pipwise", version: VERSION, source, language, dialect: job.dialect, explodeDepth, inputs }, "")}  "results": `;
  yield* list(results, "  ", (result, indent) => anyResult(result, indent, job.advice?.get(result)));
  yield "\n}\n";
}
