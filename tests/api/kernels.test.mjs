/** The SIMD kernels exist only in WebAssembly, where the core's own tests do not reach. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { counts, one } from "./support.mjs";

const rowsOf = (table) => Array.from(table.outcomes, (outcome) => [outcome, table.count(outcome)]);

function pairs(left, right, operation = (x, y) => x + y) {
  const sums = new Map();
  for (const [x, ofX] of left) {
    for (const [y, ofY] of right) sums.set(operation(x, y), (sums.get(operation(x, y)) ?? 0n) + ofX * ofY);
  }
  return [...sums].sort(([x], [y]) => x - y);
}

for (const [left, right] of [
  ["40d20kh30", "40d12kh30"],
  ["30d30kl20", "-(90d8kh60)"],
  ["(6d6)d10", "(6d6)d10"],
]) {
  test(`the transform adds ${left} and ${right} as pairs of rows do`, () => {
    assert.deepEqual(rowsOf(one(`${left} + ${right}`)), pairs(rowsOf(one(left)), rowsOf(one(right))));
  });
}

test("long sums of custom dice agree with adding one die at a time", () => {
  const heavy = Array.from({ length: 90 }, (_, face) => (face * 7919 + 1) ** 2);
  for (const [count, weights] of [
    [61, [2, 2, 1, 0, 0, 1, 0, 0, 0, 1]],
    [83, [1, 1, 1, 1, 1, 1, 1]],
    [40, [70000, 9, 300]],
    [90, [3000000, 1]],
    [30, [2 ** 32 - 1, 0, 7]],
    [9, heavy],
  ]) {
    let expected = [1n];
    for (let rolled = 0; rolled < count; rolled++) {
      const next = Array(expected.length + weights.length - 1).fill(0n);
      for (const [sum, rolls] of expected.entries())
        for (const [face, weight] of weights.entries()) next[sum + face] += rolls * BigInt(weight);
      expected = next;
    }
    const die = `d{${weights.map((weight, face) => `${face}:${weight}`)}}`;
    assert.deepEqual(counts(one(`${count}${die}`)), expected.filter(Boolean));
    // A product with 1 makes each part a table, and two tables are convolved.
    assert.deepEqual(counts(one(`${count - 4}${die}*1 + 4${die}*1`)), expected.filter(Boolean));
  }
});

test("keeping dice whose weights change from face to face agrees with the walk over faces", () => {
  for (const pool of ["12d{1:5, 2:900, 3:1, 5:70000, 6:2}", "9d{0:1000000000, 1:1, 2:70000000}", "8d(3d6)"]) {
    // Asking a second thing of the pool rules out the formula.
    const walked = one(`let p = ${pool} in highest(p, 5) + 0 * lowest(p)`);
    const kept = one(`${pool}kh5`);
    const scaled = (table, other) => rowsOf(table).map(([outcome, count]) => [outcome, count * other.total]);
    assert.deepEqual(scaled(kept, walked), scaled(walked, kept), pool);
  }
});
