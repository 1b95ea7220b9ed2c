/** How the page and the widget are bundled. */
import { build } from "esbuild";
import { enginePlugin } from "../wasm/toolchain/bundle.mjs";
import { inRoot } from "../wasm/toolchain/shell.mjs";

/** The oldest browsers with all that the page uses: WebAssembly SIMD, DecompressionStream and container queries. */
const BROWSERS = ["chrome105", "firefox113", "safari16.4"];

/**
 * A script or style sheet with all that it imports. esbuild escapes any closing tag in it, so it can stand inline.
 * @param {string} entry
 * @returns {Promise<string>}
 */
export async function bundle(entry) {
  const { outputFiles } = await build({
    absWorkingDir: inRoot(),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    charset: "utf8",
    target: BROWSERS,
    loader: { ".svg": "dataurl" },
    plugins: [enginePlugin, workerPlugin],
  });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * Provides the module declared in client/generated.d.ts.
 * @type {import("esbuild").Plugin}
 */
const workerPlugin = {
  name: "pipwise-worker",
  setup(build) {
    build.onResolve({ filter: /^pipwise-web:worker$/ }, ({ path }) => ({ path, namespace: "worker" }));
    build.onLoad({ filter: /./, namespace: "worker" }, async () => ({
      contents: await bundle("web/client/worker.ts"),
      loader: "text",
    }));
  },
};
