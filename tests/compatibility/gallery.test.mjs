/** Links to the rules of the first gallery, as its page wrote them, each with a digest of its exact answers. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { decodeLink } from "../../web/page/state/link.ts";

const dice = await load();
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

function rowsOf(result) {
  const counts = Array.from(result.outcomes, (outcome) => result.count(outcome));
  const unit = counts.reduce(gcd);
  return [result.label, counts.map((count, row) => `${result.names?.[row] ?? result.outcomes[row]} ${count / unit}`)];
}

/** Its page had an explosion cut-off, which is now a house rule. */
function digestOf(source) {
  const answers = JSON.stringify([source, dice.evaluate(source, { explodeDepth: 10 }).results.map(rowsOf)]);
  return createHash("sha256").update(answers).digest("hex").slice(0, 16);
}

test("a link to a rule of the first gallery keeps its text and its answers", () => {
  const lines = readFileSync(new URL("gallery_v1.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  assert.equal(lines.length, 50);
  for (const [digest, link] of lines.map((line) => line.split(" "))) {
    const { state, problem } = decodeLink(link);
    assert.deepEqual([problem, digestOf(state.source)], [null, digest], state.source);
  }
});
