/** Whether rolls fit a table, by Pearson's chi-square test. */
import assert from "node:assert/strict";

/** Neighbouring rows are put together until so many rolls are expected in them. */
const LEAST_EXPECTED = 10;

/** Each outcome as a sample spells it, with its chance. */
export function rowsOf(result) {
  const verdicts = ["win", "tie", "loss"];
  if (result.kind === "contest")
    return verdicts.map((name) => [name, Number((result[name] << 60n) / result.total) / 2 ** 60]);
  return Array.from(result.outcomes, (outcome, row) => [
    result.names?.[row] ?? `${outcome}`,
    result.probabilities[row],
  ]);
}

export function tally(outcomes) {
  const seen = new Map();
  for (const outcome of outcomes) seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
  return seen;
}

/** `seen` says how often each outcome came up. Fair rolls fail about 3 times in ten million. */
export function fits(seen, rows, context) {
  const chances = new Map(rows);
  for (const [name, count] of seen) assert.ok(count === 0 || chances.get(name) > 0, `${context} gives ${name}`);
  const rolls = [...seen.values()].reduce((sum, count) => sum + count);
  const bins = [];
  let left = rolls;
  for (const [name, chance] of rows) {
    if (!bins[0] || (bins[0].expected >= LEAST_EXPECTED && left >= LEAST_EXPECTED))
      bins.unshift({ expected: 0, found: 0 });
    bins[0].expected += chance * rolls;
    bins[0].found += seen.get(name) ?? 0;
    left -= chance * rolls;
  }
  if (bins.length === 1) return true;
  const chiSquare = bins.reduce((sum, { expected, found }) => sum + (found - expected) ** 2 / expected, 0);
  // Wilson and Hilferty's approximation, at 5 standard deviations.
  const variance = 2 / (9 * (bins.length - 1));
  return chiSquare < (bins.length - 1) * (1 - variance + 5 * Math.sqrt(variance)) ** 3;
}
