import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dice, errorOf, marked, odds, one } from "./support.mjs";

const ANYDICE = { language: "anydice" };
const LOW = 'set "position order" to "lowest first"';
const EMPTY = null;

// By rule: a program, and a formula in notation with the same odds. A program with no `output` is one expression.
const RULES = {
  precedence: [
    ["1 + 2 * 3 ^ 2", "19"],
    ["2 ^ 3 ^ 2", "64"],
    ["-2 ^ 2", "4"],
    ["1 | 0 & 0", "0"],
    ["1 < 2 = 1", "1"],
    ["2 ^ 1@3d1", "2"],
    ["#12d1", "2"],
    ["d2d3", "(d2)d3"],
  ],
  spelling: [
    ["\\ note \\ output\n2 d 6", "2d6"],
    ["d{1. .3} > = 2", "d3 >= 2"],
    ["ｄ６ × ２", "2*d6"],
  ],
  dice: [
    ["d-3", "-d3"],
    ["d0 + 0d6", "0"],
    ["d{1, 1, 4}", "d{1,1,4}"],
    ["-2d6", "-2d6"],
    ["1@-(2d6)", "-2d6kl1"],
    ["#(1d(3d6))", "3"],
    ["1@2d(2d4)", "2d(d4+d4)kh1"],
    ["(d3-2)d4", "let n = d3-2 in n * d4"],
    ["{1, 2}d4", "3d4"],
  ],
  sequences: [
    ["{3..1, 7}", "7"],
    ["{{1, 2}:2, 1..3:0, 5}", "d{1,2,1,2,5}"],
    ["{2d2}", "d3+1"],
    ["{1, 2} * 2", "6"],
    ["{}", EMPTY],
    ["-{1, 2}", "-3"],
  ],
  arithmetic: [
    ["-7 / 2", "-3"],
    ["6 / (d2-1)", "6*(d2-1)"],
    ["2 ^ -1", "0"],
    ["-1 ^ -3", "-1"],
    ["0 ^ 0", "1"],
    ["!(d3-1)", "d3 = 1"],
    ["d2-1 & d3-1", "d2 = 1 and d3 > 1"],
  ],
  comparisons: [
    ["{1, 5, 6} >= 5", "2"],
    ["5 != {1, 5}", "1"],
    ["d6 <= {1, 2}", "d6 <= 3"],
    ["{1, 9} < {2}", "1"],
    ["{1} < {1, 0}", "1"],
  ],
  "the empty die": [
    ["d{} + 5", "5"],
    ["d{} - d4", "-d4"],
    ["d{} | 7", "1"],
    ["d{} + d{}", EMPTY],
    ["d{} * 2", EMPTY],
    ["d{} = 1", EMPTY],
    ["#(3d{})", "0"],
    ["#(d2d{})", "1"],
    ["#(d{} + 3d6)", "3"],
  ],
  positions: [
    ["2@{7, 8}", "8"],
    ["{0, 1, 1, 3}@{7, 8}", "14"],
    ["1@-456", "-4"],
    ["#-456", "3"],
    [`${LOW} output 1@456`, "6"],
    [`${LOW} output {1, 2}@3d6`, "3d6kl2"],
    ["{1, 3}@3d4", "let p = 3d4 in highest(p) + lowest(p)"],
    ["{1, 1}@2d4", "2*2d4kh1"],
    ["4@3d6", "0"],
  ],
  statements: [
    [
      "S: 0 loop N over {1..4} { if N = 1 { S: S + 1 } else if N = 2 { S: S + 10 } else { S: S + 100 } } output S",
      "211",
    ],
    ["X: d4 output X + X", "2d4"],
  ],
  "function names": [
    ["function: f A { result: 1 } function: A f { result: 2 } output [0 f]", "2"],
    ["function: f { result: 1 } function: f { result: 2 } output [f]", "2"],
    ["function: absolute N:n { result: 9 } output [absolute 1]", "9"],
    ["function: if A else B { result: B } output [if 1 else 2]", "2"],
    ["function: f A A { result: A } output [f 1 2]", "1"],
    ["function: f { } output [f]", EMPTY],
  ],
  parameters: [
    ["function: f N:n { result: N } output [f {1, 2}]", "3"],
    ["function: f S:s { result: #S } output [f 123]", "1"],
    ["function: f D:d { result: 2dD } output [f {1, 2}]", "6"],
    ["function: f N:n { result: N + N } output [f 2d3]", "2*2d3"],
    ["function: f S:s { result: 1@S * 2@S } output [f 3d{1, 1, 2, 5}]", "let p = 3d{1,1,2,5} in nth(p, 1) * nth(p, 2)"],
    [`${LOW} function: f S:s { result: 1@S } output [f 3d4]`, "3d4kl1"],
    ["function: f N:n { result: {N, 10} } output [f d2]", "d2+10"],
    ["function: f N:n { if N > 2 { result: dN } } output [f d4]", "let n = d2+2 in d(n)"],
    ["function: f A:n B:n { B: B + 1 result: B } output [f d2 5]", "6"],
  ],
  "order of runs": [
    ["I: 0 function: f A:n and B:n { I: I + 1 if I = 2 { result: 10*A + B } } output [f d2 and d2]", "21"],
    ["I: 0 function: f S:s { I: I + 1 if I = 3 { result: 10*1@S + 2@S } } output [f 2d3]", "31"],
    [`${LOW} I: 0 function: f S:s { I: I + 1 if I = 3 { result: 10*1@S + 2@S } } output [f 2d3]`, "13"],
    ["I: 0 function: f S:s { I: I + 1 if I = 1 { result: 1@S } } output [f d3]", "1"],
  ],
  scope: [
    ["function: inner { result: X } function: outer X:n { result: [inner] } output [outer 4]", "4"],
    ["X: 1 function: f { X: 2 result: X } output [f] + 10*X", "12"],
  ],
  caching: [
    [
      "function: g { result: K } function: f N:n { result: N > [g] } S: 0 loop K over {1, 1, 1, 99} { S: S + [f d100] } output S",
      "3d(d100>1) + (d100>99)",
    ],
    [
      "function: f N:n { if N > 50 { K: 0 } result: K } S: 0 loop K over {1, 1, 2} { S: S + [f d100] } output S",
      "2d{0,1} + d{0,2}",
    ],
    [
      "function: g { result: 0 } function: f N:n { result: [g] } X: [f d99] + [f d99] function: g { result: 1 } output [f d99]",
      "1",
    ],
    [`function: f S:s { result: 1@S } X: [f 3d9] + [f 3d9] ${LOW} output [f 3d9]`, "3d9kl1"],
  ],
  "built-in functions": [
    ["[absolute d4 - 3]", "abs(d4-3)"],
    ["[{1, 2} contains d4]", "d4 <= 2"],
    ["[3d6 contains 6]", "3d6kh1 = 6"],
    ["[count {5, 6, 6} in 2d6]", "2d{0:4, 1, 2}"],
    ["[count 2d2 in d3]", "let t = d3 in count(2d2 = t)"],
    ["[count {1, 1} in {1, 2, 1}]", "4"],
    ["[explode d2]", "d{1:4, 3:2, 5, 6}"],
    ['set "explode depth" to 1 output [explode 2d3]', "(2d3)xo"],
    ["[highest 3 of 4d6]", "4d6kh3"],
    ["[lowest d2 of 3d4]", "3d4kl(d2)"],
    ["[highest 9 of 2d4]", "2d4"],
    ["[middle 1 of 3d6]", "nth(3d6, 2)"],
    ["[middle 2 of 5d4]", "5d4dh1kh2"],
    ["[highest 2 of 2d4 and d6 and 3]", "{d4, d4, d6, 3}kh2"],
    ["[lowest 1 of d4 and 2d6]", "{d4+2d6}kl1"],
    ["[highest of d6 and {1, 2}]", "max(d6, 3)"],
    ["[lowest of 2d3 and d6]", "min(2d3, d6)"],
    ["[maximum of 3d6]", "18"],
    ["1@[reverse {1, 2}]", "2"],
    ["1@[sort {1, 3, 2}]", "3"],
    [`${LOW} output 1@[sort {2, 1, 3}]`, "1"],
    ["1@[sort 2d4]", "2d4"],
  ],
};

