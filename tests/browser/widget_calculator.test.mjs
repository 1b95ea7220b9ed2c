/** A widget as a calculator, and the definitions that a page's widgets share. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser, violations } from "./harness.mjs";
import { textIn, textsIn, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();

const GAME = `# Your <b>fighter
input "Bonus" bonus = 5 in -5..15
hits(ac) = d20 + bonus >= ac`;
const RULE = `${GAME}\nHit: hits(16)`;
const number = (id, formula) => widget(id, formula, { view: "number", decimals: 0 });
const shows = (page, id, text) =>
  page.waitForFunction(
    (id, text) => document.getElementById(id).shadowRoot?.textContent.includes(text),
    { polling: 20 },
    id,
    text,
  );
const isSeen = (page, selector) => page.$eval(selector, (element) => element.checkVisibility());
const raise = (page, id) => page.locator(`#${id} >>> [aria-label="Bonus: more"]`).click();

test("a text with inputs is a calculator, with its rule behind a disclosure", async (t) => {
  const page = await embed(t, widget("a", RULE));
  assert.deepEqual(await textsIn(page, "#a", ".pw-form h2, summary"), ["Your <b>fighter", "Show the rule"]);
  const formulas = () =>
    Promise.all(["h2 code", ".pw-reading", ".pw-rule code"].map((one) => isSeen(page, `#a >>> ${one}`)));
  assert.deepEqual(await formulas(), [false, false, false]);
  assert.deepEqual(await violations({ page }), []);
  await raise(page, "a");
  await shows(page, "a", "55.00%");
  await page.click("#a >>> summary");
  await page.waitForSelector("#a >>> .pw-reading", { visible: true });
  assert.deepEqual(await formulas(), [true, true, true]);
});

test("a calculator's editor keeps the focus while its last input is broken", async (t) => {
  const page = await embed(t, widget("a", "input n = 2 in 1..4\n(n)d6", { edit: "formula" }));
  assert.equal(await textIn(page, "#a", "summary"), "Edit the rule");
  await page.locator("#a >>> summary").click();
  await page.locator("#a >>> textarea").fill("d4 +");
  await textIn(page, "#a", ".pw-problem");
  await page.keyboard.type(" 1");
  assert.equal(await page.$eval("#a >>> textarea", ({ value }) => value), "d4 + 1");
});

test("every widget uses the page's definitions and follows its inputs, but for its own names and programs", async (t) => {
  const page = await embed(
    t,
    number("a", "hits(16)") +
      number("own", "BONUS = 0\nhits(16)") +
      number("program", "output d6 > 3") +
      widget("table", "d2 + bonus") +
      widget("game", GAME, { view: "definitions" }) +
      widget("twice", GAME, { view: "definitions" }),
  );
  await shows(page, "a", "50%");
  await shows(page, "game", "Bonus");
  await raise(page, "game");
  await shows(page, "a", "55%");
  assert.equal(await textIn(page, "#own", ".pw-number"), "25%");
  assert.equal(await textIn(page, "#program", ".pw-number"), "1");
  assert.deepEqual(await textsIn(page, "#table", ".pw-row th, .pw-form"), ["7", "8"]);
  assert.equal(await page.$eval("#twice >>> input", ({ value }) => value), "6");
  await page.$$eval("#game, #twice", (all) => all.map((one) => one.remove()));
  await textIn(page, "#a", ".pw-problem");
});

test("hidden definitions serve too, and their mistake reaches only the widgets that use it", async (t) => {
  const game = widget("game", "good = d6\nbad = d6 +", { view: "definitions" });
  const more = widget("more", "twice = 2 good", { view: "definitions" });
  const page = await embed(t, `${number("a", "twice")}${number("b", "bad")}${more}<div hidden>${game}</div>`);
  await page.waitForFunction(() => document.querySelector("#a").shadowRoot?.textContent === "7", { polling: 20 });
  assert.match(await textIn(page, "#b", ".pw-problem"), /^bad = d6 \+/);
  await page.waitForFunction(() => document.querySelector("#more").offsetHeight === 0);
});

test("Share writes a calculator, or a page's definitions, under its preview", async (t) => {
  const tab = await open(t, { source: RULE });
  for (const name of ["Share", "Wiki widget"]) await tab.press(name);
  assert.equal(await textIn(tab.page, ".share-widget > div", ".pw-form h2"), "Your <b>fighter");
  assert.equal(await tab.text(".share option:checked"), "Calculator");
  await tab.choose("View", "Definitions for a page");
  await tab.page.waitForSelector(".share ::-p-text(Every other widget)");
  assert.equal(await tab.copiedBy("Copy"), `{{Pipwise|<nowiki>${RULE}</nowiki>|view=definitions|lang=en}}`);
});
