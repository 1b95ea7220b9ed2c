import assert from "node:assert/strict";
import { test } from "node:test";
import { formatDecimal } from "../../wasm/text/numbers.ts";
import { counts, dice, one } from "./support.mjs";

for (const [source, chance] of [
  ["[8] vs [2,3,4]", "0.255"],
  ["[3,4] vs [3,3]", "0.500"],
  ["[2,2,2] vs [4]", "0.844"],
  ["9d4 vs 6d6", "0.5731441"],
]) {
  test(`${source} is won with chance ${chance}`, () => {
    const { win, total } = one(source);
    assert.equal(formatDecimal({ numerator: win, denominator: total }, chance.length - 2), chance);
  });
}

test("a contest has its margin and the chance with ties rerolled", () => {
  const contest = one("d4 vs d2");
  assert.deepEqual([contest.win, contest.tie, contest.loss, contest.total], [5n, 2n, 1n, 8n]);
  assert.deepEqual(contest.winRerollingTies, { numerator: 5n, denominator: 6n });
  assert.deepEqual([...contest.margin.outcomes], [-1, 0, 1, 2, 3]);
  assert.deepEqual(counts(contest.margin), [1n, 2n, 2n, 2n, 1n]);
  assert.equal(one("3 vs 3").winRerollingTies, null);
});

test("three sides have shares and pairings", () => {
  const contest = one("d2 vs d2 vs d3");
  assert.deepEqual([contest.outright, contest.sharedTop, contest.total], [[1n, 1n, 5n], 5n, 12n]);
  assert.deepEqual([contest.win, contest.tie, contest.loss], [1n, 4n, 7n]);
  assert.deepEqual(contest.pairings[1], { first: 0, second: 2, win: 1n, tie: 2n, loss: 3n, total: 6n });
  assert.deepEqual(
    contest.sides.map(({ label }) => label),
    ["d2", "d2", "d3"],
  );
});

test("distributions already computed give the same contest", () => {
  const computed = dice.contest(dice.evaluate("A: 30d6\nB: 20d{1,1,9}").results);
  const direct = one("30d6 vs 20d{1,1,9}");
  for (const key of ["win", "tie", "loss", "total", "reading"]) assert.equal(computed[key], direct[key]);
  assert.deepEqual(counts(computed.margin), counts(direct.margin));
  assert.equal(computed.label, "A vs B");
  assert.throws(() => dice.contest([one("d6")]), { name: "DiceError", kind: "value" });
});

test("a margin that is out of range does not stop the contest", () => {
  const contest = one("d{0,9007199254740991} vs d{-9007199254740991,0}");
  assert.deepEqual([contest.win, contest.tie, contest.margin], [3n, 1n, null]);
});
