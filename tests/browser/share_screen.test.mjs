/** What is shared is what is on the screen, and works where it is pasted. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, useBrowser } from "./harness.mjs";
import { startHost } from "./hosting_host.mjs";
import { textIn, textsIn } from "./widget_host.mjs";

const open = useBrowser();
const PREVIEW = ".share-widget > div";

async function share(t, source, fields, format, { url = FILE_URL, ...options } = {}) {
  const tab = await open(t, { url: `${url}#v=1&${fields}&text=${encodeURIComponent(source)}`, ...options });
  await tab.press("Share");
  await tab.press(format, "dialog");
  return tab;
}

async function copied(tab, format) {
  await tab.press(format, "dialog");
  await tab.page.waitForSelector(".share-actions .pw-copy");
  return tab.copiedBy("Copy");
}

/** Opens the markup as a page of the host, which declares no charset. */
async function pasted(tab, host, markup) {
  const path = `/post-${host.files.size}.html`;
  host.files.set(path, markup);
  const page = await tab.page.browserContext().newPage();
  await page.setViewport({ width: 900, height: 3000 });
  await page.goto(host.origin + path);
  return page;
}

async function pictureTexts(tab) {
  const svg = await copied(tab, "SVG");
  return Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text);
}

test("two results set against each other are in every export", async (t) => {
  const tab = await share(t, "Axe: d4\nBow: d6\nDagger: d2", "contest=3x1", "Link");
  for (const format of ["MediaWiki", "Markdown", "HTML", "BBCode", "SVG"]) {
    assert.match(await copied(tab, format), /Axe wins.*62\.50%/s, format);
  }
  assert.match(await copied(tab, "CSV"), /\nDagger vs Axe,Axe wins,0\.625,/);
  assert.equal(JSON.parse(await copied(tab, "JSON")).results.at(-1).loss, "5");
  await tab.press("Widget", "dialog");
  await tab.choose("View", "One number");
  assert.equal(await textIn(tab.page, PREVIEW, ".pw-number"), "12.50%");
});

const HITS = 'for n in 1..2: if d4 <= n then "hit" else "miss"';
const NINE = 'loop N over {1..9} { output dN named "n[N]" }';

for (const [what, source, fields, view, selector, wanted] of [
  ["a named figure", HITS, "figures=1xnamex1", "Table", ".pw-lines td", ["75.00%", "50.00%"]],
  ["ties, as fractions", "for n in 2..3: d(n) vs 1", "figures=1xtie&fractions=1", "Contest", "td", ["1/2", "1/3"]],
  [
    "each sweep's own figure",
    "for a in 2..2: d(a)\nfor b in 4..4: d(b)",
    "figures=2xleastx4",
    "Table",
    "td",
    ["1.50", "25.00%"],
  ],
  ["the chosen grid", "for a in 1..5, b in 1..1, c in 1..1: a + b + c", "cells=1x5", "Table", "td", ["7.00"]],
  ["the log scale", "3d6", "log=1", "Chart", "label:has(:checked)", ["Log scale"]],
  ["the charted rolls", NINE, "charted=1x1+9x2", "Chart", ".pw-card:first-child li", ["n1", "n9"]],
  [
    "a contest",
    "A: d2\nB: d4",
    "contest=2x1",
    "Contest",
    "h2 span, .pw-figure",
    ["B vs A", "62.50%", "25.00%", "12.50%"],
  ],
]) {
  test(`the widget and its preview keep ${what}`, async (t) => {
    const host = await startHost(t);
    const tab = await share(t, source, fields, "Widget", { url: host.url });
    await tab.choose("View", view);
    assert.deepEqual(await textsIn(tab.page, PREVIEW, selector), wanted);
    const page = await pasted(tab, host, await tab.copiedBy("Copy"));
    assert.deepEqual(await textsIn(page, ".pipwise", selector), wanted);
  });
}

test("one number can be any figure, with fields for its numbers, and is not offered beside a mistake", async (t) => {
  const tab = await share(t, "2d6", "", "Wiki widget");
  await tab.choose("View", "One number");
  await tab.choose("Show", "Chance of at least");
  await tab.choose("Readers may edit", "The numbers");
  assert.equal(
    await tab.copiedBy("Copy"),
    "{{Pipwise|<nowiki>2d6</nowiki>|view=number|mode=least|total=7|lang=en|edit=numbers}}",
  );
  assert.deepEqual(await textsIn(tab.page, PREVIEW, "input, .pw-number"), ["", "", "58.33%"]);

  const named = await share(t, 'if d4 = 1 then "hit" else "miss"', "", "Widget");
  await named.choose("View", "One number");
  await named.choose("Show", "Chance of “miss”");
  assert.equal(await textIn(named.page, PREVIEW, ".pw-number"), "75.00%");

  const broken = await share(t, "2d6\nd6 +", "", "Widget");
  assert.deepEqual((await broken.texts("dialog select"))[0], "TableChart");
});

