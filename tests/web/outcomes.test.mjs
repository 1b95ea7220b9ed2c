/** Outcomes that are fractions, as text and on an axis. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { formatOutcome, readOutcome, spellOutcome, steppedOutcome, writeOutcome } from "../../wasm/text/outcomes.ts";
import { readRoll, writeRoll } from "../../wasm/text/rolled.ts";
import { nearestOutcome, outcomeAfterKey } from "../../web/views/chart/cursor.ts";
import { frameOf } from "../../web/views/chart/frame.ts";
import { SPELLINGS } from "../../web/views/choices.ts";
import { readTypedOutcome } from "../../web/views/number_text.ts";
import { seeded } from "../exports/seeded.mjs";

const range = (from, to, over = 1) => Array.from({ length: to - from + 1 }, (_, step) => (from + step) / over);

test("a fraction is a decimal where that ends, and else a mixed number", () => {
  for (const [value, text] of [
    [14, "14"],
    [13 / 4, "3.25"],
    [-1 / 2, "-0.5"],
    [1 / 1024, "0.0009765625"],
    [1e-7, "0.0000001"],
    [6.123456789, "6.123456789"],
    [10 / 3, "3 1/3"],
    [-10 / 3, "-3 1/3"],
    [-1 / 3, "-1/3"],
    [94 / 30, "3 2/15"],
    [1 / 381, "1/381"],
    [3000001 / 3, "1000000 1/3"],
    [Math.PI, "~3.141593"],
    [-(2 ** -70), "~-8.470329e-22"],
  ]) {
    assert.equal(formatOutcome(value), text);
  }
});

test("every spelling of an outcome reads as the same double", () => {
  const { below } = seeded(7);
  const values = [0, Number.MAX_SAFE_INTEGER, 1e-300, 2 ** -1060 * 12345, 1e14 + 0.5];
  for (let round = 0; round < 3000; round++) values.push((below(2e6) - 1e6) / (1 + below(10 ** (1 + (round % 9)))));
  for (const value of values) {
    assert.match(spellOutcome(value), /^-?\d+([./]\d+)?$/);
    assert.equal(readOutcome(spellOutcome(value)), value);
    assert.equal(readTypedOutcome(writeOutcome(value)), value);
  }
});

test("a reader may type a fraction in any usual way", () => {
  for (const typed of ["3.5", "7/2", "7 / 2", "3 1/2", "3\u00a01/2", "+3 1/2", "3½", "７／２", "3又1/2", " 14/4 "]) {
    assert.equal(readTypedOutcome(typed), 3.5, typed);
  }
  assert.deepEqual(["−3 1/3", "- 1/3", "⅓", "-0/3", "1,000"].map(readTypedOutcome), [-10 / 3, -1 / 3, 1 / 3, 0, 1000]);
  for (const typed of ["", "1/0", "1/", "/2", "3 1", "1/2/3", "1,5", "1.5/2", "1/-2", "1e3", `${"9".repeat(400)}/2`]) {
    assert.equal(readTypedOutcome(typed), undefined, typed);
  }
});

test("a total that was rolled for advice may be a fraction, and dice may not", () => {
  assert.deepEqual([writeRoll(10 / 3), writeRoll(10 / 3, ","), writeRoll([6, 2], ",")], ["3 1/3", "10/3", "6,2"]);
  const typed = ["3 1/3", "10/3", "−.5", "3 1", "3.5 1"];
  assert.deepEqual(
    typed.map((text) => readRoll(text, 1.5)),
    [10 / 3, 10 / 3, -0.5, [3, 1], undefined],
  );
  assert.equal(readRoll("7/2", [1, 2]), undefined);
});

test("a step from a fraction lands on a fraction", () => {
  for (let top = -50; top < 50; top++) assert.equal(steppedOutcome(top / 7, 1), (top + 7) / 7);
});

test("choices keep their fractions", () => {
  for (const [name, text, choice] of [
    ["row", "1x-10/3", { result: 0, outcome: -10 / 3 }],
    ["row", "2x3.5", { result: 1, outcome: 3.5 }],
    ["figures", "1xleastx7/3", { 0: { kind: "least", outcome: 7 / 3 } }],
  ]) {
    assert.deepEqual(SPELLINGS[name].read(text), choice);
    assert.equal(SPELLINGS[name].write(choice), text);
  }
  assert.equal(SPELLINGS.figures.read("1xnamex0.5"), undefined);
  assert.equal(SPELLINGS.ask.read("1xroundx2.5"), undefined);
});

test("the cursor visits every outcome of tables with different denominators", () => {
  const columns = [range(3, 6, 3), range(2, 4, 2), [1, 2]].map((outcomes) => Float64Array.from(outcomes));
  const stops = [1, 4 / 3, 1.5, 5 / 3, 2];
  const after = (key) => stops.map((stop) => outcomeAfterKey(columns, stop, key));
  assert.deepEqual(after("ArrowRight"), [...stops.slice(1), 2]);
  assert.deepEqual(after("ArrowLeft"), [1, ...stops.slice(0, -1)]);
  assert.deepEqual(
    [0, 1, 1.4, 1.5, 1.9, 2, 9].map((place) => nearestOutcome(columns, place)),
    [1, 1, 4 / 3, 1.5, 2, 2, 2],
  );
});

test("an axis of fractions names them if it has the room, and else round numbers", () => {
  function labels(outcomes, width) {
    const points = outcomes.map((outcome) => ({ outcome, height: 0.1 }));
    return frameOf(points, "chance", width).xTicks.map(({ label }) => label.replace("\u00a0", " "));
  }
  assert.deepEqual(labels([1.5, 2.5, 3.5], 640), ["1.5", "2.5", "3.5"]);
  assert.deepEqual(labels([3.5], 640), ["3.5"]);
  assert.deepEqual(labels(range(2, 4, 3), 640), ["2/3", "1", "1 1/3"]);
  assert.deepEqual(labels(range(30, 180, 30), 320), ["1", "2", "3", "4", "5", "6"]);
  assert.deepEqual(labels(range(1, 65, 1000), 320), ["0.02", "0.04", "0.06"]);
  assert.deepEqual(labels([1, 2], 640), ["1", "2"]);
});
