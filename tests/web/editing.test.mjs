import assert from "node:assert/strict";
import { test } from "node:test";
import { pageEn } from "../../web/locales/page_en.ts";
import { suggest } from "../../web/page/editing/suggestions.ts";
import { tokensOf } from "../../web/page/editing/tokens.ts";

const tokens = (line) => tokensOf(line).map(({ kind, from, to }) => `${kind} ${line.slice(from, to)}`);
const offered = (before, asked = false) => suggest(before, asked, pageEn).options.map(({ label }) => label);

test("a line is split into labels, dice, modifiers, words, names and comments", () => {
  assert.deepEqual(tokens("剑：4D6ro<3kh3 vs d% # 2d6"), [
    "label 剑：",
    "dice 4D6",
    "modifier ro<3kh3",
    "word vs",
    "dice d%",
    "comment # 2d6",
  ]);
  assert.deepEqual(tokens('for n in 1..3: "a: #d6"'), ["word for", "word in", 'name "a: #d6"']);
  assert.deepEqual(tokens("{d6, 4dF}kh1 + wound2"), ["dice d6", "dice 4dF", "modifier kh1"]);
  assert.deepEqual(tokens("d8! >= 4"), ["dice d8", "modifier !"]);
  assert.deepEqual(tokens("d20>=4"), ["dice d20"]);
});

test("modifiers are offered on dice, and words and names elsewhere", () => {
  assert.deepEqual(offered("4d6k"), ["kh", "kl"]);
  assert.deepEqual(offered("4d6ro1m"), ["min", "max"]);
  assert.deepEqual(offered("let margin = d6 in MA"), ["margin", "matches(", "max("]);
  assert.ok(offered("4dF", true).includes("kh"));
});

test("nothing is offered for a plain die, a finished word, a comment or a name", () => {
  for (const before of ["d", "2d", "4dF", "4d6kh", "let", "d6 # ma", '"ma'])
    assert.deepEqual(offered(before), [], before);
});
