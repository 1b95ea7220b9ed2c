// What names and repeated rolls cost. Work is counted, not timed, so a small budget shows that a method is cheap.
import assert from "node:assert/strict";
import { test } from "node:test";
import { counts, dice, errorOf, marked, odds, one } from "./support.mjs";

const isAnswered = (source, budget) => dice.evaluateAll(source, { budget }).errors.length === 0;

/** The least power of two that is budget enough. */
function cost(source) {
  let budget = 2 ** 16;
  while (!isAnswered(source, budget)) budget *= 2;
  return budget;
}

const numbered = (count, write) => Array.from({ length: count }, (_, at) => write(at));

test("a formula with names costs about what it does without them", () => {
  for (const [named, plain] of [
    ["let hits = 60d6cs>=3, wounds = (hits)d6cs>=4 in (wounds)d6cs<3", "((60d6cs>=3)d6cs>=4)d6cs<3"],
    ["let p = 40d10, h = 30d10 in count({p + h} >= 6)", "70d10cs>=6"],
    ["let p = 30d10, t = d10 in count(p >= t)", "count(30d10 >= d10)"],
    ["let p = 30d10 in let q = p in let k = q kh5 in k", "30d10kh5"],
    [
      `let ${numbered(12, (n) => `a${n} = d20`)} in ${numbered(12, (n) => `a${n} - a${n} % 2`).join(" + ")}`,
      "12d{0,2:2,4:2,6:2,8:2,10:2,12:2,14:2,16:2,18:2,20}",
    ],
  ]) {
    assert.deepEqual(odds(named, { budget: 16 * cost(plain) }), odds(plain), named);
  }
});

test("a chain of names holds only those that are still needed", () => {
  const source = `let ${numbered(30, (n) => `a${n} = d6`)} in ${numbered(29, (n) => `(a${n} > a${n + 1})`).join(" + ")}`;
  const table = one(source, { budget: 3e8 });
  const sum = counts(table).reduce((sum, count, row) => sum + count * BigInt(table.outcomes[row]), 0n);
  assert.equal(sum * 36n, table.total * 29n * 15n);
});

test("names that meet in several formulas cost only what those tell apart", () => {
  const names = numbered(8, (n) => `a${n}`);
  const [opening, sum] = [`let ${names.map((name) => `${name} = d20`)} in`, names.join(" + ")];
  const any = names.map((name) => `${name} = 20`).join(" or ");
  for (const [named, pooled] of [
    [`max(${names}) - min(${names})`, "highest(p) - lowest(p)"],
    [`if ${sum} > 60 then ${sum} else 0`, "if p > 60 then p else 0"],
    [`${names.map((name) => `(${name} > 10)`).join(" + ")} + 2 * (${any})`, "count(p > 10) + 2 * (count(p = 20) > 0)"],
    [`${sum} given ${any}`, "p given count(p = 20) > 0"],
  ]) {
    assert.deepEqual(odds(`${opening} ${named}`, { budget: 5e8 }), odds(`let p = 8d20 in ${pooled}`), named);
  }
});

test("moving a name raises no mistake from a branch that is not taken, and loses none", () => {
  assert.deepEqual(odds("let a = d2 - 1 in if a = 0 then 0 else 6 / a"), odds("d{0,6}"));
  assert.deepEqual(
    odds("let p = 3d6, n = d2 - 2 in if n < 0 then 0 else p kh(n) + highest(p)"),
    odds("(d2 - 1) * highest(3d6)"),
  );
  for (const source of ["let a = 1 / (d2 - 1) in 5", "let a = 1 / (d2 - 1) in if 1 then 5 else a"]) {
    assert.equal(marked(source, errorOf(source)), "(d2 - 1)");
  }
});

test("a roll is computed once for all the values of a sweep, and all the lines of a call", () => {
  const budget = 4 * cost("20d100kh5 >= 450");
  const { results } = dice.evaluate("for t in 401..600: 20d100kh5 >= t", { budget });
  assert.deepEqual(counts(results[49]), counts(one("20d100kh5 >= 450")));
  const lines = dice.evaluate(numbered(1000, (n) => `8d10!!kh4 + ${n}`).join("\n")).results;
  const alone = one("8d10!!kh4 + 999");
  assert.deepEqual(
    [counts(lines[999]), lines[999].reading, lines[999].notices],
    [counts(alone), alone.reading, alone.notices],
  );
});

test("a shared table is not a shared roll", () => {
  assert.deepEqual(odds("4d6kh3 - 4d6kh3"), odds("4d6kh3 - 4d6dl1"));
  assert.ok(odds("4d6kh3 - 4d6kh3").length > 1);
});

test("an error names the earlier line that used up the budget", () => {
  const heavy = "let a = d100, b = d100, c = d100 in a % b + b % c + c % a";
  const { errors } = dice.evaluateAll(`d6\n${heavy}\n20d10!!kh5`, { budget: 2 * cost("20d10!!kh5") });
  assert.deepEqual(
    errors.map(({ limit, message }) => [limit, /line 2\b/.test(message)]),
    [
      ["work", false],
      ["work", true],
    ],
  );
});
