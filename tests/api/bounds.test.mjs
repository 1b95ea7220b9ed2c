/** Pushed bounds and extents, against rolls that are listed until what is left of them cannot show. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { chancesOf, EndlessFormulas } from "./random_endless.mjs";
import { dice, evaluateLiterally, odds, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 100);
/** The listing leaves out less than this. */
const SLACK = 1e-6;

const shareOf = (table, outcome) => Number((table.count(outcome) << 80n) / table.total) / 2 ** 80;
const unitsOf = (source) => {
  let units = 1e6;
  while (dice.evaluateAll(source, { budget: units }).errors.length > 0) units *= 1.5;
  return units;
};

/** Gives each formula that is small enough to list, with its result and its listed chances. */
function* listed(seed, make, explodeDepth) {
  const formulas = new EndlessFormulas(seed, explodeDepth);
  let compared = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const formula = make(formulas);
    const [text, chances] = [formula.text, chancesOf(formula)];
    if (!chances) continue;
    const { results, errors } = evaluateLiterally(text, { explodeDepth });
    assert.deepEqual(
      errors.map(({ message }) => message),
      [],
      text,
    );
    for (const outcome of new Set([...chances.keys(), ...results[0].outcomes]))
      assert.ok(Math.abs(shareOf(results[0], outcome) - (chances.get(outcome) ?? 0)) < SLACK, `${outcome} of ${text}`);
    compared++;
    yield { text, result: results[0], chances };
  }
  assert.ok(compared > ROUNDS / 2, `${compared} were compared`);
}

test("a test of rolls that only grow is exact, and has the listed chances", () => {
  for (const { text, result } of listed(1, (formulas) => formulas.test(2, true)))
    assert.equal(result.accuracy.kind, "exact", text);
});

test("a bound changes no chance of any test, with or without a cut-off", () => {
  for (const depth of [undefined, 0, 2]) {
    const kinds = Array.from(
      listed(2, (formulas) => formulas.test(2, false), depth),
      ({ result }) => result.accuracy.kind,
    );
    assert.ok(kinds.filter((kind) => kind === "exact").length > kinds.length / 2);
  }
});

test("a table has no outcome beyond an end that is not open, and its mean is within its bound", () => {
  let closed = 0;
  for (const { text, result, chances } of listed(3, (formulas) => formulas.number(2, false))) {
    const { open, meanError } = result.accuracy;
    const outcomes = [...chances.keys()];
    if (open !== "below" && open !== "both") assert.ok(Math.min(...outcomes) >= result.outcomes[0], text);
    if (open !== "above" && open !== "both") assert.ok(Math.max(...outcomes) <= result.outcomes.at(-1), text);
    const mean = outcomes.reduce((sum, outcome) => sum + outcome * chances.get(outcome), 0);
    assert.ok(meanError < 1e-6 && Math.abs(result.mean - mean) <= meanError + 1e-3, text);
    if (open !== "both") closed++;
  }
  assert.ok(closed > ROUNDS / 2, `${closed} have an end`);
});

test("ordinary endless rolls are open only where they go on", () => {
  for (const [source, open, end] of [
    ["d6!r1", "above", 2],
    ["d6r1!", "above", 2],
    ["d6!!r1", "above", 2],
    ["d6!1", "above", 2],
    ["d6!p", "above", 1],
    ["4dF!", "above", -4],
    ["4d6!dl1", "above", 3],
    ["10d10!cs>=8", "above", 0],
    ["10d10!cs>=8f1", "above", -10],
    ["{d8!! + 2, d6!!}kh1", "above", 3],
    ["max(d6!, 3)", "above", 3],
    ["2d6! * 1.5", "above", 3],
    ["(d4)d6!", "above", 1],
    ["let s = d4 in d(2 * s + 2)!", "above", 1],
    ["let x = d6! in x given x > 20", "above", 21],
    ["10 - d6!", "below", 9],
  ]) {
    const { accuracy, outcomes } = one(source);
    assert.deepEqual([accuracy.open, outcomes.at(open === "above" ? 0 : -1)], [open, end], source);
    assert.ok(accuracy.meanError < 1e-8, source);
  }
});

