/** What a widget shows for each of its options. */
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { textIn, textsIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const embed = useHostSite();
const TALL = { width: 900, height: 6000 };

test("a roll is a table, whose rows open to the ways of rolling them", async (t) => {
  const page = await embed(t, widget("a", "3d6"));
  assert.deepEqual(await textsIn(page, "#a", ".pw-row:nth-child(8) > *"), [
    "10",
    "27",
    "12.50%",
    "62.50%",
    "50.00%",
    "8",
  ]);
  await page.click("#a >>> .pw-row:nth-child(2) button");
  assert.deepEqual(await textsIn(page, "#a", ".pw-face"), ["1", "1", "2"]);
});

test("a formula is read in the dialect that the markup names", async (t) => {
  const options = [{ syntax: "avrae" }, { dialect: "avrae" }, {}];
  const numbers = options.map((each, at) => widget(`n${at}`, "4d6k3", { view: "number", decimals: 1, ...each }));
  const page = await embed(t, numbers.join(" "));
  for (const [at, mean] of ["2", "2", "12.2"].entries())
    assert.equal(await textIn(page, `#n${at}`, ".pw-number"), mean);
});

test("a single number stands inside its sentence", async (t) => {
  const cases = [
    ["d20+5 >= 15", {}, "55.00%"],
    ["2d6 vs d12", { decimals: 0 }, "50%"],
    ["4d6kh3", { decimals: 1 }, "12.2"],
    ["4d4", { decimals: 0 }, "10"],
    ["2d6", { total: 10, mode: "least" }, "16.67%"],
    ['if d4 > 3 then "hit" else "miss"', {}, "25.00%"],
    ['if d4 > 4 then "hit" else "miss"', {}, "0%"],
  ];
  const numbers = cases.map(([formula, options], at) => widget(`n${at}`, formula, { view: "number", ...options }));
  const page = await embed(t, `<p id="plain">Odds</p><p id="mixed">Odds ${numbers.join(", ")}.</p>`);
  for (const [at, [, , wanted]] of cases.entries()) assert.equal(await textIn(page, `#n${at}`, ".pw-number"), wanted);
  const [plain, mixed] = await page.$$eval("p", (found) => found.map(({ offsetHeight }) => offsetHeight));
  assert.equal(mixed, plain);
});

test("pipwise-odds takes its options with or without data-, and the page's language", async (t) => {
  const body = '<pipwise-odds id="a" view="number" data-decimals="1">d3 = 1</pipwise-odds>';
  const page = await embed(t, `${body}<pipwise-odds id="b">\n  d2<br>d3\n</pipwise-odds>`, { lang: "zh-CN" });
  assert.equal(await textIn(page, "#a", ".pw-number"), "33.3%");
  assert.deepEqual(await textsIn(page, "#b", "h2"), ["d2", "d3"]);
  assert.equal(await textIn(page, "#b", "thead th"), "点数");
});

test("a mistake in a formula or an option is explained", async (t) => {
  const body = [
    widget("formula", "d4\n2d6 d8"),
    widget("option", "d6", { view: "pie", decimals: 11 }),
    widget("blank", ""),
    widget("several", "d4\nd6", { view: "number" }),
  ];
  const page = await embed(t, body.join(""), { viewport: TALL });
  assert.match(await textIn(page, "#formula", ".pw-problem"), /^2d6 d8 .*Did you mean/);
  assert.equal(await textIn(page, "#formula", ".pw-problem button"), "2d6 + d8 Mean 11.5, from 3 to 20");
  assert.equal((await textsIn(page, "#formula", ".pw-row")).length, 4);
  assert.match(await textIn(page, "#option", ".pw-problem"), /“pie”.*table, chart.*“11”.*0 to 10/);
  assert.match(await textIn(page, "#blank", ".pw-problem"), /Write a roll/);
  assert.match(await textIn(page, "#several", ".pw-problem"), /exactly one roll/);
});

/** Rewrites the worker's answers: a roll named "Empty" loses its outcomes, and one named "Rounded" its exactness. */
function alterAnswers() {
  const none = new Float64Array();
  const columns = { outcomes: none, probabilities: none, atLeast: none, atMost: none, modes: [], total: 0n };
  const statistics = ["mean", "variance", "exactMean", "exactVariance", "deviation", "median"];
  const changes = {
    Empty: { ...columns, ...Object.fromEntries(statistics.map((name) => [name, null])) },
    Rounded: { exact: false, notices: [{ code: "rounded", message: "Weights were rounded." }] },
  };
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(receive) {
      set.call(this, (event) => {
        for (const result of event.data.answer?.results ?? []) Object.assign(result, changes[result.label]);
        receive(event);
      });
    },
  });
}

