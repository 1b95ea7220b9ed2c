/** Stored markup, with every option and every value of one, still shows what it did. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { textsIn, useHostSite } from "../browser/widget_host.mjs";

const embed = useHostSite();
const QUARTERS = ["tbody .pw-chance", Array(4).fill("25.00%")];

/** For the widget of each id, a selector and the texts of all that match it. */
const SHOWN = {
  plain: QUARTERS,
  bare: QUARTERS,
  lines: ["h2", ["A d2", "B d3", "C d4"]],
  empty: QUARTERS,
  least: ["tbody .pw-chance", ["100%", "75%", "50%", "25%"]],
  chart: ['.pw-legend li, [aria-pressed="true"]', ["A", "B", "At most"]],
  contest: ['[data-theme="dark"][lang="zh-Hans"] :is(.pw-figure, .pw-row)', ["50.00%", "8.33%", "41.67%"]],
  tables: ['[data-theme="light"] :is(.pw-choice button, .pw-row th)', ["d2", "d3", "Margin", "1", "2"]],
  cutoff: [".pw-row th", ["1", "3", "4"]],
  grid: [".pw-grid button", ["0%", "50.00%", "75.00%", "100%"]],
  formula: [".pw-editor textarea", [""]],
  numbers: [".pw-editor input", ["", ""]],
  program: [".pw-problem", ["This program has no output. Add a line such as: output 3d6"]],
  notation: ["h2", ["X 1"]],
  number: [".pw-number", ["55.00%"]],
  element: [".pw-number", ["16.7%"]],
  unprefixed: ['[data-theme="dark"][lang="zh-Hans"] :is(textarea, tbody .pw-chance)', ["", "50.0%", "50.0%"]],
  fractions: ["tbody .pw-chance", ["1/2", "1/2"]],
  log: ["label:has(:checked)", ["Log scale"]],
  pair: [".pw-figure", ["62.50%", "25.00%", "12.50%"]],
  figures: ["td", ["50.00%", "25.00%"]],
  name: [".pw-number", ["75.00%"]],
  cells: ["td", ["7.00"]],
  charted: [".pw-card:first-child li", ["n1", "n9"]],
  margin: [".pw-row th", ["−6", "−5", "−4"]],
  side: [".pw-row th", ["1", "2", "3"]],
  ten: [".pw-number", ["0%"]],
  row: [".pw-face", ["1", "2", "2", "1"]],
};

for (const file of ["widgets_v1.html", "widgets_v1_choices.html", "widgets_v1_rows.html", "widgets_v1_cutoff.html"]) {
  test(file, async (t) => {
    const markup = readFileSync(new URL(file, import.meta.url), "utf8");
    const page = await embed(t, markup, { viewport: { width: 900, height: 8000 } });
    for (const [, id] of markup.matchAll(/ id="(\w+)"/g)) {
      const [selector, wanted] = SHOWN[id];
      assert.deepEqual(await textsIn(page, `#${id}`, selector), wanted, id);
    }
  });
}
