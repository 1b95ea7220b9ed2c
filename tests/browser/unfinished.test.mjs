/** A line that is slow, stopped or briefly broken costs the reader nothing. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./harness.mjs";

const open = useBrowser();

/** While `window.slow` is set, a call that computes a line with that text in it never ends. Each is noted in `window.begun`. */
function holdSlowLines() {
  const { postMessage } = Worker.prototype;
  window.begun = 0;
  Worker.prototype.postMessage = function (request) {
    const { call, source, options } = request;
    const held =
      window.slow &&
      call === "evaluate" &&
      options.lines.some((line) => source.split("\n")[line].includes(window.slow));
    if (held) window.begun++;
    else postMessage.call(this, request);
  };
}

const prepare = (page) => page.evaluateOnNewDocument(holdSlowLines);
const slowDown = ({ page }, text) => page.evaluate((slow) => Object.assign(window, { slow, begun: 0 }).begun, text);

async function typeAtEnd({ page }, keys) {
  await page.click(".cm-line:last-child");
  await page.keyboard.press("End");
  await page.keyboard.type(keys);
}

for (const [name, start] of Object.entries({ line: "", "sweep's cell": "for n in {4, 10}: " })) {
  test(`the advice of a ${name} keeps the typed dice while the line is slow`, async (t) => {
    const tab = await open(t, { source: `${start}let r = d6 in best(r, d8)`, prepare });
    if (start) await tab.press("10");
    await tab.press("Show the advice");
    await tab.page.locator(".pw-roll").fill("5");
    await slowDown(tab, "best");
    await tab.page.click(".cm-line");
    for (const key of ["ArrowDown", "End", "ArrowLeft", "0"]) await tab.page.keyboard.press(key);
    await tab.page.waitForSelector(".pending");
    await tab.press("Stop");
    await slowDown(tab, "");
    await tab.press("Try again");
    assert.deepEqual(await tab.page.$$eval(".pw-roll", (fields) => fields.map(({ value }) => value)), ["5"]);
  });
}

test("one roll stays open, with its dice, while its line is incomplete", async (t) => {
  const tab = await open(t, { source: "d4\n20d6" });
  await tab.press("Show one roll", ".pw-result + .pw-result");
  const faces = await tab.texts(".one-roll .pw-face");
  await typeAtEnd(tab, "+");
  await tab.page.waitForSelector(".error");
  await tab.paste("1");
  await tab.page.waitForSelector(".pw-result h2 ::-p-text(20d6+1)");
  await tab.settled();
  assert.deepEqual([faces.length, await tab.texts(".one-roll .pw-face")], [20, faces]);
});

test("a stopped line stays stopped until it is changed or tried again", async (t) => {
  const tab = await open(t, { source: "d4", prepare });
  const cards = () => tab.texts(".pw-result h2, .pending h2, .pending .pw-muted");
  await slowDown(tab, "d77");
  await typeAtEnd(tab, "\nd77");
  await tab.page.waitForSelector(".pending");
  await tab.press("Stop");
  await slowDown(tab, "d77");
  await tab.replace("d8\nd4\nd77");
  assert.deepEqual(await cards(), ["d8", "d4", "d77", "Stopped before the answer was ready."]);
  assert.equal(await tab.page.evaluate(() => window.begun), 0);

  await slowDown(tab, "");
  await tab.replace("d8\nd4\nd77+1");
  assert.deepEqual(await cards(), ["d8", "d4", "d77+1"]);
  await tab.replace("d8\nd77");
  await tab.press("Try again");
  assert.deepEqual(await cards(), ["d8", "d77"]);
});
