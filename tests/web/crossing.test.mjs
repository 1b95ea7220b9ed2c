/** The sentence that says where sweeps cross. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { entriesOf } from "../../wasm/text/sweeps.ts";
import { viewsEn } from "../../web/locales/views_en.ts";
import { viewsZh } from "../../web/locales/views_zh.ts";
import { columnsOf } from "../../web/views/sweep/columns.ts";
import { crossingTexts } from "../../web/views/sweep/crossing.ts";
import { axesOf, groupsOf } from "../../web/views/sweep/sweep.ts";

const dice = await load();

function said(source, kind = "mean", text = viewsEn, options = {}) {
  const [group] = groupsOf(entriesOf(dice.evaluate(source, options).results));
  return crossingTexts(columnsOf(group, { kind }, ""), axesOf(group)[0], { kind }, text)
    .join("")
    .trim();
}

const lines = (range, ...formulas) => formulas.map((one, at) => `${"ABC"[at]}: for n in ${range}: ${one}`).join("\n");

test("it names who is ahead on either side of a crossing", () => {
  // 21 × (23 − ac) / 20 against 11 × (28 − ac) / 20 cross at 17.5.
  const source = `Heavy: for armour_class in 10..22: (d20 + 2 >= armour_class) * 21
Light: for armour_class in 10..22: (d20 + 7 >= armour_class) * 11`;
  assert.equal(said(source), "Heavy is ahead up to armour class 17. Light is ahead from armour class 18.");
  assert.equal(
    said("甲: for 难度 in 1..4: 难度\n乙: for 难度 in 1..4: 5 - 难度", "mean", viewsZh),
    "难度 2 及以下时，乙领先。难度 3 及以上时，甲领先。",
  );
});

test("it tells ties exactly, and follows the top one of three", () => {
  assert.equal(
    said(lines("1..5", "n", "3")),
    "B is ahead up to n = 2. A and B are level at n = 3. A is ahead from n = 4.",
  );
  assert.equal(
    said(lines("1..2", "n + (30d6 = 30)", "2 * n - 1 + (31d6 = 31)")),
    "A is ahead at n = 1. B is ahead at n = 2.",
  );
  assert.equal(
    said(lines("1..6", "11 - 2 * n", "6", "2 * n - 3")),
    "A is ahead up to n = 2. B is ahead from n = 3 to 4. C is ahead from n = 5.",
  );
});

test("it is silent where lines only touch or share no values, and brief where they weave", () => {
  assert.equal(said(lines("1..5", "n", "5")), "");
  assert.equal(said("for n in 1..2: n\nfor n in 3..4: 0 - n"), "");
  assert.equal(said(lines("1..9", "n % 2", "1 - n % 2")), "The lead changes many times.");
});

test("a greater chance of failing is not called being ahead", () => {
  assert.equal(said(lines("{1, 6}", "d6 > n", "d2 > 1"), "no"), "B is higher at n = 1. A is higher at n = 6.");
});

test("no line is ahead by less than the errors", () => {
  assert.equal(
    said(lines("1..3", "d6! + n", "2 * d6! - d6! + 2")),
    "B is ahead at n = 1. A and B are level at n = 2. A is ahead at n = 3.",
  );
  const estimated = said(lines("1..3", "d6 + n", "d8 + 1"), "mean", viewsEn, { method: "estimate", rolls: 2000 });
  assert.equal(estimated, "B is ahead at n = 1. A and B are too close to call at n = 2. A is ahead at n = 3.");
});
