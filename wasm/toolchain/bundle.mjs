/** What every bundle that holds the engine needs from esbuild. */
import { readFileSync } from "node:fs";
import { inRoot } from "./shell.mjs";

const GLUE = inRoot("build/engine.js");

/**
 * Provides the modules declared in wasm/api/generated.d.ts from what `buildEngine` left.
 * @type {import("esbuild").Plugin}
 */
export const enginePlugin = {
  name: "pipwise-engine",
  setup(build) {
    build.onResolve({ filter: /^pipwise:/ }, ({ path }) => ({ path, namespace: "engine" }));
    build.onLoad({ filter: /^pipwise:glue$/, namespace: "engine" }, () => ({
      contents: `export function loadGlue() {${readFileSync(GLUE)}; return Module}
        export default /* @__PURE__ */ loadGlue()`,
    }));
    build.onLoad({ filter: /^pipwise:(binary|unpacker)$/, namespace: "engine" }, ({ path }) => ({
      contents: readFileSync(inRoot("build", path === "pipwise:binary" ? "engine.lzma" : "unpack.wasm")),
      loader: "base64",
    }));
  },
};
