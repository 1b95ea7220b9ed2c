/** Builds the page as one file that needs nothing else. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { inRoot } from "../wasm/toolchain/shell.mjs";
import { bundle } from "./bundle.mjs";

/** Lets the browser itself enforce that the page asks nothing of any host. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:";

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
