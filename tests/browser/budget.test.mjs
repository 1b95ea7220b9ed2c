/** Going on after the work budget ran out. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, PHONE, useBrowser, violations } from "./harness.mjs";

const open = useBrowser();
const GO_ON = "Go on with 10 times the usual budget";
const GO_FURTHER = "Go on with 100 times the usual budget";
/** Needs between 10 and 100 times the first budget, once that is scaled down. */
const HEAVY = "300d100";

/** Records each budget asked for, but for those of the quick calls, and scales it down so that the tests have little to compute. */
function scaleBudgets() {
  const { postMessage } = Worker.prototype;
  window.budgets = [];
  Worker.prototype.postMessage = function (request) {
    if (request.call !== "evaluate") return postMessage.call(this, request);
    // These tests are about lines that have no estimate.
    if (request.options.method === "estimate") request.options.budget = 0;
    if (request.options.budget >= 5e9) {
      window.budgets.push(request.options.budget);
      if (window.hang) return;
    }
    const options = { ...request.options, method: "exact", budget: request.options.budget / 5000 };
    postMessage.call(this, { ...request, options });
  };
}

const prepare = (page) => page.evaluateOnNewDocument(scaleBudgets);
const budgets = ({ page }) => page.evaluate(() => window.budgets.splice(0));

for (const [name, url] of Object.entries({ page: FILE_URL, "compact page": `${FILE_URL}?compact` })) {
  test(`the ${name} goes on with a larger budget, as often as it is asked to`, async (t) => {
    const tab = await open(t, { url, source: `${HEAVY}\nd0`, prepare });
    assert.equal((await tab.texts(".error")).length, 2);
    assert.deepEqual(await tab.texts(".error .pw-button"), [GO_ON]);
    assert.deepEqual(await violations(tab), []);
    await tab.press(GO_ON);
    await tab.press(GO_FURTHER);
    assert.equal(await tab.text(".pw-result h2"), HEAVY);
    assert.deepEqual([...new Set(await budgets(tab))], [5e9, 5e10, 5e11]);
  });
}

test("another line has the first budget, and an edit of it keeps what the larger one paid for", async (t) => {
  const tab = await open(t, { source: `${HEAVY}\nd2`, prepare });
  await tab.press(GO_ON);
  await tab.press(GO_FURTHER);
  await budgets(tab);
  await tab.page.click(".cm-line:last-child");
  await tab.page.keyboard.type("0");
  await tab.page.waitForSelector(".pw-result h2 ::-p-text(d20)");
  assert.deepEqual(await tab.texts(".pw-result h2"), [HEAVY, "d20"]);
  assert.deepEqual(await budgets(tab), [5e9]);
});

test("no link raises the budget, or inherits a raised one", async (t) => {
  const tab = await open(t, { url: `${FILE_URL}#v=1&budget=1e12&text=${HEAVY}`, prepare });
  await tab.press(GO_ON);
  await tab.page.goto(`${FILE_URL}#v=1&cutoff=11&text=${HEAVY}`);
  await tab.page.waitForFunction(() => window.budgets.length === 3);
  assert.deepEqual(await budgets(tab), [5e9, 5e10, 5e9]);
});

test("the longer run can be stopped, and tried again with its budget", async (t) => {
  const tab = await open(t, { source: HEAVY, languages: ["zh-CN"], prepare });
  await tab.page.evaluate(() => Object.assign(window, { hang: true }).hang);
  await tab.page.click(".error .pw-button");
  await tab.press("停止");
  await tab.page.evaluate(() => delete window.hang);
  await tab.press("重新计算");
  assert.equal(await tab.text(".error .pw-button"), "用 100 倍的默认预算继续计算");
  assert.deepEqual(await budgets(tab), [5e9, 5e10, 5e10]);
});

test("a roll keeps its raised budget when it is moved, renamed or edited", async (t) => {
  const tab = await open(t, { source: `Horde: ${HEAVY}`, prepare });
  await tab.press(GO_ON);
  await tab.press(GO_FURTHER);
  for (const source of [`d6\nHorde: ${HEAVY}`, `d6\nMob: ${HEAVY}`, "d6\nMob: 301d100"]) await tab.replace(source);
  assert.deepEqual(await tab.texts(".pw-result h2"), ["d6", "Mob 301d100"]);
});

test("Stop is in view, and marks only the line that was not finished", async (t) => {
  const tab = await open(t, { source: `d4\nd6\n${HEAVY}\nd8`, viewport: PHONE, prepare });
  await tab.page.evaluate(() => Object.assign(window, { hang: true }).hang);
  await tab.page.click(".error .pw-button");
  const stop = await tab.page.waitForSelector(".pw-job button");
  assert.ok(await stop.isIntersectingViewport({ threshold: 1 }));
  assert.deepEqual(await tab.texts(".pw-partial:not([inert]) .pw-result h2"), ["d4", "d6", "d8"]);
  assert.deepEqual(await tab.texts(".pending :is(h2, p)"), [HEAVY, "Calculating…"]);
  await tab.press("Stop");
  assert.deepEqual(await tab.texts(".pw-result h2, .pending h2"), ["d4", "d6", HEAVY, "d8"]);
  assert.match(await tab.text(".pending p"), /^Stopped/);
  assert.deepEqual(await violations(tab), []);
});

test("a link made with a raised budget sets the same two rolls against each other without it", async (t) => {
  const url = `${FILE_URL}#v=1&contest=1x2&text=${HEAVY}%0Ad4%0Ad6%0Ad8`;
  const tab = await open(t, { url, prepare });
  await tab.press(GO_ON);
  await tab.press(GO_FURTHER);
  assert.deepEqual(await tab.texts(".contest > .pw-controls option:checked"), ["d4", "d6"]);
  await tab.page.waitForFunction(() => location.hash.includes("contest=2x3"));
  const other = await open(t, { url: tab.page.url(), prepare });
  assert.equal((await other.texts(".error")).length, 1);
  assert.deepEqual(await other.texts(".contest > .pw-controls option:checked"), ["d4", "d6"]);
});
