/** A fix is offered where its mistake is, and the focus outlives its button. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useBrowser, violations } from "./harness.mjs";

const open = useBrowser();
const SOURCE = "3d6\n10d10>=8\n4d6kj3\n3d6x5";

function onFirstScreen({ page }, selector) {
  return page.$eval(selector, (element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && right <= innerWidth && bottom + scrollY <= innerHeight;
  });
}

for (const [language, didYouMean, changeTo] of [
  ["en", "Did you mean", "Change to"],
  ["zh-CN", "你是不是想写", "改为"],
]) {
  test(`on a phone a tap on a mark offers its fixes (${language})`, async (t) => {
    const tab = await open(t, { source: SOURCE, viewport: PHONE, languages: [language] });
    for (const [mark, lead, line, fixed] of [
      [".doubt", didYouMean, 1, "10d10cs>=8"],
      [".cm-line:last-child .mistake", changeTo, 3, "3d6*5"],
    ]) {
      await tab.page.tap(mark);
      assert.equal(await tab.text(".offer .alternatives span"), lead);
      assert.deepEqual(await violations(tab), []);
      assert.ok(await onFirstScreen(tab, ".offer"));
      await tab.page.tap(".offer button");
      await tab.page.waitForSelector(".offer", { hidden: true });
      await tab.settled();
      assert.equal((await tab.source()).split("\n")[line], fixed);
      assert.ok(await tab.page.$(".cm-content:focus"));
    }
  });
}

test("the keyboard opens an offer, closes it and takes its fix; typing opens none", async (t) => {
  const tab = await open(t, { source: "" });
  const { keyboard } = tab.page;
  await tab.enter("3d6x5");
  assert.deepEqual(await tab.texts(".offer"), []);
  await keyboard.press("ArrowLeft");
  assert.deepEqual(await tab.texts(".offer button code"), ["3d6*5", "3d6!5"]);
  await keyboard.press("Escape");
  assert.deepEqual(await tab.texts(".offer"), []);
  for (const key of ["ArrowLeft", "Tab", "Escape"]) await keyboard.press(key);
  assert.deepEqual(await tab.texts(".offer"), []);
  for (const key of ["ArrowRight", "Tab", "Enter"]) await keyboard.press(key);
  assert.equal(await tab.source(), "3d6*5");
  assert.ok(await tab.page.$(".cm-content:focus"));
});

test("the first mistake's fix stands under the text when its card is far below", async (t) => {
  const tab = await open(t, { source: SOURCE, viewport: PHONE });
  assert.ok(await onFirstScreen(tab, ".problem-fixes button"));
  await tab.press("4d6kh3", ".problem-fixes");
  assert.equal(await tab.source(), SOURCE.replace("kj", "kh"));
  assert.ok(await tab.page.$(".cm-content:focus"));
});

test("a card's fix leaves the focus in the text, or on a touch screen in the results", async (t) => {
  for (const [viewport, focused] of [
    [undefined, ".cm-content:focus"],
    [PHONE, ".results:focus"],
  ]) {
    const tab = await open(t, { source: SOURCE, viewport });
    await tab.press("4d6kh3", ".error");
    assert.equal(await tab.source(), SOURCE.replace("kj", "kh"));
    assert.ok(await tab.page.$(focused));
  }
});

test("a long mistake is underlined as far as it is quoted", async (t) => {
  const source = `from gold = 0 repeat gold += ${"d6 + ".repeat(30)}1 forever give gold`;
  const tab = await open(t, { source });
  assert.equal(`${await tab.text(".pw-quotation u")}…`, await tab.text(".pw-quotation"));
});
