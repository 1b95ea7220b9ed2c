import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, one } from "./support.mjs";

test("4d6 makes 6 in two combinations and ten rolls", () => {
  const { rows, more } = dice.ways("4d6", 6);
  assert.deepEqual(rows, [
    { faces: [1, 1, 1, 3], count: 4n },
    { faces: [1, 1, 2, 2], count: 6n },
  ]);
  assert.equal(more, false);
  assert.equal(dice.ways("4d6", 6, { ordered: true }).rows.length, 10);
  assert.deepEqual(dice.ways("4d6", 25).rows, []);
});

test("groups, subtracted dice and the bonus are told apart", () => {
  assert.deepEqual(dice.ways("Hit: d6 - d4 + d6 + 2", 12), {
    rows: [
      { faces: [5, 6, -1], count: 2n },
      { faces: [6, 6, -2], count: 1n },
    ],
    more: false,
    groups: [2, 1],
    bonus: 2,
  });
});

test("a page of 100d6 costs little work, however late it comes", () => {
  assert.equal(dice.ways("100d6", 350, { limit: 20, budget: 5e6 }).rows.length, 20);
  const late = dice.ways("100d6", 350, { offset: 1e15, limit: 2, ordered: true, budget: 1e8 });
  assert.deepEqual(
    late.rows.map(({ faces }) => faces.reduce((a, b) => a + b)),
    [350, 350],
  );
  assert.equal(late.more, true);
});

test("only a sum of dice has ways", () => {
  for (const source of ["2*d6", "d6>3", "d6 vs d6", "d6\nd8"]) {
    assert.throws(() => dice.ways(source, 1), { name: "DiceError", kind: "value" });
  }
  assert.deepEqual(
    ["2d6+1", "2*d6", "d6>3"].map((source) => one(source).hasWays),
    [true, false, false],
  );
});
