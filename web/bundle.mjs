/** How the page and the widget are bundled. */
import { build } from "esbuild";
import { enginePlugin } from "../wasm/toolchain/bundle.mjs";
import { inRoot } from "../wasm/toolchain/shell.mjs";
import { readRules } from "./page/games/read_rules.mjs";

/** The oldest browsers with all that the page uses: WebAssembly SIMD and container queries. */
const BROWSERS = ["chrome105", "firefox113", "safari16.4"];

export const VIEW_STYLES = "web/views/styles/index.css";

/**
 * A script or style sheet with all that it imports. esbuild escapes any closing tag in it, so it can stand inline.
 * @param {string} entry
 * @param {Pick<import("esbuild").BuildOptions, "charset" | "banner" | "footer" | "plugins">} [overrides]
 * @returns {Promise<string>}
 */
export async function bundle(entry, overrides = {}) {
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
    plugins: [enginePlugin, nestedPlugin],
    ...overrides,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * The worker is handed the glue, which the page's main thread needs too.
 * @type {import("esbuild").Plugin}
 */
const givenGluePlugin = {
  name: "given-glue",
  setup(build) {
    build.onResolve({ filter: /^pipwise:glue$/ }, ({ path }) => ({ path, namespace: "given" }));
    build.onLoad({ filter: /./, namespace: "given" }, () => ({ contents: "export default createModule" }));
  },
};

/**
 * Provides the modules declared in client/generated.d.ts, widget/generated.d.ts and page/assets.d.ts.
 * @type {import("esbuild").Plugin}
 */
const nestedPlugin = {
  name: "pipwise-web",
  setup(build) {
    build.onResolve({ filter: /^pipwise-web:/ }, ({ path }) => ({ path, namespace: "web" }));
    build.onLoad({ filter: /:worker$/, namespace: "web" }, async () => {
      const script = await bundle("web/client/worker.ts", { plugins: [givenGluePlugin] });
      return { contents: `export default function (self, createModule) {${script}}` };
    });
    build.onLoad({ filter: /:rules$/, namespace: "web" }, () => ({
      contents: JSON.stringify(readRules()),
      loader: "json",
    }));
    build.onLoad({ filter: /-styles$/, namespace: "web" }, async ({ path }) => ({
      contents: await bundle(path.endsWith("view-styles") ? VIEW_STYLES : "web/widget/widget.css"),
      loader: "text",
    }));
  },
};