test("an empty distribution and a rounded one say what they are", async (t) => {
  const body = [
    widget("chart", "Empty: d4\nRounded: d6\nd8", { view: "chart" }),
    widget("empty", "Empty: d4", { view: "number", total: 1 }),
    widget("rounded", "Rounded: d4", { view: "number" }),
  ];
  const page = await embed(t, body.join(""), { prepare: (page) => page.evaluateOnNewDocument(alterAnswers) });
  assert.match(await textIn(page, "#chart", ".pw-card"), /^Empty.*no outcomes/);
  assert.deepEqual(await textsIn(page, "#chart", ".pw-legend li"), ["Rounded", "d8"]);
  assert.equal(await textIn(page, "#chart", ".pw-notice"), "Rounded · Weights were rounded.");
  assert.match(await textIn(page, "#empty", ".pw-problem"), /no outcomes/);
  assert.equal(await textIn(page, "#rounded", ".pw-number"), "2.5");
});

test("labels stay text", async (t) => {
  const label = "<b>|}}[[x]]";
  const page = await embed(t, widget("a", `${label}: d4\nif d2 = 1 then "${label}" else "=1+1"`), { viewport: TALL });
  assert.equal(await textIn(page, "#a", "h2 > span"), label);
  assert.deepEqual(await textsIn(page, "#a", ".pw-share-name"), [label, "=1+1"]);
  assert.equal(await page.$("#a >>> b"), null);
});

test("a reader edits the formula, without setting off the page's shortcuts, and resets it", async (t) => {
  const page = await embed(t, widget("a", "d2", { edit: "formula" }));
  await page.evaluate(() => addEventListener("keydown", ({ key }) => key === "+" && document.body.remove()));
  await textIn(page, "#a", "textarea");
  await page.click("#a >>> textarea");
  await page.keyboard.type("+");
  assert.match(await textIn(page, "#a", ".pw-problem"), /^d2\+/);
  await page.keyboard.type("10");
  assert.deepEqual(await textsIn(page, "#a", ".pw-row th"), ["11", "12"]);
  await page.click("#a >>> .pw-editor button");
  assert.deepEqual(await textsIn(page, "#a", ".pw-row th"), ["1", "2"]);
});

test("a chosen contest stays with its rolls when a reader adds a line", async (t) => {
  const page = await embed(t, widget("a", "A: d2\nB: d4", { edit: "formula", contest: "1x2" }));
  assert.deepEqual(await textsIn(page, "#a", "h2 span"), ["A vs B", "A", "B"]);
  await page.$eval("#a >>> textarea", (field) => {
    field.value = `C: d6\n${field.value}`;
    field.dispatchEvent(new Event("input"));
  });
  await untilText(page, "#a", "h2", "d6");
  assert.deepEqual(await textsIn(page, "#a", "h2 span"), ["A vs B", "C", "A", "B"]);
});

test("a reader changes the numbers in fields, and an empty field keeps the last answer", async (t) => {
  const page = await embed(t, widget("a", "Level 3: 2d6+1", { edit: "numbers", view: "number" }));
  assert.equal(await textIn(page, "#a", ".pw-number"), "8");
  await page.focus("#a >>> input");
  await page.keyboard.press("ArrowUp");
  assert.equal(await textIn(page, "#a", ".pw-number"), "11.5");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Backspace");
  assert.equal(await textIn(page, "#a", '.pw:has([aria-invalid="true"]) .pw-number'), "11.5");
  await page.keyboard.type("20");
  assert.equal(await textIn(page, "#a", ".pw-number"), "32.5");
});

test("the fields are the numbers that the engine reads, and Reset brings them back", async (t) => {
  const sources = { a: "Fire: level 3: ２ｄ６", b: 'output 2d8 named "try 3"' };
  const body = Object.entries(sources).map(([id, source]) => widget(id, source, { view: "number", edit: "numbers" }));
  const page = await embed(t, body.join(""));
  const numbers = (id) => page.$$eval(`#${id} >>> input`, (fields) => fields.map(({ value }) => value).join(" "));
  for (const id of "ab") await textIn(page, `#${id}`, ".pw-number");
  assert.deepEqual([await numbers("a"), await numbers("b")], ["2 6", "2 8"]);
  await page.focus("#a >>> input");
  await page.keyboard.press("ArrowUp");
  assert.equal(await textIn(page, "#a", ".pw-number"), "10.5");
  await page.click("#a >>> .pw-editor > button");
  assert.deepEqual([await textIn(page, "#a", ".pw-number"), await numbers("a")], ["7", "2 6"]);
});

for (const [theme, width] of [
  ["light", 900],
  ["dark", 360],
]) {
  test(`axe finds nothing, and nothing overflows, in the ${theme} theme at ${width} px`, async (t) => {
    const body = [
      widget("a", "2d6\nd20 > 5\n2d6 d8", { theme, edit: "formula" }),
      widget("b", "d6!\n2d6", { theme, view: "chart", edit: "numbers" }),
      widget("c", "d4 vs d6 vs d8", { theme, view: "table" }),
      `<p>${widget("d", "d6", { view: "number", edit: "numbers" })}</p>`,
      widget("e", "for a in 1..9, b in 1..9: (a)d6 vs (b)d6", { theme }),
    ];
    const page = await embed(t, body.join(""), { policy: null, viewport: { ...TALL, width } });
    for (const id of "abcde") await textIn(page, `#${id}`, ".pw-answer");
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}
