import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { isAtLeast } from "../../wasm/toolchain/toolchain.mjs";

test("versions are compared by number", () => {
  const verdicts = ["3.1.6", "3.1.58", "3.1.100", "4.0.9"].map((version) =>
    isAtLeast(`emcc (gcc-like) ${version}`, "3.1.58"),
  );
  assert.deepEqual(verdicts, [false, true, true, true]);
  assert.equal(isAtLeast(undefined, "1.0"), false);
});

test("with no Emscripten and no installer, one message says what to install", (context) => {
  const clone = mkdtempSync(join(tmpdir(), "pipwise-"));
  context.after(() => rmSync(clone, { recursive: true }));
  for (const path of ["tasks.mjs", "wasm/toolchain"]) cpSync(inRoot(path), join(clone, path), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, ["tasks.mjs", "start"], {
    cwd: clone,
    env: { PATH: "" },
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /^Pipwise needs .*micromamba, mamba or conda.*Emscripten 3\.1\.58 or newer[^\n]*\n$/s);
});
