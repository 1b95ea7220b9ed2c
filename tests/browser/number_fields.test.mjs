/** A field never shows one number beside the odds of another, and never changes a number without saying why. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, useBrowser, violations } from "./harness.mjs";
import { textIn, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();
const BONUS = 'input[aria-label="Bonus"]';

const shown = (page, field) => page.$eval(field, ({ value }) => value);

async function retype(page, field, text) {
  await page.focus(field);
  await page.$eval(field, (input) => input.select());
  await page.keyboard.type(text);
}

/** Types as an input method does: the text grows while it is being composed, and is then committed. */
async function compose(page, field, text) {
  const session = await page.createCDPSession();
  await retype(page, field, "");
  for (let end = 1; end <= text.length; end++) {
    await session.send("Input.imeSetComposition", { text: text.slice(0, end), selectionStart: end, selectionEnd: end });
  }
  await session.send("Input.insertText", { text });
}

test("a stepper takes signs, spaces and composed digits", async (t) => {
  const tab = await open(t, { source: "2d6" });
  for (const [enter, typed, source, tidied] of [
    [compose, "３", "2d6 + 3", "3"],
    [compose, "＋２５", "2d6 + 25", "25"],
    [retype, "+12", "2d6 + 12", "12"],
    [retype, "−3", "2d6 - 3", "-3"],
    [retype, " 4", "2d6 + 4", "4"],
  ]) {
    await enter(tab.page, BONUS, typed);
    assert.deepEqual([await shown(tab.page, BONUS), await tab.source()], [typed, source]);
    await tab.page.keyboard.press("Tab");
    assert.deepEqual([await shown(tab.page, BONUS), await tab.texts(".pw-number-note")], [tidied, []]);
  }
});

test("a number that is not allowed is explained while it stands, and when it is changed", async (t) => {
  for (const [language, rule, standing, changed] of [
    ["en", "Use a whole number from 0 to 1000.", "The odds are still for 200.", "“2000” was changed to 1000."],
    ["zh-CN", "请输入 0 至 1000 的整数。", "当前概率仍按 200 计算。", "“2000”已改为 1000。"],
  ]) {
    const tab = await open(t, { url: `${FILE_URL}#v=1&text=d2!&cutoff=10`, languages: [language] });
    await retype(tab.page, ".cutoff input", "2000");
    assert.equal(await tab.text(".pw-number-note"), `${rule} ${standing}`);
    await tab.page.keyboard.press("Enter");
    assert.equal(await shown(tab.page, ".cutoff input"), "1000");
    assert.equal(await tab.text(".pw-number-note"), `${rule} ${changed}`);
    await tab.page.keyboard.press("ArrowDown");
    assert.deepEqual([await shown(tab.page, ".cutoff input"), await tab.texts(".pw-number-note")], ["999", []]);
  }
});

test("a field drops its text and its note when its number is changed by other means", async (t) => {
  const tab = await open(t, { source: "2d6 + 1" });
  await retype(tab.page, BONUS, "x");
  await tab.settled();
  assert.deepEqual(await violations(tab), []);
  await tab.page.evaluate(() => location.assign("#v=1&text=2d6%2B7"));
  await tab.page.waitForFunction(() => !document.querySelector(".pw-number-note"));
  assert.equal(await shown(tab.page, BONUS), "7");
});

test("a sweep's total and a table's “Go to” are such fields too", async (t) => {
  const sweep = await open(t, { source: "for n in 1..2: (n)d6" });
  await sweep.choose("Show", "Chance of at least");
  await compose(sweep.page, '[aria-label="Total to compare with"]', "１０");
  assert.deepEqual((await sweep.cells(".pw-lines tr"))[0], ["n", "Chance of at least 10"]);
  await sweep.page.keyboard.type(",5");
  assert.match(await sweep.text(".pw-number-note"), /number such as.*still for 10\.$/);

  const table = await open(t, { source: "d1000" });
  await compose(table.page, 'input[aria-label="Go to"]', "＋５００");
  await table.page.waitForSelector('[aria-label$="details of 500"]');
});

test("the widget's fields do the same, and a negative number stays one number", async (t) => {
  const page = await embed(t, widget("a", "10*d6 - 1", { edit: "numbers", view: "number" }));
  const [factor, bonus] = ["first", "last"].map((end) => `#a >>> .pw-amount:${end}-child input`);
  const mean = () => textIn(page, "#a", ".pw-number");
  assert.equal(await mean(), "34");
  await compose(page, bonus, "＋３");
  assert.equal(await mean(), "32");
  await retype(page, bonus, "−3");
  assert.equal(await mean(), "38");
  await retype(page, factor, "0.5x");
  assert.equal(await mean(), "4.5");
  assert.match(await textIn(page, "#a", ".pw-number-note"), /still for 0\.5\.$/);
  await page.click("#a >>> .pw-arrows button");
  assert.deepEqual([await shown(page, factor), await mean()], ["1.5", "8"]);
});

test("a negative count in the widget is not taken for a subtraction", async (t) => {
  const page = await embed(t, widget("a", "4d6kh3", { edit: "numbers" }));
  await textIn(page, "#a", "input");
  await retype(page, "#a >>> .pw-amount:last-child input", "-1");
  assert.match(await textIn(page, "#a", ".pw-problem"), /negative/);
});

test("“Go to” takes commas, says where a total has no row, and reaches a folded tail", async (t) => {
  for (const [source, typed, row, note] of [
    ["2 * d30000", "50,500", "50500"],
    ["10 * d100", "34", "30", "There is no row for 34. The nearest is 30."],
    ["d100", "-5", "1", "There is no row for −5. The nearest is 1."],
    ["d100", "500", "100", "There is no row for 500. The nearest is 100."],
    ["from r = 0 repeat r = d6 until r = 6", "100", "100"],
    ["from r = 0 repeat r = d2 until r = 2", "35", "35"],
  ]) {
    const tab = await open(t, { source });
    await tab.page.type('input[aria-label="Go to"]', typed);
    await tab.page.waitForSelector(`[aria-label$="details of ${row}"]`);
    assert.deepEqual(await tab.texts(".pw-selected th, .pw-number-note"), note ? [note, row] : [row]);
  }
});

test("an input's field takes only its steps, and keeps them while it is typed in", async (t) => {
  const tab = await open(t, { source: "input a = 10 in 5..50 step 5\ninput b = 1.5 in 0..9\nd6 * b + a" });
  await retype(tab.page, 'input[aria-label="a"]', "23\n");
  assert.equal(await tab.text(".pw-number-note"), "Use a number from 5 to 50, in steps of 5. “23” was changed to 25.");
  await retype(tab.page, 'input[aria-label="b"]', "2.5");
  assert.equal(await tab.source(), "input a = 25 in 5..50 step 5\ninput b = 2.5 in 0..9\nd6 * b + a");
});
