/** Explosions with no cut-off, against closed forms and against a house rule that goes far deeper. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../exports/seeded.mjs";
import { dice, errorOf, odds, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 100);
/** What that rule leaves out of the rolls below is under `SLACK`, also in their moments. */
const DEEP = { explodeDepth: 56, budget: 1e11 };
const SLACK = 1e-22;

const ROLLS = ["d4!", "d6!1", "d4!p", "d6r1!", "d8!>=7", "2d4!", "2d4!!kh1", "3d4!!kh2", "3d4!!kl2", "3d6!dl1"];
ROLLS.push("3d6!cs>=5", "(d3)d4!", "{d4!, d6!!}kh1", "d{-2, 1, 1, 2}!-2", "2d4min2!", "matches(2d4!)", "2d6kh1!");

/** Each takes a roll X through another kind of step. */
const STEPS = [
  "X",
  "X + d4!",
  "X - d6!",
  "10 - X",
  "X * d3",
  "X // 2",
  "X % 5",
  "abs(X - 6)",
  "max(X, 4)",
  "min(X, d4!)",
  "X > d4!",
  "if X > 5 then d4! else 2",
  "X as {1..3: 0, else: d4!}",
  "(abs(X) % 3)d4!",
  "2d(X) kh1",
  "let r = X in r * r // 9",
  "let r = X in if r > 9 then 0 else r",
  "(let r = X in r given r <> 2)",
  "let r = X in best(r, d6! - 1)",
  "(a: X, b: d2).a",
];

const size = (number) => (number < 0n ? -number : number);
const quotient = (above, below) => Number((above << 600n) / below) * 2 ** -600;
const gap = (one, other) =>
  quotient(
    size(one.numerator * other.denominator - other.numerator * one.denominator),
    one.denominator * other.denominator,
  );

function assertKept(table, truth, context) {
  const { kind, error, meanError, open } = table.accuracy;
  const slack = SLACK + truth.accuracy.error;
  let apart = 0n;
  let beyond = 0n;
  for (const outcome of new Set([...table.outcomes, ...truth.outcomes])) {
    apart += size(table.count(outcome) * truth.total - truth.count(outcome) * table.total);
    const end = outcome < table.outcomes[0] ? "below" : outcome > table.outcomes.at(-1) ? "above" : undefined;
    if (end && open !== end && open !== "both") beyond += truth.count(outcome);
    assert.ok(!truth.exact || truth.count(outcome) > 0n, `${context}: ${outcome} cannot happen`);
  }
  const distance = quotient(apart, 2n * table.total * truth.total);
  assert.ok(distance <= error * (1 + 1e-9) + slack && error <= 1e-10, `${context}: ${distance} against ${error}`);
  assert.ok(quotient(beyond, truth.total) <= slack, `${context}: it goes on past an end that is not open`);
  const miss = gap(table.exactMean, truth.exactMean);
  assert.ok(miss <= meanError + SLACK + truth.accuracy.meanError, `${context}: ${miss} against ${meanError}`);
  assert.ok(meanError <= 1e-9 * Math.abs(truth.mean) || Math.abs(table.mean) <= meanError, `${context}: ${meanError}`);
  assert.ok(Math.abs(table.deviation - truth.deviation) <= 1e-8 * truth.deviation + 1e-11, `${context}: deviation`);
  const codes = table.notices.map(({ code }) => code).filter((code) => code !== "other-reading");
  assert.deepEqual(codes, kind === "close" ? ["rounded"] : [], context);
}

test("each close answer lies within its own bounds of a far deeper one", () => {
  const { pick, below } = seeded(24);
  for (let round = 0; round < ROUNDS; round++) {
    const roll = ROLLS[round % ROLLS.length];
    const formula = STEPS[round % STEPS.length].replace("X", `(${roll} + 0)`);
    const whole = `(${below(2) > 0 ? formula : pick(STEPS).replace("X", `(${formula})`)}) + 0`;
    const text = below(4) > 0 ? whole : `let v = ${whole}, w = d100 in v given v > 12 or w = 1`;
    assertKept(one(text), one(text, DEEP), text);
  }
});

test("keeps of many dice lose only their tails", () => {
  for (const text of ["7d6!!kh4", "6d4!!dl1", "7d6!!kl3", "5d4!!dh1dl1", "{3d4!!, 2d6!!}kl2", "6d4!kh4", "9d4!p"])
    assertKept(one(text), one(text, DEEP), text);
});

test("the mean and the deviation are those of the closed forms", () => {
  for (const [text, mean, variance, least] of [
    ["d2!", 3, 8, 1],
    ["d6!", 4.2, 10.64, 1],
    ["d6!>=2", 21, 490, 1],
    ["1000d6!", 4200, 10640, 1000],
    ["10d10!cs>=8", 10 / 3, 80 / 27, 0],
    ["let x = d6! in x given x > 204", 208.2, 10.64, 205],
    ["(let x = d6! in x given x > 1200) + d2", 1205.7, 10.89, 1202],
  ]) {
    const table = one(text);
    assert.ok(Math.abs(table.mean - mean) <= table.accuracy.meanError + 1e-15 * mean, text);
    assert.ok(table.accuracy.meanError <= 1e-9 * mean, text);
    assert.ok(Math.abs(table.variance / variance - 1) <= 1e-8, text);
    assert.deepEqual([table.outcomes[0], table.accuracy.open], [least, "above"], text);
  }
});

