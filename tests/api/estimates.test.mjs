import assert from "node:assert/strict";
import { test } from "node:test";
import { counts, dice, errorOf, one } from "./support.mjs";

const ESTIMATE = { method: "estimate", rolls: 4000 };
const AUTO = { method: "auto" };
/** Its table would have a thousand million rows. */
const TOO_LARGE = "d1000000000 % 1000 + d1000000000 / 1000";

const share = (count, total) => Number((count << 60n) / total) / 2 ** 60;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0n);
const keyOf = (table, row) => table.names?.[row] ?? table.outcomes[row];
const chancesOf = (table) => new Map(Array.from(table.probabilities, (chance, row) => [keyOf(table, row), chance]));
const kindsOf = (source, options) => dice.evaluate(source, options).results.map(({ accuracy }) => accuracy.kind);

function assertEstimate(result, rolls) {
  assert.deepEqual([result.exact, result.accuracy.kind, result.accuracy.rolls], [false, "estimate", rolls]);
  assert.equal(result.notices.filter(({ code }) => code === "estimate").length, 1);
  assert.ok(result.accuracy.error > 0);
}

/** Twice a 95% margin is missed once in 10,000 times. */
function assertNear(got, wanted, margin) {
  assert.ok(Math.abs(got - wanted) <= 2 * margin, `${got} ± ${margin} is not ${wanted}`);
}

function assertTable(got, exact) {
  assertEstimate(got, ESTIMATE.rolls);
  assert.deepEqual([got.type, got.total, got.hasWays], [exact.type, BigInt(ESTIMATE.rolls), false]);
  assert.equal(sum(counts(got)), got.total);
  const [rolled, chances] = [got, exact].map(chancesOf);
  for (const outcome of rolled.keys()) assert.ok(chances.has(outcome), `${outcome} cannot be rolled`);
  for (const [outcome, chance] of chances) assertNear(rolled.get(outcome) ?? 0, chance, got.accuracy.error);
  if (got.type !== "named") assertNear(got.mean, exact.mean, got.accuracy.meanError);
  for (const [at, field] of (exact.fields ?? []).entries()) assertTable(got.fields[at].marginal, field.marginal);
}

function assertContest(got, exact) {
  const figures = (contest) => [
    ...[contest.win, contest.tie, contest.loss, contest.sharedTop, ...contest.outright].map((n) => [n, contest.total]),
    ...contest.pairings.flatMap(({ win, tie, total }) => [win, tie].map((n) => [n, total])),
    [contest.winRerollingTies.numerator, contest.winRerollingTies.denominator],
  ];
  const wanted = figures(exact);
  for (const [at, figure] of figures(got).entries())
    assertNear(share(...figure), share(...wanted[at]), got.accuracy.error);
  assertNear(got.margin.mean, exact.margin.mean, got.accuracy.meanError);
}

for (const source of [
  "4d6kh3",
  "d6! >= 8",
  "exact(2d6/3)",
  'if d6 > 4 then "hit" else "miss"',
  "2d{sword:2, shield, blank:3}",
  "let r = d6 in (even: r % 2 = 0, half: r / 2)",
  "if d6 > 3 then 10% else 70%",
  "let a = d6, b = d6 in a given a + b >= 10",
  "let r = d6 in best(r, d6)",
  "count(6d10 >= 8)",
]) {
  test(`an estimate of ${source} agrees with its table`, () => {
    const [got, exact] = [one(source, ESTIMATE), one(source)];
    assertTable(got, exact);
    assert.equal(got.reading, exact.reading);
    assert.equal(got.given === undefined, exact.given === undefined);
    const chance = ({ given }) => share(given.numerator, given.denominator);
    if (exact.given) assertNear(chance(got), chance(exact), got.accuracy.error);
  });
}

for (const source of [
  "2d6 vs d12",
  "exact(d6/2) vs d4 vs 2",
  "d6 > 2 vs d2",
  "let b = d4 in d6 + b vs d6 + b vs 2 * b given b > 1",
]) {
  test(`all figures of ${source} are of the same rolls`, () => {
    const [got, exact] = [one(source, ESTIMATE), one(source)];
    assertEstimate(got, ESTIMATE.rolls);
    assertContest(got, exact);
    for (const [at, side] of got.sides.entries()) assertTable(side, exact.sides[at]);
    assertTable(got.margin, exact.margin);
    const totals = [got.total, sum([...got.outright, got.sharedTop]), ...got.pairings.map(({ total }) => total)];
    assert.deepEqual(new Set(totals), new Set([BigInt(ESTIMATE.rolls)]));
    assert.equal(got.margin.countAtLeast(0), got.win + got.tie);
  });
}

