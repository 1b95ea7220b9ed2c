/** Finds the browsers that the tests drive, or installs them. */
import { existsSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { inRoot, run, TaskError, which } from "./shell.mjs";

const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

function installedChromium() {
  const onPath = which("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge");
  return process.env.PIPWISE_CHROMIUM ?? onPath ?? APPLICATIONS.find((path) => existsSync(path));
}

function installedFirefox() {
  const application = "/Applications/Firefox.app/Contents/MacOS/firefox";
  const found = which("firefox-esr", "firefox") ?? (existsSync(application) ? application : undefined);
  return process.env.PIPWISE_FIREFOX ?? found;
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

/**
 * Takes the lock, which is a link that names its holder, unless a living process has it.
 * @param {string} lock
 */
function tryLock(lock) {
  try {
    symlinkSync(String(process.pid), lock);
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
  }
  try {
    process.kill(Number(readlinkSync(lock)), 0);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH") rmSync(lock, { force: true });
  }
  return false;
}

/**
 * Runs `install` while no other process does: test files run side by side, and two installers would collide.
 * @template T
 * @param {() => T | Promise<T>} install
 * @returns {Promise<T>}
 */
export async function installAlone(install) {
  const lock = inRoot(".toolchain/installing");
  mkdirSync(inRoot(".toolchain"), { recursive: true });
  while (!tryLock(lock)) await setTimeout(200);
  try {
    return await install();
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * The build of a browser that this version of Puppeteer was released with.
 * @param {"chrome" | "firefox"} name
 */
async function download(name) {
  const { Browser, install } = await import("@puppeteer/browsers");
  const { PUPPETEER_REVISIONS } = await import("puppeteer-core/internal/revisions.js");
  const browser = name === "chrome" ? Browser.CHROME : Browser.FIREFOX;
  const cacheDir = inRoot(".toolchain/browsers");
  return (await install({ browser, buildId: PUPPETEER_REVISIONS[name], cacheDir })).executablePath;
}

/**
 * @param {() => string | undefined} installed
 * @param {string} systemPackage
 * @param {"chrome" | "firefox"} name
 */
async function findOrInstall(installed, systemPackage, name) {
  // A program is on the PATH before its package is set up, so even looking waits for an installer to finish.
  return installAlone(() => {
    if (!installed() && canInstallSystemPackages()) installSystemPackages([systemPackage]);
    return installed() ?? download(name);
  });
}

/** @returns {Promise<string>} the path of a Chromium-based browser */
export function findChromium() {
  return findOrInstall(installedChromium, "chromium", "chrome").catch((cause) => {
    throw new TaskError(
      `The browser tests need Chromium or Chrome, and installing it failed (${cause}).\n` +
        "Install one of them, or set PIPWISE_CHROMIUM to its path.",
    );
  });
}

/** @returns {Promise<string>} the path of Firefox */
export function findFirefox() {
  return findOrInstall(installedFirefox, "firefox-esr", "firefox").catch((cause) => {
    throw new TaskError(
      `The browser tests need Firefox, and installing it failed (${cause}).\n` +
        "Install it, or set PIPWISE_FIREFOX to its path.",
    );
  });
}

/** Makes sure of WebKitGTK's driver, and of a virtual display and a font for it. */
export function provideWebKit() {
  const packages = ["webkit2gtk-driver", "xvfb", "fonts-dejavu-core"];
  const isInstalled = () => which("WebKitWebDriver") && which("Xvfb");
  return installAlone(() => {
    if (!isInstalled() && canInstallSystemPackages()) installSystemPackages(packages);
    if (isInstalled()) return;
    throw new TaskError(
      `The WebKit tests need WebKitWebDriver and Xvfb. On Debian:\n  sudo apt-get install ${packages.join(" ")}`,
    );
  });
}
