/** Joint tables in the exports, and the sums behind heat maps and bounds. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { bounded, heatMapOf } from "../../wasm/text/joint.ts";
import { TERMS } from "../../wasm/text/terms.ts";
import { one } from "../api/support.mjs";
import { exported, jobOf, write } from "./support.mjs";

const SYMBOLS = "Hits: 2d{hit, crit, 0:2}";
const MIXED = 'Attack: let r = d4 in (roll: r, result: if r > 2 then "=1+1" else "<b>|", top: r = 4)';
const csv = (source, changes) => parse(exported("csv", source, changes), { bom: true });

test("bounds give the chance of the formula that asks the same", () => {
  const pool = "30d{hit:3, crit, hit + surge, 2 surge, 0:4}";
  const bounds = [
    { name: "hit", mode: "least", value: 11 },
    { name: "CRIT", mode: "most", value: 3 },
    { name: "surge", mode: "exactly", value: 9 },
  ];
  const [table, asked] = [one(pool), one(`let r = ${pool} in r.hit >= 11 and r.crit <= 3 and r.surge = 9`)];
  const { chance, question } = bounded(table, { bounds }, TERMS.en);
  assert.equal(chance.numerator * asked.total, asked.count(1) * table.total);
  assert.equal(question, "hit at least 11 and crit at most 3 and surge = 9");
  assert.equal(bounded(table, { bounds: [{ name: "miss", mode: "least", value: 1 }] }, TERMS.en), undefined);
});

test("a heat map adds up the rows of each cell, and its edges are the totals", () => {
  const table = one("let a = 12d6, b = 9d4 in (low: a - b, other: d3, high: a + b)");
  const [low, , high] = table.fields;
  for (const most of [8, 100]) {
    const { down, across, cells } = heatMapOf(table, [high, low], most);
    const expected = cells.map((row) => row.map(() => 0n));
    const place = ({ ranges }, value) => ranges.findIndex(([from, to]) => from <= value && value <= to);
    for (const [row, outcome] of table.outcomes.entries()) {
      expected[place(down, high.values[row])][place(across, low.values[row])] += table.count(outcome);
    }
    const sum = (counts) => counts.reduce((a, b) => a + b);
    assert.ok(Math.max(down.ranges.length, across.ranges.length) <= most);
    assert.deepEqual(
      cells.map((row) => row.map(({ count }) => count)),
      expected,
    );
    assert.deepEqual(down.totals, expected.map(sum));
    assert.deepEqual(
      across.totals,
      across.ranges.map((_, column) => sum(expected.map((row) => row[column]))),
    );
  }
});

test("a table for reading has a column for each field, and the reader's question", () => {
  const ask = () => ({ sorted: true, bounds: [{ name: "hit", mode: "least", value: 1 }] });
  const text = exported("markdown", SYMBOLS, { ask });
  assert.match(text, /\| hit \| crit \| Count \| Chance \|.*\n.*\n\| 0 \| 0 \| 4 \| 25.00% .*\n.*\n\| 1 \| 0 \| 4 \|/);
  assert.match(text, /hit at least 1: 43.75%\. hit: Mean 0.50.* crit: Mean 0.50/);
  for (const format of ["html", "mediawiki", "markdown"]) assert.doesNotMatch(exported(format, MIXED), /(?<!\\)<b>\|/);
});

test("a long table lists the likeliest rows, and adds up the others", () => {
  const text = exported("markdown", SYMBOLS, { rows: 5 });
  assert.match(text, /\| Others \| +\| 2 \| 12.50% /);
  assert.match(text, /The 4 likeliest of 6 rows/);
});

test("CSV has a column for each field, and names stay text", () => {
  assert.deepEqual(csv(MIXED), [
    ["Roll", "roll", "result", "top", "Chance", "Count", "Out of"],
    ["Attack", "1", "<b>|", "No", "0.25", "1", "4"],
    ["Attack", "2", "<b>|", "No", "0.25", "1", "4"],
    ["Attack", "3", "'=1+1", "No", "0.25", "1", "4"],
    ["Attack", "4", "'=1+1", "Yes", "0.25", "1", "4"],
  ]);
  assert.deepEqual(csv("d{true, may1}")[0].slice(1, 3), ["'true", "'may1"]);
  assert.match(exported("csv", "A: let r = 2d{hit, 0} in r given r.hit > 0"), /A · Condition,Yes,0.75,,,3,4/);
});

test("CSV has the reader's order of rows, and the chance of the bounds or of the round", () => {
  const ask = () => ({ sorted: true, bounds: [{ name: "hit", mode: "least", value: 1 }], round: 2 });
  const rows = csv(SYMBOLS, { ask });
  assert.deepEqual(
    rows.slice(1, 7).map((row) => row[4]),
    ["4", "4", "4", "2", "1", "1"],
  );
  assert.deepEqual(rows.at(-1), ["Hits · hit at least 1", "Yes", "0.4375", "", "", "7", "16"]);
  const walk = csv("Walk: from n = 0 repeat n = n + d2 until n >= 3 give rounds", { ask });
  assert.deepEqual(walk.at(-1).slice(0, 3), ["Walk · Finished by round 2", "Yes", "0.75"]);
  assert.equal(csv("d2", { ask }).length, 3);
});

test("JSON of version 1 still has named rows, and adds the fields", () => {
  const { version, results } = JSON.parse(exported("json", SYMBOLS));
  const [{ type, fields, rows }] = results;
  assert.deepEqual([version, type, fields.map(({ name }) => name)], [1, "named", ["hit", "crit"]]);
  assert.deepEqual(
    rows.map(({ name }) => name),
    one(SYMBOLS).names,
  );
  assert.equal(rows.find(({ values }) => values.join() === "1,1").count, "2");
  assert.deepEqual(
    fields[0].marginal.rows.map(({ count }) => count),
    ["9", "6", "1"],
  );
});

test("a sweep of joint tables shows each field", () => {
  assert.deepEqual(csv("S: for n in 1..2: let r = (n)d{hit, crit, 0:2} in (hits: r.hit, any: r.crit > 0)"), [
    ["Roll", "n", "hits · Mean", "any · Chance of yes"],
    ["S", "1", "0.25", "0.25"],
    ["S", "2", "0.5", "0.4375"],
  ]);
  const grids = exported("markdown", "for a in 1..2, b in 1..2: (low: d(a), high: d(b) + 2)");
  assert.match(grids, /low · Mean.*\| 2 \| 1.50 \| 1.50 \|.*high · Mean.*\| 2 \| 3.00 \| 3.50 \|/s);
});

test("no export spells all the rows at once", () => {
  const job = jobOf(`${SYMBOLS}\nfor n in 1..2: (n)d{hit, 0}`);
  const results = job.results.map((result) => Object.defineProperty({ ...result }, "names", { get: assert.fail }));
  for (const format of ["markdown", "csv", "json"]) assert.match(write(format, { ...job, results }), /crit/);
});
