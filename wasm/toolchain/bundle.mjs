/** What every bundle that holds the engine needs from esbuild. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inRoot } from "./shell.mjs";

/**
 * Provides the modules declared in wasm/api/generated.d.ts from the WebAssembly build's output.
 * @type {import("esbuild").Plugin}
 */
export const enginePlugin = {
  name: "pipwise-engine",
  setup(build) {
    build.onResolve({ filter: /^pipwise:/ }, ({ path }) => ({ path, namespace: "engine" }));
    build.onLoad({ filter: /^pipwise:glue$/, namespace: "engine" }, () => ({
      contents: readFileSync(inRoot("build/wasm/engine.js")),
    }));
    build.onLoad({ filter: /^pipwise:binary$/, namespace: "engine" }, () => ({
      contents: gzipSync(readFileSync(inRoot("build/wasm/engine.wasm")), { level: 9 }),
      loader: "base64",
    }));
  },
};
