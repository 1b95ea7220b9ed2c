/** Runs clang-tidy, on every core. */
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { inRoot, output, TaskError } from "./shell.mjs";

/**
 * Reads every file as Emscripten would compile it, which is the only way that the bindings can be read.
 * @param {import("./toolchain.mjs").Toolchain} toolchain
 * @param {string[]} files
 */
export async function tidy(toolchain, files) {
  const target = output(toolchain.path("emscripten", "em++"), ["--cflags"], toolchain.env)?.trim().split(/\s+/) ?? [];
  const flags = [...target, "-std=c++20", "-msimd128", "-fexceptions", "-Wall", "-Wextra", "-Wconversion"];
  flags.push("-Icore", "-Icore/include", "-isystem", toolchain.headers);
  const waiting = [...files];
  let failed = 0;
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const args = ["--quiet", file, "--", ...flags];
      await promisify(execFile)(toolchain.path("linters", "clang-tidy"), args, { cwd: inRoot() }).catch((error) => {
        console.error(error.stdout || error.message);
        failed++;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed > 0) throw new TaskError(`clang-tidy found faults in ${failed} of ${files.length} files`);
}
