/** A slow line's estimate, on the page and in a widget. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, PHONE, useBrowser, violations } from "./harness.mjs";
import { POLICIES, textIn, textsIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();
/** No budget would give its exact answer. */
const HUGE = "d9000000 + d9000000";

/** Holds up each call that decides a line's answer, from `hold()` until `release()`. Quick calls then answer nothing. */
function gateAnswers() {
  const { postMessage } = Worker.prototype;
  let held;
  window.hold = () => {
    held = [];
  };
  window.release = () => {
    for (const [worker, request] of held) postMessage.call(worker, request);
    held = undefined;
  };
  Worker.prototype.postMessage = function (request) {
    const { method, lines } = request.options ?? {};
    if (!held || request.call !== "evaluate" || !lines || method === "estimate") postMessage.call(this, request);
    else if (method === "auto") held.push([this, request]);
    else postMessage.call(this, { ...request, options: { ...request.options, budget: 0 } });
  };
}

const prepare = (page) => page.evaluateOnNewDocument(gateAnswers);
const holding = (page) => page.evaluateOnNewDocument(`(${gateAnswers})(); hold();`);
const click = ({ page }, name) => page.locator(`.pw-estimate ::-p-text(${name})`).click();

/** Opens the text while its answers are held up, and waits for so many usual estimates. */
async function early(t, source, { fields = "", count = 1, ...settings } = {}) {
  const tab = await open(t, { source: "", prepare, ...settings });
  await tab.page.evaluate(() => window.hold());
  await tab.page.goto(`${FILE_URL}#v=1&text=${encodeURIComponent(source)}${fields}`);
  await tab.page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll(".pw-estimate p")].filter((one) => /\d\d,000/.test(one.textContent)).length ===
      wanted,
    {},
    count,
  );
  return tab;
}

async function release(tab) {
  await tab.page.evaluate(() => window.release());
  await tab.settled();
}

for (const [name, viewport] of Object.entries({ desktop: undefined, phone: PHONE })) {
  test(`the exact answer replaces an estimate in its place, and keeps the open row and the roll (${name})`, async (t) => {
    const tab = await early(t, "4d6kh3", { fields: "&row=1x12", viewport });
    assert.match(await tab.text(".pw-estimate"), /^Estimate [\d,]+ rolls.*Trying the exact answer/);
    assert.match(
      await tab.page.$eval(".pw-chart", (chart) => `${chart.ariaLabel} ${chart.ariaValueText}`),
      /estimate.*±/,
    );
    assert.ok(await tab.page.$(".pw-chart .pw-margins"));
    await tab.page.$eval(".one-roll button", (button) => button.click());
    await tab.page.waitForSelector(".roll-steps");
    assert.deepEqual(await violations(tab), []);
    const top = () => tab.page.$eval(".pw-chart", (chart) => chart.getBoundingClientRect().top + scrollY);
    const before = [await top(), await tab.text(".roll-steps")];
    await release(tab);
    assert.deepEqual([await top(), await tab.text(".roll-steps")], before);
    assert.doesNotMatch(await tab.text(".pw-result"), /±/);
    assert.deepEqual([await tab.text(".pw-selected th"), await tab.texts(".pw-margins")], ["12", []]);
    await tab.replace("d6");
    assert.deepEqual(await tab.texts(".pw-estimate"), []);
  });
}

test("Stop leaves the estimate, which can be sharpened, shared and made exact", async (t) => {
  const tab = await early(t, "4d6kh3");
  await click(tab, "Stop");
  assert.deepEqual(await tab.texts(".pw-job, .pw-estimate button"), ["More rolls", "Try the exact answer"]);
  await tab.press("More rolls");
  assert.match(await tab.text(".pw-estimate p"), /\d,000,000 rolls/);
  await tab.press("Share");
  await tab.press("Markdown");
  await tab.page.waitForFunction(() => document.querySelector(".share-code")?.value.includes("±"));
  await tab.press("SVG");
  await tab.page.waitForSelector(".share-preview img");
  assert.match(
    decodeURIComponent(await tab.page.$eval(".share-preview img", ({ src }) => src)),
    /4d6kh3 \(estimate\).*±/,
  );
  await tab.page.keyboard.press("Escape");
  await release(tab);
  await tab.press("Try the exact answer");
  assert.equal(await tab.text(".pw-estimate b"), "Calculated");
});

