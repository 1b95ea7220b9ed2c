/** Outcomes that are fractions, on the page and in the widget. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, PHONE, useBrowser, violations } from "./harness.mjs";
import { textIn, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();

const hashOf = (tab, pattern) =>
  tab.page.waitForFunction((source) => new RegExp(source).test(location.hash), {}, pattern.source);

async function retype(tab, label, text) {
  const field = `input[aria-label="${label}"]`;
  await tab.page.focus(field);
  await tab.page.$eval(field, (input) => input.select());
  await tab.page.keyboard.type(text);
}

test("a table of thirds has exact rows and statistics", async (t) => {
  const tab = await open(t, { source: "exact(4d6/3)", viewport: PHONE });
  assert.deepEqual((await tab.texts(".pw-row th")).slice(0, 3), ["1 1/3 ≈ 1.33", "1 2/3 ≈ 1.67", "2.00"]);
  assert.deepEqual((await tab.texts(".pw-statistics dd")).slice(3), ["4 2/3", "4 2/3", "4 to 5 1/3", "1 1/3 to 8"]);
  assert.deepEqual(await violations(tab), []);
});

test("“Go to” takes a fraction, and the link keeps its row", async (t) => {
  const tab = await open(t, { source: "exact(30d6/30)" });
  for (const [typed, row] of [
    ["7/2", "3.50"],
    ["3.2", "3.20"],
    ["3 1/3", "3 1/3 ≈ 3.33"],
  ]) {
    await retype(tab, "Go to", typed);
    assert.deepEqual([await tab.text(".pw-selected th"), await tab.texts(".pw-number-note")], [row, []]);
  }
  await retype(tab, "Go to", "3.33");
  assert.equal(await tab.text(".pw-number-note"), "There is no row for 3.33. The nearest is 3 1/3.");
  await hashOf(tab, /row=1x10%2F3/);
  const again = await open(t, { url: tab.page.url() });
  assert.equal(await again.text(".pw-details dt"), "Exactly 3 1/3");
});

test("the cursor of a shared chart stops at the outcomes of every roll", async (t) => {
  const tab = await open(t, {
    url: `${FILE_URL}#v=1&mode=least&text=${encodeURIComponent("A: d2\nB: exact((d3 + 2)/3)\nC: d2 + 0.5")}`,
  });
  await tab.page.focus(".pw-chart");
  const readings = [];
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) {
    await tab.page.keyboard.press(key);
    readings.push((await tab.texts(".pw-tooltip b")).join(", "));
  }
  assert.deepEqual(readings, [
    "At least 1, 100%, 100%, 100%",
    "At least 1 1/3, 50.00%, 66.67%, 100%",
    "At least 1.5, 50.00%, 33.33%, 100%",
  ]);
});

test("two results of different denominators can be set against each other", async (t) => {
  const tab = await open(t, {
    url: `${FILE_URL}#v=1&contest=1x2&text=${encodeURIComponent("exact(d2/2)\nexact(d3/3)")}`,
  });
  await tab.page.waitForSelector(".pw-shares");
  assert.deepEqual(await tab.texts(".pw-shares .pw-figure"), ["50.00%", "16.67%", "33.33%"]);
  assert.ok((await tab.texts(".pw-row th")).includes("−1/6 ≈ −0.17"));
});

test("a sweep compares with a fraction, and steps from it", async (t) => {
  const tab = await open(t, { source: "for n in 1..2: exact((d6 + n)/3)" });
  await tab.choose("Show", "Chance of at least");
  await retype(tab, "Total to compare with", "4/3");
  assert.deepEqual(await tab.texts(".pw-lines td"), ["66.67%", "83.33%"]);
  await tab.page.keyboard.press("ArrowUp");
  assert.equal((await tab.texts(".pw-lines thead th"))[1], "Chance of at least 2 1/3");
  assert.deepEqual(await tab.texts(".pw-lines td"), ["16.67%", "33.33%"]);
  await hashOf(tab, /figures=1xleastx7%2F3/);
});

test("one roll gives its outcome as the table has it", async (t) => {
  const tab = await open(t, { source: "exact(10d1/3)" });
  await tab.press("Show one roll");
  assert.match(await tab.text(".one-roll .pw-verdict"), / 3 1\/3$/);
});

test("a widget's markup takes fractions", async (t) => {
  const page = await embed(
    t,
    widget("least", "exact(d6/3)", { view: "number", mode: "least", total: "4/3" }) +
      widget("exactly", "1d6/2", { view: "number", total: "1.5", dialect: "roll20" }) +
      widget("mean", "exact(d6/1000)", { view: "number" }) +
      widget("row", "exact(d6/3)", { row: "1x5/3" }),
  );
  assert.equal(await textIn(page, "#least", ".pw-number"), "50.00%");
  assert.equal(await textIn(page, "#exactly", ".pw-number"), "16.67%");
  assert.equal(await textIn(page, "#mean", ".pw-number"), "0.0035");
  assert.equal(await textIn(page, "#row", ".pw-details dt"), "Exactly 1\u00a02/3");
});
