/** Builds the widget as one classic script that needs nothing else. */
import { mkdir, writeFile } from "node:fs/promises";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { bundle } from "../bundle.mjs";

/** Writes dist/site/embed.js. The WebAssembly build must have run. */
export async function buildWidget() {
  const script = await bundle("web/widget/main.ts", {
    // A script that is served without a charset is read in the encoding of the page that embeds it.
    charset: "ascii",
    // MediaWiki treats a script that is saved as a wiki page as wikitext too, and would expand parts of it.
    banner: { js: "/* Pipwise dice odds widget. MIT licence. <nowiki> */" },
    footer: { js: "/* </nowiki> */" },
  });
  await mkdir(inRoot("dist/site"), { recursive: true });
  await writeFile(inRoot("dist/site/embed.js"), script);
}
