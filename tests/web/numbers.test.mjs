import assert from "node:assert/strict";
import { test } from "node:test";
import {
  formatCount,
  formatDecimal,
  formatFraction,
  formatOneIn,
  formatPercent,
  log10Ratio,
  simplified,
  typeset,
} from "../../wasm/text/numbers.ts";

const HUGE = 100n ** 1000n;
const fraction = (numerator, denominator) => ({ numerator, denominator });

test("halves round up from the exact fraction", () => {
  assert.equal(formatDecimal(fraction(27n, 32n), 3), "0.844");
  assert.equal(formatPercent(146n, 1296n, 3), "11.265%");
  assert.equal(formatPercent(1n, 8n, 0), "13%");
  // The double nearest 1.005 lies below it, so toFixed would give 1.00.
  assert.equal(formatPercent(1005n, 100_000n, 2), "1.01%");
  assert.equal(formatPercent((HUGE / 100_000n) * 1005n - 1n, HUGE, 2), "1.00%");
});

test("negative decimals mirror positive ones, without a negative zero", () => {
  assert.equal(formatDecimal(fraction(-7n, 2n), 0), "-4");
  assert.equal(formatDecimal(fraction(-1n, 20n), 2), "-0.05");
  assert.equal(formatDecimal(fraction(-1n, 1000n), 2), "0.00");
});

test("only the impossible is 0% and only the certain is 100%", () => {
  assert.equal(formatPercent(0n, 6n, 2), "0%");
  assert.equal(formatPercent(6n, 6n, 2), "100%");
  assert.equal(formatPercent(1n, 216n, 0), "0.46%");
  assert.equal(formatPercent(1n, 6n ** 6n, 2), "0.0021%");
  assert.equal(formatPercent(1n, 6n ** 10n, 2), "1.65e-6%");
  assert.equal(formatPercent(1n, HUGE, 10), "1.00e-1998%");
  assert.equal(formatPercent(HUGE - 1n, HUGE, 2), ">99.99%");
  assert.equal(formatPercent(215n, 216n, 0), ">99%");
});

test("scientific form is right on both sides of a power of ten", () => {
  assert.equal(formatCount(10n ** 40n - 1n), "1.000e40");
  assert.equal(formatCount(10n ** 40n), "1.000e40");
  assert.equal(formatCount(99_994n * 10n ** 35n), "9.999e39");
  assert.equal(formatCount(6n ** 100n), "6.533e77");
});

test("counts are whole up to twelve digits", () => {
  assert.deepEqual([0n, 1296n, 46_656n, 10n ** 12n - 1n, 10n ** 12n].map(formatCount), [
    "0",
    "1296",
    "46,656",
    "999,999,999,999",
    "1.000e12",
  ]);
});

test("1 in N keeps its point where it was rounded", () => {
  assert.equal(formatOneIn(6n, 36n), "6");
  assert.equal(formatOneIn(146n, 1296n), "8.88");
  assert.equal(formatOneIn(20n, 1296n), "64.8");
  assert.equal(formatOneIn(10n, 1296n), "130");
  assert.equal(formatOneIn(HUGE - 1n, HUGE), "1.00");
  assert.equal(formatOneIn(3n, HUGE), "3.33e1999");
});

test("fractions come in lowest terms", () => {
  assert.equal(formatFraction(simplified(146n, 1296n)), "73/648");
  assert.equal(formatFraction(simplified(-14n, 4n)), "-7/2");
  assert.equal(formatFraction(simplified(0n, 36n)), "0");
  assert.equal(formatFraction(simplified(36n, 36n)), "1");
});

test("logarithms hold where a double underflows", () => {
  assert.ok(Math.abs(log10Ratio(2n, HUGE) - (Math.log10(2) - 2000)) < 1e-9);
});

test("typeset raises exponents", () => {
  assert.equal(typeset("-1.20e-105%"), "−1.20×10⁻¹⁰⁵%");
});
