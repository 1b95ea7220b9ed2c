/** The builder's way to draw cards. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser, violations } from "./harness.mjs";

const open = useBrowser();
const HAND = "let hand = draw(7, deck{land:24, other:36}) in hand.land >= 2";

async function fill(tab, field, text) {
  await tab.page.click(field, { count: 3 });
  await tab.page.keyboard.type(text);
  await tab.settled();
}

test("the builder draws several kinds of card", async (t) => {
  const tab = await open(t);
  for (const name of ["Cards", "Use this draw"]) await tab.press(name);
  assert.equal(await tab.source(), HAND);
  assert.equal(await tab.text(".pw-figure"), "85.73%");
  await tab.press("Add a kind");
  await fill(tab, ".cards fieldset:last-of-type .kind-name input", "Sol Ring");
  await fill(tab, '[aria-label="land: At most"]', "4");
  await fill(tab, '[aria-label="Cards in the deck"]', "99");
  assert.equal(
    await tab.source(),
    "let hand = draw(7, deck{land:24, Sol_Ring:4, other:71}) in hand.land is 2..4 and hand.Sol_Ring >= 1",
  );
  assert.deepEqual(await violations(tab), []);
});

test("its fields come back from the text, and dice go on a line of their own", async (t) => {
  const tab = await open(t, { source: `bolt = 3\nMana: ${HAND}` });
  await tab.press("land: Copies: more");
  for (const taken of ["bolt", "d6", "not", "other"]) {
    await fill(tab, ".kind-name input", taken);
    assert.match(await tab.text(".kind-name [role=alert]"), /Use a name/, taken);
  }
  await fill(tab, ".kind-name input", "land");
  await tab.press("One roll");
  await tab.press("Add a d6");
  assert.equal(await tab.source(), `bolt = 3\nMana: ${HAND.replace("24", "25").replace("36", "35")}\n1d6`);
});

const field = (name) => `input[aria-label="${name}"]`;
const shown = ({ page }) => page.$$eval(".cards input", (fields) => fields.map(({ value }) => value));

test("no key that is typed in one field changes another", async (t) => {
  const tab = await open(t, { source: HAND });
  for (const [place, name, typed] of [
    [1, "Cards drawn", "15"],
    [4, "land: Want at least", "5"],
    [5, "land: At most", "10"],
    [4, "land: Want at least", "55"],
    [1, "Cards drawn", "15"],
    [0, "Cards in the deck", "100"],
    [3, "land: Copies", "240"],
    [3, "land: Copies", "24"],
    [0, "Cards in the deck", "60"],
    [4, "land: Want at least", "5"],
  ]) {
    await tab.page.click(field(name), { count: 3 });
    const others = async () => (await shown(tab)).filter((_, at) => at !== place);
    const before = await others();
    for (const key of [...typed, "Enter"]) {
      await tab.page.keyboard.press(key);
      assert.deepEqual(await others(), before, `${name}: ${key}`);
    }
  }
  await tab.settled();
  assert.equal(await tab.source(), "let hand = draw(15, deck{land:24, other:36}) in hand.land is 5..10");
  assert.equal(await tab.text(".pw-figure"), "81.54%");
});

test("a field that another holds back names it, and an empty At most is no bound", async (t) => {
  const tab = await open(t, { source: HAND.replace(">= 2", "= 2") });
  await tab.press("land: Want at least: more");
  assert.match(await tab.text(".pw-number-note"), /^This cannot be more than “At most”, which is 2\./);
  await tab.page.focus(field("land: At most"));
  await tab.page.keyboard.press("Backspace");
  assert.equal(await tab.source(), HAND);
  await fill(tab, field("land: At most"), "7");
  await tab.press("Cards drawn: more");
  assert.deepEqual(await shown(tab), ["60", "8", "land", "24", "2", "7"]);
  await fill(tab, field("Cards in the deck"), "20");
  assert.match(await tab.text(".pw-number-note"), /^The “Copies” come to 24/);
});

test("tabs write nothing, and Clear and New line stay in Cards", async (t) => {
  const tab = await open(t, { source: "d6 vs d8" });
  const state = async () => [await tab.text(".builder [aria-pressed=true]"), await tab.source()];
  for (const name of ["Cards", "Two opposing pools", "Cards"]) await tab.press(name);
  assert.deepEqual(await state(), ["Cards", "d6 vs d8"]);
  await fill(tab, ".kind-name input", "Urza's Saga");
  const saga = `d6 vs d8\n${HAND.replaceAll("land", "Urzas_Saga")}`;
  for (const name of ["One roll", "Cards", "Two opposing pools", "Cards"]) await tab.press(name);
  assert.deepEqual(await state(), ["Cards", saga]);
  await tab.press("New line");
  assert.deepEqual(await state(), ["Cards", `${saga}\n`]);
  await tab.page.keyboard.press("Enter");
  assert.deepEqual(await state(), ["Cards", `${saga}\n${HAND}`]);
  await tab.press("Clear");
  assert.deepEqual(await state(), ["Cards", `${saga}\n`]);
  await tab.page.click(".cm-line");
  await tab.page.waitForSelector(".pool + .pool");
});
