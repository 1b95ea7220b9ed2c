/** The bundler rewrites newer CSS for the oldest browsers that are claimed, but has no rewriting for this. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../wasm/toolchain/shell.mjs";

for (const file of ["index.html", "embed.js"]) {
  test(`${file} has no :has(), which Firefox lacks before 121`, () => {
    const built = readFileSync(inRoot(`dist/site/${file}`), "utf8");
    assert.ok(built.includes(".pw-table"));
    assert.equal(built.match(/[^{}]{0,40}:has\([^{}]{0,40}/g), null);
  });
}