test("snippets survive a page with no charset, and a number leaves no space before a full stop", async (t) => {
  const host = await startHost(t);
  const tab = await share(t, "剑🎲: d4 − 3", "", "Widget", { url: host.url });
  await tab.choose("View", "One number");
  const number = await tab.copiedBy("Copy");
  const page = await pasted(tab, host, `<p>${number}.</p>${await copied(tab, "iframe")}${await copied(tab, "HTML")}`);
  assert.notEqual(await page.evaluate(() => document.characterSet), "UTF-8");
  assert.equal(await textIn(page, ".pipwise", ".pw-number"), "−0.5");
  assert.equal(await page.$eval("p", ({ textContent }) => textContent), "剑🎲: d4 − 3.");
  assert.equal(await page.$eval("iframe", ({ title }) => title), "Pipwise: 剑🎲");
  assert.equal(await page.$eval("tbody th", ({ textContent }) => textContent), "−2");
});

test("the page that an iframe opens is out of its sandbox, or else warns of downloads", async (t) => {
  const host = await startHost(t);
  const tab = await share(t, "2d6", "", "iframe", { url: host.url });
  const snippet = await tab.copiedBy("Copy");
  for (const [markup, warnings] of [
    [snippet, 0],
    [snippet.replace(" allow-popups-to-escape-sandbox", ""), 1],
  ]) {
    const page = await pasted(tab, host, markup);
    const popup = new Promise((resolve) => page.once("popup", resolve));
    await (await (await page.$("iframe")).contentFrame()).locator("header a").click();
    const full = new tab.constructor(await popup);
    await full.settled();
    await full.press("Share");
    await full.press("CSV", "dialog");
    assert.equal((await full.texts(".share-warning")).length, warnings);
  }
});

test("an app's built-in browser is warned of downloads", async (t) => {
  const prepare = (page) => page.setUserAgent("Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.47");
  const tab = await share(t, "2d6", "", "PNG", { prepare });
  assert.match(await tab.text(".share-warning"), /Open in browser/);
});

test("the header's link uses the public address", async (t) => {
  const tab = await share(t, "2d6", "", "Link");
  await tab.page.type("dialog input[type=url]", "example.org/dice");
  await tab.page.keyboard.press("Escape");
  assert.match(await tab.copiedBy("Copy link"), /^https:\/\/example\.org\/dice\/#v=1&.*text=2d6$/);
});

test("a picture keeps long names apart", async (t) => {
  for (const times of [8, 150]) {
    const name = "a very long name ".repeat(times);
    const source = `${name}axe: d4\n${name}bow: d6\nif d2 = 1 then "${name}hit" else "${name}miss"`;
    const svg = await copied(await share(t, source, "", "Link"), "SVG");
    for (const end of ["axe", "bow", "hit", "miss"]) assert.match(svg, new RegExp(`<text x=[^>]*>[^<]*${end}<`));
  }
});

test("a picture overlays what the page overlays, and shows the page's grid", async (t) => {
  const source = "A: for n in 1..3: d(n)\nd4\nB: for n in 1..3: 2d(n)\nd6\nfor a in 1..6, b in 1..2, c in 1..2: a";
  const tab = await share(t, source, "cells=5x6", "Link");
  assert.equal((await copied(tab, "SVG")).match(/<svg/g).length - 1, (await tab.texts(".pw-chart")).length);
  const texts = await pictureTexts(tab);
  assert.deepEqual(
    texts.filter((text) => /^(A|B|With.*)$/.test(text)),
    ["A", "B", "With a = 6: Mean"],
  );
});

test("in a picture, two rolls that are set against each other keep their colours", async (t) => {
  const svg = await copied(await share(t, "Axe: d4\nBow: d6\nDagger: d2", "contest=3x1", "Link"), "SVG");
  const coloursOf = (name) =>
    Array.from(svg.matchAll(new RegExp(`<text x=[^>]*>${name}<`, "g")), ({ index }) =>
      [...svg.slice(0, index).matchAll(/ color="(#\w+)"/g)].at(-1).at(1),
    );
  const [dagger, axe] = ["Dagger", "Axe"].map(coloursOf);
  assert.deepEqual([dagger[1], axe[1]], [dagger[0], axe[0]]);
  assert.notEqual(dagger[0], axe[0]);
});
