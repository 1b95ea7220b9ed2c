/** Undo and Redo bring back a text with all that it meant. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, useBrowser } from "./harness.mjs";

const open = useBrowser();

const fields = async (tab) => new URL(await tab.copiedBy("Copy link")).hash.replace(/^#v=1&check=\w+&/, "");
const mean = (tab) => tab.text(".pw-statistics dd");

async function openExample(tab) {
  await tab.page.click(".examples li:nth-child(2) button");
  await tab.page.waitForSelector(".pw-verdict");
  await tab.settled();
}

async function openGame(tab) {
  await tab.press("Pick a game");
  await tab.page.type(".gallery input", "blades action");
  await tab.page.keyboard.press("Enter");
  await tab.page.waitForSelector(".rule");
  await tab.settled();
}

test("Undo after an example restores what Back does, and Redo the example", async (t) => {
  const stored = "syntax=avrae&text=4d6k3%0Ad6&cutoff=3&mode=most&contest=2x1&row=1x6";
  const tab = await open(t, { url: `${FILE_URL}#v=1&${stored}` });
  await openExample(tab);
  await tab.press("At least", ".pw-choice");
  const example = await fields(tab);
  await tab.press("Undo");
  assert.equal(await fields(tab), stored);
  assert.deepEqual(await tab.texts(".pw-selected th, .contest > .pw-controls option:checked"), ["d6", "4d6k3", "6"]);
  await tab.press("Redo");
  assert.equal(await fields(tab), example);
});

test("a change of Read as is a step, so that no text comes back under another", async (t) => {
  const tab = await open(t, { url: `${FILE_URL}#v=1&syntax=avrae&text=4d6k3` });
  await tab.press("Clear all lines");
  await tab.choose("Read as", "Roll20");
  await tab.paste("d8");
  for (let steps = 0; steps < 3; steps++) await tab.press("Undo");
  assert.deepEqual([await tab.source(), await mean(tab)], ["4d6k3", "2"]);
  for (let steps = 0; steps < 3; steps++) await tab.press("Redo");
  assert.equal(await fields(tab), "syntax=roll20&text=d8");
});

test("a game comes back as a form, with its values", async (t) => {
  const tab = await open(t, { source: "d7" });
  await openGame(tab);
  await tab.press("Dice: more");
  const figures = await tab.texts(".pw-figure");
  await openExample(tab);
  await tab.press("Undo");
  assert.deepEqual(await tab.texts(".pw-figure"), figures);
  assert.ok(await tab.page.$(".rule"));
  assert.equal(await tab.page.$eval(".cm-content", (text) => text.checkVisibility()), false);
});

test("a game comes back in the language of its page, while the reader's own text leaves that alone", async (t) => {
  const tab = await open(t, { source: "d7" });
  const language = () => tab.page.evaluate(() => document.documentElement.lang.slice(0, 2));
  const shown = async () => [await language(), /Blades/.test(await tab.text(".rule h2"))];
  await openGame(tab);
  await tab.press("中文");
  await tab.press("撤销");
  assert.deepEqual(await shown(), ["en", true]);
  await tab.press("Redo");
  assert.deepEqual(await shown(), ["zh", false]);
  await tab.press("清空全部");
  await tab.paste("d8");
  await tab.page.click('header [lang^="en"]');
  await tab.press("Undo");
  assert.deepEqual([await language(), await tab.source()], ["en", ""]);
  await tab.press("Undo");
  assert.deepEqual(await shown(), ["zh", false]);
});

test("undoing a key leaves the settings and choices that were made since", async (t) => {
  const tab = await open(t, { source: "d4" });
  await tab.paste("+1");
  await tab.press("At most", ".pw-choice");
  await tab.page.click(".pw-row button");
  await tab.press("Undo");
  assert.equal(await fields(tab), "text=d4&mode=most&row=1x2");
});
