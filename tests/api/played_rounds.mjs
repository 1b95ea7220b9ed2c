/** Rounds played far deeper than the engine goes, and the check of a close table against them. */
import assert from "node:assert/strict";

/** The play adds doubles, and never subtracts them. */
export const SLACK = 1e-13;

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The chance of each answer, among the games that last at least so many rounds. */
export function played({ start, next, stops }, answer, least) {
  const ends = new Map();
  let going = [[...start, 1]];
  for (let rounds = 0, ended = 0; going.length > 0; rounds++) {
    const later = new Map();
    for (const [a, b, chance] of going) {
      if (!stops(a, b)) {
        for (const [c, d, step] of chance > 1e-32 * ended ? next(a, b) : []) {
          const key = c * 1e6 + d;
          later.set(key, [c, d, (later.get(key)?.[2] ?? 0) + chance * step]);
        }
      } else if (rounds >= least) {
        ends.set(answer(a, b, rounds), (ends.get(answer(a, b, rounds)) ?? 0) + chance);
        ended += chance;
      }
    }
    going = [...later.values()];
  }
  const total = sum([...ends.values()]);
  return new Map([...ends].map(([outcome, chance]) => [outcome, chance / total]));
}

export function assertWithin(table, truth, text) {
  const { error, meanError, open } = table.accuracy;
  const ours = new Map(Array.from(table.outcomes, (outcome, row) => [outcome, table.probabilities[row]]));
  const rows = [...truth];
  assert.ok(error <= 1e-10 && table.notices.every(({ code }) => code === "rounded"), text);
  for (const [outcome, chance] of ours) {
    assert.ok(truth.has(outcome) || chance < 1e-25, `${text}: ${outcome} cannot happen`);
    assert.ok(Math.abs(chance - (truth.get(outcome) ?? 0)) <= error + SLACK * chance, `${text}: ${outcome}`);
  }
  const missing = rows.filter(([outcome]) => !ours.has(outcome));
  assert.ok(sum(missing.map(([, chance]) => chance)) <= error * (1 + SLACK), `${text}: too much is missing`);
  for (const [outcome] of missing) {
    if (outcome < table.outcomes[0]) assert.ok(["below", "both"].includes(open), `${text}: it goes on below`);
    if (outcome > table.outcomes.at(-1)) assert.ok(["above", "both"].includes(open), `${text}: it goes on above`);
  }
  const mean = sum(rows.map(([outcome, chance]) => outcome * chance));
  const deviation = Math.sqrt(sum(rows.map(([outcome, chance]) => (outcome - mean) ** 2 * chance)));
  const scale = Math.abs(mean) + deviation;
  assert.ok(Math.abs(table.mean - mean) <= meanError + SLACK * scale, `${text}: mean ${table.mean}, not ${mean}`);
  assert.ok(meanError <= 1e-9 * scale || (scale === 0 && meanError < 1e-9), `${text}: a mean within ${meanError}`);
  assert.ok(Math.abs(table.deviation - deviation) <= 1e-8 * deviation + SLACK * scale, `${text}: deviation`);
}
