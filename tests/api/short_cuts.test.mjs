/** Each short cut against the same question, written so that it cannot be taken. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../exports/seeded.mjs";
import { counts, dice, marked, one } from "./support.mjs";

const RELATIONS = ["=", "!=", "<", "<=", ">", ">="];
const rowsOf = (table) => [Array.from(table.outcomes), counts(table)];

function answerTo(source, options) {
  const { results, errors } = dice.evaluateAll(source, options);
  return [results.map(rowsOf), errors.map(({ message }) => message)];
}

test("AnyDice's quick numbers are those of the ordinary way", () => {
  const { below, pick } = seeded(1);
  const leaves = ["0", "1", "2", "3", "N", "M", "S", "S", "T", "E", "{1, 3}", "{2..4}", "9007199254740991"];
  function expression(depth) {
    const part = () => expression(depth - 1);
    const operator = () => pick([..."+-*/&|@^", ...RELATIONS]);
    if (depth === 0 || below(5) === 0) return `‹${pick(leaves)}›`;
    return pick([
      () => `(${part()} ${operator()} ${part()})`,
      () => `(${part()} ${operator()} ${part()} ${operator()} ${part()})`,
      () => `(${pick("-!#")}${part()})`,
      () =>
        pick([
          `{${part()}, ${part()}}`,
          `{${part()}..${part()}}`,
          `{${part()}:2}`,
          `[sort {${part()}, S}]`,
          `[sort ${part()}]`,
        ]),
      () => pick([`[count ${part()} in ${part()}]`, `[${part()} contains ${part()}]`, `[absolute ${part()}]`]),
      () => `[${pick(["highest", "lowest"])} of ${part()} and ${part()}]`,
    ])();
  }
  let answered = 0;
  for (let round = 0; round < 1500; round++) {
    const body = expression(3);
    const order = `set "position order" to "${pick(["highest", "lowest"])} first"`;
    const program = (leaf) => `${order} function: same X { result: X } M: -2 T: {5, 1, 5} E: {}
      function: f N:n S:s { result: ${body.replace(/‹(.*?)›/g, leaf)} } output [f d3 2d3]`;
    const answer = answerTo(program("$1"), { language: "anydice" });
    assert.deepEqual(answer, answerTo(program("[same $1]"), { language: "anydice" }), body);
    answered += answer[0].length;
  }
  assert.ok(answered > 1000 && answered < 1500, `${answered} were answered`);
});

test("a roll that an AnyDice function keeps is not overwritten by the next", () => {
  const program = (kept) => `LAST: {} function: f S:s { BEFORE: LAST LAST: ${kept} result: BEFORE * 100 + S }
    output [f 2d4]`;
  assert.deepEqual(answerTo(program("S")), answerTo(program("{S}")));
  assert.ok(one(program("S")).outcomes.some((outcome) => outcome % 101 !== 0 && outcome > 100));
});

test("an AnyDice die that is added again and again gives the sum of so many", () => {
  const die = "X: [explode d3] * 2 - d{0, 5}";
  const sums = (step) => answerTo(`${die} T: X loop N over {2..6} { T: T + X if N != 3 { output ${step} } }`);
  assert.deepEqual(sums("T"), sums("NdX"));
});

test("the notation's plain numbers are those of tables", () => {
  const { below, pick } = seeded(2);
  function formula(depth) {
    const part = () => formula(depth - 1);
    if (depth === 0 || below(5) === 0) return `‹${pick(["a", "b", "0", "1", "3", "9007199254740991"])}›`;
    if (below(5) === 0) return `${pick(["min", "max"])}(${part()}, ${part()})`;
    return `(${part()} ${pick([..."+-*%", "//", "and", "or", ...RELATIONS])} ${part()})`;
  }
  let answered = 0;
  for (let round = 0; round < 1000; round++) {
    const body = formula(3);
    const source = (leaf) => `for a in -3..3, b in -1..2: ${body.replace(/‹(.*?)›/g, leaf)}`;
    // A written number beside `and` or `or` may be taken for a second value to compare with.
    if (dice.evaluateAll(source("$1")).errors.some(({ message }) => message.includes("stands alone"))) continue;
    const answer = answerTo(source("$1"));
    assert.deepEqual(answer, answerTo(source("(abs(0) + $1)")), body);
    answered += Math.sign(answer[0].length);
  }
  assert.ok(answered > 300 && answered < 1000, `${answered} were answered`);
});

test("what can be seen to be too large leaves the budget to the next line", () => {
  const many = Array(32).fill("100d100").join(" vs ");
  for (const source of ["d2000000!", "1000d6!kh500", many, "{100d6+100d8+100d10}kh150"]) {
    const { results, errors } = dice.evaluateAll(`${source}\n200d20kh100`, { budget: 2e9 });
    assert.deepEqual([errors.map(({ kind }) => kind), results.length], [["limit"], 1], source);
  }
});

test("the mean of two questions about a named pool is that of each alone, however long the weights", () => {
  const { pick } = seeded(4);
  const sure = ["2d6", "2d2", "3d6", "d4", "2d{5,9}"];
  const varying = ["(20d6)dF", "d{3..20}!", "4d6!min6", "3d{0,1}!", "(30d4)d{10,11}", "2d8!", "(d40)d2"];
  for (let round = 0; round < 100; round++) {
    const pool = `{${pick(sure)} + ${pick(varying)}}`;
    const end = pick(["highest", "lowest"]);
    const [first, second] = [`${end}(p)`, pick([`${end}(p, 2)`, "count(p kh2 > 4)", "nth(p, 2)"])];
    const [both, x, y] = [`${first} + ${second}`, first, second].map(
      (body) => one(`let p = ${pool} in ${body}`).exactMean,
    );
    const sum = x.numerator * y.denominator + y.numerator * x.denominator;
    assert.equal(both.numerator * x.denominator * y.denominator, sum * both.denominator, `${pool} ${end} ${second}`);
  }
  assert.deepEqual(counts(one("let p = {2d2 + d{3..20}!} in lowest(p) * 10 + lowest(p, 2)")), [1n, 2n, 1n]);
});

test("quick numbers are paid for within one expression, and leave its mistakes where they are", () => {
  const long = `S: {1..1000000} output ${Array(8600).fill("(S = 1)").join(" + ")}`;
  assert.equal(dice.evaluateAll(long, { budget: 1e8 }).errors[0].limit, "work");
  const opening = "S: {9007199254740991, 5} P: {1, 2}";
  for (const [rest, culprit] of [
    ["X: 1 + P@S output X", "P@S"],
    ["output Q + P@S", "Q"],
  ]) {
    const source = `${opening} ${rest}`;
    assert.equal(marked(source, dice.evaluateAll(source).errors[0]), culprit);
  }
});