test("a contest of results is an estimate if any of them is", () => {
  const [rough, fine] = [one("2d6", { ...ESTIMATE, rolls: 500 }), one("d12", ESTIMATE)];
  for (const other of [fine, one("d12")]) {
    const got = dice.contest([rough, other]);
    assertEstimate(got, 500);
    assertEstimate(got.margin, 500);
    assertContest(got, one("2d6 vs d12"));
    assert.ok(got.accuracy.error >= rough.accuracy.error && got.accuracy.meanError >= rough.accuracy.meanError);
  }
});

test("a dialect is estimated from its translation", () => {
  assertTable(one("/r 4d6k3", { ...ESTIMATE, dialect: "roll20" }), one("4d6kh3"));
});

test("there are at least 40,000 rolls, more where they are cheap, and as many as are asked for", () => {
  const [cheap, dear] = [one("d6", { method: "estimate" }), one("d6", { method: "estimate", budget: 1e7 })];
  assert.ok(dear.accuracy.rolls >= 40_000 && cheap.accuracy.rolls > dear.accuracy.rolls);
  for (const rolls of [1, 7, 12_345]) assertEstimate(one("d6", { method: "estimate", rolls }), rolls);
  assert.equal(errorOf("d6", { method: "estimate", budget: 1e5 }).limit, "work");
  assert.match(errorOf("d6", { method: "estimate", rolls: 1e15 }).message, /1,000,000,000,000,000 rolls/);
});

test("an estimate depends on its line and the seed alone", () => {
  const options = { method: "estimate", budget: 2e8 };
  const alone = counts(one("3d6kh2", options));
  const text = "10d10kh4\n3d6kh2\n1000000000d6\n3d6kh2";
  assert.deepEqual(counts(dice.evaluateAll(text, options).results[2]), alone);
  assert.deepEqual(counts(one(text, { ...options, lines: [3] })), alone);
  assert.notDeepEqual(counts(one("3d6kh2", { ...options, seed: 1 })), alone);
});

test("each cell of a sweep has rolls of its own", () => {
  const cells = (range, seed) => dice.evaluate(`for n in ${range}: d20`, { ...ESTIMATE, seed }).results.map(counts);
  assert.notDeepEqual(cells("1..2", 1)[0], cells("1..2")[1]);
  assert.notDeepEqual(cells("1..2")[0], cells("1..2")[1]);
  assert.deepEqual(cells("2..3")[0], cells("1..2")[1]);
});

test("a line that rolls nothing stays exact", () => {
  const lines = ["3 + 4", "1 in 50", "f(9)", "2 vs 3", "from n = 0 repeat n = n + 2 until n > 9 give n"];
  const source = `f(n) = if n = 0 then 0 else n + f(n - 1)\n${lines.join("\n")}`;
  assert.deepEqual(new Set(kindsOf(source, ESTIMATE)), new Set(["exact"]));
});

test("a mistake is found though the rolls may miss it", () => {
  assert.equal(errorOf("100 / (d1000 - 1)", { method: "estimate", rolls: 5 }).kind, "value");
});

test("auto estimates only what exact refuses, to the unit of work", () => {
  let [short, enough] = [0, 1e8];
  const source = "60d30kh30";
  while (enough - short > 1) {
    const budget = Math.floor((short + enough) / 2);
    [short, enough] = dice.evaluateAll(source, { budget }).errors.length > 0 ? [budget, enough] : [short, budget];
  }
  assert.deepEqual(kindsOf(source, { ...AUTO, rolls: 10, budget: enough }), ["exact"]);
  const rolled = one(source, { ...AUTO, rolls: 10, budget: short });
  assertEstimate(rolled, 10);
  assert.equal(rolled.notices[0].option, "budget");
  assert.equal(errorOf(TOO_LARGE).kind, "limit");
  assert.equal(one(TOO_LARGE, { ...AUTO, rolls: 10 }).notices[0].option, undefined);
});

