import assert from "node:assert/strict";
import { test } from "node:test";
import { errorOf, one } from "./support.mjs";

const PAY = "pay = from x = 0 repeat x = d4 forever give x\n";

test("a result says whether its chances are long-run shares", () => {
  const shares = ["pay", "pay > 2", "2 * pay + 1", "let p = pay in p given p > 1", "f(n) = pay + n\nf(2)"];
  for (const line of shares) assert.equal(one(PAY + line).isLongRun, true, line);
  const others = [
    "d4",
    "mean(pay)",
    "mean(pay) > d4",
    "3 pay",
    "tries(pay = 1)",
    "from x = 0 repeat x = pay until x = 1",
  ];
  for (const line of others) assert.equal(one(PAY + line).isLongRun, undefined, line);
  assert.equal(one(`${PAY}pay`, { method: "estimate", rolls: 100 }).isLongRun, true);
  assert.equal(one("from x = 0 repeat x = d4 forever give (a: x, b: x > 1)").fields[0].marginal.isLongRun, true);
});

test("hints speak of what was asked", () => {
  for (const [source, en, zh] of [
    ["from n = 1 repeat crit = d2 forever give crit", /^Give it a first value .* crit = 0/, /给它一个初始值/],
    ["from n = 1 repeat gold += d2 forever give gold", /^Give it a first value/, /给它一个初始值/],
    ["from n = 1 repeat r = d6 until r = 1", /does not end the rounds/, /不会使回合结束/],
    ["from gold = 0 repeat gold += d6 forever give gold / rounds", /one round adds.*mean\(/, /单个回合的增量.*mean\(/],
    ["mean((a: d6, b: d4))", /^Pick one of its parts/, /选出其中一项/],
  ]) {
    assert.match(errorOf(source).hint, en);
    assert.match(errorOf(source, { locale: "zh" }).hint, zh);
  }
});
