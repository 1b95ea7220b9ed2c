/** Builds the page as one file that needs nothing else. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { enginePlugin } from "../wasm/toolchain/bundle.mjs";
import { inRoot } from "../wasm/toolchain/shell.mjs";

/** The oldest browsers with all that the page uses: WebAssembly SIMD, DecompressionStream and container queries. */
const BROWSERS = ["chrome105", "firefox113", "safari16.4"];

/** Lets the browser itself enforce that the page asks nothing of any host. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:";

/**
 * A script or style sheet with all that it imports. esbuild escapes any closing tag in it, so it can stand inline.
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function bundle(entry) {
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

/** Writes dist/site/index.html. The WebAssembly build must have run. */
export async function buildSite() {
  const [script, styles, logo] = await Promise.all([
    bundle("web/page/main.tsx"),
    bundle("web/page/styles/index.css"),
    readFile(inRoot("web/page/logo.svg"), "base64"),
  ]);
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="Exact dice odds: the chance of every total, and which of two rolls wins.">
<title>Pipwise</title>
<link rel="icon" href="data:image/svg+xml;base64,${logo}">
<style>${styles}</style>
</head>
<body>
<noscript><p>Pipwise needs JavaScript. <span lang="zh-Hans">Pipwise 需要启用 JavaScript。</span></p></noscript>
<div id="page" class="pw"></div>
<script>${script}</script>
</body>
</html>
`;
  await mkdir(inRoot("dist/site"), { recursive: true });
  await writeFile(inRoot("dist/site/index.html"), page);
}