test("a table is open just where it goes on", () => {
  const texts = ["100 - d6!", "d6! - d6!", "4d6!kh3", "d6! > d4!", "exact(d6!/4)", "d6xo"];
  assert.deepEqual(
    texts.map((text) => one(text).accuracy.open),
    ["below", "both", undefined, undefined, "above", undefined],
  );
  const { accuracy, fields } = one("(a: d6!, b: d4)");
  assert.deepEqual(
    [accuracy.open, ...fields.map(({ marginal }) => marginal.accuracy.open)],
    ["above", "above", undefined],
  );
  assertKept(fields[0].marginal, one("d6!", DEEP), "a field");
});

test("a tiny mean is right in proportion, and a mean of 0 is no obstacle", () => {
  const [rare, usual] = [one("d6! > d6! + 120"), one("d6! > d6!")];
  assert.ok(Math.abs((rare.mean * 6 ** 20) / usual.mean - 1) < 2e-9);
  const { mean, accuracy } = one("dF!");
  assert.ok(Math.abs(mean) <= accuracy.meanError && accuracy.meanError < 1e-10);
});

test("a mean that has no bound is not given one", () => {
  const { error, meanError } = one("2^(d6! // 6)").accuracy;
  assert.deepEqual([error <= 1e-10, meanError], [true, Infinity]);
});

test("a condition may ask for more of one endless roll than another has", () => {
  const table = one("let n = d2! in (let x = d2! in x given x > n) - n");
  // The gap is d2! + 1, whatever n is.
  assert.ok(Math.abs(table.probabilities[0] - 0.5) <= table.accuracy.error && table.accuracy.error <= 1e-10);
  assert.equal(table.outcomes[0], 2);
});

test("a contest keeps the promise with its ties rolled again", () => {
  const text = "let x = d4! in x + (x > 40) * d4! vs x + (x > 44) * d4!";
  const [close, truth] = [one(text), one(text, DEEP)];
  assert.ok(gap(close.winRerollingTies, truth.winRerollingTies) <= close.accuracy.error + 1e-20);
  assert.ok(close.accuracy.error <= 1e-10);
  assert.equal(close.notices.filter(({ code }) => code === "rounded").length, 1);
  assertKept(one("2d4! vs d6!").margin, one("2d4! vs d6!", DEEP).margin, "a margin");
});

test("a sweep stops at a close chance that is the target", () => {
  const { results } = dice.evaluate("for n in 0..3 until 50%: let a = d2!, b = d2! in a + n > b or a = b and d2 = 1");
  assert.deepEqual([results.length, results[0].reached], [1, true]);
});

test("a choice among endless rolls is proven, and a tie goes to the first", () => {
  assert.deepEqual(one("best(d6!, 5)").accuracy.kind, "exact");
  assert.deepEqual(odds("best(3, d2!)"), [[3, 1n]]);
  assertKept(one("best(d2!, 3)"), one("d2!", { explodeDepth: 120 }), "a tie");
  // The second is better by 6^-20 of a point.
  assert.equal(one("best(d2! + 2, 5 + (d6! > 120))").outcomes[0], 5);
  const advice = (r) => dice.advise("let r = d6! in best(r, d6!p)", { rolled: { r } });
  assert.deepEqual(
    [3, 4, 500].map((r) => advice(r)[0].choice),
    ["d6!p", "r", "r"],
  );
  assert.ok(Math.abs(advice(3)[0].mean - 4) < 4e-9);
  assert.throws(() => advice(6), /cannot/);
});

test("what never ends, or is never met, is a mistake", () => {
  for (const [text, dialect] of [["d1!"], ["3d6!>=1"], ["d{6, 6}!!"], ["1d1x", "foundry"], ["2R6[1]>=4", "bcdice"]]) {
    const { kind, message } = errorOf(text, { dialect });
    assert.deepEqual([kind, /never end/.test(message)], ["value", true], text);
  }
  assert.deepEqual(odds("d1!", { explodeDepth: 4 }), [[5, 1n]]);
  assert.deepEqual(odds("d1xo"), [[2, 1n]]);
  assert.equal(errorOf("let x = d6! in x given x % 6 = 0").kind, "value");
});

test("the dialects have no cut-off but that of their own rules", () => {
  for (const [dialect, text, mean] of [
    ["roll20", "2d6!>2", 42],
    ["foundry", "1d2x", 3],
    ["avrae", "1d2e2", 3],
    ["bcdice", "2R6[2]>=2", 10],
    ["seal", "10a2", 30],
    ["seal", "1c2", 91],
  ]) {
    const table = one(text, { dialect });
    assert.ok(Math.abs(table.mean - mean) <= 1e-9 * mean && table.accuracy.open === "above", text);
  }
  for (const text of ["1d2xo", "1d2x3=2"]) assert.equal(one(text, { dialect: "foundry" }).exact, true, text);
});

test("an answer does not depend on how deep another line has gone", () => {
  const { results } = dice.evaluate("let x = d6! in x given x > 200\nd6!");
  assert.equal(results[1].total, one("d6!").total);
});
