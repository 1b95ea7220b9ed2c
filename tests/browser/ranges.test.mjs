/** Totals in ranges, and answers that are one number. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser, violations } from "./harness.mjs";
import { textsIn, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();

const COST = "d1000 * 100000000 + d20 * 7";

test("large scattered totals fit a phone in ranges, and any one can be looked up", async (t) => {
  const tab = await open(t, { source: COST, viewport: PHONE });
  assert.deepEqual((await tab.cells(".pw-ranges tbody tr"))[1], ["5B to <10B", "5.00%", "95.10%", "9.90%"]);
  assert.equal(await tab.text(".pw-chart-note"), "Totals in groups of 2B");
  assert.equal((await tab.texts(".pw-statistics div"))[4], "90th percentile90,000,000,140");
  const spills = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
  assert.equal(await tab.page.$$eval("html, .pw-scroller, .pw-statistics div", spills), 0);
  await tab.page.type(".pw-look-up input", "25b");
  assert.equal(await tab.text(".pw-look-up p"), "At least 25,000,000,000: 75.10% At most 25,000,000,000: 24.90%");
  assert.deepEqual(await violations(tab), []);
  await tab.press("Show all 20,000 rows");
  assert.equal(await tab.text(".pw-row th"), "100000007");
});

test("a cost that reaches millions has commas in all its statistics", async (t) => {
  const tab = await open(t, { source: "d1000 * 2000 + d20" });
  const figures = (await tab.texts(".pw-statistics dd")).slice(2);
  assert.deepEqual(figures, ["200,020", "1,000,020", "1,800,020", "1,980,020", "2001 to 2,000,020"]);
});

test("a plain number has no chart or table, and can still be set against a roll", async (t) => {
  const tab = await open(t, { source: "10/3\nd6" });
  assert.deepEqual(await tab.texts(".pw-plain-number p"), ["3.33", "10 / 3"]);
  assert.deepEqual([(await tab.texts(".pw-chart")).length, await tab.texts(".pw-comparison")], [1, []]);
  await tab.press("Set two against each other");
  assert.match(await tab.text(".pw-verdict"), /^An even match/);
});

test("a reading that would only repeat its formula is left out", async (t) => {
  const tab = await open(t, { source: "price = 70\nprice\nd6" });
  assert.deepEqual(await tab.texts(".pw-reading"), ["One 6-sided die"]);
});

test("a roll that is left alone gets its chart back, in its own colour", async (t) => {
  const tab = await open(t, { source: "d4\nd6" });
  await tab.replace("7/2\nd6");
  assert.equal((await tab.texts(".pw-result .pw-statistics, .pw-result .pw-chart .pw-series-1")).length, 2);
});

test("a widget has percentiles beside its ranges, and a plain number in any view", async (t) => {
  const page = await embed(t, widget("cost", COST) + widget("half", "7/2", { view: "chart" }));
  assert.ok((await textsIn(page, "#cost", ".pw-statistics dt")).includes("99th percentile"));
  assert.deepEqual(await textsIn(page, "#half", ".pw-figure, .pw-chart"), ["3.5"]);
});
