import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot, run } from "./shell.mjs";

/** Installs the npm packages, unless those of this very lock file are there already. */
export function installDependencies() {
  const lock = createHash("sha256")
    .update(readFileSync(inRoot("package-lock.json")))
    .digest("hex");
  const record = inRoot("node_modules/.pipwise-lock");
  if (existsSync(record) && readFileSync(record, "utf8") === lock) return;
  // Unlike `npm ci`, this leaves alone what is already right. No dependency needs its install script.
  run("npm", ["install", "--no-save", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  writeFileSync(record, lock);
}
