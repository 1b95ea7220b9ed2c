/** The MediaWiki export, saved in a real wiki and read in a browser. */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { useBrowser } from "../browser/harness.mjs";
import { exported, hostileLabels, jobLabelled, relabelled, seen, write } from "../exports/support.mjs";
import { startWiki } from "./wiki.mjs";

const open = useBrowser();
let wiki;
before(async () => {
  wiki = await startWiki();
});
after(() => wiki?.close());

async function view(t, title, wikitext) {
  await wiki.edit(title, wikitext);
  const tab = await open(t, { source: "d2" });
  await tab.page.goto(wiki.pageUrl(title));
  return tab;
}

test("tables have their figures, bars, shades and a link back", async (t) => {
  const source = '巨剑: 2d2\nd4 > 3\nif d2 = 1 then "hit" else "miss"\nd2 vs d4\nfor a in 1..2, b in {4, 10}: -(a)d(b)';
  const link = "https://example.org/dice/#v=1&check=0&text=2d2%3E+1";
  const tab = await view(t, "Odds", exported("mediawiki", source, { link }));
  assert.equal(await tab.text(".wikitable caption"), "巨剑: 2d2");
  const rows = (await tab.cells(".wikitable tr")).map((cells) => cells.join(" ").trim().replace(/\s+/g, " "));
  for (const row of [
    "3 2 50.00% 75.00% 75.00%",
    "Yes 1 25.00%",
    "miss 1 50.00%",
    "d4 wins 5 62.50%",
    "2 −5.00 −11.00",
  ]) {
    assert.ok(rows.includes(row), row);
  }
  const bars = await tab.page.$$eval(".wikitable td div", (all) =>
    all.map((bar) => [bar.offsetWidth, bar.offsetHeight > 5]),
  );
  assert.deepEqual(bars.slice(0, 3), [
    [60, true],
    [120, true],
    [60, true],
  ]);
  const shades = await tab.page.$$eval(".wikitable td[style]", (all) =>
    all.map((cell) => getComputedStyle(cell).backgroundColor),
  );
  assert.equal(new Set(shades).size, 3);
  assert.equal(await tab.page.$eval(".mw-parser-output a.external", ({ href }) => href), link);
});

test("any label stays text", async (t) => {
  const labels = hostileLabels(100).filter(seen);
  const cases = ["LABEL", ...labels].map(
    (label) => `<div class="case">\n${write("mediawiki", jobLabelled(label))}</div>`,
  );
  const { page } = await view(t, "Labels", cases.join("\n"));
  const [plain, ...others] = await page.$$eval(".case", (all) =>
    all.map((one) => ({
      tags: [...one.querySelectorAll("*")].map(({ tagName }) => tagName).join(),
      text: one.textContent,
    })),
  );
  assert.equal(others.length, labels.length);
  for (const [index, { tags, text }] of others.entries()) {
    assert.deepEqual([tags, seen(text)], [plain.tags, relabelled(plain.text, labels[index])]);
  }
});
