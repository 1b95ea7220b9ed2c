/**
 * No text may stall the main thread. Time is not measured: what is drawn must stay small however large the answer is,
 * and a search that took quadratic time would not end before the browser's driver gave up.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, useBrowser } from "./harness.mjs";
import { LARGE_TEXTS } from "./large_texts.mjs";
import { textIn, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();

/** Elements, apart from the options of lists, and characters. The page's limits are for 12 cards of any kind. */
const MOST = { elements: 25_000, characters: 400_000 };

async function assertSmall(page, selector) {
  const drawn = await page.$eval(selector, (host) => {
    const root = host.shadowRoot ?? host;
    return { elements: root.querySelectorAll(":not(option)").length, characters: root.textContent.length };
  });
  assert.ok(drawn.elements < MOST.elements && drawn.characters < MOST.characters, JSON.stringify(drawn));
}

/** Those that once stalled the page. tests/bench/page_large.mjs times these and the others. */
for (const name of [
  "10,000 sweeps",
  "twelve times 32 sides",
  "a sum of 250 KB",
  "a number of 250 KB",
  "a number of 250 KB in a program",
  "100 outputs with names of 240 KB",
  "5,000 named outcomes",
]) {
  test(`the page and the widget draw little of ${name}`, async (t) => {
    const tab = await open(t, { source: LARGE_TEXTS[name] });
    await tab.page.evaluate(() => document.querySelector(".contest button")?.click());
    await tab.settled();
    assert.deepEqual(await tab.texts(".pw-job"), []);
    await assertSmall(tab.page, "main");
    const page = await embed(t, widget("a", LARGE_TEXTS[name], { edit: "numbers" }));
    await textIn(page, "#a", ".pw-card");
    await assertSmall(page, "#a");
  });
}

test("a link to a row of the last of 10,000 results draws that one, and not those before it", async (t) => {
  const text = encodeURIComponent(LARGE_TEXTS["10,000 outputs"]);
  const tab = await open(t, { url: `${FILE_URL}#v=1&row=10000x10003&text=${text}` });
  const names = () => tab.texts(".pw-result h2 span");
  assert.deepEqual((await names()).slice(10), ["11", "12", "10000"]);
  assert.equal(await tab.text(".pw-selected th"), "10003");
  await tab.press("Show more (9987 left)");
  assert.deepEqual((await names()).slice(22), ["23", "24", "10000"]);
});

test("a contest of many sides lists the pairings of any one of them", async (t) => {
  const tab = await open(t, { source: "1 vs 2 vs 3 vs 4 vs 5 vs 6 vs 7 vs 8 vs d9" });
  assert.equal((await tab.texts(".pw-pairings tbody th")).at(0), "1 vs 2");
  await tab.choose("Head to head", "d9");
  const rows = await tab.cells(".pw-pairings tbody tr");
  assert.deepEqual([rows.length, rows[2]], [8, ["3 vs d9", "22.22%", "11.11%", "66.67%"]]);
});
