/** The gallery, the reference, the editor's help, and the notices. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser } from "./harness.mjs";

const open = useBrowser();

test("a game is found by search, and opens as a form whose fields write its text", async (t) => {
  const tab = await open(t, { source: "Mine: d7" });
  await tab.press("Pick a game");
  await tab.page.type(".gallery input", "blades action");
  await tab.page.keyboard.press("Enter");
  await tab.page.waitForSelector(".rule");
  await tab.press("Dice: more");
  await tab.press("Dice: more");
  const seen = await tab.page.$$eval(".cm-content, .pw-reading, h2 code", (all) =>
    all.map((one) => one.checkVisibility()),
  );
  assert.deepEqual(seen, [false, false, false]);
  assert.equal(await tab.page.$("dialog"), null);
  assert.deepEqual(await tab.texts(".pw-figure"), ["6.25%", "41.98%", "38.58%", "13.19%"]);

  await tab.press("中文");
  const other = await open(t, { url: await tab.copiedBy("复制链接") });
  assert.equal(await other.page.$eval(".rule input", ({ value }) => value), "4");
  assert.equal((await other.texts(".pw-share-name")).at(-1), "大成功");
  for (const name of ["撤销", "Undo", "Undo", "Undo"]) await tab.press(name);
  assert.equal(await tab.source(), "Mine: d7");
});

test("a game that is picked comes into view, with the focus before its fields", async (t) => {
  const tab = await open(t, { source: "d4 + d6 + d8 vs d10 + d12", viewport: PHONE });
  for (const name of ["Build with dice", "Pick a game"]) await tab.press(name);
  await tab.page.tap(".gallery button");
  await tab.page.waitForSelector(".rule:focus");
  assert.ok(await tab.page.$eval(".rule", (form) => form.getBoundingClientRect().top >= 0));
  await tab.page.keyboard.press("Tab");
  assert.ok(await tab.page.$(".rule .stepper :focus"));
});

const FORM = `# Scores\n# Keep three.\ninput "Dice" n = 4 in 3..10\nScore: (n)d6kh3`;

test("anyone's text with a title and an input opens as a form, which stays while the rule is edited", async (t) => {
  const tab = await open(t, { source: FORM });
  assert.deepEqual(await tab.texts(".rule > :is(h2, p)"), ["Scores", "Keep three."]);
  await tab.page.type('.rule [aria-label="Dice"]', "10");
  await tab.page.click(".pw-rule summary");
  await tab.page.waitForSelector(".pw-reading", { visible: true });
  assert.equal(await tab.source(), FORM.replace("= 4", "= 10"));
  await tab.replace(FORM.replace("Dice", "Pool"));
  assert.deepEqual(await tab.texts(".rule .pw-input-name"), ["Pool 3 to 10"]);
});

test("a text does not fold while it is typed, and a form unfolds to show its mistake", async (t) => {
  const tab = await open(t, { source: "d6" });
  await tab.replace(FORM);
  assert.deepEqual(await tab.texts(".rule"), []);
  const other = await open(t, { source: `${FORM} +` });
  await other.page.click(".error .quotation");
  await other.page.waitForSelector(".cm-content:focus", { visible: true });
});

test("an example of the reference opens with a click, and Escape leaves the text alone", async (t) => {
  const tab = await open(t, { source: "d7" });
  await tab.press("Notation");
  await tab.page.keyboard.press("Escape");
  await tab.page.waitForSelector("dialog", { hidden: true });
  assert.deepEqual([await tab.source(), await tab.text(":focus")], ["d7", "Notation"]);
  await tab.press("Notation");
  await tab.page.locator(".reference ::-p-text(4d6dl1)").click();
  await tab.settled();
  assert.equal(await tab.text(".pw-statistics dd"), "12.24");
});

test("the editor colours and completes, and Enter still ends a line", async (t) => {
  const tab = await open(t, { source: "" });
  const { keyboard } = tab.page;
  async function typeUntilOffered(typed, label) {
    await tab.page.type(".cm-content", typed);
    await tab.page.waitForSelector(
      `.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) ::-p-text(${label})`,
    );
  }
  await typeUntilOffered("stra", "straight");
  await keyboard.press("Tab");
  await typeUntilOffered("5d6) + 2d20k", "kl");
  await keyboard.press("Enter");
  assert.equal(await tab.source(), "straight(5d6) + 2d20k\n");
  assert.deepEqual(await tab.texts(".token-word, .token-modifier"), ["straight", "k"]);
});

test("the other reading of a formula is one click away, in a sweep too", async (t) => {
  const tab = await open(t, { source: "10d10>=8\nfor n in 1..3: 2d6ro<2 + n" });
  assert.equal((await tab.texts(".notice")).length, 2);
  await tab.press("10d10cs>=8 Mean 3, from 0 to 10");
  await tab.page.click(".notice button");
  await tab.settled();
  assert.equal(await tab.source(), "10d10cs>=8\nfor n in 1..3: 2d6ro<=2 + n");
});

test("a refused form offers each of its meanings", async (t) => {
  const tab = await open(t, { source: "3d6x5" });
  assert.equal((await tab.texts(".error .alternatives button")).length, 2);
  assert.equal(await tab.text(".error .alternatives span"), "Change to");
  await tab.page.click(".alternatives button");
  await tab.settled();
  assert.deepEqual([(await tab.texts(".error")).length, (await tab.texts(".pw-result")).length], [0, 1]);
});

test("the explosion cut-off is a house rule that can be turned on, changed and off, and is in the link", async (t) => {
  const tab = await open(t, { source: "d6!" });
  const range = async (of) => (await of.texts(".pw-statistics dd")).at(-1);
  const toggle = () => tab.page.click("::-p-aria(Explosion cut-off[role='checkbox'])").then(() => tab.settled());
  assert.deepEqual([await tab.texts(".cutoff, .notice"), await range(tab)], [[], "1 and up"]);
  await toggle();
  assert.match(await tab.text('.notice[data-code="cutoff"]'), /10/);
  assert.equal(await range(await open(t, { url: await tab.copiedBy("Copy link") })), "1 to 66");
  await tab.page.type(".cutoff input", "2");
  assert.equal(await range(await open(t, { url: await tab.copiedBy("Copy link") })), "1 to 18");
  await toggle();
  assert.equal(await range(tab), "1 and up");
  assert.doesNotMatch(await tab.copiedBy("Copy link"), /cutoff/);
});
