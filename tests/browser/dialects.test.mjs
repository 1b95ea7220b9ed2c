/** "Read as" another tool, on the page. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { splitFields } from "../../wasm/text/link_fields.ts";
import { FILE_URL, useBrowser, violations } from "./harness.mjs";

const open = useBrowser();
const linkTo = (syntax, text) => `${FILE_URL}#v=1&syntax=${syntax}&text=${encodeURIComponent(text)}`;

test("a dialect shows its translation, which one click adopts and Undo takes back", async (t) => {
  const typed = "Hits: /r 3d6>4f1\n2d6q";
  const tab = await open(t, { source: typed });
  await tab.choose("Read as", "Roll20");
  await tab.settled();
  assert.deepEqual(await tab.texts(".translation code"), ["3d6cs>=4f1"]);
  assert.deepEqual(await violations(tab), []);
  const table = await tab.cells();
  await tab.press("Use it");
  await tab.settled();
  assert.equal(await tab.source(), "Hits: 3d6cs>=4f1  # /r 3d6>4f1\n# 2d6q");
  assert.deepEqual([await tab.cells(), await tab.texts(".translation, .error")], [table, []]);
  await tab.press("Undo");
  await tab.page.waitForSelector(".translation");
  assert.equal(await tab.source(), typed);
});

test("a stored link with a dialect's text in `rolls` opens, and goes on in `text`", async (t) => {
  const tab = await open(t, { url: `${FILE_URL}#v=1&syntax=avrae&rolls=4d6k3` });
  assert.deepEqual(await tab.texts(".translation code, .link-warning"), ["only(4d6 = 3)"]);
  await tab.enter("2d6k1");
  await tab.page.waitForFunction(() => location.hash.includes("2d6k1"));
  const { values } = splitFields(await tab.page.evaluate(() => location.hash.slice(1)));
  assert.deepEqual([values.get("syntax"), values.get("text"), values.has("rolls")], ["avrae", "2d6k1", false]);
});

test("a placeholder's control writes its value into the text", async (t) => {
  const tab = await open(t, { url: linkTo("foundry", "1d4+@str") });
  await tab.page.focus(".results input");
  for (const value of [1, 2]) {
    await tab.page.keyboard.press("ArrowUp");
    await tab.settled();
    assert.equal(await tab.source(), `1d4+@str\n@str = ${value}`);
  }
  assert.equal(await tab.text(".translation code"), 'input "str" str = 2 1d4 + str');
});

test("each fix stands beside its reading", async (t) => {
  const tab = await open(t, { source: "3d6 reroll 1" });
  assert.deepEqual(await tab.texts(".error .alternative button code"), ["3d6ro1", "3d6rr1"]);
  const [once, always] = await tab.texts(".error .alternative .pw-muted");
  assert.deepEqual([/once/.test(once), /once/.test(always)], [true, false]);
});

test("another tool's command first offers to be read as that tool does, as one step to undo", async (t) => {
  const tab = await open(t, { source: ".ra 侦查60" });
  const offer = "Read as SealDice, OneDice";
  assert.equal(await tab.text(".error .pw-button"), offer);
  await tab.press(offer);
  assert.deepEqual(
    [await tab.source(), await tab.texts(".error"), (await tab.texts(".translation")).length],
    [".ra 侦查60", [], 1],
  );
  await tab.press("Undo");
  assert.equal(await tab.text(".error .pw-button"), offer);
});
