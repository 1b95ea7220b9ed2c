/** Builds what a hosted page has beside it: the service worker, the manifest and the icons. */
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { bundle } from "../bundle.mjs";

/**
 * @param {string} folder
 * @param {string} release of the page in that folder
 */
export async function buildHosting(folder, release) {
  const worker = await bundle("web/hosting/service_worker.ts");
  await writeFile(join(folder, "pipwise-offline.js"), `const PIPWISE_RELEASE = "${release}";\n${worker}`);
  await cp(inRoot("web/hosting/files"), folder, { recursive: true });
}
