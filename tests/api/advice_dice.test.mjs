// What `advise` makes of the dice that it is given.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "./support.mjs";

/** The first option of this choice is worth what the name is taken to hold. */
const held = (roll, r, options) =>
  dice.advise(`sword = d8 + 3\nlet r = ${roll} in best(r, -99)`, { rolled: { r }, ...options })[0].mean;

function refusal(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  assert.fail("it was not refused");
}

test("dice count as the roll counts them, and a number alone is the total", () => {
  for (const [roll, faces, expected] of [
    ["d20 adv", [3, 9], 9],
    ["d20 dis + 2", [9, 3], 5],
    ["4d6kh3", [1, 6, 2, 5], 13],
    ["4d6kh3", [6, 2, 5], 13],
    ["2d6 + 3", [3, 4], 10],
    ["2d6 + 3", 7, 7],
    ["d20 + 5", [9], 14],
    ["count(5d6 >= 5)", [5, 6, 1, 2, 3], 2],
    ["d4 - d6", [1, 3], -2],
    ["2d6 + d8", [8, 1, 2], 11],
    ["2 sword", [1, 8], 15],
    ["(d4)d6", [2, 6, 5], 11],
    ["2d6ro1", [1, 5], 6],
    ["d6! + d4", [6, 6, 2, 3], 17],
    ["(if d20 > 10 then 2d6 else d4)", [11, 6, 6], 12],
    ["draw(2, deck{1..5}) * 2", [5, 1], 12],
    ["3d6", 335, 11],
  ]) {
    assert.equal(held(roll, faces), expected, `${roll} showing ${faces}`);
  }
});

test("dice that the roll cannot show are refused, with what to type", () => {
  for (const [roll, faces, hint] of [
    ["2d6", [1, 9], "Type its total, from 2 to 12, or two dice from 1 to 6."],
    ["2d6", [1, 2, 3], "Type its total, from 2 to 12, or two dice from 1 to 6."],
    ["2d6 + 3", 16, "Type its total, from 5 to 15, or two dice from 1 to 6."],
    ["d20 adv", [3, 9, 4], "Type its total, from 1 to 20, or two dice from 1 to 20."],
    ["d20 + 5", 3, "Type a number from 6 to 25."],
    ["2d6rr1", [1, 5], "Type its total, from 4 to 12, or two dice from 2 to 6."],
    ["d6 + (if 50% then 1 else 0) + d6", [3, 4], "Type its total, from 2 to 13, or two dice from 1 to 6."],
    ["d8 - d6 + d4", [3, 8, 2], /one die from 1 to 8, then one die from 1 to 6, then one die from 1 to 4\.$/],
  ]) {
    const error = refusal(() => held(roll, faces));
    assert.equal(error.kind, "value", roll);
    assert[typeof hint === "string" ? "equal" : "match"](error.hint, hint);
  }
  assert.match(refusal(() => held("2d6", [1, 9], { locale: "zh" })).hint, /两个骰子/);
});

test("a pool may be typed as one run of digits", () => {
  const advice = (k) => dice.advise("best(k of 5d6: matches({k + (5 - count(k))d6}))", { rolled: { k } });
  assert.deepEqual(advice(33523), advice([3, 3, 5, 2, 3]));
  assert.deepEqual(advice([33523])[0].kept, [3, 3, 3]);
  for (const k of [3352, 33527]) assert.match(refusal(() => advice(k)).hint, /^Type five dice from 1 to 6, such as \d/);
});
