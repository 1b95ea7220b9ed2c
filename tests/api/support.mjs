import assert from "node:assert/strict";
import { DiceError, load } from "../../dist/index.js";

export const dice = await load();

export function one(source, options) {
  const { results } = dice.evaluate(source, options);
  assert.equal(results.length, 1);
  return results[0];
}

export const counts = (table) => Array.from(table.outcomes, (outcome) => table.count(outcome));

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

/** Outcomes with their weights in lowest terms, so that equal chances compare equal. */
export function odds(source, options) {
  const table = one(source, options);
  const divisor = counts(table).reduce(gcd);
  return counts(table).map((count, row) => [table.names?.[row] ?? table.outcomes[row], count / divisor]);
}

export function errorOf(source, options) {
  try {
    dice.evaluate(source, options);
  } catch (error) {
    assert.ok(error instanceof DiceError, `not a DiceError: ${error}`);
    return error;
  }
  assert.fail(`accepted: ${source.slice(0, 80)}`);
}

export const marked = (source, { span }) => source.slice(span.start, span.end);

/** For a generated text: where it is ambiguous it takes the last meaning, which must be the literal one. */
export function evaluateLiterally(source, options) {
  const answer = dice.evaluateAll(source, options);
  const doubt = answer.errors.find(({ kind }) => kind === "ambiguous");
  return doubt ? evaluateLiterally(doubt.alternatives.at(-1), options) : answer;
}
