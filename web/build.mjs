/** Builds the page as one file that needs nothing else. */
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { inRoot } from "../wasm/toolchain/shell.mjs";
import { bundle, VIEW_STYLES } from "./bundle.mjs";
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

/** For a browser too old to run the page's script. That takes the paragraph away, so this ES5 finds it only then. */
const TOO_OLD = `<p id="too-old" class="fallback" hidden>
This browser is too old for Pipwise. It needs Chrome 105, Firefox 113, Safari 16.4 or later.
<span lang="zh-Hans">此浏览器版本过旧，无法运行 Pipwise。需要 Chrome 105、Firefox 113、Safari 16.4 或更新的版本。</span>
</p>`;
const SHOW_TOO_OLD = `(document.getElementById("too-old") || {}).hidden = false`;

/** Writes dist/site/index.html, and the files that a hosted copy uses. The WebAssembly build must have run. */
export async function buildSite() {
  const [script, logo, viewStyles, ...styles] = await Promise.all([
    bundle("web/main.tsx"),
    readFile(inRoot("web/page/logo.svg"), "base64"),
    bundle(VIEW_STYLES),
    ...STYLE_SHEETS.map((sheet) => bundle(sheet)),
  ]);
  const release = createHash("sha256")
    .update([script, viewStyles, ...styles].join(""))
    .digest("hex")
    .slice(0, 16);
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="The odds of dice and games: the chance of every total, and which of two rolls wins.">
<meta name="pipwise-release" content="${release}">
<title>Pipwise</title>
<link rel="icon" href="data:image/svg+xml;base64,${logo}">
<style>${viewStyles}</style>
<style>${styles.join("")}</style>
</head>
<body>
<noscript><p class="fallback">
Pipwise works out the odds in your browser, so it needs JavaScript. Please switch it on for this page.
<span lang="zh-Hans">Pipwise 在浏览器中计算概率，需要 JavaScript。请为此页面启用它。</span>
</p></noscript>
${TOO_OLD}
<div id="page" class="pw"></div>
<script>${script}</script>
<script>${SHOW_TOO_OLD}</script>
</body>
</html>
`;
  await mkdir(inRoot("dist/site"), { recursive: true });
  await writeFile(inRoot("dist/site/index.html"), page);
  await buildHosting(inRoot("dist/site"), release);
}
