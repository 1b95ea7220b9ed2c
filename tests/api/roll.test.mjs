import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, errorOf, marked } from "./support.mjs";

const sum = (faces) => faces.reduce((total, face) => total + Number(face), 0);

test("roll checks its arguments", () => {
  for (const options of [null, { seed: "1" }, { seed: 1n }]) assert.throws(() => dice.roll("d6", options), TypeError);
  for (const seed of [-1, 0.5, NaN, 2 ** 53]) assert.throws(() => dice.roll("d6", { seed }), RangeError);
  assert.throws(() => dice.roll(6), TypeError);
});

test("a seed repeats its rolls, and without one they differ", () => {
  const rolls = (options) => JSON.stringify(dice.roll("40d6", options));
  const seeds = [0, 1, 2 ** 32, 2 ** 53 - 1];
  assert.equal(new Set([...seeds, ...seeds].map((seed) => rolls({ seed }))).size, seeds.length);
  assert.ok(new Set([rolls(), rolls(), rolls({})]).size > 1);
});

test("roll throws the error that evaluate does", () => {
  const source = "d6\n2d6 +* 1";
  const { kind, message, span } = errorOf(source, { locale: "zh" });
  assert.throws(() => dice.roll(source, { locale: "zh" }), { kind, message, span });
});

test("a sample of rounds without end shows a few, and then where they lead", () => {
  for (let seed = 0; seed < 8; ++seed) {
    const [{ steps, outcome }] = dice.roll("from x = 0 repeat x = if x = 0 then d4 else x forever give x", { seed });
    const named = steps.filter(({ name, round }) => name === "x" && round);
    assert.deepEqual(
      named.map(({ round, value }) => [round, value]),
      [1, 2, 3].map((round) => [round, outcome]),
    );
  }
});

test("each result has a sample, under the options given", () => {
  const source = 'input "Bonus" b = 0\nFlat: d1 + b\nfor n in 1..2: (n)d1 > 1\nd1 vs d1';
  const options = { inputs: { b: 4 } };
  const samples = dice.roll(source, options);
  const heads = (list) => list.map(({ label, span }) => ({ label, span }));
  assert.deepEqual(heads(samples), heads(dice.evaluate(source, options).results));
  assert.deepEqual(
    samples.map(({ outcome }) => outcome),
    ["5", "0", "1", "tie"],
  );
  assert.deepEqual(dice.roll("output 2d1")[0].steps, []);
});

test("the steps have the dice, names and rounds that make the outcome", () => {
  const source = "剑 = 2d6\nfrom hp = 30 repeat hp = hp - 剑 until hp <= 0";
  for (let seed = 0; seed < 20; seed++) {
    const [{ outcome, steps }] = dice.roll(source, { seed });
    const blows = steps.filter((step) => step.dice);
    assert.deepEqual(
      blows.map((step) => [marked(source, step), step.round, step.dice.length, step.value]),
      Array.from({ length: Number(outcome) }, (_, at) => ["2d6", at + 1, 2, `${sum(blows[at].dice)}`]),
    );
    const left = steps.findLast(({ name }) => name === "hp");
    assert.equal(Number(left.value), 30 - sum(blows.map(({ value }) => value)));
  }
});
