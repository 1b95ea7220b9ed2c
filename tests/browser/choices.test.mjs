/** What the reader chose stays with its roll, wherever that goes. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, useBrowser } from "./harness.mjs";

const open = useBrowser();
const linkTo = (source, fields) => `${FILE_URL}#v=1&text=${encodeURIComponent(source)}&${fields}`;
const sides = (tab) => tab.texts(".contest > .pw-controls option:checked");
const linked = (tab, field) => tab.page.waitForFunction((wanted) => location.hash.includes(wanted), {}, field);

/** The class that colours each name of the comparison's legend. */
function colours({ page }) {
  return page.$$eval(".pw-comparison .pw-toolbar li", (items) =>
    Object.fromEntries(items.map((item) => [item.textContent.trim(), item.firstElementChild.getAttribute("class")])),
  );
}

test("a contest and the colours stay with their rolls, and so does the link", async (t) => {
  const rest = "Axe: d12\nDagger: d4\nClub: d6";
  const tab = await open(t, { url: linkTo(`Sword: d8\n${rest}`, "contest=2x3") });
  const { Sword, ...others } = await colours(tab);
  assert.equal(new Set([Sword, ...Object.values(others)]).size, 4);
  for (const source of [`Sword: d0\n${rest}`, rest]) {
    await tab.replace(source);
    assert.deepEqual([await sides(tab), await colours(tab)], [["Axe", "Dagger"], others]);
  }
  await linked(tab, "contest=1x2");
  const shared = await open(t, { url: tab.page.url() });
  assert.deepEqual([await sides(shared), await colours(shared)], [["Axe", "Dagger"], others]);

  await tab.replace(rest.replace("d12", "d0"));
  assert.deepEqual(await sides(tab), []);
  await tab.replace(rest.replace("Axe", "Hatchet"));
  assert.deepEqual(await sides(tab), ["Hatchet", "Dagger"]);
  assert.equal((await colours(tab)).Hatchet, others.Axe);
});

test("a link's positions leave out the lines with mistakes, and the definitions", async (t) => {
  const tab = await open(t, { url: linkTo("d0\nx = d4\nx\nd6\nd8", "contest=3x1") });
  assert.deepEqual(await sides(tab), ["d8", "x"]);
});

test("a grid keeps its figure and its open cell, and a shared chart outlasts its first line", async (t) => {
  const grid = "for a in 1..3, b in 1..2: (a)d6 vs (b)d6";
  const [first, second] = ["for n in 1..3: (n)d4", "for n in 1..3: (n)d8"];
  const fields = "figures=2xtie+3xleastx5&cells=2x3x2";
  const tab = await open(t, { url: linkTo(["d6", grid, first, second].join("\n"), fields) });
  const shown = () => tab.texts(".pw-sweep > h3, .pw-cell-head h3");
  const before = await shown();
  assert.equal(before.length, 3);
  await tab.replace([grid, second].join("\n"));
  assert.deepEqual(await shown(), before);
  assert.ok(await tab.page.$(".pw-result:last-child svg .pw-series-1"));
  assert.equal(await tab.page.$(".pw-result:last-child svg .pw-series-0"), null);
  await linked(tab, "figures=1xtie+2xleastx5&cells=1x3x2&charted=2x2");
});

test("a program's charted outputs and its contest last through a mistake and a shorter loop", async (t) => {
  const program = (from) => `loop N over {${from}..10} { output dN named "n[N]" }`;
  const tab = await open(t, { url: linkTo(program(1), "charted=3x1+9x2&contest=4x5") });
  const before = await colours(tab);
  assert.deepEqual(Object.keys(before), ["n3", "n9"]);
  await tab.replace(program(""));
  await tab.replace(program(2));
  assert.deepEqual([await colours(tab), await sides(tab)], [before, ["n4", "n5"]]);
});

