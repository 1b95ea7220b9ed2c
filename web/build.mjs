/** Builds the page as one file that needs nothing else. */
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { inRoot } from "../wasm/toolchain/shell.mjs";
import { bundle } from "./bundle.mjs";
import { buildHosting } from "./hosting/build.mjs";

/** Lets the browser itself enforce that the page asks only for its own service worker, manifest and icons. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "worker-src blob: 'self'",
  "style-src 'unsafe-inline'",
  "img-src data: 'self'",
  "manifest-src 'self'",
].join("; ");

const STYLE_SHEETS = ["web/page/styles/index.css", "web/compact/compact.css", "web/hosting/release_notice.css"];

/** Writes dist/site/index.html, and the files that a hosted copy uses. The WebAssembly build must have run. */
export async function buildSite() {
  const [script, logo, ...styles] = await Promise.all([
    bundle("web/page/main.tsx"),
    readFile(inRoot("web/page/logo.svg"), "base64"),
    ...STYLE_SHEETS.map((sheet) => bundle(sheet)),
  ]);
  const release = createHash("sha256")
    .update([script, ...styles].join(""))
    .digest("hex")
    .slice(0, 16);
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="Exact dice odds: the chance of every total, and which of two rolls wins.">
<meta name="pipwise-release" content="${release}">
<title>Pipwise</title>
<link rel="icon" href="data:image/svg+xml;base64,${logo}">
<style>${styles.join("")}</style>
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
  await buildHosting(inRoot("dist/site"), release);
}
