import assert from "node:assert/strict";
import { test } from "node:test";
import { difference } from "../../web/client/difference.ts";
import { changedLines } from "../../web/page/editor/text_edits.ts";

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

test("an alternative is shown by its changed line alone", () => {
  assert.equal(changedLines("d4\nHit: 2d6 d8\nd10", "d4\nHit: 2d6 + d8\nd10"), "Hit: 2d6 + d8");
  assert.equal(changedLines("2d6 [8]\nd4", "2d6\nd4"), "2d6");
});

test("a change in a long line is quoted with only what stands near it", () => {
  const [head, tail] = ["1 + ".repeat(20), " + 2".repeat(20)];
  assert.equal(changedLines(`${head}d6!${tail}`, `${head}d6!!${tail}`), `…${head.slice(-21)}d6!!${tail.slice(0, 24)}…`);
});
