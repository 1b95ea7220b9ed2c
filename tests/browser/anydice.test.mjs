/** AnyDice programs in the page, the compact page, the exports and the widget. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { FILE_URL, PHONE, useBrowser, violations } from "./harness.mjs";
import { textIn, textsIn, useHostSite, widget } from "./widget_host.mjs";

const ROUNDED = 'D: d{0,1,1}\nloop N over {1..14} { D: D * D }\noutput D named "squared"';
const MIXED = `output [highest 1 of 2d4] named "best"\noutput d{} named "empty"\n${ROUNDED}`;
const INTERLEAVED = 'loop N over {1..2} { output N named "a[N]" output N named "b[N]" }';
const MANY = "loop N over {1..500} { output [explode d4] + N }";
const SILENT = "function: f { result: 1 }";

const link = (source, fields = "", query = "") => `${FILE_URL}${query}#v=1${fields}&text=${encodeURIComponent(source)}`;
const readAs = (tab) => tab.text(".syntax option:checked");

describe("the page", () => {
  const open = useBrowser();

  for (const [name, query] of Object.entries({ full: "", compact: "?compact" })) {
    test(`${name}: runs a program with an empty output and a rounded one`, async (t) => {
      const tab = await open(t, { url: link(MIXED, "", query), viewport: PHONE });
      assert.equal(await readAs(tab), "AnyDice (auto)");
      assert.deepEqual((await tab.cells())[3].slice(0, 3), ["4", "7", "43.75%"]);
      const [, empty, rounded] = await tab.texts(".pw-result");
      assert.match(empty, /^empty.*no outcomes/);
      assert.match(rounded, /^squared.*>99\.99%/);
      assert.equal(await tab.text(".token-word"), "output");
      assert.deepEqual(await violations(tab), []);
      assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });

    test(`${name}: the chosen language decides, and is kept in the link`, async (t) => {
      const tab = await open(t, { url: link("X: 2d6", "", query) });
      assert.equal(await readAs(tab), "Notation (auto)");
      await tab.choose("Read as", "AnyDice");
      assert.match(await tab.text(".blank"), /no output/);
      await tab.page.waitForFunction(() => location.hash.includes("syntax=anydice"));
      await tab.page.reload();
      assert.match(await tab.text(".blank"), /no output/);
      assert.equal(await readAs(tab), "AnyDice");
      await tab.choose("Read as", "Auto");
      assert.match(await tab.text(".pw-result h2"), /^X/);
    });
  }

  test("a program has no dice to build with and no cut-off, and an example brings the notation back", async (t) => {
    const tab = await open(t, { url: link("output [explode d6]", "&syntax=anydice&cutoff=3") });
    assert.match(await tab.text(".notice"), /explode depth/);
    assert.deepEqual(await tab.texts(".die, .cutoff"), []);
    await tab.page.click(".examples button");
    await tab.page.waitForSelector(".die");
    assert.equal(await readAs(tab), "Notation (auto)");
  });

  test("completes a program as it is typed, and marks a mistake in place", async (t) => {
    const tab = await open(t);
    await tab.enter("output d4\noutput [mid");
    assert.match(await tab.text(".cm-tooltip-autocomplete li"), /^middle N of D/);
    await tab.page.keyboard.press("Tab");
    await tab.page.keyboard.type("1 of POOL]");
    await tab.settled();
    assert.equal(await tab.source(), "output d4\noutput [middle 1 of POOL]");
    assert.deepEqual(await tab.texts(".cm-content .mistake"), ["POOL"]);
    assert.match(await tab.text(".results .pw-card"), /POOL/);
    assert.equal((await tab.cells()).length, 4);
  });

  test("outputs keep the order in which they ran", async (t) => {
    const tab = await open(t, { source: INTERLEAVED });
    assert.deepEqual(await tab.texts(".pw-result h2 > span"), ["a1", "b1", "a2", "b2"]);
  });

  test("hundreds of outputs are drawn in batches, under one notice", async (t) => {
    const tab = await open(t, { source: MANY });
    assert.equal((await tab.texts(".pw-result")).length, 12);
    assert.equal((await tab.texts(".notice")).length, 1);
    assert.equal(await tab.text(".notice summary"), "Applies to 500 results");
    assert.deepEqual(await violations(tab), []);
  });

  test("any two outputs make a contest, which the link keeps with its open row", async (t) => {
    const tab = await open(t, { source: 'output d{} output 2d6 named "two" output d4 output d12 named "one"' });
    await tab.press("Set two against each other");
    assert.deepEqual(await tab.texts(".contest > .pw-controls label:first-child option"), ["two", "output 3", "one"]);
    await tab.choose("Against", "one");
    await tab.settled();
    await tab.page.click(".contest .pw-row button");
    await tab.page.waitForFunction(() => /contest=2x4&row=5x/.test(location.hash));
    await tab.page.reload();
    await tab.settled();
    assert.deepEqual(await tab.texts(".pw-figure"), ["50.00%", "8.33%", "41.67%"]);
    await tab.page.waitForSelector('.contest .pw-row [aria-expanded="true"]');
    assert.deepEqual(await violations(tab), []);
    await tab.press("Set two against each other");
    await tab.page.waitForFunction(() => !/contest|row/.test(location.hash));
  });

  test("the notation's numbers make a contest too, which follows the text", async (t) => {
    const tab = await open(t, { url: link("d2\nd20 > 5\nd2", "&contest=1x3") });
    assert.deepEqual(await tab.texts(".contest .pw-figure"), ["25.00%", "50.00%", "25.00%"]);
    await tab.page.type(".cm-content", "+1");
    await tab.settled();
    assert.deepEqual(await tab.texts(".contest .pw-figure"), ["0%", "25.00%", "75.00%"]);
    await tab.enter("d2\nd4");
    assert.equal(await tab.text(".contest"), "Set two against each other");
  });

  test("every export takes a program, and the snippets carry the chosen language", async (t) => {
    const tab = await open(t, { url: link(MIXED, "&syntax=anydice&cutoff=3") });
    await tab.press("Share");
    const copied = async (format) => {
      await tab.press(format, "dialog");
      return tab.copiedBy("Copy");
    };
    for (const format of ["MediaWiki", "Markdown", "HTML", "BBCode"]) {
      assert.match(await copied(format), /43\.75%.*empty.*no outcomes.*squared.*99\.99%/s, format);
    }
    assert.match(await copied("CSV"), /best.*0\.4375.*squared/s);
    assert.deepEqual(
      JSON.parse(await copied("JSON")).results.map(({ exact }) => exact),
      [true, true, false],
    );
    assert.match(await copied("Link"), /&syntax=anydice/);
    assert.match(await copied("iframe"), /syntax=anydice.*sandbox="allow-scripts allow-popups[ "]/);
    assert.match(await copied("Widget"), /data-view="table" data-lang="en" data-syntax="anydice">/);
    for (const format of ["SVG", "PNG"]) {
      await tab.press(format, "dialog");
      await tab.page.waitForFunction(() => document.querySelector("dialog img")?.naturalWidth > 0);
    }
  });

  test("an output of plain dice lists its ways, unless notation would read it otherwise", async (t) => {
    const tab = await open(t, { source: "output d66\noutput 4d6 + 1" });
    await tab.page.waitForSelector("::-p-text(see the ways to roll it)");
    assert.deepEqual(await tab.texts(".pw-odds > .pw-toolbar > p"), [
      "Choose a row to see its exact fraction.",
      "Choose a row to see the ways to roll it.",
    ]);
    await tab.press("7", ".pw-result + .pw-result");
    assert.deepEqual(await tab.texts(".pw-ways li"), ["1 1 1 3 +1 4 ways", "1 1 2 2 +1 6 ways"]);
  });
});

describe("the widget", () => {
  const embed = useHostSite();

  test("runs a program with an empty output and a rounded one, in every view", async (t) => {
    const page = await embed(t, widget("a", MIXED) + widget("b", MIXED, { view: "chart" }));
    const [best, empty, rounded] = await textsIn(page, "#a", ".pw-card");
    assert.match(best, /43\.75%/);
    assert.match(empty, /no outcomes/);
    assert.match(rounded, />99\.99%/);
    await page.$eval("#b", (element) => element.scrollIntoView());
    assert.deepEqual(await textsIn(page, "#b", ".pw-legend li, .pw-notice"), ["best", "squared"]);
  });

  test("keeps the order of outputs, gives a common notice once, and says when there is no output", async (t) => {
    const silent = widget("a", "X: 2d6", { syntax: "anydice" }) + widget("b", SILENT, { view: "number" });
    const page = await embed(t, silent + widget("c", INTERLEAVED) + widget("d", MANY));
    assert.match(await textIn(page, "#a", ".pw-problem"), /no output/);
    assert.match(await textIn(page, "#b", ".pw-problem"), /no output/);
    assert.deepEqual(await textsIn(page, "#c", "h2 > span"), ["a1", "b1", "a2", "b2"]);
    await page.$eval("#d", (element) => element.scrollIntoView());
    assert.match((await textsIn(page, "#d", ".pw-notice")).join("\n"), /^Applies to 500 results.*explode depth.*$/);
  });
});

const RUNAWAYS = {
  "over rolls": "function: f S:s and N:n { result: [f 2d2 and d2] } output [f 2d2 and d2]",
  "with no parameter": "function: f { result: [f] } output [f]",
};

for (const browser of ["chromium", "firefox"]) {
  describe(`runaway recursion in ${browser}`, () => {
    const open = useBrowser(browser);
    const embed = useHostSite(browser);

    for (const [name, program] of Object.entries(RUNAWAYS)) {
      const source = `set "maximum function depth" to 1000000 ${program}`;

      test(`${name} ends in the engine's limit, in the page and the widget`, async (t) => {
        const tab = await open(t, { source });
        assert.match(await tab.text('.error h2, [data-status="failed"]'), /recursion passes the engine's limit/);
        await tab.enter("output d2");
        assert.equal((await tab.cells()).length, 2);
        const page = await embed(t, widget("a", source));
        assert.match(
          await textIn(page, "#a", '.pw-problem, [data-status="failed"]'),
          /recursion passes the engine's limit/,
        );
      });
    }
  });
}