test("a contest with an estimate is one too, until that is replaced", async (t) => {
  const tab = await early(t, "4d6kh3\n3d6kh2", { fields: "&contest=1x2", count: 3 });
  assert.match(await tab.text(".contest .pw-verdict"), /±/);
  await release(tab);
  assert.doesNotMatch(await tab.text(".results"), /±/);
});

test("a sweep's estimate has its margins in the chart", async (t) => {
  const tab = await early(t, "for n in 1..4: (n)d6kh1");
  assert.ok(await tab.page.$(".pw-sweep .pw-margins"));
  assert.match(await tab.page.$eval(".pw-chart", (chart) => chart.ariaValueText), /±/);
});

test("a larger budget is not offered where it cannot help, and a wide estimate is charted in groups", async (t) => {
  const tab = await open(t, { source: HUGE, languages: ["zh-CN"] });
  assert.deepEqual(await tab.texts(".notice, .error, .pw-estimate :is(b, button)"), ["估算", "追加模拟"]);
  assert.match(await tab.page.$eval(".pw-chart", (chart) => chart.ariaValueText), /^\d+万 至 <\d+万.*±/);
});

test("a larger budget turns an estimate into the exact answer", async (t) => {
  const scaled = (page) =>
    page.evaluateOnNewDocument(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request.options?.budget <= 5e9) request.options.budget /= 100;
        postMessage.call(this, request);
      };
    });
  const tab = await open(t, { source: "20d100dh2dl2", prepare: scaled });
  await tab.press("Try exact, 10× budget");
  assert.deepEqual(await tab.texts(".pw-estimate b, .pw-statistics > :first-child dd"), ["Calculated", "808"]);
});

test("a widget shows an estimate first, and can be stopped and resumed", async (t) => {
  const page = await embed(t, widget("w", "4d6kh3"), { prepare: holding });
  await untilText(page, "#w", ".pw-estimate", "Trying the exact answer");
  await page.click("#w >>> .pw-estimate button");
  assert.deepEqual(await textsIn(page, "#w", ".pw-job, .pw-estimate button"), ["More rolls", "Try the exact answer"]);
  await page.evaluate(() => window.release());
  await page.click("#w >>> .pw-estimate button:last-child");
  await untilText(page, "#w", ".pw-estimate", "Calculated");
  assert.equal(await textIn(page, "#w", "tbody .pw-chance"), "0.08%");
});

test("a widget that returns to a formula at which it was stopped offers to try again", async (t) => {
  const page = await embed(t, widget("w", "4d6kh3", { edit: "formula" }), { prepare: holding });
  await untilText(page, "#w", ".pw-estimate", "Trying the exact answer");
  await page.click("#w >>> .pw-estimate button");
  await page.evaluate(() => window.release());
  await page.locator("#w >>> textarea").fill("d4");
  await untilText(page, "#w", "h2", "d4");
  await page.locator("#w >>> textarea").fill("4d6kh3");
  await untilText(page, "#w", ".pw-job", "Stopped");
  await page.click("#w >>> .pw-job button");
  assert.equal(await textIn(page, "#w", "tbody .pw-chance"), "0.08%");
});

test("where workers are blocked, a widget sharpens its estimate as far as its budget goes", async (t) => {
  const body = widget("w", HUGE, { view: "chart" }) + widget("n", HUGE, { view: "number" });
  const page = await embed(t, body, { policy: POLICIES.noWorkers });
  assert.match(await textIn(page, "#n", ".pw-number"), /±/);
  for (let press = 0; (await textIn(page, "#w", ".pw-estimate > div")) === "More rolls"; press++) {
    assert.ok(press < 5);
    await page.click("#w >>> .pw-estimate button");
  }
  assert.equal(await textIn(page, "#w", ".pw-estimate > div"), "No room for more rolls.");
  assert.match(await textIn(page, "#w", ".pw-estimate p"), /^Estimate/);
});
