import assert from "node:assert/strict";
import { test } from "node:test";
import { conditionTexts } from "../../wasm/text/conditions.ts";
import { entriesOf } from "../../wasm/text/sweeps.ts";
import { typesetting } from "../../wasm/text/writing.ts";
import { dice } from "../api/support.mjs";
import { exported } from "./support.mjs";

function said(source, locale = "en") {
  const [entry] = entriesOf(dice.evaluate(source).results);
  return conditionTexts(entry, typesetting(locale, { decimals: 2, fractions: false }));
}

test("a sweep says where it stops, or how near it got", () => {
  assert.deepEqual(said("for hp in 1..20 until < 50%: 2d6 + 3 >= hp"), [
    "hp = 11 is the first to fall below 50%: 41.67%.",
  ]);
  assert.deepEqual(said("for n in {3, 2} until 99.5%: (n)d6 >= 12"), [
    "No value makes the chance reach 99.5%. The nearest is n = 3: 37.50%.",
  ]);
  assert.deepEqual(said("for n in 1..2 until 100%: n > 0", "zh"), ["n = 1 时概率首次达到 100%：100%。"]);
  assert.deepEqual(said("for a in 1..2, n in 1..3 until 50%: (n)d6 vs (a)d6"), [
    "With a = 1: n = 2 is the first to reach 50%: 83.80%.",
    "With a = 2: n = 3 is the first to reach 50%: 77.85%.",
  ]);
  assert.deepEqual(said("for n in 1..3: (n)d6"), []);
});

test("a short sweep gives each chance of its condition, and a long one their range", () => {
  assert.match(
    said("for n in 1..2: let r = d4 in r given r > n").join(),
    /^With n = 1: .*75.00%.*With n = 2: .*50.00%/,
  );
  assert.equal(said("for n in 1..2: let r = d4 in r + n given r > 1").length, 1);
  assert.match(said("for n in 1..7: let r = d8 in r given r > n").join(), /^The.*12.50% to 87.50%/);
});

test("every export has the condition's chance, and those for reading the inputs", () => {
  const source = 'input "Least" least = 2 in 1..4\nlet r = d4 in r given r >= least';
  for (const format of ["markdown", "mediawiki", "html", "bbcode"])
    assert.match(exported(format, source), /met in 75.00%.*Least/s);
  assert.match(exported("csv", source), /Condition,Yes,0.75,,,3,4/);
  const { inputs, results } = JSON.parse(exported("json", source));
  assert.deepEqual(
    [inputs, results[0].given],
    [[{ name: "least", label: "Least", value: 2 }], { numerator: "3", denominator: "4" }],
  );
  const sweep = JSON.parse(exported("json", "for n in 1..9 until 60%: (n)d2 >= 2")).results;
  assert.deepEqual(
    sweep.map(({ reached }) => reached),
    [false, true],
  );
});