test("a change of language keeps the choices of an example whose names it translates", async (t) => {
  const tab = await open(t);
  await tab.page.click(".examples ::-p-text(Your own faces)");
  await tab.page.waitForSelector(".pw-result ::-p-text(Sicherman)");
  await tab.press("Set two against each other");
  await tab.choose("This roll", "Sicherman");
  await tab.page.click('header [lang^="zh"]');
  await tab.page.waitForFunction(() => !document.querySelector(".contest").textContent.includes("Ordinary"));
  await tab.settled();
  const [, second] = await tab.texts(".contest > .pw-controls option");
  assert.deepEqual(await sides(tab), [second, second]);
});

test("two rolls too large to compare as tables get the answer that vs gives", async (t) => {
  const verdict = ".pw-verdict";
  const typed = await (await open(t, { source: "1000d100 vs 1000d100+50" })).text(verdict);
  const tab = await open(t, { url: linkTo("1000d100\n1000d100+50", "contest=1x2") });
  assert.equal(await tab.text(`.contest ${verdict}`), typed);
});

const BANDS = 'd6 as {1..2: "low", 3..4: "mid", else: "high"}';
const banded = (source) => source.replace('1..2: "low"', '1: "fumble", 2: "low"');
const openRow = async (tab) => (await tab.texts(".pw-selected th")).join(" ");

test("the open row stays with its name, waits for one that is gone, and follows one that is renamed", async (t) => {
  const tab = await open(t, { url: linkTo(BANDS, "row=1x1") });
  const more = banded(BANDS);
  assert.equal(await openRow(tab), "mid");
  await tab.replace(more);
  assert.equal(await openRow(tab), "mid");
  await linked(tab, "row=1x2");
  await tab.replace(more.replace('3..4: "mid", ', ""));
  assert.equal(await openRow(tab), "");
  await tab.replace(more.replace("mid", "middling"));
  assert.equal(await openRow(tab), "middling");
});

test("the open row of a joint table stays with its values when a die is added", async (t) => {
  const tab = await open(t, { url: linkTo("2d{hit, crit, 0}", "row=1x4") });
  assert.equal(await openRow(tab), "1 1");
  await tab.replace("3d{hit, crit, 0}");
  assert.equal(await openRow(tab), "1 1");
});

test("a bound and a sweep's figure stay with their names when a band is added", async (t) => {
  const source = `(band: ${BANDS}, n: d2)\nfor n in 1..2: (n)${BANDS}`;
  const tab = await open(t, { url: linkTo(source, "figures=2xnamex1&ask=1xexactlyx1xband") });
  const shown = () => tab.texts(".pw-question :is(dt, .pw-figure), .pw-sweep > h3");
  const before = await shown();
  assert.deepEqual(
    before.map((text) => /mid|33\.33%/.test(text)),
    [true, true, true],
  );
  await tab.replace(banded(banded(source)));
  assert.deepEqual(await shown(), before);
});

test("a chosen contest keeps its rolls' colours, and tells a roll from itself", async (t) => {
  const tab = await open(t, { url: linkTo("Sword: d8\nAxe: d12\nDagger: d4", "contest=3x2&tables=4x1") });
  const looks = (selector) =>
    tab.page.$$eval(`.contest ${selector}`, (all) =>
      all.map((one) => one.getAttribute("class").match(/series-(\w+)/)[1]),
    );
  assert.deepEqual(await looks(".pw-legend .pw-swatch"), ["2", "1"]);
  assert.deepEqual(await looks(".pw-split > *"), ["2", "neutral", "1"]);
  assert.deepEqual([await looks(".pw-odds"), (await tab.cells(".contest .pw-row")).length], [["2"], 4]);
  await tab.choose("This roll", "Axe");
  await tab.settled();
  assert.deepEqual(await looks(".pw-legend .pw-swatch"), ["1", "0"]);
});

test("the side whose pairings are listed stays when another is put before it", async (t) => {
  const source = Array.from({ length: 9 }, (_, at) => `d${at + 2}`).join(" vs ");
  const tab = await open(t, { source });
  await tab.page.select(".pw-result select:has(option[value='8'])", "2");
  await tab.replace(`d20 vs ${source}`);
  assert.deepEqual(await tab.texts(".pw-result select:has(option[value='9']) :checked:not([value='2'])"), ["d4"]);
});
