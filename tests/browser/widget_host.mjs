/** A site that embeds the widget from another origin, and what a reader does with the widgets on it. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { useBlankPages } from "./harness.mjs";

export const EMBED = inRoot("dist/site/embed.js");

/** Content security policies, given the origin of the script. */
export const POLICIES = {
  strict: (origin) => `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; worker-src blob:`,
  noWorkers: (origin) => `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; worker-src 'none'`,
  noWebAssembly: (origin) => `default-src 'none'; script-src ${origin}; worker-src blob:`,
};

async function listen(respond) {
  const server = createServer(respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

/** Serves embed.js at every path, with no CORS header and no charset. */
export async function serveScript() {
  const script = await readFile(EMBED);
  return listen((_, response) => response.writeHead(200, { "content-type": "text/javascript" }).end(script));
}

/** Serves a page with this body, which loads the widget from `scripts`. `policy: null` sends none. */
export function serveHost(scripts, body, { policy = POLICIES.strict, lang = "en", copies = 1 }) {
  const tags = `<script src="${scripts.origin}/embed.js"></script>`.repeat(copies);
  const html = `<!doctype html><html lang="${lang}"><title>Host</title>${tags}<main><h1>Host</h1>${body}</main>`;
  return listen((_, response) => {
    if (policy) response.setHeader("content-security-policy", policy(scripts.origin));
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
  });
}

export function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

export function widget(id, formula, options = {}) {
  const attributes = Object.entries(options).map(([name, value]) => ` data-${name}="${value}"`);
  const tag = options.view === "number" ? "span" : "div";
  return `<${tag} id="${id}" class="pipwise"${attributes.join("")}><code>${escaped(formula)}</code></${tag}>`;
}

/** The text of everything in a widget that matches `selector`, once it is there and no answer is pending. */
export async function textsIn(page, host, selector) {
  const found = await page.waitForFunction(
    (host, selector) => {
      const root = document.querySelector(host)?.shadowRoot;
      if (!root?.querySelector(selector) || root.querySelector('[aria-busy="true"]')) return undefined;
      return [...root.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
    },
    { polling: 20 },
    host,
    selector,
  );
  return found.jsonValue();
}

export async function textIn(page, host, selector) {
  return (await textsIn(page, host, selector))[0];
}

/** Waits until something that matches `selector` holds the text. A selector's own wait misses changes in a shadow root. */
export function untilText(page, host, selector, text) {
  return page.waitForFunction(
    (host, selector, text) =>
      [...(document.querySelector(host).shadowRoot?.querySelectorAll(selector) ?? [])].some(({ textContent }) =>
        textContent.includes(text),
      ),
    { polling: 20 },
    host,
    selector,
    text,
  );
}

/** Keeps in `window.workers` every worker that the page starts, with the requests sent to it. */
function recordWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    requests = [];
    constructor(address) {
      super(address);
      window.workers.push(this);
    }
    postMessage(message) {
      if (message.call) this.requests.push(message);
      super.postMessage(message);
    }
  };
}

/** Returns a function that opens such a page. */
export function useHostSite(browser) {
  const blank = useBlankPages(browser);
  let scripts;
  before(async () => {
    scripts = await serveScript();
  });
  after(() => scripts?.close());

  return async function embed(t, body, { policy, lang, copies, ...settings } = {}) {
    const site = await serveHost(scripts, body, { policy, lang, copies });
    t.after(site.close);
    const page = await blank(t, settings);
    await page.evaluateOnNewDocument(recordWorkers);
    await page.goto(site.origin);
    return page;
  };
}
