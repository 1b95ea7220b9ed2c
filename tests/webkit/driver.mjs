/** WebKitGTK on a virtual display, driven by WebDriver, which Puppeteer does not speak. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { provideWebKit } from "../../wasm/toolchain/browser.mjs";

/** Only a failing test waits this long, so it leaves room for a busy machine. */
const PATIENCE_MS = 120_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Asks until the answer is the wanted one. Gives the last answer, or throws the last error. */
async function until(ask, wanted) {
  const deadline = Date.now() + PATIENCE_MS;
  for (; Date.now() < deadline; await sleep(100)) {
    if (isDeepStrictEqual(await ask().catch(() => undefined), wanted)) return wanted;
  }
  return ask();
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function startProgram(cleanUps, program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  const ended = once(child, "exit");
  cleanUps.unshift(async () => {
    child.kill();
    await ended;
  });
  return { child, failed: ended.then(([code]) => Promise.reject(new Error(`${program} ended with ${code}`))) };
}

/** Gives a function that sends the driver one command. */
async function startDriver(cleanUps) {
  const home = mkdtempSync(join(tmpdir(), "pipwise-webkit-"));
  cleanUps.unshift(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
  const stdio = ["ignore", "pipe", "ignore"];
  const screen = startProgram(cleanUps, "Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], { stdio });
  const [display] = await Promise.race([once(screen.child.stdout, "data"), screen.failed]);
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}`, LANG: "C.UTF-8" };
  const driver = startProgram(cleanUps, "WebKitWebDriver", [`--port=${port}`], { env });
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await Promise.race([until(async () => (await send("status")).ready, true), driver.failed]);
  return send;
}

/** Runs in the page. "#a >>> b" looks for b in the shadow root of #a. */
function select(selector) {
  const [inner, host] = selector.split(" >>> ").reverse();
  return [...(host ? document.querySelector(host).shadowRoot : document).querySelectorAll(inner)];
}

function windowOf(send) {
  const run = (script, ...args) => send("execute/sync", { script: `return (${script})(...arguments)`, args });
  const onAll = (selector, script) => run(`(selector) => (${script})((${select})(selector))`, selector);
  async function act(selector, action, body) {
    await until(() => onAll(selector, (all) => all.length > 0), true);
    await send(`element/${(await onAll(selector, ([first]) => first))[ELEMENT]}/${action}`, body);
  }
  return {
    run,
    async open(url) {
      await send("url", { url: "about:blank" });
      await send("url", { url });
    },
    reload: () => send("refresh", {}),
    click: (selector) => act(selector, "click", {}),
    type: (selector, text) => act(selector, "value", { text }),
    /** What `script` makes of the elements that match, as soon as that is `wanted`. */
    read: (selector, script, wanted) => until(() => onAll(selector, script), wanted),
  };
}

/** One window, and `close`, which ends all that was started for it. */
export async function launchWebKit() {
  await provideWebKit();
  const cleanUps = [];
  async function close() {
    for (const cleanUp of cleanUps.splice(0)) await cleanUp();
  }
  try {
    const send = await startDriver(cleanUps);
    const { sessionId } = await send("session", {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
    });
    cleanUps.unshift(() => send(`session/${sessionId}`, undefined, "DELETE").catch(() => undefined));
    return { ...windowOf((path, body) => send(`session/${sessionId}/${path}`, body)), close };
  } catch (error) {
    await close();
    throw error;
  }
}
