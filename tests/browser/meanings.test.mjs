/** Each meaning of an ambiguous line is a button with its answer, wherever the line is shown. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, PHONE, useBrowser, violations } from "./harness.mjs";
import { textIn, textsIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();
const TALL = { width: 800, height: 2400 };
const FORM = '# Blow\ninput "Bonus" bonus = 1 in 0..9\nblow = 2d6 adv\nDamage: blow + bonus';

/** Presses the button of a widget that holds this text. */
async function pick(page, host, text) {
  await untilText(page, host, "button", text);
  await page.click(`${host} >>> button::-p-text(${JSON.stringify(text)})`);
}

for (const [language, names] of [
  ["en", ["(2d6) adv Mean 8.37, from 2 to 12", "2d6kh1 Mean 4.47, from 1 to 6", "3d10cs>=8 Mean 0.9, from 0 to 3"]],
  [
    "zh-CN",
    ["(2d6) adv 平均值 8.37，范围 2 至 12", "2d6kh1 平均值 4.47，范围 1 至 6", "3d10cs>=8 平均值 0.9，范围 0 至 3"],
  ],
]) {
  test(`the page names each meaning by its text and its answer (${language})`, async (t) => {
    const tab = await open(t, { source: "2d6 adv\n3d10>=8", viewport: PHONE, languages: [language] });
    assert.deepEqual(await tab.texts(".results .alternative button"), names);
    assert.deepEqual(await violations(tab), []);
    await tab.page.tap(".mistake");
    await tab.page.waitForSelector(".offer");
    assert.deepEqual(await tab.texts(".offer button"), names.slice(0, 2));
    await tab.page.keyboard.press("Escape");
    await tab.press(names[2]);
    await tab.press(names[1]);
    assert.equal(await tab.source(), "2d6kh1\n3d10cs>=8");
  });
}

test("the answers come after the results, and move nothing", async (t) => {
  function watch() {
    window.heights = new Map();
    new MutationObserver(() => {
      const answer = document.querySelector(".pw-meaning");
      if (answer) window.heights.set(answer.textContent, document.querySelector(".pw-result").offsetTop);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  }
  const tab = await open(t, { source: "2d6 adv\nd4", prepare: (page) => page.evaluateOnNewDocument(watch) });
  const heights = await tab.page.evaluate(() => [...window.heights]);
  assert.deepEqual(heights, [
    ["", heights[0][1]],
    ["Mean 8.37, from 2 to 12", heights[0][1]],
  ]);
});

test("a rule's meanings are answered, and words that a fix removes are seen but not read out", async (t) => {
  const tab = await open(t, { source: "ac = 15\nhit = d20 >= ac\nlet ac = 20 in hit" });
  assert.deepEqual(await tab.texts(".pw-meaning"), ["ac = 20: Chance of yes 5.00%", "Chance of yes 30.00%"]);
  assert.equal(await tab.page.$eval(".alternative del", ({ dataset }) => dataset.text), "let ac = 20 in");
  const button = await tab.page.$(".alternative button:has(del)");
  assert.equal((await tab.page.accessibility.snapshot({ root: button })).name.trim(), "hit Chance of yes 30.00%");
  await button.click();
  assert.equal(await tab.source(), "ac = 15\nhit = d20 >= ac\nhit");
});

test("a meaning that is too heavy to try is offered without an answer", async (t) => {
  const tab = await open(t, { source: "1000d100 adv" });
  assert.equal(await tab.text(".alternative button"), "(1000d100) adv");
});

test("a form's answers follow its fields, and in the compact page a pick can be taken back", async (t) => {
  const tab = await open(t, { source: FORM, url: `${FILE_URL}?compact` });
  await tab.press("Bonus: more");
  const name = "blow = 2d6kh1 For “Damage”: Mean 6.47, from 3 to 8";
  await tab.press(name);
  assert.deepEqual(await tab.texts(".error, .pw-rule[open]"), []);
  assert.match(await tab.text(".pw-result"), /6\.47/);
  await tab.press("Go back");
  assert.equal((await tab.texts(".error button")).at(-1), name);
  assert.deepEqual(await tab.texts(".pw-picked"), []);
});

test("a widget that cannot be edited takes one pick after another, and goes back", async (t) => {
  const page = await embed(t, widget("w", "2d6 adv\n3d10>=8"), { viewport: TALL });
  await pick(page, "#w", "Mean 4.47, from 1 to 6");
  await untilText(page, "#w", "h2", "2d6kh1");
  assert.ok(await page.$("#w >>> .pw-answer:focus"));
  await pick(page, "#w", "Mean 0.9, from 0 to 3");
  await untilText(page, "#w", "h2", "3d10cs>=8");
  assert.deepEqual(await violations({ page }), []);
  await pick(page, "#w", "Go back");
  await untilText(page, "#w", "h2", "3d10>=8");
  assert.deepEqual(await textsIn(page, "#w", "h2"), ["2d6kh1", "3d10>=8"]);
  await pick(page, "#w", "Go back");
  await untilText(page, "#w", ".pw-meaning", "Mean 8.37");
  assert.equal(await page.$("#w >>> .pw-picked"), null);
});

test("a single number, a calculator and a row of fields each take a pick", async (t) => {
  const body = [
    widget("number", "3d6x5", { view: "number", lang: "zh" }),
    widget("notice", "3d10>=8", { view: "number" }),
    widget("form", FORM),
    widget("fields", "2d6 adv", { edit: "numbers" }),
  ];
  const page = await embed(t, body.join(""), { viewport: TALL });
  await pick(page, "#number", "平均值 52.5，范围 15 至 90");
  assert.equal(await textIn(page, "#number", ".pw-number"), "52.5");
  await textIn(page, "#notice", '.pw-number[title$="Read the other way: Mean 0.9, from 0 to 3"]');

  await page.click('#form >>> [aria-label="Bonus: more"]');
  await pick(page, "#form", "Mean 6.47, from 3 to 8");
  await untilText(page, "#form", ".pw-answer dd", "6.47");

  await pick(page, "#fields", "Mean 4.47");
  await untilText(page, "#fields", "h2", "2d6kh1");
  await page.focus("#fields >>> .pw-editor input");
  await page.keyboard.press("ArrowUp");
  await untilText(page, "#fields", "h2", "3d6kh1");
  await pick(page, "#fields", "Reset");
  await untilText(page, "#fields", ".pw-meaning", "Mean 8.37");
});

test("a pick in the page's definitions holds for one widget, or where they stand for all", async (t) => {
  const body = [
    widget("lender", 'input "Bonus" bonus = 1 in 0..9\nblow = 2d6 adv', { view: "definitions" }),
    widget("one", "blow + bonus", { view: "number" }),
    widget("other", "blow", { view: "number" }),
  ];
  const page = await embed(t, body.join(""), { viewport: TALL });
  await pick(page, "#one", "Mean 5.47");
  assert.equal(await textIn(page, "#one", ".pw-number"), "5.47");
  await page.click('#lender >>> [aria-label="Bonus: more"]');
  await untilText(page, "#one", ".pw-number", "6.47");
  await pick(page, "#lender", "Mean 8.37");
  assert.equal(await textIn(page, "#other", ".pw-number"), "8.37");
  await pick(page, "#lender", "Go back");
  await untilText(page, "#other", ".pw-meaning", "Mean 4.47");
  assert.equal(await textIn(page, "#one", ".pw-number"), "6.47");
});
