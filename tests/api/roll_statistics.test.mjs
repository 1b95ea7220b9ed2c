/** Seeded rolls against the exact tables. A roll follows the plan as written, and so checks the rewrites and the methods. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { fits, rowsOf, tally } from "./fit.mjs";
import { dice, one } from "./support.mjs";

const SEEDS = Number(process.env.PIPWISE_ROUNDS ?? 400);

const SYMBOLS = "green = d{0, success:2, 2 success, edge:2, success+edge}\npurple = d{0:2, failure, 2 failure}\n";
const SOURCES = [
  "2d6 - d4 + 1",
  "4d6kh3",
  "(d4)d6kl2",
  "d(d6)",
  "3d4!",
  "3d4!kh2",
  "3d4!!kh1",
  "d20 adv",
  "(2d6) dis",
  "2d6ro<3",
  "3d6r1",
  "4d6min3",
  "2d4!p",
  "2d4r1!",
  "2d100r<99",
  "(d4 + d2)ro<4",
  "(2d2)!",
  "nth(4d6, 2) + straight(4d6)",
  "3d{0.5, 1.25} * 4",
  "let n = d6 in if n/7 then 1 else 2",
  "6d10cs>=8",
  "{d4, d8, 2d6}kh2",
  "d{1:5, 2, 7:2} * d3 / 2",
  "let r = d6 in r * r - d6",
  "let p = 4d6 in highest(p) - lowest(p) + count(p = 6)",
  "matches(5d6)",
  "min(tries(d6 = 6, 2), 20)",
  "if 30% then d4 else d8 + 2",
  "sword = d6 + 1\nsword - sword",
  "sword = d6 + d4\nhighest(3 sword)",
  "twice(x) = x + x\ntwice(d6)",
  "twice(fresh x) = x + x\ntwice(d6)",
  "play(n) = if n = 0 then 0 else if d6 = 1 then 0 else d2 + play(n - 1)\nplay(5)",
  '2d6 as {..6: "miss", 7..9: "weak", 10..: "strong"}',
  "let r = d20 adv in r >= 16 given r >= 8",
  "let a = d6, b = d(a) in a given b = 1",
  "high = let r = d6 in r given r > 2\nhigh + high",
  'input "Dice" n = 3 in 1..5\n(n)d4',
  `${SYMBOLS}2 green`,
  `${SYMBOLS}let r = 2 green + purple in (net: r.success - r.failure, lucky: r.edge > 0)`,
  'd{"hit":3, "miss":5}',
  "count(unique(5d6))",
  "matched(5d6)",
  "middle(3d8)",
  "only(4d6 >= 4)",
  "without(3d4, 2d4)",
  "pairs(3d6 > 2d6)",
  "each(x in 3d4: if x > 2 then d6 else 0)",
  "reroll(4d6 <= 3, 2)",
  "draw(3, deck{1..6})",
  "draw(7, deck{land:24, other:36}).land",
  "let s = deck{1..5} in draw(2, s) - draw(2, s)",
  "from hp = 12 repeat hp = hp - d6 until hp <= 0",
  "from a = 4, b = 3 repeat x = (min(a, 3))d6, y = (min(b, 2))d6, a = a - pairs(x <= y), b = b - pairs(x > y) until a = 0 or b = 0 give a - b",
  "from at = 2 repeat at = at + (if d3 = 1 then 1 else -1) until at = 0 or at = 4 give at = 4",
  "from s = deck{0:4, 1:2}, card = 0 repeat card = draw(1, s) until card = 1",
  "from n = 0, t = 0 repeat t += 1, n = if 30% then 0 else n + 1 forever give min(n, 5)",
  "from p = 6d6 repeat p = reroll(p < 5, 2), p = reroll(p >= 5, 1) forever give count(p >= 5)",
  "from x = 0, y = 0 repeat y = x, x = d3 forever give x vs y given x + y > 2",
  "let r = d6 in best(r, d6)",
  "let r = d4 in best(n in 0..3: if r + (n)d4 > 7 then 0 else r + n)",
  "best(k of 3d6: k + (3 - count(k))d6)",
  "2d6 vs d12",
  "d6 vs d6 vs d4",
  "let b = d20 in d4 + b vs d4 + b",
  "output [highest 2 of 3d6]",
];

function rollsFit(source, table) {
  const outcomes = Array.from({ length: SEEDS }, (_, seed) => dice.roll(source, { seed })[0].outcome);
  assert.ok(new Set(outcomes).size > 1, "too few outcomes to tell anything");
  return fits(tally(outcomes), rowsOf(one(table)), source);
}

for (const source of SOURCES) {
  test(`rolls fit the table of ${source.replaceAll("\n", "; ")}`, () => assert.ok(rollsFit(source, source)));
}

test("rolls do not fit the table of another rule", () => {
  assert.ok(!rollsFit("3d6", "4d6kh3"));
  assert.ok(!rollsFit("let r = d6 in r + r", "2d6"));
});