for (const [rule, cases] of Object.entries(RULES)) {
  test(`AnyDice: ${rule}`, () => {
    for (const [text, formula] of cases) {
      const program = text.includes("output") ? text : `output ${text}`;
      if (formula !== EMPTY) assert.deepEqual(odds(program, ANYDICE), odds(formula), program);
      else
        assert.deepEqual([one(program).total, one(program).outcomes.length, one(program).mean], [0n, 0, null], program);
    }
  });
}

test("labels show variables, and unnamed outputs are numbered", () => {
  const source = 'N: 3 S: {1, 2} D: 2d6 output 1 output 2 named "[N] “[S]” [D] [n]" output 3';
  const { results } = dice.evaluate(source);
  assert.deepEqual(
    results.map(({ label }) => label),
    ["output 1", "3 “{1, 2}” 2d6 [n]", "output 3"],
  );
  assert.deepEqual(
    results.map((result) => marked(source, result)),
    ["1", "2", "3"],
  );
  assert.equal(one("output [highest 3 of 4d6] + 2").reading, "The highest 3 of 4 dice with 6 sides, plus 2");
});

test("the language is recognised by itself", () => {
  const languageOf = (source) => dice.evaluateAll(source).language;
  for (const source of [
    "X: 3d6",
    "Damage output: 2d",
    "2d6[output] +",
    "2d # output 3",
    "loop: d6",
    "[2,3] vs",
    "let output = 2 in output",
  ]) {
    assert.equal(languageOf(source), "notation", source);
  }
  for (const source of [
    "output 3d6",
    "Output 3d6",
    "X: 3d6\noutput X",
    "[highest 3 of 4d6]",
    "2d[explode d6]",
    "function: f {",
    "loop N over {1} { }",
    "\\ # of dice \\\nN: 3\noutput Nd6",
    "X: #{1,2} output X",
    "output 3d6 \\ STR: strength \\",
  ]) {
    assert.equal(languageOf(source), "anydice", source);
  }
});

