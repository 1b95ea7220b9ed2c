/** How the views write close and estimated figures. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser, violations } from "./harness.mjs";

const open = useBrowser();

/** Has every line estimated, however light it is. */
function estimateAll() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    const options = { ...request.options, method: "estimate", rolls: 2000 };
    postMessage.call(this, request.call === "evaluate" ? { ...request, options } : request);
  };
}

const FIGURES = ".pw-statistics dd, .pw-figure, .pw-odds-words, .pw-table td, .pw-grid tbody td";
const BOUNDED = /−?[\d.]+%? ± [\d.]+%?|(under |over |<|>)[\d.]+%/g;

test("no view of an estimate has a figure without its margin, or a count", async (t) => {
  const source = [
    "4d6kh3",
    "d20 = 1",
    "10d10 = 10",
    'd10 as {1: "a", else: "b"}',
    "2d{hit, crit, 0}",
    "d6 vs d6 vs d4",
    "let r = 2d6 in r given r > 9",
    "A: for n in 1..3: (n)d6",
    "B: for n in 1..3: d6 + (4 - n)d2",
    "for a in 1..2, b in 1..2: (a)d6 vs (b)d6",
  ].join("\n");
  const tab = await open(t, { source, viewport: PHONE, prepare: (page) => page.evaluateOnNewDocument(estimateAll) });
  await tab.page.waitForSelector(".pw-grid:not(.pw-heat)");
  const figures = await tab.texts(FIGURES);
  assert.ok(figures.length > 150);
  for (const figure of figures) assert.match(figure.replace(BOUNDED, ""), /^(1 in )?$/, figure);
  for (const sentence of await tab.texts(".pw-verdict, .pw-condition")) {
    assert.doesNotMatch(sentence.replace(BOUNDED, ""), /%/);
  }
  assert.match(await tab.text(".pw-verdict"), /^Too close to call: d6 wins .* and d6 wins /);
  assert.deepEqual(await tab.texts(".pw-fraction, .pw-count"), []);
  assert.deepEqual(await violations(tab), []);
});

test("an endless roll looks like any other, without counts, and folds its tail", async (t) => {
  const tab = await open(t, { source: "d6!" });
  assert.deepEqual(await tab.texts(".pw-statistics dd"), ["4.2", "3.26", "10.64", "3", "1 to 5", "2 to 5", "1 and up"]);
  assert.deepEqual((await tab.cells())[0], ["1", "16.67%", "100%", "16.67%", "6"]);
  assert.equal(await tab.text(".pw-tail p"), "More than 34: 0.0043%.");
  await tab.page.click(".pw-row");
  assert.deepEqual(await tab.texts(".pw-details :is(b, dd)"), ["1 in 6", "16.666667%", "100%", "16.666667%"]);
  await tab.press("Show rarer rows");
  await tab.page.focus(".pw-row button");
  await tab.page.keyboard.press("End");
  await tab.page.waitForFunction(() => Number(document.activeElement.textContent) > 60);
  assert.match((await tab.cells()).at(-1).join(" "), /^\d+ <?\d×10⁻.*% .*% >99\.99% /);
  assert.doesNotMatch(await tab.text(".pw-result"), /±|rolls/);
});

test("two like endless rolls are an even match", async (t) => {
  const tab = await open(t, { source: "d6! vs d6!" });
  assert.equal(await tab.text(".pw-verdict"), "An even match: each side wins 42.86% of the time.");
  assert.match(await tab.text(".pw-tail p"), /^Less than −(\d+): (.*)%\. More than \1: \2%\.$/);
});

test("an estimate whose totals were each rolled seldom is listed in ranges", async (t) => {
  const tab = await open(t, { source: "d100000", prepare: (page) => page.evaluateOnNewDocument(estimateAll) });
  const rows = await tab.cells(".pw-summary tbody tr");
  assert.ok(rows.length > 8 && rows.length <= 40);
  assert.match(rows[1].join("|"), /^\d+ to \d+(\|[\d.]+% ± [\d.]+%){3}$/);
  await tab.page.click(".pw-tail button");
  assert.match(await tab.text(".pw-row td"), /^under /);
});

test("a long wait is listed in ranges, of which the last has no end", async (t) => {
  const tab = await open(t, { source: "tries(1/1000)" });
  const rows = await tab.cells(".pw-summary tbody tr");
  assert.deepEqual(rows[0], ["1 to 199", "18.05%", "100%", "18.05%"]);
  assert.deepEqual([rows.at(-1)[0], rows.at(-1)[3]], ["5400 and up", "100%"]);
});
