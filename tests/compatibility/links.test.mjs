/** Links of version 1, as people have stored them. Add to these; never change one. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, encodeLink } from "../../web/page/state/link.ts";
import { EMPTY_STATE } from "../../web/page/state/state.ts";

const FULL = {
  ...EMPTY_STATE,
  source: "巨剑: 2d6 + 3\n[8] vs [2,3,4]",
  settings: { mode: "least", log: true, decimals: 3, fractions: true, ordered: true },
  locale: "zh",
  row: { result: 1, outcome: -2 },
  tables: { 1: 2, 4: 1 },
};
const withText = (source) => ({ ...EMPTY_STATE, source });

test("a stored version 1 link keeps its meaning and its spelling", () => {
  const stored =
    "v=1&check=11f5ojw&text=%E5%B7%A8%E5%89%91%3A+2d6+%2B+3%0A%5B8%5D+vs+%5B2%2C3%2C4%5D&mode=least&log=1&decimals=3&fractions=1&ordered=1&lang=zh&tables=2x2+5x1&row=2x%2D2";
  assert.deepEqual(decodeLink(stored), { state: FULL, problem: null });
  assert.equal(encodeLink(FULL), stored);
});

test("the cut-off, figures and cells keep their meaning and their spelling", () => {
  const state = {
    ...withText("d6"),
    cutoff: 0,
    figures: { 0: { kind: "exactly", outcome: -3 }, 2: { kind: "tie" } },
    places: { 0: [4, -1] },
  };
  const fields = "text=d6&cutoff=0&figures=1xexactlyx%2D3+3xtie&cells=1x4x%2D1";
  assert.deepEqual(decodeLink(`v=1&${fields}`), { state, problem: null });
  assert.equal(encodeLink(state).replace(/^v=1&check=\w+&/, ""), fields);
  for (const field of ["cutoff=1001", "cutoff=-1", "figures=1xleast", "figures=1xmeanx2", "cells=1x", "cells=0x1"]) {
    assert.deepEqual(decodeLink(`v=1&text=d6&${field}`), { state: withText("d6"), problem: "damaged" }, field);
  }
});

test("a cut-off of 10 is written like any other", () => {
  const state = { ...withText("d6!"), cutoff: 10 };
  const fields = "text=d6%21&cutoff=10";
  assert.deepEqual(decodeLink(`v=1&${fields}`), { state, problem: null });
  assert.equal(encodeLink(state).replace(/^v=1&check=\w+&/, ""), fields);
});

test("outcomes that are fractions keep their meaning and their spelling", () => {
  const state = {
    ...withText("d6"),
    figures: { 1: { kind: "least", outcome: 3.5 } },
    row: { result: 0, outcome: -10 / 3 },
  };
  const fields = "text=d6&figures=2xleastx3%2E5&row=1x%2D10%2F3";
  assert.deepEqual(decodeLink(`v=1&${fields}`), { state, problem: null });
  assert.equal(encodeLink(state).replace(/^v=1&check=\w+&/, ""), fields);
});

test("the syntax and the contest keep their meaning and their spelling", () => {
  const state = { ...withText("d6"), syntax: "anydice", contest: [2, 0] };
  const fields = "text=d6&syntax=anydice&contest=3x1";
  assert.deepEqual(decodeLink(`v=1&${fields}`), { state, problem: null });
  assert.equal(encodeLink(state).replace(/^v=1&check=\w+&/, ""), fields);
  for (const field of ["syntax=troll", "contest=1", "contest=0x1", "contest=1x0", "contest=1x2x3"]) {
    assert.deepEqual(decodeLink(`v=1&text=d6&${field}`), { state: withText("d6"), problem: "damaged" }, field);
  }
});

test("a link written by hand needs no checksum", () => {
  assert.deepEqual(decodeLink("v=1&text=2d6%2B1%0D%0Ad4"), { state: withText("2d6+1\nd4"), problem: null });
  assert.deepEqual(decodeLink("v=1&text=d4&decimals=99"), { state: withText("d4"), problem: "damaged" });
  assert.equal(decodeLink("top").problem, "damaged");
});

test("a field that is left out keeps its default", () => {
  const { source, syntax, cutoff, locale, settings } = decodeLink("v=1&text=d6").state;
  const { mode, log, decimals, fractions, ordered } = settings;
  assert.deepEqual(
    [source, syntax, cutoff, locale, mode, log, decimals, fractions, ordered],
    ["d6", "auto", null, null, "exactly", false, 2, false, false],
  );
});

test("every value of every field is still understood", () => {
  const values = {
    syntax: "auto notation anydice",
    cutoff: "0 1000",
    mode: "exactly least most",
    decimals: "0 10",
    lang: "en zh",
    figures: "1xmean 1xyes 1xno 1xwin 1xtie 1xloss 1xeach 1xleastx1 1xmostx1 1xexactlyx1 1xnamex1",
  };
  for (const [name, list] of Object.entries(values)) {
    for (const value of list.split(" ")) assert.equal(decodeLink(`v=1&text=d6&${name}=${value}`).problem, null, value);
  }
});

test("the charted rolls keep their meaning and their spelling", () => {
  const state = { ...withText("d6"), charted: { 0: 6, 8: 0 } };
  const fields = "text=d6&charted=1x7+9x1";
  assert.deepEqual(decodeLink(`v=1&${fields}`), { state, problem: null });
  assert.equal(encodeLink(state).replace(/^v=1&check=\w+&/, ""), fields);
  for (const field of ["charted=1", "charted=1x0", "charted=1x8"]) {
    assert.deepEqual(decodeLink(`v=1&text=d6&${field}`), { state: withText("d6"), problem: "damaged" }, field);
  }
});

test("the skipped lines keep their meaning and their spelling", () => {
  for (const [field, skipped] of Object.entries({ "skip=0": [], "skip=1+4": [0, 3] })) {
    const state = { ...withText("d6"), skipped };
    assert.deepEqual(decodeLink(`v=1&text=d6&${field}`), { state, problem: null });
    assert.equal(encodeLink(state).replace(/^v=1&check=\w+&/, ""), `text=d6&${field}`);
  }
  assert.equal(decodeLink("v=1&text=d6&skip=0+1").problem, "damaged");
});

test("what is asked of joint tables and of rounds keeps its meaning and its spelling", () => {
  const bounds = [
    { name: "xp", mode: "least", value: -1 },
    { name: "hit", mode: "exactly", value: 2 },
  ];
  const asks = { 0: { bounds, down: "hit", across: "xp", chart: "xp", sorted: true }, 2: { round: 5 } };
  const fields = "text=d6&ask=1xleastx%2D1xxp+1xexactlyx2xhit+1xdownxhit+1xacrossxxp+1xchartxxp+1xsorted+3xroundx5";
  assert.deepEqual(decodeLink(`v=1&${fields}`), { state: { ...withText("d6"), asks }, problem: null });
  assert.equal(encodeLink({ ...withText("d6"), asks }).replace(/^v=1&check=\w+&/, ""), fields);
  for (const field of ["1xleastx1", "1xleastxhit", "1xdown", "1xroundx-1", "1xleastx1xhit+1xmostx2xhit"]) {
    assert.equal(decodeLink(`v=1&text=d6&ask=${field}`).problem, "damaged", field);
  }
});

test("a dialect's text in the field `rolls` keeps its meaning", () => {
  const state = { ...withText("Threes: 4d6k3"), syntax: "avrae", row: { result: 0, outcome: 6 } };
  const stored = "v=1&check=ys6qm4&syntax=avrae&rolls=Threes%3A+4d6k3&row=1x6";
  assert.deepEqual(decodeLink(stored), { state, problem: null });
  assert.deepEqual(decodeLink(stored.replace(/check=\w+&/, "")), { state, problem: null });
});
