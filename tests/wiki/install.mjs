/** Provides PHP and MediaWiki's files. Debian's package is unpacked rather than installed, as it would bring Apache. */
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { canInstallSystemPackages, installAlone, installSystemPackages } from "../../wasm/toolchain/browser.mjs";
import { inRoot, output, run, TaskError, which } from "../../wasm/toolchain/shell.mjs";

const HOME = inRoot(".toolchain/mediawiki");
const PHP_PACKAGES = ["php-cli", "php-sqlite3", "php-intl", "php-mbstring", "php-xml"];
const PHP_EXTENSIONS = ["pdo_sqlite", "intl", "mbstring", "xml"];

function hasPhp() {
  const loaded = output("php", ["-m"])?.split(/\s+/) ?? [];
  return PHP_EXTENSIONS.every((extension) => loaded.includes(extension));
}

function providePhp() {
  if (hasPhp()) return;
  if (canInstallSystemPackages()) installSystemPackages(PHP_PACKAGES);
  if (hasPhp()) return;
  throw new TaskError(
    `The wiki tests need PHP with the extensions ${PHP_EXTENSIONS.join(", ")}. On Debian or Ubuntu:\n` +
      `  sudo apt-get install ${PHP_PACKAGES.join(" ")}`,
  );
}

function unpackMediaWiki(scratch) {
  if (canInstallSystemPackages()) run("apt-get", ["update", "-qq"]);
  execFileSync("apt-get", ["download", "-qq", "mediawiki", "mediawiki-classes"], { cwd: scratch, stdio: "pipe" });
  for (const archive of readdirSync(scratch)) run("dpkg", ["-x", join(scratch, archive), scratch]);
  const files = join(scratch, "usr/share/mediawiki");
  // The links point into a system-wide installation.
  for (const name of readdirSync(files)) if (lstatSync(join(files, name)).isSymbolicLink()) rmSync(join(files, name));
  renameSync(join(files, "extensions-core"), join(files, "extensions"));
  renameSync(files, HOME);
}

function provideMediaWiki() {
  if (existsSync(HOME)) return;
  const scratch = `${HOME}.partial`;
  try {
    if (!which("apt-get")) throw new Error("there is no apt-get");
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch);
    unpackMediaWiki(scratch);
  } catch (cause) {
    throw new TaskError(
      `The wiki tests need MediaWiki, and fetching Debian's package failed (${cause}).\n` +
        `Unpack a release of MediaWiki 1.39 or later so that ${HOME}/index.php exists.`,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Returns the folder of MediaWiki's files. Nothing writes to it later, so any number of wikis can share it. */
export async function findMediaWiki() {
  await installAlone(() => {
    providePhp();
    provideMediaWiki();
  });
  return HOME;
}
