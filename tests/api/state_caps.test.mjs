/** Names in the state of rounds that have no end, but are only tested. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../exports/seeded.mjs";
import { dice, odds, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 100);

function randomRule({ pick, below }) {
  const question = (name) =>
    pick([
      `(${name} ${pick(["<", "<=", ">", ">=", "=", "<>"])} ${below(7) - 2})`,
      `(${name} is ${below(3)}..${3 + below(3)})`,
      `(2 * ${name} + x > ${below(9)})`,
      `min(${name}, ${below(5)})`,
      `max(${name}, -${below(5)})`,
      `(abs(${name}) < ${below(4)})`,
    ]);
  const change = (name, other) =>
    pick([
      `${name} += x = 1`,
      `${name} += x`,
      `${name} -= d2`,
      `${name} += d3 - 2`,
      `${name} = 2 * ${name} + 1`,
      `${name} = if x = 2 then 0 else ${name} + 1`,
      `${name} = if 10% + 10% * max(0, min(${name}, 3)) then 0 else ${name} + 1`,
      `${name} += ${question(other)}`,
    ]);
  const start = `from a = ${pick([0, 0, 9, "d3"])}, b = 0, x = 0`;
  const round = `repeat x = d3, ${change("a", "b")}, ${change("b", "a")}`;
  const until = pick(["x = 3", `x = 3 and ${question("a")}`, `${question("a")} and ${question("b")}`]);
  return `${start} ${round} until ${until} or rounds = 5 give ${question("a")} + 10 * ${question(pick(["b", "x"]))}`;
}

test("random rules keep the chances that they have with no cap", () => {
  for (let seed = 0; seed < ROUNDS; ++seed) {
    const rule = randomRule(seeded(seed));
    // A remainder tells all numbers apart.
    assert.deepEqual(odds(rule), odds(`${rule} + a % 1 + b % 1`), rule);
  }
});

/** The chance of yes, as a fraction in lowest terms. */
function exactChance(source) {
  assert.equal(one(source).accuracy.kind, "exact", source);
  const [[, no], [, yes]] = odds(source);
  return [yes, no + yes];
}

test("a test of a count with no end is exact", () => {
  assert.deepEqual(exactChance("from lost = 0, x = 0 repeat x = d6, lost += x = 1 until x = 6 give lost >= 3"), [
    1n,
    8n,
  ]);
  assert.deepEqual(exactChance("from x = 0 repeat x = d6 until x = 6 give rounds <= 3"), [91n, 216n]);
  assert.deepEqual(
    exactChance("from a = 0, b = 0 repeat x = d2, a += x = 1, b += x = 2 until a > 0 and b > 0 give a > 1"),
    [1n, 4n],
  );
  const sweep = dice.evaluate(
    "for k in 1..9: from n = 0, x = 0 repeat x = d6, n += x = 1 until x = 6 give n >= k",
  ).results;
  assert.deepEqual(
    sweep.map((cell) => cell.total / cell.count(1)),
    sweep.map((_, at) => 2n ** BigInt(at + 1)),
  );
});
