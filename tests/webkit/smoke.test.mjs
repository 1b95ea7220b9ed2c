/** The page and the widget in Safari's engine. tests/browser has the details, in Chromium. */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { FILE_URL } from "../browser/harness.mjs";
import { POLICIES, serveHost, serveScript, widget } from "../browser/widget_host.mjs";
import { launchWebKit } from "./driver.mjs";

const ARROW_UP = "\uE013";

let browser;
before(async () => {
  browser = await launchWebKit();
});
after(() => browser?.close());

async function assertTexts(selector, wanted) {
  const texts = (all) => all.map(({ textContent }) => textContent.trim());
  assert.deepEqual(await browser.read(selector, texts, wanted), wanted);
}

async function assertCount(selector, wanted) {
  assert.equal(await browser.read(selector, (all) => all.length, wanted), wanted);
}

const open = (source) => browser.open(`${FILE_URL}#v=1&text=${encodeURIComponent(source)}`);

test("the page opens a link from a file, with a chart, a table and the ways to roll a total", async () => {
  await open("3d6");
  assert.match(await browser.run(() => navigator.userAgent), /AppleWebKit\/605/);
  await assertTexts(".pw-row:nth-child(8) > *", ["10", "27", "12.50%", "62.50%", "50.00%", "8"]);
  await assertCount(".pw-chart rect", 16);
  await browser.click(".pw-row:nth-child(2) button");
  await assertTexts(".pw-face", ["1", "1", "2"]);
});

test("the page answers what is typed, and keeps it over a reload", async () => {
  await open("2d6");
  await assertCount(".pw-chart rect", 11);
  await browser.click(".cm-content");
  await browser.type(".cm-content", " vs d12");
  await assertTexts(".pw-figure", ["50.00%", "8.33%", "41.67%"]);
  assert.ok(await browser.read("body", () => location.hash.includes("d12"), true));
  await browser.reload();
  await assertTexts(".cm-line", ["2d6 vs d12"]);
});

test("the engine catches its own exceptions: a line with a mistake leaves the next one its answer", async () => {
  await open("d6 / 0\nd4 > 1");
  await assertTexts(".pw-result .pw-figure", ["75.00%"]);
  assert.equal(await browser.read(".results", ([all]) => /divi.*(zero|0)/i.test(all.textContent), true), true);
});

for (const name of ["strict", "noWorkers"]) {
  test(`the widget draws and can be edited under the policy "${name}"`, async (t) => {
    const scripts = await serveScript();
    t.after(scripts.close);
    const body = widget("a", "2d6", { view: "chart", edit: "numbers" }) + widget("b", "d4 > 1", { view: "number" });
    const site = await serveHost(scripts, body, { policy: POLICIES[name] });
    t.after(site.close);
    await browser.open(site.origin);
    await assertTexts("#b >>> .pw-number", ["75.00%"]);
    await assertCount("#a >>> .pw-chart rect", 11);
    assert.equal(await browser.read("#a >>> .pw", ([card]) => getComputedStyle(card).borderRadius, "14px"), "14px");
    await browser.type("#a >>> input", ARROW_UP);
    await assertCount("#a >>> .pw-chart rect", 16);
  });
}
