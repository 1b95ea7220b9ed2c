/** The margins of estimates, against the truth. Each cell of a sweep is an estimate from rolls of its own. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, one } from "./support.mjs";

const TRIALS = 400;

function trials(source, rolls) {
  return dice.evaluate(`for trial in 1..${TRIALS}: ${source}`, { method: "estimate", rolls }).results;
}

/** In 400 trials, a share of 95% is seen between 92% and 98%. */
function assertHolds(results, holds, most = 0.98) {
  const share = results.filter(holds).length / TRIALS;
  assert.ok(share >= 0.92 && share <= most, `${share} of the margins hold`);
}

const holdsMean = (truth) => (each) => Math.abs(each.mean - truth) <= each.accuracy.meanError;

for (const [source, most] of [
  ["4d6kh3"],
  ["100d6"],
  ["exact(d6/d6)"],
  ["let a = d6, b = d6 in a given a + b >= 10"],
  ["from hp = 20 repeat hp = hp - 2d6 until hp <= 0 give rounds", 0.995],
  ["d6!", 0.995],
]) {
  test(`about 95 in 100 margins hold the mean of ${source}`, () => {
    assertHolds(trials(source, 2000), holdsMean(one(source).mean), most);
  });
}

for (const source of ["d2 = 1", "d6! >= 8", "d100 = 1"]) {
  test(`about 95 in 100 margins hold the chance of ${source}`, () => {
    const truth = one(source).mean;
    assertHolds(trials(source, 2000), ({ mean, accuracy }) => Math.abs(mean - truth) <= accuracy.error);
  });
}

test("about 95 in 100 margins hold the chance of a win", () => {
  const chance = ({ win, total }) => Number(win) / Number(total);
  const truth = chance(one("3d6 vs d20"));
  assertHolds(trials("3d6 vs d20", 1000), (each) => Math.abs(chance(each) - truth) <= each.accuracy.error);
});

// In 1,000 rolls, these prizes come up from 0.1 to 20 times.
for (const odds of [10_000, 1000, 250, 180, 100, 50]) {
  test(`the margin of a mean allows for a large prize at 1 in ${odds}`, () => {
    const source = `d6 + (if d${odds} = 1 then 1000000 else 0)`;
    assertHolds(trials(source, 1000), holdsMean(one(source).mean), 1);
  });
}

test("the margin of a mean allows for a prize that one of many dice may give", () => {
  for (const source of ["50d{0:19999, 1000000:1} + d6", "1000000 * max(20d6 - 93, 0) + d6"])
    assertHolds(trials(source, 1000), holdsMean(one(source).mean), 1);
});

test("the margin of a mean holds for very few rolls", () => {
  for (const rolls of [1, 3, 10]) assertHolds(trials("2d6", rolls), holdsMean(7), 1);
});

test("an outcome that was never rolled is under the error", () => {
  for (const odds of [100, 250, 300, 1000, 100_000]) {
    const isHonest = (each) => each.count(1) > 0n || 1 / odds < each.accuracy.error;
    assertHolds(trials(`d${odds} = 1`, 1000), isHonest, 1);
  }
});

test("one value in every roll is no proof of the mean", () => {
  const { outcomes, accuracy } = one("if d1000000 = 1 then 1000000000 else 0", { method: "estimate", rolls: 100 });
  assert.deepEqual([...outcomes, accuracy.open], [0, "above"]);
  assert.ok(accuracy.meanError > 1000 && accuracy.error > 1e-6);
});

test("a roll that has no mean has no margin for it", () => {
  const source = "from x = 0 repeat x = x + d{-1, 1} until x = 1 give rounds";
  const { accuracy } = one(source, { method: "estimate", rolls: 100 });
  assert.equal(accuracy.meanError, Number.POSITIVE_INFINITY);
});

test("a table is open only where it may lack outcomes", () => {
  const openOf = (source) => one(source, { method: "estimate", rolls: 1000 }).accuracy.open;
  assert.deepEqual(["2d6", "d6!", "0 - d6!", "30d6"].map(openOf), [undefined, "above", "below", "both"]);
});

test("by default the margin of a mean is a hundredth of the deviation, where more rolls can make it so", () => {
  for (const source of ["1000d6", "2 * 300d6!kh100", "matches(200d200)", "d6 + (if d10000 = 1 then 1000 else 0)"]) {
    const { accuracy, deviation } = one(source, { method: "estimate" });
    assert.ok(accuracy.meanError <= deviation / 100, source);
  }
});
