/** Inputs and sweeps that hold a chance. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, errorOf, odds } from "./support.mjs";

const FIFTIETHS = ["1/50", "2%", "0.02", "1 in 50"];
const inputOf = (source, inputs) => {
  const { span, name, label, ...input } = dice.evaluate(source, { inputs }).inputs[0];
  return input;
};

test("an input in any spelling takes a chance in any spelling, or as a number", () => {
  const given = ["1/20", "5%", "0.05", " 1 IN 20", "１／２０", 0.05];
  for (const written of FIFTIETHS) {
    const source = `input rate = ${written}\n3 rate`;
    assert.deepEqual(odds(source), odds("3d(d50 = 1)"));
    for (const rate of given) assert.deepEqual(odds(source, { inputs: { rate } }), odds("3d(d20 = 1)"), `${rate}`);
    assert.deepEqual(odds(source, { inputs: { rate: 1 / 381 } }), odds("3d(d381 = 1)"));
    assert.deepEqual(odds(source, { inputs: { rate: 1e-7 } }), odds("3 (1 in 10000000)"));
    for (const rate of [0, 1]) assert.deepEqual(odds(source, { inputs: { rate } }), odds(`${3 * rate}`));
  }
});

test("the spelling that is given does not change what the text means", () => {
  for (const share of ["50%", "0.5", "1 in 2", "2/4"]) {
    const inputs = { share };
    assert.deepEqual(odds("input share = 1/3\nshare * 2d6", { inputs }), odds("2d6/2"));
    assert.deepEqual(odds("input share = 5%\nlet c = share in d6 + c * 6", { inputs }), odds("d12"));
  }
});

test("a chance is listed with its spelling and that of its range", () => {
  assert.deepEqual(inputOf("input rate = 1/50\n2 rate", { rate: "1 in 4" }), {
    value: 0.25,
    chance: true,
    spelling: { value: "1 in 4", range: [], fixed: false },
  });
  assert.deepEqual(inputOf("input rate = 0.6% in 0%..10% step 0.2%\n2 rate"), {
    value: 0.006,
    chance: true,
    range: { min: 0, max: 0.1, step: 0.002 },
    spelling: { value: "0.6%", range: ["0%", "10%", "0.2%"], fixed: false },
  });
  assert.equal(inputOf("input share = 1/2\nshare * 8d6").spelling.fixed, true);
});

test("in is part of a chance, or opens a range", () => {
  for (const [written, value, min, max] of [
    ["1 in 1..10", 1, 1, 10],
    ["1 in 50", 0.02],
    ["1 in 50 in 0..1", 0.02, 0, 1],
    ["1 in 50 in 1/100..1/10", 0.02, 0.01, 0.1],
    ["1 in 50 in 1 in 100..1 in 10", 0.02, 0.01, 0.1],
    ["1 in 1 in 100..1", 1, 0.01, 1],
    ["150% in 100%..300%", 1.5, 1, 3],
  ]) {
    const input = inputOf(`input x = ${written}\nd6`);
    assert.deepEqual([input.value, input.range?.min, input.range?.max], [value, min, max], written);
  }
});

test("what is no chance, or outside the range or its steps, is refused", () => {
  for (const [written, rate, message] of [
    ["1/50", 5, /from 0 to 100%, so it cannot be 5/],
    ["2%", "-1%", /from 0 to 100%/],
    ["1/50", "1/0", /needs a number/],
    ["1/50", "1/2 + 1/4", /needs a number/],
    ["2% in 1%..10%", "1/5", /cannot be 1\/5/],
    ["2% in 1%..10% step 1%", "2.5%", /cannot be 2.5%/],
  ]) {
    assert.match(errorOf(`input rate = ${written}\n2 rate`, { inputs: { rate } }).message, message);
  }
});

test("a number that counts percent takes no chance, which would be a hundred times off", () => {
  for (const source of [
    "input rate = 0.6\nif rate% then 1 else 0",
    "input rate = 0.6\nmore = rate + 1\nif more% then 1 else 0",
    "input rate = 0.6\nhit(p) = if p% then 1 else 0\nhit(rate)",
    "input rate = 0.6\nif rate/100 then 1 else 0",
    "input rate = 0.6\nd1000 <= 10 * rate",
    "input rate = 0.6 in 0..10\nd6",
    "input rate = 5\nd6",
  ]) {
    assert.match(errorOf(source, { inputs: { rate: "0.6%" } }).message, /as a plain number/, source);
    assert.equal(inputOf(source, { rate: 2 }).value, 2);
  }
});

test("a sweep gives its values as numbers and as they were spelt, also to samples and advice", () => {
  const source = "for n in {2}, p in {100%, 1/8}: best(if p then 8 else 0, n)";
  assert.deepEqual(
    dice.evaluate(source).results.map(({ sweep, sweepTexts }) => [sweep, sweepTexts]),
    [
      [
        { n: 2, p: 1 },
        { n: "2", p: "100%" },
      ],
      [
        { n: 2, p: 0.125 },
        { n: "2", p: "1/8" },
      ],
    ],
  );
  assert.deepEqual(
    dice.roll(source).map(({ outcome }) => outcome),
    ["8", "2"],
  );
  assert.deepEqual(
    dice.advise(source, { result: 1, rolled: {} }).map(({ mean }) => mean),
    [2, 1],
  );
});

test("in a sample, each die of a table rolls its own face", () => {
  const totals = Array.from({ length: 40 }, (_, seed) => dice.roll("2d{d2: 1}", { seed })[0].outcome);
  assert.deepEqual([...new Set(totals)].sort(), ["2", "3", "4"]);
});
