/** The page and the widget in a second browser engine. The other files test the details, in Chromium. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useBrowser } from "./harness.mjs";
import { POLICIES, textIn, textsIn, useHostSite, widget } from "./widget_host.mjs";

describe("the page in Firefox", () => {
  const open = useBrowser("firefox");

  test("opens a link from a file, with a chart, a table and the ways to roll a total", async (t) => {
    const tab = await open(t, { source: "3d6" });
    assert.match(await tab.page.evaluate(() => navigator.userAgent), /Firefox/);
    assert.deepEqual((await tab.cells())[7], ["10", "27", "12.50%", "62.50%", "50.00%", "8"]);
    assert.equal((await tab.texts(".pw-chart rect")).length, 16);
    await tab.page.click(".pw-row:nth-child(2) button");
    await tab.text(".pw-face");
    assert.deepEqual(await tab.texts(".pw-face"), ["1", "1", "2"]);
  });

  test("answers what is typed, and keeps it over a reload", async (t) => {
    const tab = await open(t);
    await tab.enter("2d6 vs d12");
    assert.deepEqual(await tab.texts(".pw-figure"), ["50.00%", "8.33%", "41.67%"]);
    await tab.page.waitForFunction(() => location.hash.includes("d12"));
    await tab.page.reload();
    await tab.settled();
    assert.equal(await tab.source(), "2d6 vs d12");
  });
});

describe("the widget in Firefox", () => {
  const embed = useHostSite("firefox");

  for (const name of ["strict", "noWorkers"]) {
    test(`draws and can be edited under the policy "${name}"`, async (t) => {
      const body = `${widget("a", "2d6", { view: "chart", edit: "numbers" })}<pipwise-odds id="b">d2</pipwise-odds>`;
      const page = await embed(t, body, { policy: POLICIES[name] });
      assert.equal((await textsIn(page, "#a", ".pw-chart rect")).length, 11);
      assert.deepEqual(await textsIn(page, "#b", "tbody .pw-chance"), ["50.00%", "50.00%"]);
      assert.equal(await page.$eval("#a >>> .pw", (element) => getComputedStyle(element).borderRadius), "14px");
      await page.focus("#a >>> input");
      await page.keyboard.press("ArrowUp");
      assert.equal((await textsIn(page, "#a", ".pw-chart rect")).length, 16);
      const answered = await page.evaluate(() => window.workers.some(({ requests }) => requests.length > 0));
      assert.equal(answered, name === "strict");
    });
  }

  test("follows the page into a dark theme", async (t) => {
    const page = await embed(t, widget("a", "d4"));
    await textIn(page, "#a", '[data-theme="light"]');
    await page.$eval("body", ({ style }) => style.setProperty("color", "white"));
    await textIn(page, "#a", '[data-theme="dark"]');
  });
});
