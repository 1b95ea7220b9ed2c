import assert from "node:assert/strict";
import { test } from "node:test";
import { deviationOf, meanOf } from "../../wasm/text/measures.ts";
import { Formulas } from "./random_formulas.mjs";
import { NamedFormulas } from "./random_names.mjs";
import { dice, errorOf, one } from "./support.mjs";

function assertClose(source, truth) {
  const { mean, outcomes, accuracy } = one(source);
  assert.deepEqual([accuracy.kind, ...outcomes], ["close", mean], source);
  assert.ok(Math.abs(mean - truth) <= accuracy.meanError + 1e-15 * Math.abs(truth), `${source}: ${mean}`);
  assert.ok(accuracy.meanError <= 1e-9 * Math.abs(truth) + 1e-20, `${source}: ± ${accuracy.meanError}`);
}

test("a close mean keeps the promise, also through arithmetic that cancels", () => {
  assertClose("mean(d8!)", 36 / 7);
  assertClose("mean(d6!) - mean(d8!)", -33 / 35);
  assertClose("mean(d6!) - 4.199999999", 1e-9);
  assertClose("1 / mean(d8!)", 7 / 36);
  assertClose("mean(dF!)", 0);
  assertClose("mean(let x = d6! in x given x > 204)", 208.2);
  assertClose("f(n) = if n = 0 then 0 else d8! + f(n - 1)\nmean(f(200))", 7200 / 7);
});

test("the mean of a random formula is that of its table, and has the same mistakes", () => {
  let compared = 0;
  for (let seed = 0; seed < 400; seed++) {
    const formulas = seed % 2 ? new Formulas(seed) : new NamedFormulas(seed);
    const { text } = seed % 2 ? formulas.formula([], 2) : formulas.let([], 2, false);
    const [table, alone] = [text, `mean(${text})`].map((source) => dice.evaluateAll(source, { explodeDepth: 1 }));
    if (table.errors[0]?.kind === "value") assert.equal(alone.errors[0]?.kind, "value", text);
    if (table.errors.length > 0) continue;
    assert.deepEqual(alone.results[0]?.exactMean, table.results[0].exactMean, text);
    compared++;
  }
  assert.ok(compared > 200, `only ${compared} were compared`);
});

test("the mean of random formulas of rounds is that of their table", () => {
  const rounds = (give) =>
    `from n = 0, a = 0, b = 1 repeat r = d3, a += r * (n + 1), b += (r = 1), n += r until n >= 3 give ${give}`;
  for (let seed = 0; seed < 60; seed++) {
    const random = new Formulas(seed);
    const pick = (...options) => options[random.between(0, options.length - 1)];
    const formula = (leaves, depth) => {
      if (depth === 0) return pick(...leaves);
      const part = () => formula(leaves, depth - 1);
      return pick(
        () => `(${part()} ${pick("+", "-", "*")} ${part()})`,
        () => `(${part()} / 2)`,
        () => `exact(${part()} / 3)`,
        () => `(-${part()})`,
        () => `max(${part()}, 2)`,
        () => `(if ${part()} > 2 then ${part()} else 1)`,
        () => `(let x${depth} = ${part()} in x${depth} * 2 - x${depth} + ${part()})`,
      )();
    };
    const inner = () => formula(["a", "b", "n", "rounds", "d2", "3"], random.between(0, 2));
    const head = `run = ${rounds(inner())}\nboth = ${rounds("(cost: a, lost: b + n)")}\n`;
    const roll = formula(["fresh run", "(2 fresh run)", "((d2) fresh run)", "(fresh both).lost", "d2"], seed % 3);
    const [table] = dice.evaluateAll(head + roll).results;
    if (table?.type === "number") assert.deepEqual(one(`${head}mean(${roll})`).exactMean, table.exactMean, head + roll);
  }
});

const upgrade = (give) => `run = from lv = 0, cost = 0, gems = 0
  repeat cost += 1000003 * (lv + 1) + d1000, gems += d2, lv = if 50% then lv + 1 else 0 until lv = 3 give ${give}\n`;
// The levels are tried 8, 4 and 2 times on average.
const COST = 22 * 1000003 + 14 * 500.5;

test("the mean of a tally takes no table", () => {
  for (const [give, roll, mean] of [
    ["cost", "run", COST],
    ["rounds", "run", 14],
    ["cost + 50 * gems + lv", "run", COST + 50 * 21 + 3],
    ["cost", "3 run - (if 25% then run else d6)", 2.75 * COST - 2.625],
    ["(cost: cost, gems: gems)", "run.cost", COST],
    ["(cost: cost, gems: gems)", "let r = run in r.cost + 2 * r.gems", COST + 42],
  ]) {
    const result = one(`${upgrade(give)}mean(${roll})`, { budget: 2e7 });
    assert.deepEqual([result.exact, result.mean], [true, mean], `${give}; ${roll}`);
  }
});

test("nor does it where the rounds use names from outside", () => {
  const run = `run(goal) = from lv = 0, cost = 0
    repeat cost += 1000003 * goal + d1000, lv += d2 - 1 until lv = goal give cost\n`;
  const cost = (goal) => 2 * goal * (1000003 * goal + 500.5);
  assert.equal(one(`${run}mean(run(1 + 2))`, { budget: 2e7 }).mean, cost(3));
  assert.equal(one(`${run}mean(let n = d2 in run(n + 1))`, { budget: 2e7 }).mean, (cost(2) + cost(3)) / 2);
});

test("an estimated tally has its true mean and deviation", () => {
  const estimate = (roll, method = "auto") => one(upgrade("cost") + roll, { method, budget: 1e8, rolls: 2000 });
  const [alone, scaled, twice] = ["run", "5 - 3 * run", "run + run"].map((roll) => estimate(roll));
  assert.deepEqual([alone.mean, scaled.mean, twice.mean], [COST, 5 - 3 * COST, 2 * COST]);
  assert.deepEqual(
    [alone, scaled, twice].map((each) => [each.accuracy.kind, meanOf(each).kind, deviationOf(each).kind]),
    [
      ["estimate", "exact", "close"],
      ["estimate", "exact", "close"],
      ["estimate", "exact", "estimate"],
    ],
  );
  assert.ok(Math.abs(scaled.deviation / alone.deviation - 3) < 1e-12);
  const rolled = estimate("run", "estimate");
  assert.equal(rolled.accuracy.proven, undefined);
  assert.ok(Math.abs(rolled.deviation - alone.deviation) < 2 * deviationOf(rolled).error);
  assert.equal(estimate("max(run, 1)").accuracy.proven, undefined);
  assert.ok(dice.contest([alone, scaled]).accuracy.meanError > rolled.accuracy.meanError);
});

test("a refusal points from the table to the mean, and from the mean to an estimate", () => {
  assert.match(errorOf(`${upgrade("cost")}run`, { budget: 1e8 }).hint, /mean\(run\)/);
  assert.match(errorOf("mean(50d100dh5dl5)", { method: "auto" }).hint, /without mean/);
});

test("a sample roll shows a mean, and none of its dice", () => {
  const [{ steps }] = dice.roll("d1 + mean(let a = d6 in a * a)", { seed: 1 });
  assert.equal(steps.length, 2);
  assert.deepEqual(
    dice.roll("mean(d6!)\nmean(d6!) vs 4").map(({ outcome }) => outcome),
    ["4.2", "win"],
  );
});
