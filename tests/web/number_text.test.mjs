import assert from "node:assert/strict";
import { test } from "node:test";
import { nearestIn, readNumber, readTypedOutcome, stepped, writeNumber } from "../../web/views/number_text.ts";

test("a number is read however a keyboard spells it", () => {
  const typed = ["+12", "＋２", "−3", "－３", "ー３", " 4", "　４　", "- 5", "007", "1.", ".5", "１。５", "-0"];
  assert.deepEqual(typed.map(readNumber), [12, 2, -3, -3, -3, 4, 4, -5, 7, 1, 0.5, 1.5, 0]);
});

test("text that only resembles a number is none", () => {
  for (const typed of ["", "-", ".", "1e3", "0x10", "1 2", "1,5", "2²", "½", "--1", "3-", "Infinity", "9".repeat(16)]) {
    assert.equal(readNumber(typed), undefined, typed);
  }
});

test("what is read is written back digit for digit", () => {
  for (const text of ["0", "-3", "1.5", "0.0000001", "-0.00000012", "9".repeat(15), "0.123456789012345"]) {
    assert.equal(writeNumber(readNumber(text)), text);
  }
});

test("a step adds no stray digits", () => {
  assert.deepEqual([stepped(1.001, -1), stepped(0.1, 0.2), stepped(7, -2)], [0.001, 0.3, 5]);
});

test("commas may stand between thousands, and nowhere else", () => {
  assert.deepEqual(["50,500", "−1,000,000", "５０，５００", "1,234.5"].map(readNumber), [50500, -1e6, 50500, 1234.5]);
  for (const typed of ["50,50", "0,500", "1234,567", ",500", "1,000,", "1.000,5"]) {
    assert.equal(readNumber(typed), undefined, typed);
  }
});

test("a round total may be typed as a range names it", () => {
  assert.deepEqual(["1.1B", "-20k", "500亿", "2.5 万", "0M"].map(readTypedOutcome), [1.1e9, -2e4, 5e10, 25_000, 0]);
  for (const typed of ["B", "1BB", "1/2M", "5000T"]) assert.equal(readTypedOutcome(typed), undefined, typed);
});

test("the nearest number of a range lies on one of its steps", () => {
  const nearest = (numbers, ...range) => numbers.map((number) => nearestIn(number, ...range));
  assert.deepEqual(nearest([0, 0.66, 0.7, 11], 0.05, 10, 0.05), [0.05, 0.65, 0.7, 10]);
  assert.deepEqual(nearest([-9, 2, 8, 99], -3, 8, 4), [-3, 1, 5, 5]);
  assert.deepEqual(nearest([0.123, 7], 0, 5), [0.123, 5]);
});
