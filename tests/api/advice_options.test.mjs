import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "./support.mjs";

test("advise checks its arguments", () => {
  const source = "let r = d6 in best(r, d6)";
  for (const options of [null, { result: "0" }, { rolled: [4] }, { rolled: { r: "4" } }, { rolled: { r: Array(2) } }]) {
    assert.throws(() => dice.advise(source, options), TypeError);
  }
  for (const options of [
    { result: -1 },
    { result: 2 ** 32 },
    { rolled: { r: [1.5] } },
    { rolled: { r: Infinity } },
    { rolled: { r: [NaN] } },
  ]) {
    assert.throws(() => dice.advise(source, options), RangeError);
  }
  assert.deepEqual(
    dice.advise(source, { rolled: { r: 4 } }).map(({ mean }) => mean),
    [4, 3.5],
  );
});

test("a choice that takes nearly all of the budget still says what its advice depends on", () => {
  const source = "best(k of 5d6: matches({k + (5 - count(k))d6}) = 5)";
  let budget = 1e6;
  while (dice.evaluateAll(source, { budget }).errors.length > 0) budget *= 1.03;
  assert.deepEqual(Object.keys(dice.evaluate(source, { budget }).results[0].knows), ["k"]);
});
