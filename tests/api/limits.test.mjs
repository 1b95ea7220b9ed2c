import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, errorOf, marked, one } from "./support.mjs";

const nested = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`;
const sides = (count) => Array(count).fill("d2").join(" vs ");

// Each limit, with a source that is just inside it and one that is just past it.
for (const [limit, inside, past] of [
  ["source", "1".padEnd(2 ** 18), "1".padEnd(2 ** 18 + 1)],
  ["nesting", nested(200), nested(201)],
  ["outcome", "9007199254740990+1", "9007199254740991+1"],
  ["rows", "d2000000", "d2000001"],
  ["bits", "131072d{1:2}", "131073d{1:2}"],
  ["memory", "2400d100", "2600d100"],
  ["sides", sides(32), sides(33)],
  ["results", "1\n".repeat(10_000), "1\n".repeat(10_001)],
]) {
  test(`the limit on ${limit} holds on both sides`, () => {
    assert.deepEqual(dice.evaluateAll(inside).errors, []);
    const error = errorOf(past);
    assert.deepEqual([error.kind, error.limit], ["limit", limit]);
    assert.match(error.message, /limit of ±?\d/);
    assert.equal(one("2d6").count(7), 6n);
  });
}

test("the limit on a page of ways holds on both sides", () => {
  assert.equal(dice.ways("2000000d1", 2_000_000).rows[0].faces.length, 2_000_000);
  assert.throws(() => dice.ways("2000001d1", 2_000_001), { limit: "page" });
});

test("a refusal marks the part that is too large", () => {
  const source = "d6 + 1000000000d1000000000 + 2";
  assert.equal(marked(source, errorOf(source)), "1000000000d1000000000");
});

test("the budget stops a run, and leaves enough for cheap lines after it", () => {
  assert.equal(errorOf("d100*d100*d100", { budget: 1e6 }).limit, "work");
  const { results, errors } = dice.evaluateAll("d100000*d100000\n2d6");
  assert.deepEqual([errors[0].limit, results[0].label], ["work", "2d6"]);
});

test("every kind of nesting is answered near the limit and refused past it", () => {
  for (const [opening, closing] of [
    ["abs(", ")"],
    ["1d(", ")"],
    ["{", "}kh1"],
    ["not ", ""],
    ["if 0 then 0 else ", ""],
    ["", "min1"],
  ]) {
    const source = (depth) => `${opening.repeat(depth)}d2${closing.repeat(depth)}`;
    assert.equal(one(source(195)).outcomes.length > 0, true);
    assert.equal(errorOf(source(10_000)).limit, "nesting");
  }
});

test("a sweep that is too large is refused before any of it is computed", () => {
  assert.equal(errorOf("for a in 1..101, b in 1..100: 1/(a-1)").limit, "results");
});

test("a long sum is not a deep one", () => {
  assert.equal(one(Array(50_000).fill("1").join("+")).outcomes[0], 50_000);
});
