/** Lines with `for`: charts, tables and grids. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./harness.mjs";

const open = useBrowser();
const GRID = ".pw-grid tbody tr";
const LINES = ".pw-lines tr";

test("one name gives a line chart and a table, of the figure that the reader chooses", async (t) => {
  const tab = await open(t, { source: "for n in 1..3: (n)d6" });
  assert.deepEqual(await tab.cells(LINES), [
    ["n", "Mean"],
    ["1", "3.50"],
    ["2", "7.00"],
    ["3", "10.50"],
  ]);
  await tab.choose("Show", "Chance of at least");
  await tab.page.locator('[aria-label="Total to compare with"]').fill("10");
  assert.deepEqual(await tab.cells(LINES), [
    ["n", "Chance of at least 10"],
    ["1", "0%"],
    ["2", "16.67%"],
    ["3", "62.50%"],
  ]);
  await tab.page.focus(".pw-chart");
  await tab.page.keyboard.press("End");
  assert.deepEqual(await tab.texts(".pw-tooltip b"), ["n = 3", "62.50%"]);
  await tab.press("2", ".pw-lines");
  assert.equal(await tab.text(".pw-cell h3"), "n = 2");
  assert.equal((await tab.cells(".pw-cell .pw-row")).length, 11);
});

test("sweeps over the same name share a chart, and any other keeps its own", async (t) => {
  const tab = await open(t, { source: "A: for n in 1..2: d20 > n\nfor m in 1..2: d4 > m\nB: for n in 2..3: d10 > n" });
  assert.equal((await tab.texts(".pw-chart")).length, 2);
  assert.deepEqual((await tab.cells(LINES)).slice(0, 4), [
    ["n", "A", "B"],
    ["1", "95.00%", "–"],
    ["2", "90.00%", "80.00%"],
    ["3", "–", "70.00%"],
  ]);
  await tab.page.click(".pw-lines .pw-row:nth-child(2)");
  assert.deepEqual(await tab.texts(".pw-cell h3, .pw-cell .pw-figure"), ["A · n = 2", "90.00%", "B · n = 2", "80.00%"]);
});

test("named outcomes have a line each, also where some cannot occur", async (t) => {
  const tab = await open(t, { source: 'for n in 0..1: if d4 <= n then "low" else "high"' });
  assert.deepEqual(await tab.cells(LINES), [
    ["n", "low", "high"],
    ["0", "0%", "100%"],
    ["1", "25.00%", "75.00%"],
  ]);
  await tab.choose("Show", "Chance of “high”");
  assert.deepEqual((await tab.cells(LINES))[2], ["1", "75.00%"]);
});

test("two names give a shaded grid, whose cells open by keyboard", async (t) => {
  const tab = await open(t, { source: "for a in 1..8, b in 1..8: (a)d6 vs (b)d6" });
  const rows = await tab.cells(GRID);
  assert.deepEqual([rows[0][1], rows[1][1], rows[7][8]], ["41.67%", "83.80%", "47.11%"]);
  const shades = await tab.page.$$eval(".pw-grid button", (cells) =>
    cells.map((cell) => getComputedStyle(cell).backgroundColor),
  );
  assert.notEqual(shades[7], shades[56]);
  await tab.page.focus(".pw-grid button");
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await tab.page.keyboard.press(key);
  assert.equal(await tab.text(".pw-cell h3"), "a = 3, b = 2");
  assert.equal(await tab.text(".pw-cell .pw-figure"), rows[2][2]);
  await tab.press("Close");
  assert.equal(await tab.text(":focus"), rows[2][2]);
});

test("the link restores the figure, the grid of a third name, the cell and its row", async (t) => {
  const tab = await open(t, { source: "for k in -1..1, a in 1..2, b in 2..4 step 2: (a)d(b) + k" });
  await tab.choose("k =", "1");
  assert.deepEqual(await tab.cells(GRID), [
    ["1", "2.50", "3.50"],
    ["2", "4.00", "6.00"],
  ]);
  await tab.press("6.00", ".pw-grid");
  await tab.press("9", ".pw-cell");
  await tab.choose("Show", "Chance of at most");
  const other = await open(t, { url: await tab.copiedBy("Copy link") });
  assert.equal(await other.text(".pw-cell h3"), "k = 1, a = 2, b = 4");
  assert.deepEqual(await other.texts(".results"), await tab.texts(".results"));
});

test("10,000 results are shown a page at a time, and every one can be reached", async (t) => {
  const tab = await open(t, { source: "for a in 1..100, b in 1..100: a * b" });
  assert.equal((await tab.cells(GRID)).length, 40);
  await tab.choose("Values of a", "81 to 100");
  await tab.choose("Values of b", "81 to 100");
  assert.equal((await tab.cells(GRID)).at(-1).at(-1), "10000.00");
  await tab.enter("for n in 1..10000: d2 - n");
  await tab.choose("Values of n", "9961 to 10000");
  assert.deepEqual((await tab.cells(LINES)).at(-1), ["10000", "−9998.50"]);
});

test("an opened cell has its own formula, and lists its ways", async (t) => {
  const tab = await open(t, { source: "for a in 1..3, b in 1..2: (a)d6 vs (b)d6" });
  await tab.page.click(".pw-grid tbody tr:last-child td:last-child button");
  assert.equal(await tab.text(".pw-cell-formula"), "3d6 vs 2d6");
  assert.deepEqual(await tab.texts(".pw-share-name"), ["3d6 wins", "Tie", "2d6 wins"]);
  await tab.press("3d6", ".pw-cell .pw-choice");
  await tab.press("5", ".pw-cell");
  assert.deepEqual(await tab.texts(".pw-ways li"), ["1 1 3 3 ways", "1 2 2 3 ways"]);
});

test("a cell is given no formula that would mean another roll", async (t) => {
  for (const source of ["for n in 66..66: d(n)", "for n in 2..2: let n = d6 in n + n"]) {
    const tab = await open(t, { source });
    await tab.page.click(".pw-lines .pw-row");
    await tab.page.waitForSelector('.pw-cell[aria-busy="false"]');
    assert.deepEqual(await tab.texts(".pw-cell-formula"), []);
  }
});

test("a sweep of means that have no bound has a table and no chart, until a chance is chosen", async (t) => {
  const tab = await open(t, { source: "for n in 1..2: 2^((n)d6!//6)" });
  assert.deepEqual((await tab.cells()).flat(), ["1", "–", "2", "–"]);
  assert.equal(await tab.page.$(".pw-chart"), null);
  await tab.choose("Show", "Chance of at least");
  await tab.page.waitForSelector(".pw-chart");
  await tab.choose("Show", "Mean");
  await tab.press("Share");
  await tab.press("SVG");
  assert.doesNotMatch(await (await tab.page.waitForSelector("dialog img")).evaluate(({ src }) => src), /NaN/);
});
