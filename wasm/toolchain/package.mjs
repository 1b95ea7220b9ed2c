/** Builds dist/index.js and its types. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { enginePlugin } from "./bundle.mjs";
import { inRoot, run } from "./shell.mjs";

function buildTypes() {
  run(inRoot("node_modules/.bin/tsc"), ["-p", "wasm/api/tsconfig.json"]);
  // Sources import one another as .ts; those who use the package have only .js and .d.ts.
  for (const name of readdirSync(inRoot("build/types")).filter((each) => /^(index|types|error)\./.test(each))) {
    writeFileSync(inRoot("dist", name), readFileSync(inRoot("build/types", name), "utf8").replaceAll('.ts"', '.js"'));
  }
}

export async function buildPackage() {
  await build({
    entryPoints: [inRoot("wasm/api/index.ts")],
    outdir: inRoot("dist"),
    bundle: true,
    format: "esm",
    target: "es2022",
    plugins: [enginePlugin],
  });
  buildTypes();
}
