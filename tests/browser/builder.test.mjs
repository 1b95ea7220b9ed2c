/** Building with dice: what a tap writes, and what it leaves alone. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageEn } from "../../web/locales/page_en.ts";
import { pageZh } from "../../web/locales/page_zh.ts";
import { useBrowser } from "./harness.mjs";

const open = useBrowser();
const SECOND = ".pool + .pool";

for (const text of [pageEn, pageZh]) {
  test(`a newcomer builds a d8 against d2+d3+d4 in place of the example (${text.languageTag})`, async (t) => {
    const tab = await open(t, { languages: [text.languageTag] });
    await tab.press(text.twoPools);
    assert.equal(await tab.source(), text.examples[0].source);
    await tab.press(text.addDie("d8"));
    for (const die of ["d2", "d3", "d4"]) await tab.press(text.addDie(die), SECOND);
    assert.equal(await tab.source(), "1d8 vs 1d2 + 1d3 + 1d4");
    assert.equal(await tab.text(".pw-figure"), "25.52%");
    for (let steps = 0; steps < 4; steps++) await tab.press(text.undo);
    assert.equal(await tab.source(), text.examples[0].source);
  });
}

test("the opening example is edited once the cursor is put in it, even where it already stood", async (t) => {
  const tab = await open(t);
  await tab.page.click(".cm-line:last-child", { offset: { x: 300, y: 10 } });
  await tab.press("Add a d12");
  assert.equal(await tab.source(), "Greatsword: 2d6 + 3\nGreataxe: 2d12 + 3");
});

test("a die of any size is added by its button or by Enter", async (t) => {
  const tab = await open(t, { source: "" });
  await tab.page.type(".other-die input", "66");
  await tab.press("Add this d66");
  await tab.page.type(".other-die input", "７\n\n");
  assert.equal(await tab.source(), "1d66 + 2d7");
});

test("a stepper stays at 0, and while its field is edited", async (t) => {
  const tab = await open(t, { source: "d6 + d4 # sharp" });
  await tab.press("Number of d6: less");
  await tab.press("Number of d6: less");
  assert.equal(await tab.source(), "1d4 # sharp");
  await tab.page.type('[aria-label="Number of d4"]', "0");
  assert.equal(await tab.source(), " # sharp");
  await tab.page.keyboard.press("Backspace");
  await tab.page.keyboard.type("12");
  await tab.press("Number of d6: more");
  assert.equal(await tab.source(), "1d6 + 12d4 # sharp");
});

test("One roll and back keeps the opposing pool, for that line alone", async (t) => {
  const tab = await open(t, { source: "2d6 vs d12 + 1" });
  await tab.press("One roll");
  await tab.press("Add a d6");
  assert.equal(await tab.source(), "3d6");
  await tab.press("Two opposing pools");
  assert.equal(await tab.source(), "3d6 vs 1d12 + 1");
  for (const name of ["One roll", "New line", "Add a d4", "Two opposing pools"]) await tab.press(name);
  assert.equal(await tab.source(), "3d6\n1d4");
});

test("no die is offered until an open game is left, and Undo brings the game back", async (t) => {
  const tab = await open(t, { source: "# Ability score\ninput n = 4 in 3..6\n(n)d6kh3" });
  await tab.press("Build with dice");
  assert.deepEqual(await tab.texts(".die"), []);
  await tab.press(pageEn.leaveGame);
  assert.equal(await tab.text(":focus"), "Build with dice");
  await tab.press("Add a d6");
  assert.equal(await tab.source(), "1d6");
  await tab.press("Undo");
  await tab.press("Undo");
  assert.match(await tab.text(".rule h2"), /score/i);
});

test("no die is added while its field holds no size", async (t) => {
  const tab = await open(t, { source: "" });
  for (const typed of ["7.5", "0", "x", "2000000"]) {
    await tab.page.focus(".other-die input");
    await tab.page.keyboard.type(`${typed}\n`);
    await tab.page.$eval(".other-die button", (button) => [button.focus(), button.click()]);
    assert.equal(await tab.text(".pw-number-note"), "Use a whole number from 1 to 1000000.");
    assert.deepEqual([await tab.source(), await tab.page.$eval(".other-die input", ({ value }) => value)], ["", typed]);
  }
});

test("under another tool the builder says why it has no dice, and offers a new start", async (t) => {
  const tab = await open(t, { source: "4d6k3" });
  await tab.choose("Read as", "Avrae");
  await tab.page.waitForSelector(".die", { hidden: true });
  assert.equal(await tab.text(".builder p"), pageEn.otherTool("Avrae"));
  for (const name of [pageEn.leaveTool, "Add a d6"]) await tab.press(name);
  assert.deepEqual([await tab.source(), await tab.text(".syntax :checked")], ["1d6", "Notation (auto)"]);
  for (let steps = 0; steps < 2; steps++) await tab.press("Undo");
  assert.deepEqual([await tab.source(), await tab.text(".syntax :checked")], ["4d6k3", "Avrae"]);
});