test("the depth limit gives the empty die, with a notice on the outputs that it touches", () => {
  const program = 'set "maximum function depth" to 3 function: f { result: 1 + [f] } X: [f] output X + d2 output d2';
  const [deep, plain] = dice.evaluate(program).results;
  assert.deepEqual([...deep.outcomes], [4, 5]);
  assert.deepEqual([deep.notices.map(({ code }) => code), plain.notices], [["depth"], []]);
});

test("weights are rounded only past the stated size, and never silently", () => {
  const squared = (rounds) => one(`D: d{0, 1:999999} loop N over {1..${rounds}} { D: D * D } output D`);
  assert.deepEqual([squared(8).exact, squared(8).count(1)], [true, 999999n ** 256n]);
  const table = squared(20);
  assert.equal(table.exact, false);
  assert.match(table.notices.find(({ code }) => code === "rounded").message, /within 10\^-100\./);
  assert.ok(Math.abs(table.probabilities[1] - Math.exp(2 ** 20 * Math.log1p(-1e-6))) < 1e-14);
  assert.equal(one("output 2000d20 + 2000d6 > 28000").exact, true);
});

test("pools are not listed", () => {
  for (const expression of [
    "1@24d[highest 3 of 4d6]",
    "{1,8,9,16,17,24}@24d[highest 3 of 4d6]",
    "[highest 5 of 10d[explode d10]]",
    "300@1000d100",
    "[count {5,6} in 200d6]",
    "[200d20 contains 20]",
  ]) {
    assert.deepEqual(dice.evaluateAll(`output ${expression}`, { budget: 3e8 }).errors, [], expression);
  }
  assert.equal(one("output d100*d100*d100*d100").total, 100n ** 4n);
});

test("outputs can enter a contest, unless they are empty", () => {
  const [first, second, empty] = dice.evaluate("output 2d6 output d12 output d{}").results;
  assert.equal(dice.contest([first, second]).win, 216n);
  assert.throws(() => dice.contest([first, empty]), { name: "DiceError", kind: "value" });
});