test("a line that uses up the budget leaves the next its answer", () => {
  const heavy = "let a = d300, b = d300, c = d300 in (a * b + c) % 7 + (a * c + b) % 5";
  const kinds = kindsOf(`${heavy}\n10d10kh5\n${heavy}`, { ...AUTO, rolls: 100, budget: 1e8 });
  assert.deepEqual(kinds, ["estimate", "exact", "estimate"]);
});

test("the light cells of a heavy sweep stay exact", () => {
  assert.deepEqual(kindsOf("for n in {6, 1000000000}: d(n) % 7", { ...AUTO, rolls: 100 }), ["exact", "estimate"]);
});

test("until goes by the estimates, and rolls more where they are near the target", () => {
  const { results } = dice.evaluate("for n in 1..9 until 50%: (n)d6kh1 = 6", { method: "estimate" });
  assert.deepEqual(
    results.map(({ reached }) => reached),
    [false, false, false, true],
  );
  const rollsUntil = (target) => one(`for n in {1} until ${target}: d2 = n`, { method: "estimate" }).accuracy.rolls;
  assert.ok(rollsUntil("50%") > rollsUntil("10%"));
});

test("an estimate tells of a cut-off", () => {
  const { notices, outcomes } = one("d2!", { ...ESTIMATE, explodeDepth: 2 });
  assert.deepEqual([notices.map(({ code }) => code), outcomes.at(-1)], [["cutoff", "estimate"], 6]);
});

for (const [source, limit, reason] of [
  ["1000000000d6", undefined, /estimate from 40,000 rolls/],
  ["9007199254740991 + d6", "outcome"],
  ["for n in 1..10001: (n)d6", "results"],
  [`${"(".repeat(201)}d6${")".repeat(201)}`, "nesting"],
  ["let r = d1000000000 in r given r = 1", "work", /too rare to sample: it held in 0 of/],
  ["let r = d6 in best(r, d100000 * d100000)", "work", /“best” needs the exact mean/],
  ["output 1000000000d1000000000", undefined, /AnyDice program cannot be estimated/],
]) {
  test(`${source.slice(0, 40)} is still refused, and leaves the work for other lines`, () => {
    for (const method of ["auto", "estimate"]) {
      const { results, errors } = dice.evaluateAll(`${source}\n${source.includes("output") ? "output " : ""}d6`, {
        method,
        budget: 5e8,
      });
      assert.deepEqual([errors.length, errors[0].kind, results.length], [1, "limit", 1]);
      if (limit) assert.equal(errors[0].limit, limit);
      if (reason) assert.match(errors[0].message, reason);
    }
  });
}

test("rounds that never end are refused with the reason", () => {
  const source = "from x = 0 repeat x = x + d6 - 3 + d2 until x = 0.5 give x";
  assert.match(errorOf(source, { method: "estimate", budget: 5e8 }).message, /never/);
});

test("a roll needs no exact answer, and has a sample for each result", () => {
  const source = `50d100dh5dl5\nfor n in 1..9 until 50%: (n)d6kh1 = 6\n${TOO_LARGE} vs 0\nlet r = d20000 in r given r = 1`;
  const samples = dice.roll(source, { seed: 1, budget: 5e8 });
  assert.deepEqual(
    samples.map(({ span }) => source.slice(0, span.start).split("\n").length),
    [1, 2, 2, 2, 2, 3, 4],
  );
  assert.equal(samples[0].steps[0].dice.length, 50);
  assert.deepEqual([samples[5].outcome, samples[6].outcome], ["win", "1"]);
  assert.throws(() => dice.roll("let r = d1000000000 in r given r = 1", { seed: 1, budget: 5e8 }), /too rare/);
});

test("a dialect's roll that has no table differs from seed to seed", () => {
  const outcomes = [1, 2, 3].map((seed) => dice.roll("1d1000000000", { dialect: "roll20", seed })[0].outcome);
  assert.equal(new Set(outcomes).size, 3);
});

test("advice on an estimate is exact", () => {
  const source = "let r = d6 in best(r, d6)";
  const rolled = { r: 3 };
  assert.deepEqual(dice.advise(source, { ...ESTIMATE, rolled }), dice.advise(source, { rolled }));
});
