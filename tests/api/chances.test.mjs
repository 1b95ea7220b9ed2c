import assert from "node:assert/strict";
import { test } from "node:test";
import { fraction, plus, times } from "./plain_dice.mjs";
import { Formulas, less, OPERATORS, whole } from "./random_formulas.mjs";
import { dice, errorOf, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 400);
const minus = OPERATORS["-"];
const opposite = (chance) => minus(whole(1), chance);

/** Arithmetic on chances in all four spellings, with its exact value. */
class Chances extends Formulas {
  written() {
    const [above, below, tenths] = [this.between(1, 4), this.between(5, 400), this.between(1, 499)];
    const share = fraction(BigInt(above), BigInt(below));
    return this.pick([
      { text: `${tenths / 10}%`, value: fraction(BigInt(tenths), 1000n) },
      { text: `${tenths / 1000}`, value: fraction(BigInt(tenths), 1000n) },
      { text: `${above}/${below}`, value: share },
      { text: `(${above} in ${below})`, value: share },
    ]);
  }

  chance(size) {
    if (size === 0) return this.written();
    const [a, b, n] = [this.chance(size - 1), this.chance(this.between(0, size - 1)), this.between(2, 4)];
    return this.pick([
      { text: `(${a.text} + ${b.text})`, value: plus(a.value, b.value) },
      { text: `${a.text} * ${b.text}`, value: times(a.value, b.value) },
      { text: `(1 - ${a.text})`, value: opposite(a.value) },
      { text: `${n} * ${a.text}`, value: times(whole(n), a.value) },
      { text: `(${a.text})/${n}`, value: times(a.value, [1n, BigInt(n)]) },
      { text: `(${a.text})^${n}`, value: Array(n).fill(a.value).reduce(times) },
      { text: `min(${a.text}, ${b.text})`, value: less(a.value, b.value) ? a.value : b.value },
    ]);
  }
}

const twice = (chance) => opposite(times(opposite(chance), opposite(chance)));

/** Each way to bring a chance to a test, and what it makes of that chance. */
const PLACES = [
  [(p) => `if ${p} then 1 else 0`, (p) => p],
  [(p) => `not ${p}`, opposite],
  [(p) => `2 (${p}) >= 1`, twice],
  [(p) => `rate = ${p}\nif rate then 1 else 0`, (p) => p],
  [(p) => `rate = ${p}\n2 rate >= 1`, twice],
  [(p) => `rate = ${p}\nif 1 - rate then 0 else 1`, (p) => p],
  [(p) => `any(p) = 2 p >= 1\nany(${p})`, twice],
  [(p) => `let hit = ${p} in hit or hit`, (p) => p],
  [(p) => `let p = ${p} in 2 p >= 1`, twice],
  [(p) => `from got = 0 repeat got = ${p} until got or rounds = 2 give got`, twice],
  [(p) => `pulls(p) = from got = 0 repeat got = p until got or rounds = 2 give got\npulls(${p})`, twice],
  [(p) => `d{1: ${p}, else: 0}`, (p) => p],
];

test("a chance is exact however it is spelt, named and tested, and an error past 1", () => {
  let answered = 0;
  for (let seed = 1; seed <= ROUNDS; seed += 1) {
    const random = new Chances(seed);
    const { text, value } = random.chance(random.between(0, 3));
    const [place, change] = random.pick(PLACES);
    const source = place(text);
    if (value[1] === 1n) continue;
    if (value[0] < 0n || value[0] > value[1]) {
      assert.equal(errorOf(source).kind, "value", source);
      continue;
    }
    const table = one(source);
    assert.deepEqual(fraction(table.count(1), table.total), change(value), source);
    answered += 1;
  }
  assert.ok(answered > ROUNDS / 2);
});

test("the kills for a rare drop fit the default budget, and are exact", () => {
  const sweeps = [
    [1000, 90, 2302, "(n) drop >= 1"],
    [512, 95, 1533, "(n) drop > 0"],
    [1000, 90, 2302, "not (n) drop = 0"],
    [1000, 90, 2302, "(n) (d2000 <= 2) >= 1"],
    [381, 99, 1753, "1 <= (n) drop"],
    [2448, 50, 1697, "(n) (1 - drop) < n"],
    [4096, 50, 2839, "(n) drop >= 1"],
    [1000, 90, 2302, "1 - (1 - drop)^n"],
  ];
  for (const [odds, percent, kills, formula] of sweeps) {
    const source = `drop = 1/${odds}\nfor n in 1..20000 until ${percent}%: ${formula}`;
    const { results } = dice.evaluate(source);
    const [all, none] = [odds, odds - 1].map((rolls) => BigInt(rolls) ** BigInt(kills));
    assert.equal(results.length, kills, source);
    assert.deepEqual(results.at(-1).exactMean, { numerator: all - none, denominator: all }, source);
    assert.deepEqual(results.at(-1).exactVariance, { numerator: (all - none) * none, denominator: all * all }, source);
  }
});

test("very many tries against a small number need little work, as far as their counts may go", () => {
  const [table] = dice.evaluate("10000 (1/5000) >= 2", { budget: 5e7 }).results;
  assert.deepEqual([table.count(0), table.total], [(4999n + 10000n) * 4999n ** 9999n, 5000n ** 10000n]);
  assert.equal(dice.evaluate("11000 (1/5000) >= 1", { budget: 1e6 }).results[0].accuracy.kind, "close");
});
