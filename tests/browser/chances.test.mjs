/** Controls and sweeps keep the spelling of a chance. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser, violations } from "./harness.mjs";
import { textIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();
const FIELD = ".pw-inputs input";
const RULE = "if drop then 1 else 0";

async function typeInto(page, selector, text) {
  await page.$eval(selector, (field) => field.blur());
  await page.type(selector, text);
  await page.keyboard.press("Enter");
}

test("a definition's control writes a chance as it was typed, and steps within that spelling", async (t) => {
  const tab = await open(t, { source: `drop = 1/50\n${RULE}` });
  for (const typed of ["0.26%", "0.0026", "1/381", "1 in 381"]) {
    await typeInto(tab.page, FIELD, typed);
    await tab.settled();
    assert.equal(await tab.source(), `drop = ${typed}\n${RULE}`);
    assert.equal((await tab.cells())[1][2], "0.26%");
  }
  await tab.page.keyboard.press("ArrowUp");
  await tab.settled();
  assert.equal(await tab.source(), `drop = 1 in 380\n${RULE}`);

  await typeInto(tab.page, FIELD, "150%");
  await tab.settled();
  assert.match(await tab.text(".pw-number-note"), /^Use a chance from 0% to 100%.*“150%” was changed to 1 in 380/);
  assert.equal(await tab.source(), `drop = 1 in 380\n${RULE}`);
  assert.deepEqual(await violations(tab), []);
});

test("a widget's field takes a chance", async (t) => {
  const page = await embed(t, widget("a", `input "Rate" drop = 1/50\nPet: ${RULE}`));
  await textIn(page, "#a", FIELD);
  await typeInto(page, `#a >>> ${FIELD}`, "1 in 8");
  await untilText(page, "#a", ".pw-widget", "12.50%");
  assert.equal(await page.$eval(`#a >>> ${FIELD}`, ({ value }) => value), "1 in 8");
});

test("a sweep shows its values as they were spelt, and opens them", async (t) => {
  const tab = await open(t, { source: "for p in {1%, 2.5%, 1/8}: 4 p >= 1" });
  assert.deepEqual(await tab.texts(".pw-lines tbody th"), ["1%", "2.5%", "1/8"]);
  await tab.page.click(".pw-lines tbody tr:nth-child(2) button");
  await tab.page.waitForSelector(".pw-cell-formula");
  assert.deepEqual(await tab.texts(".pw-cell-head code"), ["p = 2.5%", "4 (2.5%) >= 1"]);
});
