/** No export has a digit that its error does not support, or an estimate without its margin. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { chanceIn, chanceOf, deviationOf, endsOf, givenOf, meanOf, modesOf } from "../../wasm/text/measures.ts";
import { rangesOf, usefulPart } from "../../wasm/text/ranges.ts";
import { shortAnswers } from "../../wasm/text/short_answers.ts";
import { entriesOf } from "../../wasm/text/sweeps.ts";
import { chanceText, deviationText, meanText, oneInText, percentileText, rangeText } from "../../wasm/text/writing.ts";
import { dice } from "../api/support.mjs";
import { exported, jobOf, rows, write } from "./support.mjs";

const PLAIN = { locale: "en", decimals: 2, fractions: false, dress: String };
const first = (source, options) => dice.evaluate(source, options).results[0];
const estimated = (source, changes) =>
  jobOf("d2", {
    source,
    ...dice.evaluate(source, { method: "estimate", rolls: 2000, locale: changes?.locale }),
    ...changes,
  });
const chanceWith = (accuracy, count, total) => chanceOf({ accuracy, total }, count);

test("an estimate is rounded to its margin, and what was never rolled is under its bound", () => {
  const text = (count, changes) =>
    chanceText(chanceWith({ kind: "estimate", rolls: 40_000 }, count, 40_000n), { ...PLAIN, ...changes });
  assert.deepEqual(
    [20_440n, 660n, 1n, 0n, 40_000n].map((count) => text(count)),
    ["51.1% ± 0.5%", "1.65% ± 0.13%", "under 0.02%", "under 0.01%", "over 99.99%"],
  );
  assert.equal(text(20_440n, { decimals: 10, fractions: true }), "51.1% ± 0.5%");
  assert.equal(text(0n, { locale: "zh" }), "低于 0.01%");
  assert.equal(
    meanText({ numerator: -123_456n, denominator: 1n, kind: "estimate", error: 270 }, PLAIN),
    "-123500 ± 300",
  );
});

test("a close chance stops at the last digit that its bound supports", () => {
  const total = 6n ** 30n;
  const texts = (error, count, decimals = 2) => {
    const chance = chanceWith({ kind: "close", error }, count, total);
    return [chanceText(chance, { ...PLAIN, decimals }), oneInText(chance, PLAIN)];
  };
  assert.deepEqual(texts(1e-10, total / 6n - 1n, 10), ["16.6666667%", "6"]);
  assert.deepEqual(texts(1e-10, total / 32n - 1n), ["3.13%", "32"]);
  assert.deepEqual(texts(1e-10, 6n ** 20n), ["1.7e-6%", "6.0e7"]);
  for (const count of [0n, 1n]) assert.deepEqual(texts(1e-10, count), ["<1e-7%", undefined]);
  assert.equal(texts(1e-10, total)[0], ">99.99%");
  assert.equal(meanText({ numerator: 1_073_709_056n, denominator: 1n, kind: "close", error: 30 }, PLAIN), "1.07371B");
  assert.equal(texts(0.03, total / 6n)[0], "17% ± 3%");
});

test("about 95 in 100 margins hold as they are written", () => {
  const source = "let a = d6, b = d20 in a * b given a + b > 6";
  const figures = (roll) => ({
    chance: chanceText(chanceIn("least", roll, 50), PLAIN),
    rare: chanceText(chanceIn("exactly", roll, 120), PLAIN),
    given: chanceText(givenOf(roll), PLAIN),
    mean: meanText(meanOf(roll), PLAIN, { decimals: 8 }),
    deviation: deviationText(deviationOf(roll), PLAIN, 6),
    median: percentileText(roll, 0.5, PLAIN),
  });
  const [truth, held, runs] = [figures(first(source)), {}, 200];
  for (let seed = 0; seed < runs; seed++) {
    for (const [name, text] of Object.entries(figures(first(source, { method: "estimate", rolls: 800, seed })))) {
      const [value, margin] = text.match(/[\d.]+/g).map(Number);
      const gap = Number.parseFloat(truth[name]) - value;
      held[name] = (held[name] ?? 0) + (text.startsWith("under") ? gap < 0 : Math.abs(gap) <= margin);
    }
  }
  for (const [name, times] of Object.entries(held)) assert.ok(times >= 0.92 * runs, `${name}: ${times}`);
  assert.ok(held.mean < runs && held.deviation < runs, "the margins are no wider than they need be");
});

const KINDS = [
  "4d6kh3",
  "exact(2d6/3)",
  "d100 = 1",
  "10d10 = 10",
  'd10 as {1: "a", else: "b"}',
  "2d{hit, crit, 0}",
  "d6 vs d6",
  "d6 vs d8 vs d10",
  "let r = 2d6 in r given r > 9",
  "for n in 1..2: (n)d6",
  "for a in 1..2, b in 1..2: (a)d6 vs (b)d6",
  "for n in 1..5 until >= 1/3: (n)d6 > 10",
].map((formula) => `X: ${formula}`);

test("every figure of an estimate has its margin, in each format for reading", () => {
  const bounded = /(\d\s\d\/)?[\d.]+%?\s±\s[\d.]+%?|(under|over|低于|高于) [\d.]+%/g;
  for (const locale of ["en", "zh"]) {
    for (const source of KINDS) {
      const job = estimated(source, { locale, fractions: true });
      const texts = ["mediawiki", "markdown", "html", "bbcode"].map((format) =>
        write(format, job)
          .replace(/&#(x?\w+);/g, (_, code) => String.fromCodePoint(`0${code}`))
          .replace(/style="[^"]*"/g, ""),
      );
      for (const text of [...texts, shortAnswers(entriesOf(job.results), { ...PLAIN, locale }).join()]) {
        assert.match(text, bounded, source);
        assert.doesNotMatch(
          text.replace(bounded, "").replace(/≈\s[\d.]+|\d\.00|95%/g, ""),
          /\d%|\d\.\d|Count|情况数|(Mean|deviation|median|平均值|标准差|中位数) \d/,
          source,
        );
      }
    }
  }
});

test("CSV has a column of margins for each column of estimates", () => {
  for (const source of KINDS) {
    const [head, ...lines] = parse(write("csv", estimated(source)), { bom: true });
    const figures = head.filter((name) => /^(Chance|At |Mean|b = )[^±]*$/.test(name));
    assert.ok(figures.length > 0, source);
    for (const cells of lines) {
      for (const name of figures) {
        const [value, margin] = [name, `${name} ±`].map((column) => cells[head.indexOf(column)]);
        if (value !== "") assert.ok(Number(margin) > 0 && /^[-\d.]{1,7}$/.test(value), `${source}: ${cells}`);
      }
    }
  }
});

test("JSON has a field for each margin, and the seed", () => {
  const { seed, results } = JSON.parse(write("json", estimated("let r = 2d6 in r given r > 9\nd6 vs d6", { seed: 7 })));
  const [roll, { errors, pairings, sides }] = results;
  assert.deepEqual([seed, roll.accuracy.rolls, roll.total], [7, 2000, "2000"]);
  const margins = [roll.meanError, roll.varianceError, roll.deviationError, roll.givenError, sides[0].meanError];
  for (const margin of [...margins, ...Object.values(errors).flat(), ...Object.values(pairings[0].errors)])
    assert.ok(margin > 0);
  assert.equal(typeof roll.medianError, "number");
  for (const { count, probability, error } of roll.rows) assert.ok(Math.abs(count / 2000 - probability) < error / 2);
});

test("an endless roll reads as one that is cut off far away, but for its counts and its last row", () => {
  for (const source of ["d6!", "d2!", "3d4!!kh2", "2d10!! + 3"]) {
    const close = rows(source, { decimals: 4 });
    const deep = rows("d2", { ...dice.evaluate(source, { explodeDepth: 90 }), decimals: 4, rows: Infinity });
    assert.deepEqual(
      close.slice(1, -1).map((row) => row.slice(0, 4)),
      deep.slice(1, close.length - 1).map((row) => row.toSpliced(1, 1).slice(0, 4)),
    );
    assert.match(close.at(-1)[0], /^\d+ and up$/);
  }
  assert.match(exported("markdown", "d6!"), /\n\nMean 4\.20, standard deviation 3\.26, median 3\.\n\n/);
});

test("the statistics of an endless roll", () => {
  const roll = first("d6!");
  assert.deepEqual(
    [meanText(meanOf(roll), PLAIN), modesOf(roll), percentileText(first("d2!"), 0.5, PLAIN)],
    ["4.2", [1, 2, 3, 4, 5], "1"],
  );
  const ranges = ["d6!", "5 - d6!", "d6! - d6!"].map((source) =>
    rangeText(first(source), PLAIN, endsOf(first(source))),
  );
  assert.deepEqual(ranges, ["1 and up", "4 and down", "no limit"]);
  const chances = [
    ["least", 1],
    ["most", 0],
    ["least", 900],
    ["most", 900],
  ].map(([mode, total]) => chanceText(chanceIn(mode, roll, total), PLAIN));
  assert.match(chances.join(" "), /^100% 0% <1e-\d+% >99\.99%$/);
});

test("a mean with no bound is no number", () => {
  const job = jobOf("d6!");
  job.results[0].accuracy.meanError = Infinity;
  assert.match(write("markdown", job), /Mean unknown, standard deviation unknown, median 3/);
  const [{ mean, variance, deviation, median }] = JSON.parse(write("json", job)).results;
  assert.deepEqual([mean, variance, deviation, median], [null, null, null, 3]);
});

test("the far tail is not exported with false digits", () => {
  const [, ...lines] = parse(exported("csv", "d6!"), { bom: true });
  for (const [, total, chance, , most, count] of lines) {
    const digits = Number(chance)
      .toExponential()
      .replace(/e.*|\./g, "").length;
    const truth = 6 ** -Math.ceil(total / 6);
    if (chance) assert.ok(Math.abs(chance - truth) <= 10 ** (Math.floor(Math.log10(chance)) + 1 - digits), total);
    assert.ok(chance !== "0" && most !== "1" && count === "", total);
  }
  assert.match(rows("d6!", { rows: Infinity }).at(-1)[0], /and up$/);
});

test("a long wait is grouped into a few ranges, of which the last is open", () => {
  const lines = rows("tries(1/32768)", { rows: 20 });
  assert.ok(lines.length <= 21);
  assert.deepEqual([lines[1][0].slice(0, 5), lines.at(-1)[0].slice(-6)], ["under", "and up"]);
});

test("an estimate's ranges are round, leave no gap, and have rolls to show at each end", () => {
  const table = first("20d100", { method: "estimate", rolls: 2000 });
  const ranges = rangesOf(table, 200);
  for (const [row, [low]] of ranges.slice(1).entries()) assert.deepEqual([low % 5, low], [0, ranges[row][1] + 1]);
  assert.deepEqual([ranges[0][0], ranges.at(-1)[1]], [table.outcomes[0], table.outcomes.at(-1)]);
  assert.ok(table.countAtMost(ranges[0][1]) > 10n && table.countAtLeast(ranges.at(-1)[0]) > 10n);
});

test("an estimate that is set against an endless roll leaves out rows that are rarer than one roll", () => {
  const { margin } = dice.contest([first("d6!"), first("d6", { method: "estimate", rolls: 2000 })]);
  assert.ok(margin.outcomes.at(-1) > 60 && usefulPart(margin).outcomes.at(-1) < 30);
});

test("a table of tries is not headed as one of rounds", () => {
  assert.match(exported("markdown", "tries(1/2)"), /^\| Tries \|.* Done by \|/m);
  assert.match(exported("markdown", "tries(1/2)", { locale: "zh" }), /^\| 次数 \|.* 累计达成 \|/m);
  assert.match(exported("markdown", "from r = 0 repeat r = d2 until r = 1"), /^\| Rounds \|.* Finished by \|/m);
});
