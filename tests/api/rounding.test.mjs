/**
 * Rounded answers are held against exact ones. Dice whose faces each stand billions of times have the chances of plain
 * dice, but counts that are too long.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../exports/seeded.mjs";
import { dice, errorOf, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 150) / 50;

const size = (number) => (number < 0n ? -number : number);
const quotient = (above, below) => Number((above << 900n) / below) * 2 ** -900;
const moment = ({ outcomes, count }) => [...outcomes].reduce((sum, each) => sum + BigInt(each) * count(each), 0n);

/** The truth may lack a tail, whose weight is still in its total. */
function assertWithin(table, truth, context) {
  const { kind, error, meanError, open } = table.accuracy;
  assert.equal(kind, "close", context);
  let [missed, rest] = [0n, truth.total];
  for (const outcome of table.outcomes) {
    const count = truth.count(outcome);
    assert.ok(count > 0n, `${context}: ${outcome} cannot happen`);
    missed += size(table.count(outcome) * truth.total - count * table.total);
    rest -= count;
  }
  const distance = quotient(missed + rest * table.total, 2n * table.total * truth.total);
  assert.ok(distance <= error && error <= 1e-10, `${context}: off by ${distance}, against ${error}`);
  const mean = truth.mean ?? quotient(moment(truth), truth.total);
  assert.ok(Math.abs(table.mean - mean) <= meanError + 1e-15 * Math.abs(mean), `${context}: mean ${table.mean}`);
  if (table.type !== "number") return;
  if (open !== "below" && open !== "both") assert.equal(table.outcomes[0], truth.outcomes[0], context);
  if (open !== "above" && open !== "both") assert.equal(table.outcomes.at(-1), truth.outcomes.at(-1), context);
}

/** A die with a few faces, in both forms. */
function twins({ below }, faces) {
  // They start below 0, and end at 0 or above.
  const listed = Array.from({ length: faces }, (_, at) => [2 * at - 2 + below(2), 1 + below(2)]);
  return [2 ** 50, 1].map((times) => `d{${listed.map(([face, weight]) => `${face}: ${weight * times}`)}}`);
}

/** In each, D is a die, and N so many of them that their counts pass the limit. */
const SUMS = [
  "(N)D",
  "(N)D + 20d6 - 7",
  "d6 - (N)D",
  "(N)D % 7",
  "max((N)D, (N)D)",
  "(N)D > (N)D",
  "exact((N)D / 4) * 4",
  "(N + d9)D",
  "((N)D % 3 + 1)d6",
  "count((N)D >= 0)",
  "if d3 = 1 then (N)D else (N - 1)D + 5",
  "let p = (N)D in count(p >= 0) % 3 + count(p < 0) % 2",
  "(N/2)D % 5 = 0 and (N/2)D % 7 = 0",
  "((N/2)D % 5) * ((N/2)D % 3)",
  "if d2 = 1 then (N/2)D % 5 else (N/2)d{1: 2^52, 2: 2^52 - 1} * 0 + d3",
];

/** The same for the walk, which rounds sooner. */
const POOLS = [
  "middle((N)D, 4)",
  "(N)D kh5 cs>=2",
  "(N)D dh60 dl80",
  "{(N)D + 3d4} dh70 dl70",
  "let p = (N)D in count(p = highest(p))",
  "(N + d3)D dh70 dl70",
  "matched((N)D, 60) kl2",
];

for (const [forms, least, faces] of [
  [SUMS, 2600, 2],
  [SUMS.slice(0, 4), 2600, 3],
  [POOLS, 162, 3],
]) {
  for (const [place, form] of forms.entries()) {
    test(`${form}, with ${faces} faces, is within its bounds of the exact table`, () => {
      const chance = seeded(100 * place + faces);
      for (let round = 0; round < ROUNDS; round++) {
        const text = form.replaceAll("N", least + 2 * chance.below(10));
        const [long, short] = twins(chance, faces).map((die) => text.replaceAll("D", die));
        const truth = one(short.replace("2^52, 2: 2^52 - 1", "1, 2: 1"));
        assert.ok(truth.exact, short);
        assertWithin(one(long), truth, long);
      }
    });
  }
}

test("a keep of too many dice to count goes by the walk", () => {
  const rare = (times) => `2600d{0: ${997 * times}, 1..3: ${times}}kh6`;
  assertWithin(one(rare(2 ** 42)), one(rare(1)), rare(1));
});

test("rare drops of several kinds, whose sums lie far apart, go face by face", () => {
  const drops = (times) => `2600d{0: ${61 * times}, 5000: ${times}, 1: ${2 * times}}`;
  const table = one(drops(2 ** 46));
  const [pets, gems] = [1, 2].map((weight) => one(`2600 (${weight}/64)`));
  assertWithin(one(`${drops(2 ** 46)} // 5000`), pets, "pets");
  assertWithin(one(`${drops(2 ** 46)} % 5000`), gems, "gems");
  assert.ok(table.outcomes.length < 30_000);
  assert.equal(one("20000d{pet: 1/5000, gem: 1/128, else: 0}", { budget: 1e8 }).fields.length, 2);
});

test("a contest of rounded sums has the chances of the exact one, and its margin too", () => {
  const [contest, truth] = [2 ** 51, 1].map((times) => one(`2600d{0..1: ${times}} vs 2590d{0..1: ${times}}`));
  for (const key of ["win", "tie", "loss"]) {
    const miss = quotient(size(contest[key] * truth.total - truth[key] * contest.total), contest.total * truth.total);
    assert.ok(miss <= contest.accuracy.error, key);
  }
  assertWithin(contest.margin, truth.margin, "the margin");
});

