/** Every bound is held against the truth: a deeper cut-off, an exact twin, or plain arithmetic on long integers. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../exports/seeded.mjs";
import { dice, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 150);
const EXACT = { kind: "exact", error: 0, meanError: 0 };

/** Each takes a roll X, from 0 up, through another kind of step. Its result is small, and from 0 up too. */
const STEPS = [
  "X + X + d2",
  "abs(d2 - X)",
  "X * d2",
  "(X + 1) % 3",
  "floor(X * 0.5 + 0.5)",
  "max(X, 1)",
  "X > 2",
  "X < 1000",
  "not X",
  "d2 = 1 and X > 2",
  "if X > 2 then 1 else d3",
  "if d4 = 1 then X else 2",
  "X as {0: 2, 1..2: d2, else: 0}",
  "(not (min(X, 4) * 25)%)",
  "4d(X)",
  "(min(X, 3))d2",
  "d{1..(2 + (X < 1000))}",
  "3d(X) kh1",
  "3d2 kl(min(X, 3))",
  "count(3d3 >= X)",
  "matches({2d(X) + d2})",
  "2d(X) ro1",
  "reroll(3d(X) <= 1, 2)",
  "each(f in 3d2: f * X)",
  "highest(if X > 2 then 2d2 else 2d3)",
  "draw(min(X, 3), deck{0..3})",
  "(a: X, b: d2).a",
  "let r = X in r * r % 5",
  "let r = X in if d3 = 1 then r else 1",
  "let p = 3d(X) in count(p = highest(p))",
  "let p = 2d(X) in highest(p ro1) + lowest(p)",
  "let p = 3d(X) in count(p > 1) + count(p > 2)",
  "from s = 0 repeat s = max(s, X) until rounds = 3 give s",
  "from s = 0, r = 0 repeat s = max(s, X), r = d3 until r = 1 give s",
  "from s = X repeat s = s - 1 until s <= 1 give s + 1",
];

/** Takes a roll through each step alone, and then through seeded pairs of steps and perhaps a condition. */
function resultsOf(roll, options) {
  const { pick, below } = seeded(1);
  const through = (inner, step) => step.replaceAll("X", `(${inner} + 0)`);
  const lines = Array.from({ length: ROUNDS }, (_, at) => {
    if (at < STEPS.length) return `(${through("x", STEPS[at])}) + 0`;
    const formula = `(${through(`(${through("x", pick(STEPS))})`, pick(STEPS))}) + 0`;
    return below(3) > 0 ? formula : `let v = ${formula}, w = d20 in v given v <> 1 or w = 1`;
  });
  // The lines of one text share the work on their roll.
  return dice.evaluate([`x = ${roll}`, ...lines].join("\n"), { ...options, budget: 1e11 }).results;
}

const size = (number) => (number < 0n ? -number : number);

/** A fraction of long integers as a double, rounded down. */
const quotient = (above, below) => Number((above << 900n) / below) * 2 ** -900;

/** The most by which the chance of any set of outcomes differs. */
function distance(table, truth) {
  let sum = 0n;
  for (const outcome of new Set([...table.outcomes, ...truth.outcomes]))
    sum += size(table.count(outcome) * truth.total - truth.count(outcome) * table.total);
  return quotient(sum, 2n * table.total * truth.total);
}

const moment = ({ outcomes, count }) =>
  [...outcomes].reduce((sum, outcome) => sum + BigInt(outcome) * count(outcome), 0n);

function assertWithin(table, truth, context) {
  const { kind, error, meanError } = table.accuracy;
  assert.deepEqual(
    [kind, table.exact, table.notices.some(({ code }) => code === "rounded")],
    ["close", false, true],
    context,
  );
  assert.ok(distance(table, truth) <= error && error < 1e-8, `${context}: ${distance(table, truth)} against ${error}`);
  const miss = quotient(size(moment(table) * truth.total - moment(truth) * table.total), table.total * truth.total);
  assert.ok(miss <= meanError, `${context}: the mean is off by ${miss}, against ${meanError}`);
}

/** A table from plain counts. */
function tableOf(counts) {
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  return { outcomes: [...counts.keys()], count: (outcome) => counts.get(outcome) ?? 0n, total };
}

/** Long weights, and a wait with no bound. If the rounds are counted, they are stopped early, and rounded. */
const wait = (result) => `from x = 0 repeat x = d{0: ${2 ** 52 - 1}, 1..3: ${2 ** 47}} until x > 0 give ${result}`;
const COUNTED = wait("x + 0 * rounds");
const SOLVED = "d3";

test("the notice of a cut-off bounds the distance to a deeper one", () => {
  const [tables, truths] = [1, 3].map((explodeDepth) => resultsOf("d{0, 1, 1, 1, 1, 2, 2, 3}!", { explodeDepth }));
  for (const [at, table] of tables.entries()) {
    const { message } = table.notices.find(({ code }) => code === "cutoff");
    const bound = 1 / (message.match(/1 in ([\d,]+)/)?.[1].replaceAll(",", "") ?? 1);
    assert.ok(distance(table, truths[at]) <= bound, `${table.formula}: ${message}`);
    assert.deepEqual([table.exact, table.accuracy], [true, EXACT]);
  }
});

