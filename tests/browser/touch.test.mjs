/** Every control is large enough for a finger. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, PHONE, useBrowser } from "./harness.mjs";

const open = useBrowser();

/** Every kind of card, with an open row, cell and contest, and the warning of a damaged link. */
const EVERYTHING = `${FILE_URL}#v=1&check=0&row=1x7&contest=1x2&cells=3x2x1&text=${encodeURIComponent(
  [
    "Sword: 2d6",
    "30d6",
    "for a in 1..3, b in 1..3: (a)d6 vs (b)d6",
    "for n in 1..3: d2! + n",
    "d4 vs d6 vs d8",
    "10d10>=8",
    'if d6 > 2 then "hit" else "miss"',
    "2d6 d8",
    "2d6 vs d12",
  ].join("\n"),
)}`;

/** The controls under 44 px either way. A tap on a box's label counts as one on the box. */
function tooSmall({ page }) {
  return page.$$eval("button, a[href], select, input, textarea, summary, [role=option]", (controls) => {
    const small = controls.flatMap((control) => {
      const { width, height } = (control.type === "checkbox" ? control.labels[0] : control).getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      return width > 0 && Math.min(width, height) < 43.9 ? `${control.localName} “${name}”: ${width} × ${height}` : [];
    });
    const sticksOut = document.documentElement.scrollWidth > innerWidth;
    return sticksOut ? [...small, "the page is wider than the screen"] : small;
  });
}

for (const language of ["en", "zh-CN"]) {
  test(`at 360 px every control is 44 px each way (${language})`, async (t) => {
    const tab = await open(t, { url: EVERYTHING, viewport: PHONE, languages: [language] });
    async function check(control, shown) {
      await tab.page.$eval(control, (button) => button.click());
      await tab.page.waitForSelector(shown);
      await tab.settled();
      assert.deepEqual(await tooSmall(tab), [], shown);
    }
    await check(".tools .disclosure", ".pool + .pool");
    await check(".actions [aria-haspopup]", ".share-formats");
    await check(".share-head button", "body:not(:has(dialog[open]))");
    await check(".library > button:nth-of-type(2)", ".reference");
    await tab.page.keyboard.press("Escape");
    await check(".library > button", ".gallery");
    await check(".gallery button", ".rule");
    await tab.retype("4d6k");
    await tab.page.waitForSelector("[role=option]");
    assert.deepEqual(await tooSmall(tab), []);
  });
}

test("with its taller rows a long table fits the screen, and still scrolls to the right one", async (t) => {
  const tab = await open(t, { source: "d1000", viewport: PHONE });
  await tab.page.type('input[aria-label="Go to"]', "700");
  await tab.page.waitForSelector('[aria-label$="details of 700"]');
  const [box, row] = await tab.page.$$eval(".pw-long, .pw-selected", (found) =>
    found.map((element) => element.getBoundingClientRect().toJSON()),
  );
  assert.ok(box.height < PHONE.height);
  assert.ok(Math.abs(row.top + row.height / 2 - (box.top + box.height / 2)) < row.height);
});
