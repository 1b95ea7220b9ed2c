/** Large chains against closed forms. Most are solved in doubles; a few have such short fractions that they stay exact. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, numberOf } from "./plain_chains.mjs";
import { one } from "./support.mjs";

const upTo = (last) => Array.from({ length: last }, (_, at) => BigInt(at + 1));
/** Not in lowest terms, which would take too long. */
const total = (fractions) => fractions.reduce(([a, b], [c, d]) => [a * d + c * b, b * d]);
const choose = (n, k) => upTo(k).reduce((ways, at) => (ways * (BigInt(n) + 1n - at)) / at, 1n);

const walk = (start, goal, up) => `from x = ${start} repeat x += (if ${up} then 1 else -1) until x = 0 or x = ${goal}`;
/** The chance of reaching the goal, where a step up and a step down have these weights. */
const reaches = (start, goal, up, down) => [
  up ** goal - down ** start * up ** (goal - start),
  up ** goal - down ** goal,
];
const album = (size) => `from have = 0 repeat have += d${size} > have until have = ${size}`;
const URN = "from x = 0 repeat x += (if d2000 <= x then -1 else 1) forever";
const [wins, games] = reaches(100n, 20000n, 501n, 499n);

for (const [name, text, truth, kind = "close"] of [
  ["a fair gambler's ruin", `${walk(7000, 20000, "50%")} give x > 0`, [7n, 20n], "exact"],
  ["the length of a fair ruin", `mean(${walk(7000, 20000, "50%")})`, [7000n * 13000n, 1n], "exact"],
  ["a biased gambler's ruin", `${walk(100, 20000, "50.1%")} give x > 0`, [wins, games]],
  ["the length of a biased ruin", `mean(${walk(100, 20000, "50.1%")})`, [500n * (20000n * wins - 100n * games), games]],
  ["a chance near 10^-40", `${walk(1, 2200, "49%")} give x > 0`, reaches(1n, 2200n, 49n, 51n)],
  [
    "a condition of that chance",
    "from x = 1, y = 0 repeat y = d3, x += (if 49% then 1 else -1) until x = 0 or x = 2200 give y given x > 0",
    [2n, 1n],
  ],
  [
    "the cost of many long waits",
    "mean(from n = 0, cost = 0 repeat cost += n + d6, n += d1000000 = 1 until n = 30000 give cost)",
    [10n ** 6n * 15000n * 30006n, 1n],
    "exact",
  ],
  [
    "a large album",
    `mean(${album(30000)})`,
    [upTo(30000).reduce((sum, left) => sum + (30000n << 200n) / left, 0n), 1n << 200n],
  ],
  ["a ring of period 2", "from x = 0 repeat x = (x + d{1: 501, 19999: 499}) % 20000 forever give x % 4 = 1", [1n, 4n]],
  [
    "a torus with a sticky line",
    `from x = 0, y = 0 repeat r = if x > 0 or 1/3 then d4 else 0,
      x = (x + (r = 1) + 59 * (r = 2)) % 60, y = (y + (r = 3) + 59 * (r = 4)) % 60 forever give x = 0 and y < 20`,
    [1n, 62n],
  ],
  ["the middle of Ehrenfest's urn", `${URN} give x = 1000`, [choose(2000, 1000), 2n ** 2000n]],
  ["its far tail", `${URN} give x = 700`, [choose(2000, 700), 2n ** 2000n]],
  [
    "a walk that falls into one of two cycles",
    `from x = 100 repeat x = x as {..0: (it + 4) % 3 - 2, 20000..: 20000 + (it + 1) % 2, else: it + d{-1: 499, 1: 501}}
      forever give x = 0 or x = 20000`,
    [2n * games + wins, 6n * games],
  ],
]) {
  test(name, () => {
    const { exactMean, accuracy, type } = one(text);
    const mean = [exactMean.numerator, exactMean.denominator];
    assert.equal(accuracy.kind, kind);
    assertNear(mean, truth, Math.min(accuracy.meanError, type === "boolean" ? accuracy.error : Infinity), text);
    assert.ok(accuracy.error <= 1e-10 && accuracy.meanError <= 1e-9 * numberOf(truth), JSON.stringify(accuracy));
  });
}

test("the table of an album has the chances of inclusion and exclusion", () => {
  const table = one(album(300));
  const { kind, error, meanError, open } = table.accuracy;
  assert.deepEqual([kind, open, table.outcomes[0]], ["close", "above", 300]);
  for (const rounds of [1200n, 1800n, 3000n, 6000n]) {
    const terms = upTo(300).map((seen) => (-1n) ** seen * choose(300, Number(seen)) * seen ** rounds);
    const truth = [terms.reduce((a, b) => a + b), 300n ** rounds];
    assertNear([table.countAtMost(Number(rounds)), table.total], truth, error, `within ${rounds}`);
  }
  const { numerator, denominator } = table.exactMean;
  assertNear([numerator, denominator], total(upTo(300).map((left) => [300n, left])), meanError, "the mean");
  const variance = numberOf(total(upTo(300).map((left) => [300n * (300n - left), left * left])));
  assert.ok(error <= 1e-10 && meanError <= 1e-9 * table.mean && Math.abs(table.variance / variance - 1) <= 2e-8);
});
