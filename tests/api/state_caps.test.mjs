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

test("a capped tally has the chances that its whole table has", () => {
  for (let seed = 0; seed < ROUNDS / 4; ++seed) {
    const { pick, below } = seeded(seed);
    const change = pick(["t += x = 1", "t += x", "t += d3 - 1", "t = if x = 1 then 0 else t + 1", "t -= d2"]);
    const rounds = `from t = ${pick([0, 3, "d2"])}, x = 0 repeat x = d3, ${change} until x = 3 give ${pick(["t", "rounds"])}`;
    const tested = `${pick(["<", "<=", ">", ">=", "="])} ${below(12) - 4}`;
    const [capped, whole] = [one(`${rounds} ${tested}`), one(`(${rounds}) ${tested}`)];
    assert.equal(capped.accuracy.kind, "exact", `${rounds} ${tested}`);
    assert.ok(Math.abs(capped.mean - whole.mean) < 1e-10, `${rounds} ${tested}`);
  }
});

test("the fields of a record keep the chances that they have with no cap", () => {
  for (let seed = 0; seed < ROUNDS; ++seed) {
    const { pick, below } = seeded(seed);
    const read = () => pick(["has.arm", "has.leg", "has.eye", "has.arm + has.leg", "2 * has.eye", "(has + leg).leg"]);
    const tested = (from = read()) => `(${from} ${pick([">=", ">=", "=", "<"])} ${below(4)})`;
    const change = pick([
      "has += run",
      "has += 2 run",
      "has = has + run - d{0, arm}",
      `has = if ${tested()} then has - leg else has + run`,
      "has = 2 * has + run",
      "has += run + (eye: has.arm)",
    ]);
    const until = `${tested("has.arm")} ${pick(["and", "or"])} ${tested("has.leg")} or rounds = 4`;
    const rule = (give) =>
      `run = d{arm, leg, 2 eye, arm + junk}\nfrom has = 0 repeat ${change} until ${until} give ${give}`;
    const give = pick([tested(), "has.eye", "rounds"]);
    // Only the whole record tells whether it is blank.
    assert.deepEqual(odds(rule(give)), odds(rule(`${give} + 0 * (has = 0)`)), rule(give));
  }
});

test("a set of ten drops has finitely many states", () => {
  const drops = Array.from("abcefghijk", (letter) => `${letter}_drop`);
  const all = drops.map((drop) => `has.${drop} >= 1`).join(" and ");
  const { mean } = one(`from has = 0 repeat has += d{${drops.join(", ")}, junk:10} until ${all}`);
  const pair = one("mean(from has = 0 repeat has += d{arm, leg, 0:3} until has.arm and has.leg)");
  assert.deepEqual([pair.accuracy.kind, pair.mean], ["exact", 7.5]);
  assert.ok(Math.abs(mean - 20 * (7381 / 2520)) < 1e-7);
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
