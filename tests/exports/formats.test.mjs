import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { toDouble } from "../../wasm/text/doubles.ts";
import { WRITERS } from "../../wasm/text/formats.ts";
import { rangesOf } from "../../wasm/text/ranges.ts";
import { one } from "../api/support.mjs";
import { exported, jobOf, rows, write } from "./support.mjs";

const csv = (source, changes) => parse(exported("csv", source, changes), { bom: true });

test("totals, with bars that follow the mode", () => {
  assert.deepEqual(rows("2d2-3").slice(1), [
    ["−1", "1", "25.00%", "100%", "25.00%", "██████"],
    ["0", "2", "50.00%", "75.00%", "75.00%", "████████████"],
    ["1", "1", "25.00%", "25.00%", "100%", "██████"],
  ]);
  assert.deepEqual(rows("2d2", { mode: "least", fractions: true })[2], ["3", "2", "1/2", "3/4", "3/4", "█████████"]);
});

test("yes or no, named outcomes and contests", () => {
  const shares = (source, changes) =>
    rows(source, changes)
      .slice(1)
      .map((cells) => cells.slice(0, 3).join());
  assert.deepEqual(shares("d6 > 6"), ["Yes,0,0%", "No,6,100%"]);
  assert.deepEqual(shares('if d4 = 4 then "hit" else "miss"'), ["hit,1,25.00%", "miss,3,75.00%"]);
  assert.deepEqual(shares("d2 vs d4", { locale: "zh", decimals: 1 }), [
    "d2 胜,1,12.5%",
    "平局,2,25.0%",
    "d4 胜,5,62.5%",
  ]);
  assert.deepEqual(rows("d2 vs d4 vs 1").at(-1), ["d4 vs 1", "75.00%", "25.00%", "0%"]);
});

test("sweeps over one, two and three names", () => {
  assert.deepEqual(rows("for n in 1..2: d2 vs n")[2], ["2", "0%", "50.00%", "50.00%"]);
  const grid = "for a in 1..2, b in {4, 10}: (a)d(b)";
  assert.deepEqual(rows(grid), [
    ["a↓ b→", "4", "10"],
    ["1", "2.50", "5.50"],
    ["2", "5.00", "11.00"],
  ]);
  assert.deepEqual(rows(grid, { figure: () => ({ kind: "least", outcome: 4 }) })[1], ["1", "25.00%", "70.00%"]);
  assert.deepEqual(rows(grid, { figure: () => ({ kind: "win" }) }), rows(grid));
  assert.deepEqual(csv("S: for c in {0, 10}, a in 1..1, b in 1..2: c + a * b"), [
    ["Roll", "Figure", "c", "a", "b = 1", "b = 2"],
    ["S", "Mean", "0", "1", "1", "2"],
    ["S", "Mean", "10", "1", "11", "12"],
  ]);
});

test("a long table is grouped into ranges that hold every total once", () => {
  for (const source of [
    "d100000",
    "100d100",
    "d1000 * d1000 - 500000",
    "d20!",
    "d{-9007199254740991, 1..300, 9007199254740991}",
  ]) {
    const roll = one(source);
    for (const most of [5, 20, 200]) {
      const ranges = rangesOf(roll, most);
      const counts = ranges.map(([low, high]) => roll.countAtMost(high) - roll.countAtMost(low) + roll.count(low));
      assert.ok(ranges.length <= most && ranges.length > 1, `${source} in ${most}`);
      assert.equal(
        counts.reduce((sum, count) => sum + count),
        roll.total,
      );
    }
  }
  assert.deepEqual(rows("d100000")[2].slice(0, 5), ["1000 to 1999", "1000", "1.00%", "99.00%", "2.00%"]);
  assert.match(exported("html", "d201"), /201 totals are grouped/);
  assert.equal(rows("d200").length, 201);
});

test("CSV is one table of plain numbers", () => {
  assert.equal(
    exported("csv", "巨剑: d2-2\nd4 > 3"),
    "\uFEFFRoll,Outcome,Chance,At least,At most,Count,Out of\r\n巨剑,-1,0.5,1,0.5,1,2\r\n" +
      "巨剑,0,0.5,0.5,1,1,2\r\nd4 > 3,Yes,0.25,,,1,4\r\nd4 > 3,No,0.75,,,3,4\r\n",
  );
  assert.match(exported("csv", "a.b: d2", { decimalComma: true }), /\na\.b;1;"0,5";1;"0,5";1;2\r/);
  assert.equal(csv("d1000").length, 1001);
});

