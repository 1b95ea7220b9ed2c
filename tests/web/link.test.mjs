import assert from "node:assert/strict";
import { test } from "node:test";
import { joinFields } from "../../wasm/text/link_fields.ts";
import { decodeLink, encodeLink } from "../../web/page/state/link.ts";
import { EMPTY_STATE } from "../../web/page/state/state.ts";

const FULL = {
  ...EMPTY_STATE,
  source: "巨剑: 2d6 + 3\n[8] vs [2,3,4]",
  locale: "zh",
  row: { result: 1, outcome: -2 },
};
const withText = (source) => ({ ...EMPTY_STATE, source });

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

test("later fields are passed over; later values and versions are reported", () => {
  const decode = (version, field) => decodeLink(joinFields(["v", version], [["text", "d4"], field]));
  assert.deepEqual(decode("1", ["depth", "5"]), { state: withText("d4"), problem: null });
  assert.deepEqual(decode("1", ["lang", "fr"]), { state: withText("d4"), problem: "newer" });
  assert.deepEqual(decode("2", ["depth", "5"]), { state: withText("d4"), problem: "newer" });
});

test("a link cut anywhere never gives a dialect's text without the dialect", () => {
  const link = encodeLink({ ...withText("4d6k3"), syntax: "avrae" });
  assert.match(link, /&syntax=avrae&text=4d6k3$/);
  for (let length = 1; length <= link.length; length++) {
    const { source, syntax } = decodeLink(link.slice(0, length)).state;
    assert.ok(source === "" || syntax === "avrae", link.slice(0, length));
  }
});