// The source, the text marked, a part of the message or hint, and the first alternative.
for (const [source, text, words, alternative] of [
  ["Output 3d6", "Output", "small letters", "output 3d6"],
  ["ouput 3d6", "ouput", "Did you mean output", "output 3d6"],
  ["X: 2\n[highest X of 4d6]", "[", "Write output before it", "X: 2\noutput [highest X of 4d6]"],
  ["output 3D6", "D", "small letters", "output 3d6"],
  ["dmg: 3 output 1", "dmg", "not a variable's name", "DMG: 3 output 1"],
  ["X = 3 output X", "=", "X: …", "X : 3 output X"],
  ["if d6 > 3 { output 1 }", "d6 > 3", "function: test ROLL:n"],
  ["if {1} { output 1 }", "{1}", "sequence"],
  ["loop N over 3 { output N }", "3", "sequence"],
  ["output [higest 3 of 4d6]", "[higest 3 of 4d6]", "Did you mean [highest ? of ?]", "output [highest 3 of 4d6]"],
  ["output [highest 3 4d6]", "[highest 3 4d6]", "Did you mean [highest ? of ?]", "output [highest 3 of 4d6]"],
  ["function: f { return 1 }", "return", "result:", "function: f { result: 1 }"],
  ["loop N in {1} { }", "in", "“over” is missing", "loop N over {1} { }"],
  ["DAMAGE: 3 output DAMGE", "DAMGE", "Did you mean DAMAGE", "DAMAGE: 3 output DAMAGE"],
  ['output 1 named "[X]"', '"[X]"', "no value"],
  ["output 1 \\ note", "\\", "never closed", "output 1 \\ note\\"],
  ["loop N over {1} { output N", "{", "never closed", "loop N over {1} { output N}"],
  ["function: f { result: 1\noutput [f]", "output", "inside a function", "function: f { result: 1 }\noutput [f]"],
  ["function: f { result: 1 X: 2 }", "X: 2", "never run"],
  ["result: 1", "result", "only inside a function"],
  ["output d6@3d6", "d6@3d6", "not a die"],
  ["output {1..d6}", "d6", "must be a number"],
  ['set "explode depth" to 0', 'set "explode depth" to 0', "from 1 up"],
  ['set "depth" to 1', '"depth"', "no setting"],
  ['output legacy "3d6"', "legacy", "not supported"],
  ["output [Highest 3 of 4d6]", "[Highest 3 of 4d6]", "small letters", "output [highest 3 of 4d6]"],
  ["loop N over 1..3 { }", "..", "goes in braces", "loop N over {1..3} { }"],
  ['output 3d6 "x"', '"x"', "named", 'output 3d6 named "x"'],
  ["A1: d6 output A1", "A", "only capitals and underscores"],
  [
    "function: f R:n { if [{2} contains R] { result: [f d2] } result: R } output [f d2]",
    "[{2} contains R]",
    "more than 10 deep",
  ],
]) {
  test(`AnyDice refuses ${JSON.stringify(source)}`, () => {
    const error = errorOf(source, ANYDICE);
    assert.equal(marked(source, error), text);
    assert.ok(`${error.message} ${error.hint}`.includes(words), `${error.message} ${error.hint}`);
    assert.equal(error.alternatives?.[0], alternative);
    assert.match(errorOf(source, { ...ANYDICE, locale: "zh" }).message, /\p{Script=Han}/u);
  });
}

test("runaway programs end at a limit, and the engine goes on", () => {
  const deep = 'set "maximum function depth" to 1000000';
  for (const [limit, program] of [
    ["recursion", `${deep} function: f { result: [f] } output [f]`],
    ["recursion", `${deep} function: f S:s and N:n { result: [f 2d2 and d2] } output [f 2d2 and d2]`],
    ["work", "S: {1..100000} loop A over S { loop B over S { X: A } }"],
    ["work", "function: f S:s { result: S = {1} } output [f 50d50]"],
    ["outcome", "output 2^53"],
  ]) {
    assert.equal(errorOf(program, { ...ANYDICE, budget: 4e8 }).limit, limit, program);
  }
  assert.equal(one("output #{1..2000000}").outcomes[0], 2_000_000);
  assert.equal(
    one(`${deep} function: f N:n { if N = 0 { result: 0 } result: 1 + [f N-1] } output [f 300]`).outcomes[0],
    300,
  );
});

test("a mistake in one output leaves the others", () => {
  const { results, errors } = dice.evaluateAll("output 1 output X output 3");
  assert.deepEqual([results.map(({ label }) => label), errors.length], [["output 1", "output 3"], 1]);
});

test("the manual's program runs", () => {
  const [, program] = readFileSync(new URL("../../docs/anydice.md", import.meta.url), "utf8").split("```");
  assert.deepEqual(odds(program), odds("let r = d20 in if r = 20 then 4d6+3 else if r >= 10 then 2d6+3 else 0"));
});