test("sums of real sizes are close within a fifth of the budget, and keep their mean and least outcome", () => {
  for (const [source, mean, least] of [
    ["20000 (1/5000)", 4, 0],
    ["1000000 (1/1000000)", 1, 0],
    ["100000 (0.6%)", 600, 0],
    ["10000d100", 505_000, 10_000],
    ["100000d6", 350_000, 100_000],
    ["(1000d6)d6", 12_250, 1000],
    ["100000d6kh3", 18, 3],
  ]) {
    const table = one(source, { budget: 1e9 });
    assert.deepEqual([table.accuracy.kind, table.outcomes[0]], ["close", least], source);
    assert.ok(Math.abs(table.mean - mean) <= 1e-9 * mean, source);
  }
});

test("what can be counted stays exact", () => {
  for (const source of ["2000d20kh3", "3000d100 >= 3005", "10000 (1/5000) >= 1", "5000d6"])
    assert.ok(one(source).exact, source);
});

/** The first rows of the wait for so many successes, each with a chance of `yes` in `all`. */
function waitOf(yes, all, successes, rows) {
  const counts = new Map();
  const total = all ** BigInt(rows);
  let count = yes ** BigInt(successes) * all ** BigInt(rows - successes);
  for (let tries = successes; tries <= rows; tries++) {
    counts.set(tries, count);
    count = (count * (all - yes) * BigInt(tries)) / (all * BigInt(tries - successes + 1));
  }
  const mean = (successes * Number(all)) / Number(yes);
  return { outcomes: [successes, Infinity], count: (tries) => counts.get(tries) ?? 0n, total, mean };
}

test("tries are within their bounds of the negative binomial", () => {
  const { below, pick } = seeded(7);
  for (let round = 0; round < 10 * ROUNDS; round++) {
    const all = 2 + below(30);
    const [yes, successes] = [1 + below(all - 1), pick([1, 1, 2, 3, 40, 300 - 9 * all])];
    const source = `tries(${pick([`${yes}/${all}`, `d${all} <= ${yes}`])}, ${successes})`;
    const table = one(source);
    assert.deepEqual([table.outcomes[0], table.accuracy.open], [successes, "above"], source);
    assertWithin(table, waitOf(BigInt(yes), BigInt(all), successes, table.outcomes.at(-1)), source);
  }
});

test("a test of tries is the same as one of so many tries, exact where that is short and else close", () => {
  const { below } = seeded(11);
  for (let round = 0; round < 10 * ROUNDS; round++) {
    const [odds, successes, most] = [2 + below(200), 1 + below(4), 4 + below(300)];
    const table = one(`tries(1/${odds}, ${successes}) <= ${most}`);
    assert.deepEqual(table.exactMean, one(`${most} (1/${odds}) >= ${successes}`).exactMean, table.formula);
    assert.ok(table.exact, table.formula);
  }
  for (const [odds, successes] of [
    [1_000_000, 1],
    [50_000, 3],
  ]) {
    const [table, twin] = [`tries(1/${odds}, ${successes}) <= 100000`, `100000 (1/${odds}) >= ${successes}`].map(
      (each) => one(each),
    );
    assert.ok(Math.abs(table.mean - twin.mean) <= table.accuracy.error + twin.accuracy.error + 1e-16, table.formula);
  }
});

test("a wait of 1 in 32,768 fits a third of the widget's budget", () => {
  const table = one("tries(1/32768)", { budget: 3.3e8 });
  assert.deepEqual([table.median, table.quantile(0.99)], [22_713, 150_900]);
});

test("a chance that is too long is within its bound of the fraction", () => {
  const { below, pick } = seeded(13);
  for (let round = 0; round < 3 * ROUNDS; round++) {
    const [odds, tries] = [4097 + below(30_000), 11_000 + below(4000)];
    const [none, all] = [odds - 1, odds].map((rolls) => BigInt(rolls) ** BigInt(tries));
    const [form, yes, total] = pick([
      ["1 - X", all - none, all],
      ["X * X", none * none, all * all],
      ["X / (1 + X)", none, all + none],
      ["max(X / 2, 1 - X, 0%)^2", (none > 2n * (all - none) ? none : 2n * (all - none)) ** 2n, 4n * all * all],
      ["d{1: X, else: 0} = 1", none, all],
    ]);
    const source = form.replaceAll("X", `((1 - 1/${odds})^${tries})`);
    assertWithin(one(source), { outcomes: [0, 1], count: (outcome) => (outcome ? yes : total - yes), total }, source);
  }
});

test("a number that is too long is compared only where its bounds tell", () => {
  const number = "(1 - 1/5000)^15000";
  assert.deepEqual([one(`${number} < 5%`).mean, one(`${number} < 4.9%`).mean], [1, 0]);
  assert.equal(errorOf(`exact(${number}) = exact(${number} * 1)`).limit, "bits");
  assert.ok(Math.abs(one(`1000 * ${number}`).mean - 1000 * Math.exp(15_000 * Math.log1p(-1 / 5000))) < 1e-12);
});

test("a sweep over chances that grow too long goes on with close ones", () => {
  for (const formula of ["1 - (1 - drop)^n", "(n) drop >= 1"]) {
    const { results } = dice.evaluate(`drop = 1/5000\nfor n in 1..20000 until 50%: ${formula}`, { budget: 2e9 });
    assert.deepEqual([results.length, results[499].exact, results.at(-1).exact], [3466, true, false], formula);
    for (const { mean, sweep } of results)
      assert.ok(Math.abs(mean + Math.expm1(sweep.n * Math.log1p(-1 / 5000))) < 1e-13, `${formula} at ${sweep.n}`);
  }
});
