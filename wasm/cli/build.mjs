/** Builds the `pipwise` command. */
import { chmod, readFile } from "node:fs/promises";
import { build } from "esbuild";
import { inRoot } from "../toolchain/shell.mjs";

/**
 * Leaves the engine in the package's entry, which lies beside the command.
 * @type {import("esbuild").Plugin}
 */
const entryPlugin = {
  name: "pipwise-entry",
  setup(build) {
    build.onResolve({ filter: /\/api\/index\.ts$/ }, () => ({ path: "./index.js", external: true }));
  },
};

/** Writes dist/cli.js, which needs dist/index.js to run. */
export async function buildCommand() {
  const { version } = JSON.parse(await readFile(inRoot("package.json"), "utf8"));
  const outfile = inRoot("dist/cli.js");
  await build({
    absWorkingDir: inRoot(),
    entryPoints: ["wasm/cli/main.ts"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    charset: "utf8",
    banner: { js: "#!/usr/bin/env node" },
    define: { PACKAGE_VERSION: JSON.stringify(version) },
    plugins: [entryPlugin],
  });
  await chmod(outfile, 0o755);
}
