/** Finds the browser that the tests drive, or installs one. */
import { existsSync } from "node:fs";
import { inRoot, run, TaskError, which } from "./shell.mjs";

const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

function installedChromium() {
  const onPath = which("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge");
  return process.env.PIPWISE_CHROMIUM ?? onPath ?? APPLICATIONS.find((path) => existsSync(path));
}

/** Root on a Debian-like system, as in a container, has nobody to ask before installing a package. */
export function canInstallSystemPackages() {
  return process.getuid?.() === 0 && which("apt-get") !== undefined;
}

/** @param {string[]} packages */
export function installSystemPackages(packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], env);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], env);
}

/** The build of Chrome that this version of Puppeteer was released with. */
async function downloadChrome() {
  const { Browser, install } = await import("@puppeteer/browsers");
  const { PUPPETEER_REVISIONS } = await import("puppeteer-core/internal/revisions.js");
  const options = { browser: Browser.CHROME, buildId: PUPPETEER_REVISIONS.chrome };
  return (await install({ ...options, cacheDir: inRoot(".toolchain/browsers") })).executablePath;
}

/** @returns {Promise<string>} the path of a Chromium-based browser */
export async function findChromium() {
  try {
    if (!installedChromium() && canInstallSystemPackages()) installSystemPackages(["chromium"]);
    return installedChromium() ?? (await downloadChrome());
  } catch (cause) {
    throw new TaskError(
      `The browser tests need Chromium or Chrome, and installing it failed (${cause}).\n` +
        "Install one of them, or set PIPWISE_CHROMIUM to its path.",
    );
  }
}