test("rare tests have their exact chances", () => {
  for (const [source, rolls] of [
    ["d4! >= 45", 4n ** 11n],
    ["70 <= d6!", 725594112n],
    ["not (d6! < 70)", 725594112n],
    ["let x = d6! in x > 600 and x > 3", 6n ** 100n],
    ["2 ^ d2! >= 2 ^ 21", 2n ** 10n],
    ["tries(1/6) > 30", undefined],
  ]) {
    const expected = rolls ? [rolls - 1n, 1n] : [6n ** 30n - 5n ** 30n, 5n ** 30n];
    assert.deepEqual(
      odds(source).map(([, weight]) => weight),
      expected,
      source,
    );
  }
});

test("a state is held at its bound, so that a test of it is exact", () => {
  const sum = "from t = 0 repeat t = t + d6! until rounds = 3 give";
  for (const test of [">= 20", "= 14", "< 2", "is 5..9"])
    assert.deepEqual(odds(`${sum} t ${test}`), odds(`3d6! ${test}`), test);
  assert.ok(one(`${sum} t >= 20`).exact);
  const duel = "from a = 9, b = 7 repeat a = a - ROLL, b = b - ROLL until a <= 0 or b <= 0 give a > 2";
  assert.deepEqual(
    odds(duel.replaceAll("ROLL", "d4!")),
    odds(duel.replaceAll("ROLL", "d{1:16, 2:16, 3:16, 5:4, 6:4, 7:4, 9:4}")),
  );
  assert.equal(
    one("from t = 0 repeat t = t + d6! - 3 until rounds = 3 give t >= 5").mean.toFixed(9),
    one("3d6! >= 14").mean.toFixed(9),
  );
});

test("a bound that is out of reach leaves a close answer", () => {
  for (const source of ["d6! >= 1000000", "let a = d6!, b = d6!, c = d6! in a * b * c + a + b + c >= 3000"])
    assert.equal(one(source).accuracy.kind, "close", source);
});

test("a bound hides no mistake, and names none that cannot be rolled", () => {
  for (const [source, message] of [
    ["10 / (d6! - 13) >= 100", /zero/],
    ["let x = d6! in (if x = 20 then 1 / (x - 20) else 0) >= 0", /zero/],
    ["(13 - d6!)d6 >= 0", /negative/],
    ['{d6!!, d6!!}kh1 as {1..5: "low"}', /fits 7/],
  ])
    assert.match(dice.evaluateAll(source).errors[0]?.message, message, source);
});

test("the reading does not list the faces that a bound has left", () => {
  assert.match(one("5d10!!cs>=8 >= 2").reading, /8 or more/);
});

test("every spelling of a sweep's test costs about the same, and a sweep over its target shares its tables", () => {
  const sweep = "for r in 1..8, k in 1..8:";
  const roll = "(r)d10!!kh(k)";
  const budget = 1.5 * unitsOf(`${sweep} ${roll} >= 40`);
  const chances = (source) => dice.evaluate(source, { budget }).results.map(({ mean }) => mean);
  assert.ok(dice.evaluateAll(`${sweep} ${roll}`, { budget }).errors.length > 0);
  for (const source of [
    `${sweep} 40 <= ${roll}`,
    `${sweep} ${roll} > 39`,
    `${sweep} ${roll} - 40 >= 0`,
    `${sweep} not (${roll} < 40)`,
    `${sweep} ${roll} + 5 >= 45`,
    `target = 40\n${sweep} ${roll} >= target`,
    `input "Target" target = 40\n${sweep} let x = ${roll} in x >= target`,
    `check(a, b) = (a)d10!!kh(b)\n${sweep} check(r, k) >= 40`,
  ])
    assert.deepEqual(chances(source), chances(`${sweep} ${roll} >= 40`), source);
  assert.ok(unitsOf("for t in 1..200: 10d10!!kh5 >= t") < 40 * unitsOf("10d10!!kh5"));
  const farIntoTheTail = dice.evaluate("for t in 1..500: 10d10!!kh5 >= t", { budget: 100 * unitsOf("10d10!!kh5") });
  const { mean, accuracy } = farIntoTheTail.results[199];
  assert.ok(mean > 0 && accuracy.meanError <= 1e-9 * mean);
});
