/** What every bundle that holds the engine needs from esbuild. */
import { readFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { inRoot } from "./shell.mjs";

/** @type {Promise<Uint8Array> | undefined} */
let packed;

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
    build.onLoad({ filter: /^pipwise:binary$/, namespace: "engine" }, async () => {
      // Zopfli writes ordinary gzip, a twentieth smaller than zlib's best.
      packed ??= gzipAsync(readFileSync(inRoot("build/wasm/shipped.wasm")), { numiterations: 5 });
      return { contents: await packed, loader: "base64" };
    });
  },
};
