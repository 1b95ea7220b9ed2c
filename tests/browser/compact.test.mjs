/** The compact page, in a frame on another origin. */
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, useBrowser } from "./harness.mjs";
import { startHost } from "./hosting_host.mjs";

const open = useBrowser();

/** Opens a page of another site that frames the compact page. The tab that is returned acts inside the frame. */
async function openFramed(t, fields, { sandbox = "allow-scripts", query = "compact", ...options } = {}) {
  const [host, wiki] = await Promise.all([startHost(t), startHost(t)]);
  const source = `${host.url}index.html?${query}#v=1&${fields}`;
  const attributes = `${sandbox === null ? "" : `sandbox="${sandbox}"`} style="width:100%;height:600px;border:0"`;
  wiki.files.set("/index.html", `<body style="margin:0"><iframe ${attributes} src="${source}"></iframe>`);
  const outer = await open(t, options);
  await outer.page.goto(wiki.origin);
  const tab = new outer.constructor(await (await outer.page.$("iframe")).contentFrame());
  await tab.settled();
  return { tab, page: outer.page, host };
}

async function append(tab, text) {
  await tab.page.click(".cm-content");
  await tab.page.type(".cm-content", text);
  await tab.settled();
}

test("in a sandbox it shows the results with the link's settings, and the reader can edit", async (t) => {
  const { tab } = await openFramed(t, "text=4d6&decimals=3");
  await assert.rejects(
    tab.page.evaluate(() => localStorage.length),
    /sandboxed/,
  );
  assert.deepEqual((await tab.cells())[10].slice(0, 3), ["14", "146", "11.265%"]);

  await append(tab, "kj3");
  assert.match(await tab.text(".error h2"), /kj/);
  assert.equal(await tab.text(".cm-content .mistake"), "kj");
  await tab.page.click(".alternatives button");
  await tab.page.waitForSelector(".pw-row");
  assert.equal(await tab.source(), "4d6kh3");
  assert.deepEqual((await tab.cells()).at(-1).slice(0, 2), ["18", "21"]);
});

test("the link opens the full page with the reader's changes", async (t) => {
  const { tab, page, host } = await openFramed(t, "text=2d6", { sandbox: "allow-scripts allow-popups" });
  await append(tab, "+1");
  await tab.page.click("header a");
  const target = await page.browserContext().waitForTarget((each) => each.url().startsWith(`${host.url}index.html#`));
  const full = new tab.constructor(await target.page());
  await full.page.waitForSelector(".masthead");
  assert.equal(await full.source(), "2d6+1");
  assert.equal(await tab.page.$(".address"), null);
});

test("where the sandbox forbids a new tab, the link gives an address to copy", async (t) => {
  const { tab, page } = await openFramed(t, "text=2d6");
  await append(tab, "+1");
  await tab.page.click("header a");
  const field = await tab.page.waitForSelector(".address input");
  await page.goto(await field.evaluate(({ value }) => value));
  await page.waitForSelector(".masthead");
  assert.equal(await new tab.constructor(page).source(), "2d6+1");
});

test("without a sandbox it installs nothing, and adds nothing to the reader's history", async (t) => {
  const { tab, page, host } = await openFramed(t, "text=2d6", { sandbox: null });
  const entries = await page.evaluate(() => history.length);
  await append(tab, "+1");
  await tab.page.waitForFunction(() => location.hash.includes("2d6%2B1"));
  assert.equal(await page.evaluate(() => history.length), entries);
  assert.deepEqual(host.requests, ["/pipwise/index.html"]);
});

for (const [theme, options, language] of [
  ["light", {}, "en"],
  ["dark", { viewport: PHONE, languages: ["zh-CN"] }, "zh"],
]) {
  test(`axe finds nothing in the ${theme} theme in ${language}, and nothing sticks out`, async (t) => {
    const text = encodeURIComponent("2d6\nd6 vs d8\nfor n in 1..3: (n)d4\n2d6 d8");
    const { tab } = await openFramed(t, `text=${text}&lang=${language}`, {
      query: `compact&theme=${theme}`,
      ...options,
    });
    await tab.page.click("header a");
    await tab.page.waitForSelector(".address");
    const root = await tab.page.$eval("html", ({ dataset, lang }) => [dataset.theme, lang.slice(0, 2)]);
    assert.deepEqual(root, [theme, language]);
    await tab.page.evaluate(axe.source);
    assert.deepEqual((await tab.page.evaluate(() => window.axe.run())).violations, []);
    assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}
