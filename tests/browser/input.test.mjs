/** Getting text in, and keeping it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageEn } from "../../web/locales/page_en.ts";
import { pageZh } from "../../web/locales/page_zh.ts";
import { dice } from "../api/support.mjs";
import { useBrowser } from "./harness.mjs";

const open = useBrowser();

test("a mistake is marked in place, and the other lines keep their results", async (t) => {
  const tab = await open(t, { source: "🎲: d4\n2d6 + oops\nd8" });
  assert.deepEqual(await tab.texts(".cm-content .mistake"), ["oops"]);
  const cards = await tab.page.$$eval(".pw-result, .error", (found) => found.map((card) => card.classList[1]));
  assert.deepEqual(cards, ["pw-result", "error", "pw-result"]);
  assert.ok(await tab.text(".error .hint"));
  await tab.page.click(".quotation");
  await tab.page.keyboard.type("1");
  await tab.settled();
  assert.deepEqual(await tab.texts(".pw-result h2 code, .mistake"), ["d4", "2d6 + 1", "d8"]);
});

test("an ambiguous line is put right with one click", async (t) => {
  const tab = await open(t, { source: "d4\n2d6 d8" });
  const offered = await tab.text(".alternatives button code");
  await tab.page.click(".alternatives button");
  await tab.settled();
  assert.equal(await tab.source(), `d4\n${offered}`);
  assert.deepEqual(await tab.texts(".pw-result h2 code, .error"), ["d4", offered]);
});

test("the builder writes a contest, and follows the text", async (t) => {
  const tab = await open(t, { source: "4dF" });
  await tab.press("Add a d6");
  await tab.press("Number of d6: more");
  await tab.press("Two opposing pools");
  await tab.press("Add a d12", ".pool + .pool");
  assert.equal(await tab.source(), "4dF\n2d6 vs 1d12");
  assert.deepEqual(await tab.texts(".pw-figure"), ["50.00%", "8.33%", "41.67%"]);
  await tab.page.type('input[aria-label="Bonus"]', "-12");
  assert.equal(await tab.source(), "4dF\n2d6 - 12 vs 1d12");
  await tab.enter("3d8+2");
  assert.deepEqual(
    await tab.page.$$eval(".pw-choice + .pool .stepper input", (fields) => fields.map(({ value }) => value)),
    ["3", "2"],
  );
});

test("every example works in both languages", async (t) => {
  for (const { examples, languageTag } of [pageEn, pageZh]) {
    const tab = await open(t, { languages: [languageTag] });
    for (const [index, { source }] of examples.entries()) {
      await tab.page.click(`.examples li:nth-child(${index + 1}) button`);
      await tab.settled();
      assert.equal(await tab.source(), source);
      const results = (await tab.texts(".pw-result")).length;
      assert.deepEqual(await tab.texts(".error"), [], source);
      if (source.includes("output")) assert.ok(results > 1, source);
      else assert.equal(results, dice.evaluate(source, { method: "auto", rolls: 10 }).results.length, source);
    }
  }
});

test("Undo and Back both bring back the text that an example replaced", async (t) => {
  const tab = await open(t);
  await tab.enter("Mine: 7d8");
  await tab.page.click(".examples li:nth-child(3) button");
  await tab.press("Undo");
  assert.equal(await tab.source(), "Mine: 7d8");
  await tab.page.click(".examples li:nth-child(2) button");
  await tab.page.waitForSelector(".pw-verdict");
  await tab.page.goBack();
  await tab.page.waitForSelector(".pw-statistics");
  assert.equal(await tab.source(), "Mine: 7d8");
});

test("the link restores everything, and is what the address bar holds", async (t) => {
  const tab = await open(t, { source: "<b>剑</b>: 3d6\nd4 vs 2d4" });
  await tab.press("At most", ".pw-choice");
  await tab.page.select(".pw-odds select", "4");
  await tab.press("2d4", ".pw-choice");
  await tab.press("5", ".pw-choice + .pw-odds");
  await tab.press("中文");
  const url = await tab.copiedBy("复制链接");
  await tab.page.waitForFunction((link) => location.href === link, {}, url);
  const other = await open(t, { url });
  assert.equal(await other.text(".pw-result h2"), "<b>剑</b> 3d6");
  assert.equal((await other.texts(".pw-ways li")).length, 2);
  assert.deepEqual(
    await other.texts(".results, [aria-pressed=true]"),
    await tab.texts(".results, [aria-pressed=true]"),
  );
});

test("typing in one line does not compute the others again", async (t) => {
  function recordRequests() {
    const { postMessage } = Worker.prototype;
    window.computed = [];
    Worker.prototype.postMessage = function (request) {
      if (request.call === "evaluate")
        window.computed.push(...request.options.lines.map((line) => request.source.split("\n")[line]));
      postMessage.call(this, request);
    };
  }
  const tab = await open(t, { source: "3d6\nd2", prepare: (page) => page.evaluateOnNewDocument(recordRequests) });
  await tab.page.click(".cm-line:last-child");
  await tab.page.keyboard.type("0");
  await tab.page.waitForSelector(".pw-result h2 ::-p-text(d20)");
  assert.deepEqual(await tab.texts(".pw-result h2"), ["3d6", "d20"]);
  assert.deepEqual(await tab.page.evaluate(() => window.computed), ["3d6", "d2", "d20"]);
});

test("colours, completions and the builder keep up with each key while the worker answers nothing", async (t) => {
  const tab = await open(t, { source: "Fire: level 3: ２ｄ６" });
  await tab.page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await tab.page.click(".cm-content");
  const seen = [];
  for (const key of "+d8k") {
    await tab.page.keyboard.type(key);
    seen.push((await tab.texts(".token-label, .token-dice, .token-modifier")).join("|"));
  }
  assert.deepEqual(
    seen,
    ["", "", "|d8", "|d8|k"].map((more) => `Fire: level 3|２ｄ６${more}`),
  );
  assert.equal(await tab.text(".cm-completionLabel"), "kh");
  await tab.page.keyboard.press("Backspace");
  await tab.page.click('[aria-label="Add a d8"]');
  await tab.page.click('[aria-label="Add a d8"]');
  assert.equal(await tab.source(), "Fire: level 3: 2d6 + 3d8");
});

test("a line that is scrolled into view has its colours", async (t) => {
  const tab = await open(t, { source: `${"d6\n".repeat(500)}4dF` });
  await tab.page.focus(".cm-content");
  await tab.page.keyboard.type("!");
  assert.equal(await tab.text(".token-modifier"), "!");
  assert.equal((await tab.texts(".token-dice")).at(-1), "4dF");
});
