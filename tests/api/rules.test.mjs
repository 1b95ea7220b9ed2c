// What definitions add to the API. Their answers are tested in tests/scripts and random_formulas.test.mjs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, errorOf, marked, odds, one } from "./support.mjs";

const INPUTS = `input "Armour class" AC = 15 in 10..25 step 5
input scale = 1.5 in 0.5..2
input "Weapon" weapon in {"Sword": 2d6, "斧": d12}
bonus = 3
weapon * scale + ac`;

test("inputs are listed with their labels, values, ranges and choices", () => {
  const { inputs } = dice.evaluate(INPUTS, { inputs: { ac: 20 } });
  assert.deepEqual(
    inputs.map(({ span, ...input }) => ({ ...input, line: INPUTS.split("\n").indexOf(marked(INPUTS, { span })) })),
    [
      { name: "AC", label: "Armour class", value: 20, range: { min: 10, max: 25, step: 5 }, line: 0 },
      { name: "scale", label: "scale", value: 1.5, range: { min: 0.5, max: 2, step: 0.1 }, line: 1 },
      { name: "weapon", label: "Weapon", value: "Sword", choices: ["Sword", "斧"], line: 2 },
    ],
  );
  assert.equal("inputs" in dice.evaluate("bonus = 3\nd6"), false);
});

test("the option sets an input by its name, however either is typed", () => {
  assert.deepEqual(odds(INPUTS), odds("2d6 * 1.5 + 15"));
  assert.deepEqual(odds(INPUTS, { inputs: { Ac: " ２５", scale: 0.7, weapon: "斧" } }), odds("d12 * 0.7 + 25"));
  assert.deepEqual(odds('input w = "b" in {"a": d4, "b": d6}\nw'), odds("d6"));
});

test("a value that an input cannot take is refused, and no line that uses it is answered", () => {
  for (const inputs of [
    { ac: 30 },
    { ac: 12 },
    { ac: "15x" },
    { ac: "" },
    { ac: NaN },
    { scale: 0.55 },
    { weapon: "Bow" },
    { acc: 15 },
    { bonus: 1 },
  ]) {
    const { results, errors } = dice.evaluateAll(INPUTS, { inputs });
    assert.deepEqual([results, errors.map(({ kind }) => kind)], [[], ["value"]], JSON.stringify(inputs));
  }
  assert.equal(errorOf("output d6", { inputs: { ac: 1 } }).kind, "value");
  for (const inputs of [null, [], new Map(), { ac: null }, { ac: 15n }])
    assert.throws(() => dice.evaluate(INPUTS, { inputs }), TypeError);
});

test("a condition's chance is on the result, its sides and a contest made from it", () => {
  const given = { numerator: 5n, denominator: 18n };
  const contest = one("let a = d6, b = d6 in a vs b given a + b >= 9");
  assert.deepEqual([contest.given, contest.sides[1].given], [given, given]);
  assert.deepEqual(dice.contest([contest.sides[0], one("d6")]).sides[0].given, given);
  assert.equal("given" in one("stat = let r = d6 in r given r > 1\nstat"), false);
});

test("a condition raises the bound on the cut-off", () => {
  const bound = (source) => one(source, { explodeDepth: 2 }).notices[0].message.match(/1 in (\d+)/)[1];
  assert.deepEqual([bound("let r = d6! in r"), bound("let r = d6! in r given r > 6")], ["216", "36"]);
});

test("a deep recursion has the cut-off of all its dice", () => {
  const notices = (source) => one(source, { explodeDepth: 6 }).notices.map(({ message }) => message);
  assert.deepEqual(notices("f(n) = if n = 0 then 0 else (d6! > 6) + f(n - 1)\nf(300)"), notices("300d(d6! > 6)"));
});

test("until compares exact fractions, and stops the last name for each value of the others", () => {
  const reached = (source) =>
    dice
      .evaluate(source)
      .results.map(({ reached }) => Number(reached))
      .join("");
  assert.equal(reached("for n in 1..5 until 75%: (n)d2cs2 >= 1"), "01");
  assert.equal(reached("for n in 1..5 until > 75%: (n)d2cs2 >= 1"), "001");
  assert.equal(reached("for n in 1..3 until 100%: (100 * n)d2cs2 >= 1"), "000");
  assert.equal(reached("goal = 50\nfor a in 1..2, n in 1..9 until goal%: (n)d6 vs (a)d6"), "01001");
});

test("a sweep's results say what would stop it", () => {
  const target = { numerator: 1n, denominator: 8n };
  for (const relation of ["<", "<=", ">", ">=", "=", "<>"]) {
    assert.deepEqual(one(`for n in 1 until ${relation} 12.5%: d6 > n`).until, { relation, target });
  }
});

test("ways are offered only for a formula that stands alone", () => {
  assert.equal(one("sword = 2d6\nsword + 1").hasWays, false);
  assert.equal(dice.ways("sword = 2d6\nsword + 1", 3).rows.length, 1);
});

test("definitions that each double the last are answered or refused within a small budget", () => {
  const doubling = (first, step, last) =>
    [first, ...Array.from({ length: 30 }, (_, at) => step(`a${at + 1}`, `a${at}`)), last].join("\n");
  const [twice, options] = [(next, last) => `${next} = ${last} + ${last}`, { budget: 1e9 }];
  assert.equal(one(doubling("a0 = 1", twice, "a30"), options).mean, 2 ** 30);
  assert.equal(
    one(
      doubling("a0(x) = x", (next, last) => twice(`${next}(x)`, `${last}(x)`), "a30(d3)"),
      options,
    ).mean,
    2 ** 31,
  );
  for (const [limit, ...text] of [
    ["work", "a0 = d6", twice, "a30"],
    ["plan", "a0(fresh x) = x", (next, last) => `${next}(fresh x) = ${last}(x + x)`, "a30(1)"],
    ["plan", "a0 = d6", (next, last) => `${next} = {${last} + ${last}}`, "highest(a30)"],
  ]) {
    assert.equal(errorOf(doubling(...text), options).limit, limit);
  }
});
