import assert from "node:assert/strict";
import { test } from "node:test";
import { allowedChance, readChance, sizeOf, steppedChance } from "../../web/views/chance_text.ts";

const rule = (value, more) => ({ value, range: [], fixed: false, bounded: true, ...more });

test("a chance is read as people type it", () => {
  for (const [typed, text, size] of [
    ["1/381", "1/381", 1 / 381],
    [" 1 / 5,000", "1/5000", 0.0002],
    ["1IN50", "1 in 50", 0.02],
    ["１／５０", "1/50", 0.02],
    ["50分之1", "1/50", 0.02],
    [".26 ％", "0.26%", 0.0026],
    ["0.50", "0.50", 0.5],
    ["1/2.5", "1/2.5", 0.4],
  ]) {
    assert.deepEqual([readChance(typed).text, sizeOf(readChance(typed))], [text, size]);
  }
  for (const typed of ["", "%", "1/", "1/0", "1/2/3", "5%5", "1,5%", "1 in", "1e-3", "one in 5"])
    assert.equal(readChance(typed), undefined, typed);
});

test("what is written keeps its spelling, unless that would change the text's meaning", () => {
  for (const [own, typed, written] of [
    [rule("1/50"), "0.26%", "0.26%"],
    [rule("1/50"), "0", "0%"],
    [rule("1/50"), "5", undefined],
    [rule("0.5", { bounded: false }), "1", "1.0"],
    [rule("0.5", { bounded: false }), "1.5", "1.5"],
    [rule("0.5", { bounded: false }), "3/2", undefined],
    [rule("1/2", { fixed: true }), "25%", "25/100"],
    [rule("1/2", { fixed: true }), "1", "1/1"],
    [rule("5%", { fixed: true }), "1/3", "1 in 3"],
    [rule("5%", { fixed: true }), "0.125", "12.5%"],
    [rule("5%", { range: ["1%", "9%", "2%"] }), "7/100", "7/100"],
    [rule("5%", { range: ["1%", "9%", "2%"] }), "6%", undefined],
    [rule("5%", { range: ["1%", "9%"] }), "1/10", undefined],
  ]) {
    assert.equal(allowedChance(own, typed)?.text, written, `${own.value} to ${typed}`);
  }
});

test("a step stays within the spelling and the ends", () => {
  for (const [own, down, up] of [
    [rule("1/381"), "1/382", "1/380"],
    [rule("1 in 2"), "1 in 3", "1 in 1"],
    [rule("18/38"), "17/38", "19/38"],
    [rule("0.9%"), "0.8%", "1.0%"],
    [rule("100%"), "99%", "100%"],
    [rule("0.007"), "0.006", "0.008"],
    [rule("5%", { range: ["5%", "9%", "0.5%"] }), "5%", "5.5%"],
    [rule("1/4", { range: ["0", "1", "1/8"] }), "1/8", "3/8"],
  ]) {
    assert.deepEqual([steppedChance(own, -1), steppedChance(own, 1)], [down, up]);
  }
});
