/**
 * JSON with every count in full, as a string of digits. Programs depend on it: docs/json.md says what may change.
 * Each field is named here, so that nothing added to the API enters the format by accident.
 */

import { rowName } from "../../api/row_names.ts";
import type { Contest, Distribution, Field, Fraction, Result } from "../../api/types.ts";
import { flushed } from "../doubles.ts";
import type { ExportJob, Ranking } from "../job.ts";
import {
  chanceOf,
  deviationOf,
  givenOf,
  type Measure,
  meanOf,
  percentileOf,
  varianceOf,
  worthOf,
} from "../measures.ts";
import { numberOf } from "../writing.ts";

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

/** Undefined unless it is an estimate. */
const marginOf = (measure: Measure | undefined): number | undefined => measure && numberOf(measure).margin;

function commonFields(common: Result) {
  const { label, formula, reading, exact, accuracy, notices, sweep, sweepTexts, given, reached, translation } = common;
  const { kind, error, meanError, rolls, open, proven } = accuracy;
  const plainNotices = notices.map(({ code, message }) => ({ code, message }));
  return {
    label,
    formula,
    reading,
    exact,
    accuracy: { kind, error, meanError, rolls, open, proven },
    notices: plainNotices,
    sweep,
    sweepTexts,
    given: given && fraction(given),
    givenError: marginOf(givenOf(common)),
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

function adviceOf({ rolled, options }: Ranking, result: Result) {
  return {
    rolled,
    options: options.map((option) => ({
      choice: option.choice,
      kept: option.kept,
      mean: numberOf(worthOf(option, result)).value,
      exactMean: fraction(option.exactMean),
    })),
  };
}

function statisticsOf(roll: Distribution) {
  const { mean, variance, deviation, median } = roll;
  const own = meanOf(roll);
  if (roll.exact || !own) return { mean, variance, deviation, median };
  const measures = {
    mean: own,
    variance: varianceOf(roll),
    deviation: deviationOf(roll),
    median: percentileOf(roll, 0.5),
  };
  const figures = Object.entries(measures).flatMap(([name, measure]) => {
    const { value, margin } = measure.error < Infinity ? numberOf(measure) : { value: null, margin: undefined };
    return [
      [name, value],
      [`${name}Error`, margin],
    ];
  });
  return Object.fromEntries(figures);
}

function* distribution(roll: Distribution, indent: string, ranking?: Ranking): Generator<string> {
  const { kind, type, total, fields, denominator } = roll;
  const exactly = { exactMean: fraction(roll.exactMean), exactVariance: fraction(roll.exactVariance) };
  const statistics = { ...statisticsOf(roll), ...exactly, advice: ranking && adviceOf(ranking, roll) };
  yield opening({ kind, type, ...commonFields(roll), total, denominator, ...statistics }, indent);
  if (fields) {
    yield `${indent}  "fields": `;
    yield* list(fields, `${indent}  `, field);
    yield ",\n";
  }
  yield `${indent}  "rows": `;
  yield* list(roll.outcomes.entries(), `${indent}  `, ([row, outcome]) => {
    const count = roll.count(outcome);
    const chance = roll.exact ? { value: flushed(roll.probabilities[row] ?? 0) } : numberOf(chanceOf(roll, count));
    return [
      JSON.stringify({
        outcome,
        exactOutcome: denominator && inDigits(roll.fraction(outcome)),
        name: fields ? rowName(fields, row) : roll.names?.[row],
        values: fields?.map(({ values }) => values[row]),
        count: count.toString(),
        probability: chance.value,
        error: chance.margin,
      }),
    ];
  });
  yield `\n${indent}}`;
}

function* contest(result: Contest, indent: string): Generator<string> {
  const { kind, total, win, tie, loss, outright, sharedTop } = result;
  const isEstimate = result.accuracy.kind === "estimate";
  const error = (count: bigint, all = total) => (all ? marginOf(chanceOf(result, count, all)) : null);
  const pairings = result.pairings.map(({ first, second, win, tie, loss, total }) => ({
    first,
    second,
    win,
    tie,
    loss,
    total,
    errors: isEstimate ? { win: error(win, total), tie: error(tie, total), loss: error(loss, total) } : undefined,
  }));
  const errors = isEstimate
    ? {
        win: error(win),
        tie: error(tie),
        loss: error(loss),
        winRerollingTies: error(win, win + loss),
        outright: outright.map((count) => error(count)),
        sharedTop: error(sharedTop),
      }
    : undefined;
  const winRerollingTies = fraction(result.winRerollingTies);
  const shares = { win, tie, loss, winRerollingTies, outright, sharedTop, errors, pairings };
  yield `${opening({ kind, ...commonFields(result), total, ...shares }, indent)}${indent}  "sides": `;
  yield* list(result.sides, `${indent}  `, distribution);
  yield `,\n${indent}  "margin": `;
  yield* result.margin ? distribution(result.margin, `${indent}  `) : ["null"];
  yield `\n${indent}}`;
}

function anyResult(result: Result, indent: string, ranking: Ranking | undefined): Generator<string> {
  return result.kind === "contest" ? contest(result, indent) : distribution(result, indent, ranking);
}

export function* writeJson({ source, language, results, ...job }: ExportJob): Generator<string> {
  const inputs = job.inputs?.map(({ name, label, value, spelling }) => ({ name, label, value, text: spelling?.value }));
  const options = { language, dialect: job.dialect, explodeDepth: job.explodeDepth ?? null, seed: job.seed };
  yield `${opening({ format: "pipwise", version: VERSION, source, ...options, inputs }, "")}  "results": `;
  yield* list(results, "  ", (result, indent) => anyResult(result, indent, job.advice?.get(result)));
  yield "\n}\n";
}
