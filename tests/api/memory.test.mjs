import assert from "node:assert/strict";
import { test } from "node:test";
import { runCapped } from "./capped.mjs";

const SOURCES = [
  "4d6kh3\nGreatsword: 2d6ro<3+4",
  "2d6 vs d12 vs 3d4",
  'for n in 1..3: if (n)d6! > 7 then "hit" else "miss"',
  "let p = 4d6 in matches(p) + count(p > 4)",
  "function: f N:n { result: Nd4 } output [f d3]",
  "2d6 +",
  "d6/(d2-1)",
  "1000000000d6",
  "output [hihgest 1 of 2d6]",
  "function: f { result: X } output [f]",
];

test("10,000 evaluations, half of them mistakes, leave the memory as it was", () => {
  const [before, after] = runCapped((dice, sources, memory) => {
    const afterRounds = (rounds) => {
      for (let round = 0; round < rounds; round++) {
        for (const source of sources) dice.evaluateAll(source);
        dice.contest(dice.evaluate("d4\nd6").results);
        dice.ways("3d6", 9);
      }
      globalThis.gc();
      // The heap starts with room to spare, so its size alone would hide a small leak.
      const reached = new Uint32Array(memory.buffer).findLastIndex((word) => word !== 0);
      return { size: memory.buffer.byteLength, reached: 4 * reached, script: process.memoryUsage().heapUsed };
    };
    return [afterRounds(200), afterRounds(1000)];
  }, SOURCES);
  assert.equal(after.size, before.size);
  assert.ok(after.reached - before.reached < 8000, `the heap went from ${before.reached} to ${after.reached}`);
  assert.ok(after.script - before.script < 500_000, `the script's went from ${before.script} to ${after.script}`);
});

test("where the device has less memory than the limit, running out is an error like any other", () => {
  const answers = runCapped(
    (dice) =>
      ["2000d100", "output 2000d100", "d1500000 vs d1500000"].map((source) => [
        dice.evaluateAll(source).errors[0].limit,
        String(dice.evaluate("4d6").results[0].count(14)),
      ]),
    null,
    48,
  );
  assert.deepEqual(answers, Array(3).fill(["memory", "146"]));
});
