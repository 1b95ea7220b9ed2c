import assert from "node:assert/strict";
import { test } from "node:test";
import { changeOf } from "../../wasm/text/change.ts";
import { difference } from "../../web/client/difference.ts";

test("a difference turns one text into the other", () => {
  const texts = ["", "d6", "d6\nd6", "d66", "2d6 d8", "2d6 + d8"];
  for (const before of texts) {
    for (const after of texts) {
      const { from, to, insert } = difference(before, after);
      assert.ok(from <= to);
      assert.equal(before.slice(0, from) + insert + before.slice(to), after);
    }
  }
});

/** With the new words between « and », or those that go between ‹ and ›. */
function change(before, after) {
  const { from, to, insert } = difference(before, after);
  const { pieces, removes } = changeOf(before, { span: { start: from, end: to }, replacement: insert });
  return pieces.map(({ text, isNew }) => (isNew && text ? (removes ? `‹${text}›` : `«${text}»`) : text)).join("");
}

test("an alternative is shown by its changed lines alone, with its new words marked", () => {
  assert.equal(change("d4\nHit: 2d6 d8\nd10", "d4\nHit: 2d6 + d8\nd10"), "Hit: 2d6 «+» d8");
  assert.equal(change("2d6 [8]\nd4", "2d6\nd4"), "2d6 ‹[8]›");
  assert.equal(change("4d6 kh3", "4d6kh3"), "4d6kh3");
  assert.equal(change("d4\nx = 1\nd6", "d4\nd6"), "‹x = 1›\nd6");
  assert.equal(change("d6!=5", "d6 != 5"), "d6« »!=« »5");
  assert.equal(change("2d6 adv", "(2d6) adv"), "«(»2d6«)» adv");
  assert.equal(change("d1 = d6\nd20\nd1 + 2", "one = d6\nd20\none + 2"), "«one» = d6\n«one» + 2");
  assert.equal(change("r = d6\nr > 1 and r < 5", "let r = d6 in r > 1 and r < 5"), "«let» r = d6 «in» r > 1 and r < 5");
  assert.equal(change("d4\nx + 1", "d4\nx = d6\nx + 1"), "«x = d6»");
});

test("a change in a long line is quoted with only what stands near it", () => {
  const [head, tail] = ["1 + ".repeat(20), " + 2".repeat(20)];
  const [near, after] = [head.slice(-21), tail.slice(0, 24)];
  assert.equal(change(`${head}d6!${tail}`, `${head}d6!!${tail}`), `…${near}d6!«!»${after}…`);
  assert.equal(change(`${head}d6!!${tail}`, `${head}d6!${tail}`), `…${near}d6!‹!›${after}…`);
  assert.equal(
    change(`a${tail} < a`, `fresh a${tail} < fresh a`),
    `«fresh» a${tail.slice(0, 22)}…${tail.slice(-21)} < «fresh» a`,
  );
});

test("a change of thousands of words is marked as one", () => {
  const sum = " + 2".repeat(2000);
  assert.equal(change(`1${sum}`, `(1${sum})`), `«(1${sum})»`);
});
