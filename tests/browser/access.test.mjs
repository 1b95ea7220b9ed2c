/** Languages, themes, small screens, the keyboard and assistive technology. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, PHONE, useBrowser, violations } from "./harness.mjs";

const open = useBrowser();
const CHINESE = /\p{Script=Han}/u;

/** Every kind of card, an open row and the warning of a damaged link. */
const EVERYTHING = `${FILE_URL}#v=1&check=0&row=1x7&text=${encodeURIComponent("Sword: 2d6\n30d6\nd4 vs d6 vs d8\nd6 vs d8\nd20 > 5\n2d6 d8")}`;

/** Sweeps with open cells, named outcomes, both kinds of notice and the cut-off. */
const GAMES = `${FILE_URL}#v=1&cells=1x2x1+2x2&text=${encodeURIComponent(
  'for a in 1..8, b in 1..8: (a)d6 vs (b)d6\nA: for n in 1..3: (n)d4\nB: for n in 1..3: d6! + n # note\n10d10>=8\nif d6 > 2 then "hit" else "miss"',
)}`;

function prefersDark(page) {
  return page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
}

test("axe finds nothing on a wide light page in English", async (t) => {
  assert.deepEqual(await violations(await open(t, { url: EVERYTHING })), []);
});

test("axe finds nothing on a dark phone in Chinese, and nothing sticks out", async (t) => {
  const tab = await open(t, { url: EVERYTHING, viewport: PHONE, languages: ["zh-CN"], prepare: prefersDark });
  await tab.press("点选骰子");
  assert.deepEqual(await violations(tab), []);
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

for (const [name, options] of Object.entries({
  "a wide light page in English": {},
  "a dark phone in Chinese": { viewport: PHONE, languages: ["zh-CN"], prepare: prefersDark },
})) {
  test(`axe finds nothing in sweeps, dialogs, fields and completions on ${name}`, async (t) => {
    const tab = await open(t, { url: GAMES, ...options });
    async function check(selector) {
      await tab.page.waitForSelector(selector);
      await tab.settled();
      assert.deepEqual(await violations(tab), [], selector);
      assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), selector);
    }
    await check(".pw-cell");
    await tab.page.click(".library > button:nth-of-type(2)");
    await check(".reference");
    await tab.page.keyboard.press("Escape");
    await tab.page.click(".library > button");
    await check(".gallery");
    await tab.page.click(".gallery button");
    await check(".rule");
    await tab.retype("4d6k");
    await check(".cm-tooltip-autocomplete");
  });
}

test("on a phone the answer is on the first screen, and an everyday table fits", async (t) => {
  const tab = await open(t, { source: "2d6 vs d12", viewport: PHONE });
  assert.ok(await tab.page.$eval(".pw-split", (bar) => bar.getBoundingClientRect().bottom <= innerHeight));
  await tab.enter("4d6");
  assert.ok(await tab.page.$eval(".pw-odds .pw-scroller", (box) => box.scrollWidth <= box.clientWidth));
});

test("on a phone the builder gives its line's answer without scrolling", async (t) => {
  const tab = await open(t, { source: "d4\n", viewport: PHONE });
  for (const name of ["Build with dice", "Two opposing pools", "Add a d6", "Add a d6"]) await tab.press(name);
  assert.equal(await tab.text(".glance"), "Rolls 7 on average.");
  await tab.press("Add a d12", ".pool + .pool");
  assert.match(await tab.text(".glance"), /^2d6 is favoured over 1d12: it wins 50.00%/);
  assert.ok(await tab.page.$eval(".glance", (line) => line.getBoundingClientRect().bottom <= innerHeight));
  await tab.press("New line");
  assert.equal(await tab.text(".glance"), "");
});

test("on a phone an open row stays in view while its table scrolls sideways", async (t) => {
  const tab = await open(t, { url: `${FILE_URL}#v=1&text=4d6&decimals=8&row=1x14`, viewport: PHONE });
  for (const scrollLeft of [0, 1000]) {
    const overhang = await tab.page.$eval(
      ".pw-odds .pw-scroller",
      (box, left) => {
        box.scrollTo({ left });
        const [outer, inner] = [box, box.querySelector(".pw-details")].map((one) => one.getBoundingClientRect());
        return Math.max(outer.left - inner.left, inner.right - outer.right);
      },
      scrollLeft,
    );
    assert.ok(overhang < 1);
  }
});

test("on a phone the names of a grid's axes stand one above the other", async (t) => {
  const tab = await open(t, {
    source: "for pool in 1..3, difficulty in 1..9: d6 + pool > difficulty",
    viewport: PHONE,
  });
  assert.equal(await tab.page.$eval(".pw-grid th code", (names) => names.getClientRects().length), 2);
});

test("the keyboard skips from the text to its results", async (t) => {
  const tab = await open(t, { source: "2d6 vs d12" });
  await tab.page.focus(".cm-content");
  await tab.page.keyboard.press("Tab");
  assert.equal(await tab.text(":focus"), "Skip to results");
  await tab.page.keyboard.press("Enter");
  await tab.page.keyboard.press("Tab");
  assert.ok(await tab.page.$(".pw-result :focus"));
});

test("on a phone a long reading is folded until it is asked for", async (t) => {
  const tab = await open(t, { source: Array(12).fill("d6 * 2").join(" + "), viewport: PHONE });
  const folded = () => tab.page.$eval(".pw-reading", (reading) => reading.scrollHeight > reading.clientHeight);
  assert.equal(await folded(), true);
  await tab.press("Read all");
  assert.equal(await folded(), false);
});

test("the language follows the browser, readings and errors too, until another is chosen", async (t) => {
  const tab = await open(t, { source: "d6\n2d", languages: ["fr", "zh-TW", "en"] });
  const inChinese = async () =>
    (await tab.texts(".pw-reading, .error h2, .examples h2")).map((text) => CHINESE.test(text));
  assert.deepEqual(await inChinese(), [true, true, true]);
  assert.equal(await tab.page.$eval("html", ({ lang }) => lang), "zh-Hans");
  await tab.press("English");
  assert.deepEqual(await inChinese(), [false, false, false]);
  await tab.page.goto(FILE_URL);
  assert.equal(await tab.text(".examples h2"), "Examples");
});

test("the theme follows the system until another is chosen", async (t) => {
  const tab = await open(t, { prepare: prefersDark });
  const scheme = () => tab.page.$eval("html", (root) => getComputedStyle(root).colorScheme);
  assert.equal(await scheme(), "dark");
  await tab.press("Use the light theme");
  await tab.page.reload();
  await tab.settled();
  assert.equal(await scheme(), "light");
});

test("the keyboard alone builds a roll and opens its ways", async (t) => {
  const tab = await open(t, { source: "" });
  const { keyboard } = tab.page;
  async function tabTo(selector) {
    for (let presses = 0; presses < 60 && !(await tab.page.$(`${selector}:focus`)); presses++)
      await keyboard.press("Tab");
  }
  await tabTo('[aria-label="Add a d6"]');
  await keyboard.press("Enter");
  await keyboard.press("Space");
  await tab.settled();
  await tabTo("[data-row]");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  assert.equal(await tab.text(".pw-ways li"), "1 2 2 ways");
});
