/** Files of version 1, as the JSON export wrote them. Add to these; never change one. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exported } from "../exports/support.mjs";

/** The format leaves the words of these free. */
const WORDED = ["reading", "message"];

/** `written` without the fields that `stored` lacks, which may be added. */
function knownPart(written, stored) {
  if (!written || !stored || typeof written !== "object") return written;
  if (Array.isArray(written)) return written.map((item, index) => knownPart(item, stored[index]));
  const reworded = (name) => WORDED.includes(name) && typeof written[name] === "string";
  return Object.fromEntries(
    Object.entries(stored).map(([name, value]) => [name, reworded(name) ? value : knownPart(written[name], value)]),
  );
}

for (const name of ["notation", "anydice"]) {
  test(`the source of ${name}_v1.json still gives every field that it had`, () => {
    const stored = JSON.parse(readFileSync(new URL(`${name}_v1.json`, import.meta.url), "utf8"));
    const written = exported("json", stored.source, { explodeDepth: stored.explodeDepth });
    assert.deepEqual(knownPart(JSON.parse(written), stored), stored);
  });
}
