/** A static file server on loopback, for trying the site out and for testing it. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

/**
 * The file that a request names. Rejects if there is none inside `root`.
 * @param {string} root
 * @param {string} path
 */
async function fileAt(root, path) {
  const file = join(root, decodeURIComponent(path), path === "" || path.endsWith("/") ? "index.html" : "");
  if (!file.startsWith(root + sep)) throw new Error(`${path} is outside the folder`);
  return { body: await readFile(file), type: TYPES[extname(file)] ?? "application/octet-stream" };
}

/**
 * Serves `folder` under the path `base`. Port 0 takes any free port; a port that is in use rejects with EADDRINUSE.
 * @param {{ folder: string, port?: number, base?: string }} settings
 * @returns {Promise<{ url: string, close(): Promise<void> }>}
 */
export async function serve({ folder, port = 0, base = "/" }) {
  const prefix = `/${base}/`.replace(/\/+/g, "/");
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const file =
      path.startsWith(prefix) && (await fileAt(resolve(folder), path.slice(prefix.length)).catch(() => null));
    if (file) response.writeHead(200, { "content-type": file.type, "cache-control": "no-cache" }).end(file.body);
    else if (`${path}/` === prefix) response.writeHead(302, { location: prefix }).end();
    else response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${prefix}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
