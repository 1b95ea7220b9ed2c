import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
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

/** Why `npm start` fails on a Linux computer that has no installer, and at most an Emscripten that gives its version. */
function refusal(context, { arch = "x64", emscripten }) {
  const clone = mkdtempSync(join(tmpdir(), "pipwise-"));
  context.after(() => rmSync(clone, { recursive: true }));
  for (const path of ["tasks.mjs", "wasm/toolchain"]) cpSync(inRoot(path), join(clone, path), { recursive: true });
  for (const name of emscripten ? ["emcc", "emcmake"] : []) {
    writeFileSync(join(clone, name), `#!/bin/sh\necho emcc ${emscripten}\n`, { mode: 0o755 });
  }
  const computer = `Object.defineProperties(process, { platform: { value: "linux" }, arch: { value: "${arch}" } })`;
  const args = ["--import", `data:text/javascript,${computer}`, "tasks.mjs", "start"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: clone, env: { PATH: clone }, encoding: "utf8" });
  assert.equal(status, 1);
  return stderr;
}

test("with no Emscripten and no installer, one message says what to install", (context) => {
  assert.match(refusal(context, {}), /^Pipwise needs .*micromamba, mamba or conda.*Emscripten 4\.0\.9;[^\n]*\n$/s);
});

test("only the pinned version of Emscripten is taken", (context) => {
  const wanted = ["3.1.58", "4.0.9", "4.0.10"].map((emscripten) => /Emscripten/.test(refusal(context, { emscripten })));
  assert.deepEqual(wanted, [true, false, true]);
});

test("Arm Linux is sent to emsdk", (context) => {
  assert.match(refusal(context, { arch: "arm64" }), /Emscripten 4\.0\.9.*Arm Linux.*emsdk/s);
  assert.doesNotMatch(refusal(context, { arch: "arm64", emscripten: "4.0.9" }), /emsdk/);
});
