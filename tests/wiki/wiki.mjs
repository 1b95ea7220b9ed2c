/** A real MediaWiki on SQLite, served on loopback. Each one has a database and a port of its own. */
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findMediaWiki } from "./install.mjs";

const ADMIN = "Admin";

/** Added to what the installer writes: no calls to other hosts, and no cache between an edit and the next view. */
const SETTINGS = `
$wgServer = 'http://127.0.0.1:' . ( $_SERVER['SERVER_PORT'] ?? 80 );
$wgPingback = false;
$wgUseInstantCommons = false;
$wgEnableEmail = false;
$wgJobRunRate = 0;
$wgParserCacheType = CACHE_NONE;
$wgMainCacheType = CACHE_NONE;
$wgMessageCacheType = CACHE_NONE;
$wgGadgetsCacheType = CACHE_NONE;
$wgResourceLoaderMaxage = [ 'versioned' => 0, 'unversioned' => 0 ];
$wgCacheDirectory = __DIR__ . '/cache';
$wgTmpDirectory = __DIR__;
`;

function maintain(files, script, args, input = "") {
  const running = promisify(execFile)("php", [join(files, "maintenance", script), ...args]);
  running.child.stdin.end(input);
  return running;
}

/** Returns the path of the new wiki's settings. */
async function createWiki(files, folder) {
  const options = {
    dbtype: "sqlite",
    dbpath: folder,
    confpath: folder,
    scriptpath: "",
    skins: "Vector",
    extensions: "Gadgets",
    pass: randomUUID(),
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  await maintain(files, "install.php", [...flags, "Test wiki", ADMIN]);
  const settings = join(folder, "LocalSettings.php");
  await appendFile(settings, SETTINGS);
  return settings;
}

/** The address that PHP's server announces once it listens. */
function addressOf(server) {
  return new Promise((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (chunk) => {
      log = (log + chunk).slice(-2000);
      const address = log.match(/\((http:\/\/127\.0\.0\.1:\d+)\) started/)?.[1];
      if (address) resolve(`${address}/`);
    });
    server.on("error", reject).on("exit", () => reject(new Error(`PHP's server stopped:\n${log}`)));
  });
}

/** `url` ends in a slash. `edit` saves a page as the administrator, so it can write scripts too. */
export async function startWiki() {
  const files = await findMediaWiki();
  const folder = await mkdtemp(join(tmpdir(), "pipwise-wiki-"));
  const settings = await createWiki(files, folder);
  const server = spawn("php", ["-d", "display_errors=0", "-S", "127.0.0.1:0", "-t", files], {
    env: { ...process.env, MW_CONFIG_FILE: settings },
    stdio: ["ignore", "ignore", "pipe"],
  });
  process.once("exit", () => server.kill());
  const url = await addressOf(server);
  return {
    url,
    pageUrl: (title) => `${url}index.php?title=${encodeURIComponent(title)}`,
    async edit(title, wikitext) {
      await maintain(files, "edit.php", ["--conf", settings, "--user", ADMIN, title], wikitext);
    },
    async close() {
      if (server.kill()) await once(server, "exit");
      await rm(folder, { recursive: true, force: true });
    },
  };
}