test("rounds that are stopped and rounded stay within their bounds, whatever is made from them", () => {
  const truths = resultsOf(SOLVED);
  for (const [at, table] of resultsOf(COUNTED).entries()) assertWithin(table, truths[at], table.formula);
});

test("rounds that are only rounded have a bound on the mean too", () => {
  const [stay, move, rounds] = [2n ** 52n - 1n, 2n ** 42n, 1400n];
  const table = one(`from x = 0 repeat x = max(x, d{0: ${stay}, 7: ${move}}) until rounds = ${rounds} give x`);
  const never = stay ** rounds;
  assertWithin(table, tableOf(new Map().set(0, never).set(7, (stay + move) ** rounds - never)), "a long wait");
  assert.ok(table.accuracy.meanError < 1e-11 && !("open" in table.accuracy));
});

test("AnyDice loops that round stay within their bounds", () => {
  const operations = [
    ["[highest of D and D] - (D = 2)", 3, ([a, b, c]) => Math.max(a, b) - (c === 2)],
    ["[highest 1 of 2dD] > D", 3, ([a, b, c]) => Number(Math.max(a, b) > c)],
    ["[count {1} in 2dD]", 2, ([a, b]) => (a === 1) + (b === 1)],
    ["[pick D D]", 2, ([a, b]) => (a === b ? 2 : a)],
  ];
  for (let seed = 0; seed < ROUNDS / 15; seed++) {
    const { below } = seeded(seed + 1);
    let counts = new Map([0, 1, 2].map((face) => [face, BigInt(1000 + below(9000))]));
    const lines = ["function: pick A:n B:n { if A = B { result: 2 } result: A }"];
    lines.push(`D: d{${[...counts].map(([face, count]) => `${face}:${count}`)}}`);
    while (tableOf(counts).total < 1n << 30_000n) {
      const [text, rolls, result] = operations[below(operations.length)];
      const next = new Map();
      const roll = (faces, weight) => {
        if (faces.length === rolls) next.set(result(faces), (next.get(result(faces)) ?? 0n) + weight);
        else for (const [face, count] of counts) roll([...faces, face], weight * count);
      };
      roll([], 1n);
      counts = next;
      lines.push(`D: ${text}`);
    }
    const text = `${lines.join("\n")}\noutput D`;
    const table = one(text);
    assertWithin(table, tableOf(counts), text);
    assert.ok(table.accuracy.meanError < 1e-140, text);
  }
});

test("no bound is given where none is proven", () => {
  const { meanError, open } = one("from x = 1, r = 0 repeat r = d3, x = 2 * x until r > 1 give x").accuracy;
  assert.deepEqual([meanError, open], [Infinity, "above"]);
});

test("a rare condition raises the error that the notice states", () => {
  const text = `let x = (from x = 0 repeat x = max(x, d{0: ${2 ** 52 - 1}, 1: ${2 ** 49}}) until rounds = 1400 give x) in x given x = 0`;
  const { accuracy, notices } = one(text);
  const stated = 10 ** Number(notices.at(-1).message.match(/10\^(-\d+)/)[1]);
  assert.ok(accuracy.error > 1e-100 && accuracy.error <= stated, `${accuracy.error} against ${stated}`);
});

test("contests, margins and fields have their accuracy", () => {
  const shares = (contest) => tableOf(new Map([contest.loss, contest.tie, contest.win].entries()));
  const close = one(COUNTED);
  for (const [contest, truth] of [
    [one(`x = ${COUNTED}\nx vs d2`), one("d3 vs d2")],
    [dice.contest([close, one("d2")]), one("d3 vs d2")],
    [one(`x = ${COUNTED}\nlet a = x in a + d2 vs 2 * a`), one("let a = d3 in a + d2 vs 2 * a")],
  ]) {
    assert.deepEqual([contest.exact, contest.accuracy.kind], [false, "close"]);
    assert.ok(distance(shares(contest), shares(truth)) <= contest.accuracy.error && contest.accuracy.error < 1e-10);
    assertWithin(contest.margin, truth.margin, contest.formula);
  }
  assert.deepEqual(
    dice.contest([close, one("d2")]).sides.map(({ accuracy }) => accuracy),
    [close.accuracy, EXACT],
  );
  assertWithin(one(`x = ${COUNTED}\n(a: x, b: d2)`).fields[0].marginal, one(SOLVED), "a field");
  const plain = one("2d6 vs d12");
  assert.deepEqual(
    [plain, plain.margin, ...plain.sides].map(({ accuracy }) => accuracy),
    Array(4).fill(EXACT),
  );
});
