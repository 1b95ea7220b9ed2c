/** Tables with too many totals to list, and answers that are one number. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { toDouble } from "../../wasm/text/doubles.ts";
import { chanceWithin, percentileOf } from "../../wasm/text/measures.ts";
import { withCommas } from "../../wasm/text/numbers.ts";
import { isSparse, rangesOf, USUAL_RANGES } from "../../wasm/text/ranges.ts";
import { percentileText } from "../../wasm/text/writing.ts";
import { dice } from "../api/support.mjs";
import { exported, rows } from "./support.mjs";

const ESTIMATE = { method: "estimate", rolls: 10_000 };
const COST = "tries(1/8) * 4000000007 + d1000000";
const PLAIN = { locale: "en", dress: String };

const first = (source, options) => dice.evaluate(source, options).results[0];
/** What `exported` takes for a text's results under `options`, with no number of rows chosen. */
const usual = (source, options) => ({ ...dice.evaluate(source, options), rows: undefined });
const names = (job) => rows("0", job).map(([name]) => name.replaceAll("\\", "").replace("&lt;", "<"));

test("the shape of a table decides whether it is sparse", () => {
  const kept = ["100d6", "300d100", "300d100 * 3", "if 50% then 0 else 300d100", "d100 * d100", "d20!", "tries(1/20)"];
  for (const source of kept) assert.ok(!isSparse(first(source)), source);
  for (const source of ["d300 * d300", "tries(1/1000)"]) assert.ok(isSparse(first(source)), source);
  assert.deepEqual([isSparse(first("10d6", ESTIMATE)), isSparse(first(COST, ESTIMATE))], [false, true]);
});

test("its ranges hold each total once, between the edges that they are named by", () => {
  const sources = ["d300 * d300 - 45000", "exact(d300 * d300 / 700)", "d300 * d300 * 1000003", "100 * d20! - d100 * 7"];
  for (const options of [{}, ESTIMATE]) {
    for (const source of [...sources, "if 99.9% then 0 else d300 * d300"]) {
      const table = first(source, options);
      const ranges = rangesOf(table, USUAL_RANGES);
      const counts = ranges.map(([low, high]) => chanceWithin(table, low, high).numerator);
      assert.equal(
        counts.reduce((sum, count) => sum + count),
        table.total,
        source,
      );
      assert.ok(ranges.length <= USUAL_RANGES && (!isSparse(table) || ranges.length > 10), source);
      for (const [row, [low, , under]] of ranges.entries()) {
        if (under < Infinity) assert.equal(table.countAtLeast(low) - table.countAtLeast(under), counts[row], source);
      }
    }
  }
});

test("a large estimate has round ranges with open ends, and percentiles", () => {
  const job = usual(COST, ESTIMATE);
  assert.deepEqual(names(job).slice(1, 3), ["under 5B", "5B to <10B"]);
  assert.match(names(job).at(-1), /^\d+[05]B and up$/);
  assert.deepEqual(names({ ...job, locale: "zh" }).slice(1, 3), ["低于 50亿", "50亿 至 <100亿"]);
  assert.match(exported("html", "0", job), /90th percentile: [\d.]+B(&#160;|\s)/);
  assert.ok(names({ ...job, rows: 200 }).length > 1 + USUAL_RANGES);
  const { length } = job.results[0].outcomes;
  assert.equal(JSON.parse(exported("json", "0", job)).results[0].rows.length, length);
  assert.equal(exported("csv", "0", job).trim().split("\n").length, 1 + length);
});

test("figures that are calculated beside an estimate have no margin", () => {
  const cost = "from n = 0, cost = 0 repeat cost += 700000001 * n + d6, n += d50 = 1 until n = 3 give cost";
  const text = exported("markdown", "0", usual(cost, { method: "auto", rolls: 2000 }));
  assert.match(text, /Mean 105,000,000,675\.00, standard deviation \d\d\.\d+B, median \d+B\s±\s/);
});

test("the margin of an estimated percentile holds, and no digit goes beyond it", () => {
  let [held, all] = [0, 0];
  for (let seed = 1; seed <= 40; seed++) {
    const table = first("d1000000000", { method: "estimate", rolls: 2000, seed });
    for (const level of [0.1, 0.5, 0.9, 0.99]) {
      const measure = percentileOf(table, level);
      held += Math.abs(toDouble(measure) - level * 1e9) <= measure.error;
      all++;
      assert.match(percentileText(table, level, PLAIN), /^(\d+(\.\d)?M|1B) ± \d+(\.\d)?M$/);
    }
  }
  assert.ok(held >= 0.93 * all, `${held} of ${all}`);
  assert.equal(percentileText(first("d1000000", { method: "estimate", rolls: 100 }), 0.99, PLAIN), "unknown");
});

test("one number is written as a number, with its fraction", () => {
  const answer = (source) => exported("markdown", source).split("\n\n")[1];
  assert.deepEqual(["7/2", "25/8", "10/3", "12", "exact(4959722805981409/150000)"].map(answer), [
    "Answer: 3.5 (7/2)",
    "Answer: 3.125 (25/8)",
    "Answer: 3.33 (10/3)",
    "Answer: 12",
    "Answer: 33,064,818,706.54 (4959722805981409/150000)",
  ]);
});

test("commas come from a million on, and never after the point", () => {
  const texts = ["999999", "0.12345678", "-1234567.12345", "1200000 ± 13000"];
  assert.deepEqual(texts.map(withCommas), ["999999", "0.12345678", "-1,234,567.12345", "1,200,000 ± 13,000"]);
});
