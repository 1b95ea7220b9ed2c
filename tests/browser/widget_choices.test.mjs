/** What a widget's markup or its reader chose stays with its roll and its outcome. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { textIn, textsIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const embed = useHostSite();

const OTHERS = "Axe: d12\nDagger: d4";
const BANDS = 'd6 as {1..2: "low", 3..5: "mid", else: "high"}';
const MORE_BANDS = BANDS.replace('1..2: "low"', '1: "fumble", 2: "low"');
const contests = async (page) =>
  (await textsIn(page, "#a", "h2 span, .pw-problem")).filter((text) => text.includes(" vs "));

async function edit(page, source) {
  await page.$eval(
    "#a >>> textarea",
    (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("input"));
    },
    source,
  );
}

test("a contest waits for a line that an input breaks", async (t) => {
  const page = await embed(t, widget("a", `input "Size" n = 1 in 0..9\nSword: d(n)\n${OTHERS}`, { contest: "1x2" }));
  assert.deepEqual(await contests(page), ["Sword vs Axe"]);
  await page.click('#a >>> [aria-label="Size: less"]');
  await textIn(page, "#a", ".pw-problem");
  assert.deepEqual(await contests(page), []);
  await page.click('#a >>> [aria-label="Size: more"]');
  await untilText(page, "#a", "h2 span", "Sword vs Axe");
});

test("a line that is too heavy for a widget still counts, and a mistake only if `skip` leaves it in", async (t) => {
  for (const [sword, options, wanted] of [
    ["600d20kh300", { contest: "2x3" }, "Axe vs Dagger"],
    ["600d20kh300", { contest: "2x1", skip: "1" }, "Dagger vs Axe"],
    ["d0", { contest: "2x1" }, "Dagger vs Axe"],
    ["d0", { contest: "2x3", skip: "0" }, "Axe vs Dagger"],
  ]) {
    const page = await embed(t, widget("a", `Sword: ${sword}\n${OTHERS}`, options));
    assert.deepEqual(await contests(page), [wanted]);
  }
});

test("a widget that starts after the page's inputs were changed counts its lines as they were written", async (t) => {
  const game = widget("game", 'input "Size" n = 1 in 0..9', { view: "definitions" });
  const page = await embed(t, game + "<br>".repeat(200) + widget("a", `Sword: d(n)\n${OTHERS}`, { contest: "2x3" }));
  await textIn(page, "#game", "input");
  await page.click('#game >>> [aria-label="Size: less"]');
  await page.$eval("#a", (element) => element.scrollIntoView());
  await textIn(page, "#a", ".pw-problem");
  assert.deepEqual(await contests(page), ["Axe vs Dagger"]);
});

test("the open row and a contest's table follow a reader's edits", async (t) => {
  const options = { view: "table", edit: "formula", row: "1x1", tables: "2x2" };
  const page = await embed(t, widget("a", `Band: ${BANDS}\nDuel: d2 vs d3`, options));
  const shown = () => textsIn(page, "#a", '.pw-selected th, .pw-choice [aria-pressed="true"]');
  assert.deepEqual(await shown(), ["mid", "d3"]);
  await edit(page, `d4\nBand: ${MORE_BANDS}\nDuel: d5 vs d2 vs d3`);
  await untilText(page, "#a", "h2", "d4");
  assert.deepEqual(await shown(), ["mid", "d3"]);
});

test("one number stays the chance of its name, which is none once that is gone", async (t) => {
  const page = await embed(t, widget("a", BANDS, { view: "number", edit: "formula", figures: "1xnamex1" }));
  assert.equal(await textIn(page, "#a", ".pw-number"), "50.00%");
  await edit(page, MORE_BANDS.replace("3..5", "3..4"));
  assert.equal(await textIn(page, "#a", ".pw-number"), "33.33%");
  await edit(page, MORE_BANDS.replace('3..5: "mid", ', ""));
  assert.equal(await textIn(page, "#a", ".pw-number"), "0%");
});

test("a value that the reader set lasts through edits, until its own definition changes", async (t) => {
  const input = 'input "Bonus" b = 0 in 0..9';
  const page = await embed(t, widget("a", `${input}\nd1 + b`, { edit: "formula" }));
  await textIn(page, "#a", "input");
  await page.click('#a >>> [aria-label="Bonus: more"]');
  await untilText(page, "#a", ".pw-figure", "2");
  await edit(page, "d1 +");
  await textIn(page, "#a", ".pw-problem");
  for (const [source, value, total] of [
    [`${input}\nd1 + b + 10`, "1", "12"],
    [`${input.replace("= 0", "= 5")}\nd1 + b`, "5", "6"],
  ]) {
    await edit(page, source);
    assert.equal(await textIn(page, "#a", ".pw-figure"), total);
    assert.equal(await page.$eval("#a >>> .pw-inputs input", (field) => field.value), value);
  }
});