test("a contest's CSV has its sides, its margin and its pairings", () => {
  const counts = (source) =>
    csv(source).map(([roll, outcome, , , , count, total]) => `${roll}|${outcome}|${count}/${total}`);
  assert.deepEqual(counts("X: d2 vs 1").slice(1), [
    "X|d2 wins|1/2",
    "X|Tie|1/2",
    "X|1 wins|0/2",
    "X · d2|1|1/2",
    "X · d2|2|1/2",
    "X · 1|1|1/1",
    "X · Margin|0|1/2",
    "X · Margin|1|1/2",
  ]);
  assert.deepEqual(
    counts("X: d2 vs d4 vs 1").filter((row) => row.includes("d2 vs d4")),
    ["X · d2 vs d4|Win|1/8", "X · d2 vs d4|Tie|2/8", "X · d2 vs d4|Loss|5/8"],
  );
});

test("CSV leaves out what a spreadsheet would get wrong", () => {
  assert.deepEqual(csv("49d2")[1].slice(5), ["1", "562949953421312"]);
  assert.deepEqual(csv("50d2")[1].slice(5), ["", ""]);
  assert.equal(csv("500d6")[1][2], "0");
});

test("JSON has every count in full", () => {
  const [roll, contest, cell] = JSON.parse(exported("json", "100d6\nd2 vs d4\nfor n in 3..4: d(n)")).results;
  assert.equal(roll.total, String(6n ** 100n));
  assert.equal(
    roll.rows.reduce((sum, { count }) => sum + BigInt(count), 0n),
    6n ** 100n,
  );
  assert.deepEqual([contest.win, contest.tie, contest.loss, contest.total], ["1", "2", "5", "8"]);
  assert.deepEqual(contest.margin.rows[0], { outcome: -3, count: "1", probability: 0.125 });
  assert.deepEqual(
    Object.keys(contest).join(" "),
    "kind label formula reading exact accuracy notices total win tie loss winRerollingTies outright sharedTop pairings sides margin",
  );
  assert.deepEqual(cell.sweep, { n: 3 });
});

test("JSON is as the manual shows it", () => {
  const manual = readFileSync(new URL("../../docs/json.md", import.meta.url), "utf8");
  const example = JSON.parse(manual.match(/```json\n(.*?)```/s)[1]);
  assert.deepEqual(JSON.parse(exported("json", example.source)), example);
});

test("empty and rounded results, and a contest without its margin", () => {
  const job = jobOf("Nothing: d2\nd2\nd2 vs d2");
  const none = new Float64Array();
  const statistics = {
    mean: null,
    variance: null,
    exactMean: null,
    exactVariance: null,
    deviation: null,
    median: null,
  };
  const [first, second, third] = job.results;
  job.results = [
    { ...first, ...statistics, total: 0n, outcomes: none, probabilities: none, atLeast: none, atMost: none },
    {
      ...second,
      exact: false,
      accuracy: { kind: "close", error: 1e-12, meanError: Infinity },
      notices: [{ code: "rounded", message: "Weights were rounded" }],
    },
    { ...third, margin: null },
  ];
  for (const format of ["mediawiki", "markdown", "html", "bbcode"]) {
    assert.match(write(format, job), /Nothing: d2.*has no outcomes.*Weights were rounded/s);
  }
  assert.match(write("csv", job), /\nNothing,,,,,,\r\nd2,1,0.5,1,0.5,,\r/);
  const [empty, rounded, contest] = JSON.parse(write("json", job)).results;
  assert.deepEqual(
    [empty.rows, empty.total, empty.exactMean, rounded.exact, contest.margin],
    [[], "0", null, false, null],
  );
});

test("JSON gives the accuracy, with null for a bound that is not known", () => {
  const source = `from x = 0 repeat x = d{0: ${2 ** 52 - 1}, 1: ${2 ** 48}} until x > 0 give rounds`;
  const job = jobOf(source);
  const { error } = Object.assign(job.results[0].accuracy, { meanError: Infinity });
  const [{ accuracy }] = JSON.parse(write("json", job)).results;
  assert.deepEqual(accuracy, { kind: "close", error, meanError: null, open: "above" });
});

test("every format comes in small pieces", () => {
  const job = jobOf("d20000", { rows: Infinity });
  for (const writer of Object.values(WRITERS)) assert.ok([...writer(job)].every(({ length }) => length < 1000));
});

test("a fraction becomes the nearest double", () => {
  for (let numerator = -40; numerator <= 40; numerator++) {
    for (const denominator of [1, 3, 7, 1296, 2 ** 53 - 1]) {
      const long = 6n ** 500n;
      assert.equal(
        toDouble({ numerator: BigInt(numerator) * long, denominator: BigInt(denominator) * long }),
        numerator / denominator,
      );
    }
  }
  assert.equal(toDouble({ numerator: 1n, denominator: 10n ** 300n }), 1e-300);
});
