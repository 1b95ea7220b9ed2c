import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DEFAULT_BUDGET } from "../../wasm/api/options.ts";
import { runCapped } from "./capped.mjs";
import { counts, dice, errorOf, marked, one } from "./support.mjs";

const nested = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`;
const sides = (count) => Array(count).fill("d2").join(" vs ");

const recursing = (calls) =>
  `set "maximum function depth" to 9999 function: f N { if N = 0 { result: 0 } result: [f N - 1] } output [f ${calls}]`;
const countingDown = (calls) => `f(n) = if n = 0 then 0 else 1 + f(n - 1)\nf(${calls})`;
const definitions = (count) => Array.from({ length: count }, (_, at) => `a${at} = 1`).join("\n");
/** The sum and each of its terms is a part. */
const writtenOut = (parts) =>
  `a = ${Array(parts - 1)
    .fill(1)
    .join("+")}\na`;
const symbols = (count) => `count(d{${Array.from({ length: count }, (_, at) => `s${at}`)}} = s0)`;
const countingUp = (states) => `from n = 0 repeat n = n + 1 until n = ${states} give n`;
const ones = (count) => Array(count).fill(1).join("+");
const asked = (...given) => ["evaluate", ...given];

// Each limit, with a call that is just inside it and one that is just past it.
const BOTH_SIDES = [
  ["source", asked("1".padEnd(2 ** 18)), asked("1".padEnd(2 ** 18 + 1))],
  ["source", asked("output 1".padEnd(2 ** 18)), asked("output 1".padEnd(2 ** 18 + 1))],
  ["nesting", asked(nested(200)), asked(nested(201))],
  ["nesting", asked(`output ${nested(200)}`), asked(`output ${nested(201)}`)],
  ["outcome", asked("9007199254740990+1"), asked("9007199254740991+1")],
  ["outcome", asked("output -9007199254740990-1"), asked("output -9007199254740991-1")],
  ["rows", asked("d2000000"), asked("d2000001")],
  ["rows", asked("output d2000000"), asked("output d2000001")],
  ["bits", asked("2^131071 > 0%"), asked("2^131073 > 0%")],
  ["bits", asked("output 131072d2 > 131072"), asked("output 131073d2 > 131073")],
  ["memory", asked("output 2400d100"), asked("output 2600d100")],
  ["sides", asked(sides(32)), asked(sides(33))],
  ["results", asked("1\n".repeat(10_000)), asked("1\n".repeat(10_001))],
  ["results", asked("for a in 1..10000: a"), asked("for a in 1..10001: a")],
  ["results", asked("loop A over {1..10000} { output A }"), asked("loop A over {1..10001} { output A }")],
  ["page", ["ways", "2000000d1", 2_000_000], ["ways", "2000001d1", 2_000_001]],
  ["pool", asked("matches(1d1000000)", { budget: 2e10 }), asked("matches(1d1000001)", { budget: 2e10 })],
  ["explodeDepth", asked("d6!", { explodeDepth: 1000 }), asked("d6!", { explodeDepth: 1001 })],
  ["sequence", asked("output #{1..2000000}"), asked("output #{0..2000000}")],
  ["recursion", asked(recursing(598)), asked(recursing(599))],
  ["recursion", asked(countingDown(5000)), asked(countingDown(5001))],
  ["definitions", asked(definitions(1000)), asked(definitions(1001))],
  ["terms", asked(ones(1000), { dialect: "roll20" }), asked(ones(1001), { dialect: "roll20" })],
  ["fields", asked(symbols(1000)), asked(symbols(1001))],
  ["sample", ["roll", "99999d1", { seed: 1 }], ["roll", "100000d1", { seed: 1 }]],
  ["states", asked(countingUp(3_999_999)), asked(countingUp(4_000_000))],
  ["plan", asked(writtenOut(100_000)), asked(writtenOut(100_001))],
];

function tryEach(dice, calls) {
  return calls.map(([method, ...given]) => {
    try {
      dice[method](...given);
      return null;
    } catch ({ kind, limit, message }) {
      return { kind, limit, message, afterwards: String(dice.evaluate("4d6").results[0].count(14)) };
    }
  });
}

for (const [limit, inside, past] of BOTH_SIDES) {
  test(`the limit on ${limit} holds on both sides: ${JSON.stringify(inside[1].slice(0, 16))}`, () => {
    const [accepted, { message, ...refused }] = runCapped(tryEach, [inside, past]);
    assert.equal(accepted, null);
    assert.deepEqual(refused, { kind: "limit", limit, afterwards: "146" });
    assert.match(message, /limit of ±?\d/);
  });
}

function leastBudget(source) {
  let [short, enough] = [0, DEFAULT_BUDGET];
  while (enough - short > 1) {
    const budget = Math.floor((short + enough) / 2);
    if (dice.evaluateAll(source, { budget }).errors.length > 0) short = budget;
    else enough = budget;
  }
  return enough;
}

test("the limit on work holds on both sides, to the unit and every time", () => {
  const enough = leastBudget("10d10kh5");
  assert.equal(errorOf("10d10kh5", { budget: enough - 1 }).limit, "work");
  assert.deepEqual(counts(one("10d10kh5", { budget: enough })), counts(one("10d10kh5")));
  assert.ok(errorOf("d99999*d99999").message.includes(DEFAULT_BUDGET.toLocaleString("en")));
});

test("the header, the manual and these tests have the same limits", () => {
  const named = (path, pattern) =>
    new Set(
      Array.from(
        readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").matchAll(pattern),
        (match) => match[1],
      ),
    );
  const tested = new Set([...BOTH_SIDES.map(([limit]) => limit), "work"]);
  assert.deepEqual(named("core/support/limits.hpp", /constexpr Limit \w+\{\s*"(\w+)"/g), tested);
  assert.deepEqual(named("docs/limits.md", /^\| `(\w+)`/gm), tested);
});

// The line after each needs over half of the budget, so it is answered only if the refusal came early.
for (const [limit, source, part = source] of [
  ["rows", "d6 + 1000000000d1000000000 + 2", "1000000000d1000000000"],
  ["rows", "1000000000d1000"],
  ["work", "1000000000d6"],
  ["rows", "tries(1/1000000)"],
  ["memory", "output 10000d100", "10000d100"],
  ["bits", "output [highest 3 of 1000000d6]", "[highest 3 of 1000000d6]"],
  ["rows", "d{1..1000000000}", "1..1000000000"],
  ["work", "1 + d100000*d100000", "d100000*d100000"],
  ["work", "1000d100kh500"],
  ["work", "{20d100+20d1000}kh20"],
  ["work", "1000d20dl100dh100"],
  ["work", "straight(1000d100)"],
  ["work", "(d1000)d1000"],
  ["memory", "for n in 1..10000: (n)d6"],
  ["memory", "for a in 1..100, b in 1..100: (a)d6 vs (b)d6"],
  ["work", "for a in 1..100, b in 1..100: (a)d20kh(b)"],
  ["sequence", "output {1..1000000000}", "1..1000000000"],
  ["work", "output d100000*d100000", "d100000*d100000"],
  ["work", "output [highest 500 of 1000d100]", "[highest 500 of 1000d100]"],
  ["work", "function: f S:s { result: S > {1} } output [f 100d100]", "[f 100d100]"],
]) {
  test(`${source} is refused beforehand, with the part at fault marked`, () => {
    const heavy = source.includes("output") ? "output d3000/d2000" : "d3000/d2000";
    const { results, errors } = dice.evaluateAll(`${source}\n${heavy}`, { budget: 1e9 });
    assert.deepEqual(
      errors.map((error) => [error.limit, marked(source, error)]),
      [[limit, part]],
    );
    assert.equal(results.length, 1);
  });
}

for (const source of [
  "50d100dh5dl5",
  "{50d100+50d20}dh5dl5",
  "matches(88d365) >= 3",
  "highest(draw(300, deck{1..150:4}), 150)",
  "output [middle 3 of 1000d20]",
]) {
  test(`${source} is given up early enough for twenty of it to leave work over`, () => {
    const last = source.includes("output") ? "output 1000d100" : "1000d100";
    const { results, errors } = dice.evaluateAll(`${source}\n`.repeat(20) + last);
    assert.deepEqual([errors.length, errors[0].limit, results.length], [20, "work", 1]);
  });
}

test("no walk is refused on a forecast where the budget pays for it", () => {
  const after = "d400/d400";
  const [alone, slack] = [leastBudget(after), 1000];
  for (const source of [
    "12d20dh2dl2",
    "middle(40d12, 3)",
    "{6d12+6d8}dh2dl2",
    "matches(12d30)",
    "pairs(6d10 > 6d10)",
    "highest(draw(12, deck{1..15:3}), 6)",
    "matches(draw(30, deck{1..12:3}))",
    "let p = 12d20 in count(p = 1) + p dh3",
    "only(14d20 is {1..3, 18..20})dh2dl2",
    "middle(14d{1:900, 2..12}, 8)",
  ]) {
    const spent = leastBudget(`${source}\n${after}`) - alone;
    assert.deepEqual(dice.evaluateAll(source, { budget: spent + slack }).errors, [], source);
  }
});

test("a heavy sweep, which is computed out of order, gives its results in order", () => {
  const { results } = dice.evaluate("for n in 1..60: (n + 40)d12kh(n)");
  assert.equal(results.length, 60);
  for (const [at, result] of results.entries()) {
    assert.deepEqual([result.sweep.n, result.outcomes[0], result.total], [at + 1, at + 1, 12n ** BigInt(at + 41)]);
  }
});

test("a sweep is not refused on a forecast where the budget pays for its cells", () => {
  const cell = (n) => `(${n} * 4)d20kh(${n} * 2) >= 3`;
  const column = Array.from({ length: 13 }, (_, at) => leastBudget(`for n in {${at + 1}}, t in {1}: ${cell("n")}`));
  const budget = 1.02 * 14 * column.reduce((sum, each) => sum + each);
  for (const names of ["t in 1..14, n in 1..13", "n in 1..13, t in 1..14"]) {
    assert.deepEqual(dice.evaluateAll(`for ${names}: ${cell("n")}`, { budget }).errors, [], names);
  }
});

test("the budget stops a run, and leaves enough for cheap lines after it", () => {
  assert.equal(errorOf("d100*d100*d100", { budget: 1e6 }).limit, "work");
  const { results, errors } = dice.evaluateAll("d100000*d100000\n2d6");
  assert.deepEqual([errors[0].limit, results[0].label], ["work", "2d6"]);
});

test("every kind of nesting is answered near the limit and refused past it", () => {
  for (const [opening, closing] of [
    ["abs(", ")"],
    ["1d(", ")"],
    ["{", "}kh1"],
    ["not ", ""],
    ["if 0 then 0 else ", ""],
    ["", "min1"],
  ]) {
    const source = (depth) => `${opening.repeat(depth)}d2${closing.repeat(depth)}`;
    assert.equal(one(source(195)).outcomes.length > 0, true);
    assert.equal(errorOf(source(10_000)).limit, "nesting");
  }
});

test("a sweep that is too large is refused before any of it is computed", () => {
  assert.equal(errorOf("for a in 1..101, b in 1..100: 1/(a-1)").limit, "results");
});

test("a long sum is not a deep one", () => {
  assert.equal(one(Array(50_000).fill("1").join("+")).outcomes[0], 50_000);
});
