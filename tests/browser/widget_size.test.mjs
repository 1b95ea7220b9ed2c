/** Keeps the downloads from growing unnoticed; docs/architecture.md has their goals. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE } from "./harness.mjs";

for (const [name, limit] of Object.entries({ "embed.js": 565_000, "index.html": 750_000 })) {
  test(`${name} is at most ${limit} bytes gzipped`, (t) => {
    const { length } = gzipSync(readFileSync(join(SITE, name)));
    t.diagnostic(`${name}: ${length} bytes`);
    assert.ok(length <= limit, `It is ${length} bytes`);
  });
}

test("embed.js holds the engine and its glue once each, and is plain ASCII", () => {
  const script = readFileSync(join(SITE, "embed.js"), "utf8");
  // The one long run of base 64, and the hook through which the glue is given it.
  assert.equal(script.split('"').filter((part) => part.length > 100_000 && !/[^\w+/=]/.test(part)).length, 1);
  assert.equal(script.match(/instantiateWasm\(\w+,\w+\)\{/g).length, 1);
  assert.equal(script.match(/[^\n -~]/), null);
});
