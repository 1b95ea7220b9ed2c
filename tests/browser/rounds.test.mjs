/** Tables of rounds, and the advice for a choice, on the page and in the widget. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { PHONE, useBrowser, violations } from "./harness.mjs";
import { textsIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();

const COIN = "from heads = 0 repeat heads = d2 = 1 until heads";
const KEEP = "best(k of 2d6: k + (2 - count(k))d6)";
const ranking = async (tab) => (await tab.cells(".pw-ranking tbody tr")).map((cells) => cells.slice(1).join(" "));

async function fill(tab, field, text) {
  await tab.page.click(field, { count: 3 });
  await tab.page.keyboard.type(text);
  await tab.settled();
}

test("a table of rounds folds its tail, and says when it is finished by", async (t) => {
  const tab = await open(t, { source: COIN });
  assert.equal((await tab.cells()).length, 10);
  assert.equal(await tab.text(".pw-tail p"), "More than 10 rounds: 0.10%.");
  await fill(tab, ".pw-question input", "3");
  assert.deepEqual(await tab.texts(".pw-question :is(dt, .pw-figure)"), ["Finished by round 3", "87.50%"]);
  await tab.page.waitForFunction(() => location.hash.includes("ask=1xroundx3"));
  await tab.page.click(".pw-tail button");
  await tab.page.waitForSelector(".pw-long");
  assert.deepEqual(await violations(tab), []);
});

test("the advice ranks the options for what was rolled", async (t) => {
  const tab = await open(t, { source: `d4\n2d6 +* 1\n${KEEP}`, viewport: PHONE });
  await tab.press("Show the advice");
  await fill(tab, ".pw-roll", "2, ６");
  assert.deepEqual(await ranking(tab), ["9.50 19/2", "8.00 8", "7.00 7", "5.50 11/2"]);
  assert.deepEqual(await tab.texts(".pw-ranking th:has(b)"), ["k = {6} Best"]);
  assert.deepEqual(await violations(tab), []);
  for (const roll of ["2 7", "2 x"]) {
    await fill(tab, ".pw-roll", roll);
    await tab.page.waitForSelector(".pw-refusal:not(:empty)");
    assert.deepEqual(await ranking(tab), []);
  }
});

for (const [language, show, refusal] of [
  ["en", "Show the advice", "“r” cannot come out that way. Type its total, from 2 to 12, or two dice from 1 to 6."],
  ["zh", "查看建议", "“r”不可能掷出这个结果。请输入总点数（2 至 12），或输入两个骰子的点数（1 至 6）。"],
]) {
  test(`the advice reads dice as their formula does, or says what to type (${language})`, async (t) => {
    async function advised(source, typed) {
      const tab = await open(t, { source, languages: [language] });
      await tab.press(show);
      await fill(tab, ".pw-roll", typed);
      return tab;
    }
    assert.deepEqual(await ranking(await advised("let r = d20 adv in best(r, d20)", "3 9")), ["10.50 21/2", "9.00 9"]);

    const sum = await advised("let r = 2d6 in best(r, 2d6)", "1 9");
    assert.deepEqual([await sum.text(".pw-refusal"), await ranking(sum)], [refusal, []]);
    assert.ok(await sum.page.$('.pw-roll[aria-invalid="true"]'));

    // Two more threes in two throws: (11/36)².
    const yahtzee = await advised(readRules().yahtzee_advice, "33523");
    assert.equal((await ranking(yahtzee))[0], "9.34% 121/1296");
    assert.deepEqual(await yahtzee.texts(".pw-ranking th:has(b) code"), ["kept = {3, 3, 3}"]);
  });
}

test("a cell of a sweep has its own advice", async (t) => {
  const tab = await open(t, { source: "d4\nfor n in {4, 10}: let r = d6 in best(r, d(n))" });
  await tab.press("10");
  await tab.press("Show the advice");
  await fill(tab, ".pw-roll", "4");
  assert.deepEqual(await ranking(tab), ["5.50 11/2", "4.00 4"]);
});

test("a widget gives the advice for its inputs as they are set", async (t) => {
  const page = await embed(t, widget("a", 'input "Bonus" b = 0 in 0..9\nd4 > 1\nlet r = d6 in best(r, d6 + b)'));
  await untilText(page, "#a", ".pw-advice", "Show the advice");
  await page.click("#a >>> .pw-advice button");
  await untilText(page, "#a", ".pw-ranking td", "7/2");
  await page.type("#a >>> .pw-inputs input", "2");
  await untilText(page, "#a", ".pw-ranking td", "11/2");
});

const STREAK = "from n = 0 repeat n = if 50% then min(n + 1, 2) else 0 forever give n";

for (const [language, sentence, heading] of [
  ["en", "Chances here are shares of all rounds in the long run.", "Share of rounds with yes"],
  ["zh", "这里的概率是长期来看在全部回合中的占比。", "成立的回合占比"],
]) {
  test(`long-run shares are called so, and have no counts (${language})`, async (t) => {
    const source = `${STREAK}\n${STREAK} = 2`;
    const tab = await open(t, { source, languages: [language], viewport: PHONE });
    assert.deepEqual(await tab.texts(".pw-condition"), [sentence, sentence]);
    assert.equal(await tab.text(".pw-yes-no dt"), heading);
    assert.deepEqual(await tab.texts(".pw-count"), []);
    assert.deepEqual(await violations(tab), []);

    const page = await embed(t, widget("a", source, { lang: language, view: "table" }));
    await untilText(page, "#a", ".pw-yes-no dt", heading);
    assert.deepEqual(await textsIn(page, "#a", ".pw-condition"), [sentence, sentence]);
    assert.deepEqual(await textsIn(page, "#a", ".pw-row:first-child td"), ["50.00%", "100%", "50.00%", "2"]);
  });
}
