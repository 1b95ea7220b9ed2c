/** A widget's snippet gives what its preview shows: the page's choices, and whatever was changed in the preview. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser, violations } from "./harness.mjs";
import { startHost } from "./hosting_host.mjs";
import { textIn, textsIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();
const PREVIEW = ".share-widget > div";
const CHOSEN = '.pw-choice [aria-pressed="true"]';

const GAME = `# Skirmish
input "Bonus" bonus = 5 in -5..15
input "Die" die = "d20" in {"d20": d20, "d12": d12}
armour_class = 16
Hit: die + bonus >= armour_class`;
const WALK = "from n = 0 repeat n = n + d2 until n >= 3 give rounds";

/** The Share dialog at its widget. `pasted` opens the snippet as it is by then, in a page whose language is English. */
async function share(t, source, fields = "", { languages, words = ["Share", "Widget"] } = {}) {
  const host = await startHost(t);
  const tab = await open(t, { url: `${host.url}#v=1&${fields}&text=${encodeURIComponent(source)}`, languages });
  for (const name of words) await tab.press(name);
  await textIn(tab.page, PREVIEW, ".pw-answer");
  const snippet = () => tab.page.$eval(".share-code", ({ value }) => value);
  async function pasted(awaited = /./) {
    await tab.page.waitForFunction(
      (pattern) => new RegExp(pattern).test(document.querySelector(".share-code").value),
      { polling: 20 },
      awaited.source,
    );
    const path = `/post-${host.files.size}.html`;
    host.files.set(path, `<html lang="en">${await snippet()}`);
    const page = await tab.page.browserContext().newPage();
    await page.setViewport({ width: 900, height: 3000 });
    await page.goto(host.origin + path);
    return page;
  }
  /** Both the preview and the pasted snippet have these texts. */
  async function assertBoth(selector, wanted, awaited) {
    await untilText(tab.page, PREVIEW, selector, wanted[0]);
    assert.deepEqual(await textsIn(tab.page, PREVIEW, selector), wanted);
    const page = await pasted(awaited);
    assert.deepEqual(await textsIn(page, ".pipwise", selector), wanted);
    await page.close();
  }
  const click = (selector) => tab.page.locator(`${PREVIEW} >>> ${selector}`).click();
  return { tab, snippet, assertBoth, click };
}

test("a contest keeps the table that the page shows, which is the margin's unless another was chosen", async (t) => {
  const side = await share(t, "d2 vs d4", "tables=1x2");
  await side.assertBoth(".pw-row th", ["1", "2", "3", "4"]);
  const margin = await share(t, "A: d2\nB: d2 + 5", "contest=1x2");
  await margin.assertBoth(".pw-card:first-child .pw-row th", ["−6", "−5", "−4"]);
});

test("the open row stays open, with its dice in every order, even past a line with a mistake", async (t) => {
  const { assertBoth, snippet } = await share(t, "d6 +\nd4\n2d6", "row=2x3&ordered=1");
  await assertBoth(".pw-face", ["1", "2", "2", "1"]);
  assert.match(await snippet(), / data-skip="1"/);
});

test("the language is the page's, also where that came from the browser", async (t) => {
  const { assertBoth } = await share(t, "d2", "", { languages: ["zh-CN"], words: ["分享", "小组件"] });
  await assertBoth("thead th:first-child", ["点数"]);
});

test("inputs that are set in the preview go into the text, and last through a change of view", async (t) => {
  const { tab, assertBoth, click, snippet } = await share(t, GAME);
  await click('[aria-label="Bonus: more"]');
  await (await tab.page.$(`${PREVIEW} >>> select`)).select("1");
  await assertBoth(".pw-figure", ["25.00%"], /die = &quot;d12/);
  assert.match(await snippet(), /bonus = 6 in/);
  await tab.choose("View", "One number");
  await assertBoth(".pw-number", ["25.00%"]);
});

test("numbers, rows, tables and settings that are changed in the preview go into the snippet", async (t) => {
  const { tab, assertBoth, click } = await share(t, "2d2 vs d4");
  await tab.choose("View", "Table");
  await tab.choose("Readers may edit", "The numbers");
  await click("input");
  await tab.page.keyboard.press("ArrowUp");
  await untilText(tab.page, PREVIEW, ".pw-choice button", "3d2");
  await click(".pw-choice button:first-child");
  await click(".pw-row:first-child button");
  await assertBoth(".pw-face", ["1", "1", "1"], /data-row="1x3"/);
  await tab.choose("View", "Chart");
  await click("::-p-text(At least)");
  await assertBoth(CHOSEN, ["At least"], /data-mode="least"/);
  await tab.choose("View", "Table");
  await assertBoth(".pw-row th", ["3", "4", "5", "6"]);
});

test("a sweep's figure that is chosen in the preview goes into the snippet", async (t) => {
  const { tab, assertBoth } = await share(t, "for n in 2..3: d(n) vs 1", "fractions=1");
  await (await tab.page.$(`${PREVIEW} >>> select`)).select("1");
  await assertBoth("td", ["1/2", "1/3"], /data-figures="1xtie"/);
});

test("one number answers by which round it is finished", async (t) => {
  const { tab, assertBoth } = await share(t, WALK, "ask=1xroundx2");
  await tab.choose("View", "One number");
  await assertBoth(".pw-number", ["75.00%"]);
  await tab.choose("Show", "Mean");
  await assertBoth(".pw-number", ["2.25"]);

  const page = await embed(t, widget("a", WALK, { view: "number", ask: "1xroundx2" }));
  assert.equal(await textIn(page, "#a", '.pw-number[title*="Finished by round 2"]'), "75.00%");
});

test("in a sentence, readers edit a rule's inputs, and a rule without any is folded away", async (t) => {
  const options = { view: "number", edit: "numbers" };
  const page = await embed(t, `<p>${widget("a", GAME, options)} ${widget("b", "ac = 16\nd20 + 5 >= ac", options)}</p>`);
  // biome-ignore lint/performance/useDomNodeTextContent: what is hidden must not count
  const seen = (id) => page.$eval(`#${id} >>> .pw`, ({ innerText }) => innerText.replace(/\s+/g, " "));
  assert.equal(await textIn(page, "#a", ".pw-number"), "50.00%");
  assert.match(await seen("a"), /^Bonus.*Die.*50\.00%$/);
  assert.doesNotMatch(await seen("a"), /input|armour|Skirmish/);
  await page.focus("#a >>> input");
  await page.keyboard.press("ArrowUp");
  await untilText(page, "#a", ".pw-number", "55.00%");

  await textIn(page, "#b", ".pw-number");
  assert.match(await seen("b"), /^50\.00% ?Edit the rule$/);
  assert.deepEqual(await violations({ page }), []);
  await page.click("#b >>> summary");
  await page.locator("#b >>> input").fill("11");
  await untilText(page, "#b", ".pw-number", "75.00%");
});

test("a game's picture and files have its title, and not its code", async (t) => {
  const { tab } = await share(t, `${GAME}\nBy class: for armour_class in 10..12: die + bonus >= armour_class`);
  await tab.press("SVG", "dialog");
  await tab.page.waitForSelector(".share-actions .pw-copy");
  const svg = await tab.copiedBy("Copy");
  assert.match(
    svg,
    /<title>Skirmish<.*>Skirmish<.*With Bonus = 5, Die = d20, armour class = 16.*>Hit<.*>armour class</s,
  );
  assert.doesNotMatch(svg, /armour_class|bonus/);
  await tab.press("iframe", "dialog");
  assert.match(await tab.copiedBy("Copy"), / title="Pipwise: Skirmish"/);
});
