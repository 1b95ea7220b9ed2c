/** Outcomes that are fractions, and chances that come from arithmetic, in the text formats. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { WRITERS } from "../../wasm/text/formats.ts";
import { exported, rows } from "./support.mjs";

const plain = (text) => text.replaceAll("\u00a0", " ");
const names = (source, changes) =>
  rows(source, changes)
    .slice(1)
    .map(([name]) => plain(name));

test("each row of a column ends in a decimal of as many places", () => {
  assert.deepEqual(names("d3 + 0.5"), ["1.5", "2.5", "3.5"]);
  assert.deepEqual(names("exact(d4/4)"), ["0.25", "0.50", "0.75", "1.00"]);
  assert.deepEqual(names("exact((d4 - 5)/3)"), ["−1 1/3 ≈ −1.33", "−1.00", "−2/3 ≈ −0.67", "−1/3 ≈ −0.33"]);
  assert.deepEqual(names("exact(1/(d3 + 98))"), ["1/101 ≈ 0.00990", "0.01000", "1/99 ≈ 0.01010"]);
});

test("a long fraction gives way to its first digits", () => {
  const source = "exact(d2 + 4321942000/10000000019)";
  assert.deepEqual(names(source), ["≈ 1.43", "≈ 2.43"]);
  assert.deepEqual(names("exact(100 * 1.05^(4 * d3 - 3))"), ["105.00", "127.62815625 ≈ 127.63", "≈ 155.13"]);
  assert.equal(names("exact(1/2^(20 * d3))")[0], "≈8.673617×10⁻¹⁹");
  assert.match(exported("markdown", source), /median ≈1\.432194\./);
});

test("the statistics of small fractions keep their digits", () => {
  assert.match(exported("markdown", "exact(d6/1000)"), /Mean 0\.00350, standard deviation 0\.00171, median 0\.003\./);
  assert.deepEqual(rows("for n in 1..2: exact(n * d6/1000)").slice(1), [
    ["1", "0.00350"],
    ["2", "0.00700"],
  ]);
});

test("a long table is grouped at round decimals", () => {
  const ranges = names("exact(d300/100)", { rows: 40 });
  assert.deepEqual(ranges.slice(0, 4), ["0.01 to 0.09", "0.1 to 0.19", "0.2 to 0.29", "0.3 to 0.39"]);
  assert.equal(ranges.length, 31);
  assert.deepEqual(names("exact(d300/300)", { rows: 5 }), ["1/300 to 149/300", "0.5 to 299/300", "1.000"]);
});

test("a sweep's figure compares with a fraction", () => {
  const figure = () => ({ kind: "least", outcome: 4 / 3 });
  const table = rows("for n in 1..2: exact((d6 + n)/3)", { figure }).map((cells) => cells.map(plain));
  assert.deepEqual(table, [
    ["n", "Chance of at least 1 1/3"],
    ["1", "66.67%"],
    ["2", "83.33%"],
  ]);
});

test("no format for reading has a double's stray digits", () => {
  const source = "exact(4d6/3)\nexact(d6/3) vs exact(d6/7)\nexact(30d60/30)\n22/7";
  for (const format of Object.keys(WRITERS).filter((name) => name !== "csv" && name !== "json")) {
    assert.doesNotMatch(exported(format, source), /\.\d{8}/, format);
  }
});

test("a spreadsheet gets numbers, with either decimal mark", () => {
  const outcomes = (changes, delimiter) =>
    parse(exported("csv", "exact((d4 - 2)/6)", changes), { bom: true, delimiter, from: 2 }).map((cells) => cells[1]);
  assert.deepEqual(outcomes({}, ","), ["-0.166666666666667", "0", "0.166666666666667", "0.333333333333333"]);
  assert.deepEqual(outcomes({ decimalComma: true }, ";").slice(0, 2), ["-0,166666666666667", "0"]);
});

test("JSON has each outcome exactly, and nothing new for whole ones", () => {
  const [thirds, whole, contest] = JSON.parse(exported("json", "exact(d3/3)\nd3\nd2 + 0.5 vs exact(d2/3)")).results;
  assert.equal(thirds.denominator, "3");
  assert.deepEqual(
    thirds.rows.map(({ outcome, exactOutcome: { numerator, denominator } }) => [outcome, numerator, denominator]),
    [
      [1 / 3, "1", "3"],
      [2 / 3, "2", "3"],
      [1, "1", "1"],
    ],
  );
  assert.deepEqual([whole.denominator, Object.keys(whole.rows[0])], [undefined, ["outcome", "count", "probability"]]);
  assert.equal(contest.margin.denominator, "6");
  assert.deepEqual(contest.margin.rows[0].exactOutcome, { numerator: "5", denominator: "6" });
});

test("a small chance of yes also reads as 1 in N", () => {
  assert.match(exported("markdown", "d128 = 1"), /Chance of yes: 1 in 128\./);
  assert.match(exported("markdown", "d128 = 1", { locale: "zh" }), /平均 128 次一遇/);
  for (const source of ["d2 = 1", "d6 = 7"]) assert.doesNotMatch(exported("markdown", source), /1 in/);
});

test("a chance with tens of thousands of digits is short to read, and whole in JSON", () => {
  const source = "1 - (1 - 1/5000)^10000";
  assert.deepEqual(rows(source)[1].slice(0, 3), ["Yes", "4.334×10³⁶⁹⁸⁹", "86.47%"]);
  assert.match(exported("csv", source), /,Yes,0\.86469\d+,,,,\r/);
  const [{ total, rows: both }] = JSON.parse(exported("json", source)).results;
  assert.deepEqual([BigInt(total), BigInt(both[0].count)], [5000n ** 10000n, 4999n ** 10000n]);
});
