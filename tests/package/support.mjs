import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "pipwise-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What a program prints. It does not see the variables that npm sets for the script that runs this test. */
export function runIn(cwd, program, args, variables = {}) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD|NODE_TEST)/.test(name),
    ),
  );
  return execFileSync(program, args, {
    cwd,
    env: { ...env, ...variables },
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 26,
  });
}
