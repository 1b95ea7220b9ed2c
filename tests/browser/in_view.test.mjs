/** On a small screen nothing hides a part of a number, the answer that was asked for, or the field in use. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { PHONE, useBrowser } from "./harness.mjs";

const open = useBrowser();
const RULES = readRules();

/** Scrolling and focus are followed up within a frame. */
const frames = ({ page }) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** The numbers in a box of which a later character is on top where it is drawn, and the first is not. */
function beheaded(box) {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const onTop = Array.from({ length: node.length }, (_, at) => {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      return node.parentElement.closest("td, th").contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    const inked = getComputedStyle(node.parentElement).webkitTextFillColor !== "rgba(0, 0, 0, 0)";
    if (/\d/.test(node.data) && onTop.includes(true)) found.push({ text: node.data, inked, whole: onTop[0] });
  }
  return found;
}

for (const [kind, source, box] of [
  ["a sweep's grid", RULES.wars_table, ".pw-grid-box"],
  ["a heat map", "(a: 3d4, b: 3d4)", ".pw-grid-box"],
  ["a table of statistics", "1000d6\n999d6", "figure.pw-scroller"],
]) {
  test(`${kind} that is scrolled sideways shows no number without its first digit`, async (t) => {
    const tab = await open(t, { source, viewport: PHONE });
    // As under a finger, which holds it between the places that it snaps to.
    await tab.page.$eval(box, (element) => {
      element.style.scrollSnapType = "none";
      element.scrollIntoView();
    });
    for (const left of [10, 25, 40, 70, 9999, 0]) {
      await tab.page.$eval(box, (element, to) => element.scrollTo({ left: to }), left);
      await frames(tab);
      const numbers = await tab.page.$eval(box, beheaded);
      assert.ok(numbers.some(({ inked }) => inked));
      assert.deepEqual(
        numbers.filter(({ inked, whole }) => (inked ? !whole : left === 0)),
        [],
      );
    }
  });
}

function isUncovered(element) {
  const { x, width, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
}

test("choosing a cell of a heat map shows the answer, and does not make the cell's own chance bold", async (t) => {
  const tab = await open(t, { source: "(a: d12, b: d4)", viewport: PHONE });
  const cell = ".pw-heat tbody tr:nth-child(4) td:nth-of-type(2) button";
  await tab.page.$eval(cell, (button) => button.scrollIntoView({ block: "end" }));
  await tab.page.tap(cell);
  assert.equal(await tab.text(".pw-question .pw-figure"), "56.25%");
  await frames(tab);
  for (const part of [".pw-question .pw-figure", cell]) assert.ok(await tab.page.$eval(part, isUncovered), part);
  assert.equal(await tab.page.$eval(cell, (button) => getComputedStyle(button).fontWeight), "400");
});

const KINDS = "let hand = draw(7, deck{a:4, b:4, c:4, e:4, other:44}) in hand.a >= 1";

for (const [kind, source, line, presses] of [
  ["a form", RULES.warhammer_slain, ".headline", []],
  ["the builder", KINDS, ".glance", ["Build with dice"]],
]) {
  test(`the result line of ${kind} never covers the focus, also when a keyboard shortens the screen`, async (t) => {
    const tab = await open(t, { source, viewport: PHONE });
    for (const name of presses) await tab.press(name);
    await tab.page.focus(".stepper input");
    for (let step = 1; step <= 26; step++) {
      await tab.page.keyboard.press("Tab");
      await frames(tab);
      assert.ok(await tab.page.$eval(":focus", isUncovered), `after ${step} steps`);
    }
    const bottom = await tab.page.$eval(":focus", (control) => control.getBoundingClientRect().bottom);
    await tab.page.setViewport({ ...PHONE, height: Math.ceil(bottom) });
    await frames(tab);
    for (const part of [":focus", line]) assert.ok(await tab.page.$eval(part, isUncovered), part);
  });
}
