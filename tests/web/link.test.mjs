import assert from "node:assert/strict";
import { test } from "node:test";
import { joinFields } from "../../wasm/text/link_fields.ts";
import { decodeLink, encodeLink } from "../../web/page/link.ts";
import { EMPTY_STATE } from "../../web/page/state.ts";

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

test("the syntax and the contest keep their meaning and their spelling", () => {
  const state = { ...withText("d6"), syntax: "anydice", contest: [2, 0] };
  const fields = "text=d6&syntax=anydice&contest=3x1";
  assert.deepEqual(decodeLink(`v=1&${fields}`), { state, problem: null });
  assert.equal(encodeLink(state).replace(/^v=1&check=\w+&/, ""), fields);
  for (const field of ["syntax=troll", "contest=1", "contest=0x1", "contest=1x0", "contest=1x2x3"]) {
    assert.deepEqual(decodeLink(`v=1&text=d6&${field}`), { state: withText("d6"), problem: "damaged" }, field);
  }
});

test("any text comes back, in characters that markup leaves alone", () => {
  const ascii = String.fromCharCode(...Array(128).keys()).replace("\r", "");
  for (const source of ["", " ", "d6 ", "d6\n", "\uFEFF🎲 ~~~~ __x__", "%20 %2520 &amp; &row=1x1", ascii]) {
    const link = encodeLink(withText(source));
    assert.match(link, /^[A-Za-z0-9%+=&]*[A-Za-z0-9]$/);
    assert.deepEqual(decodeLink(link), { state: withText(source), problem: null });
  }
});

test("a link cut anywhere is reported, and gives the start of its text", () => {
  const link = encodeLink(FULL);
  for (let length = 1; length < link.length; length++) {
    const { state, problem } = decodeLink(link.slice(0, length));
    assert.equal(problem, "damaged", link.slice(0, length));
    assert.ok(FULL.source.startsWith(state.source), state.source);
  }
  assert.equal(decodeLink(link.slice(0, -3)).state.source, FULL.source);
});

test("a changed digit is reported", () => {
  assert.deepEqual(decodeLink(encodeLink(withText("4d6")).replace("4d6", "4d8")), {
    state: withText("4d8"),
    problem: "damaged",
  });
});

test("harmless changes on the way are no damage", () => {
  const link = encodeLink(FULL);
  for (const changed of [
    `${link}).`,
    link.replaceAll("&", "&amp;"),
    link.replaceAll("+", "%20"),
    link.replaceAll("%5B", "["),
  ]) {
    assert.deepEqual(decodeLink(changed), { state: FULL, problem: null });
  }
});

test("a link written by hand needs no checksum", () => {
  assert.deepEqual(decodeLink("v=1&text=2d6%2B1%0D%0Ad4"), { state: withText("2d6+1\nd4"), problem: null });
  assert.deepEqual(decodeLink("v=1&text=d4&decimals=99"), { state: withText("d4"), problem: "damaged" });
  assert.equal(decodeLink("top").problem, "damaged");
});

test("later fields are passed over; later values and versions are reported", () => {
  const decode = (version, field) => decodeLink(joinFields(["v", version], [["text", "d4"], field]));
  assert.deepEqual(decode("1", ["depth", "5"]), { state: withText("d4"), problem: null });
  assert.deepEqual(decode("1", ["lang", "fr"]), { state: withText("d4"), problem: "newer" });
  assert.deepEqual(decode("2", ["depth", "5"]), { state: withText("d4"), problem: "newer" });
});
