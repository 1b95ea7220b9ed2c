/** What goes wrong is explained, and costs the reader no text. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FILE_URL, SITE, useBrowser } from "./harness.mjs";

const open = useBrowser();

test("a damaged or newer link says so, and shows what it can", async (t) => {
  for (const [fragment, message] of [
    ["v=1&check=abc&text=3d6%2", /cut short/],
    ["v=2&text=3d6&new=1", /newer version/],
  ]) {
    const tab = await open(t, { url: `${FILE_URL}#${fragment}` });
    assert.match(await tab.text("[role=alert]"), message);
    assert.equal(await tab.text(".pw-result h2"), "3d6");
  }
});

/** Makes the page's worker hang on its next job, so that no test depends on how long real work takes. */
function hangWorker(tab) {
  return tab.page
    .workers()
    .at(-1)
    .evaluate(() => {
      self.onmessage = () => {
        for (;;);
      };
    });
}

test("slow work shows that it runs, fades the old answer, and can be stopped", async (t) => {
  const tab = await open(t, { source: "d4" });
  await hangWorker(tab);
  await tab.page.type(".cm-content", "0");
  assert.match(await tab.text(".pw-job"), /Calculating/);
  assert.equal(await tab.text('[aria-busy="true"][inert] h2'), "d4");
  await tab.press("Stop");
  assert.match(await tab.text(".pw-job"), /Stopped/);
  assert.deepEqual(await tab.texts(".pw-result"), []);
  await tab.press("Try again");
  assert.equal(await tab.text(".pw-result h2"), "d40");
});

test("typing keeps the worker, unless it is stuck", async (t) => {
  const tab = await open(t, { source: "d4" });
  let started = 0;
  tab.page.on("workercreated", () => started++);
  const source = "2d6 + 1d8 + 3 vs 3d6";
  await tab.enter(source);
  assert.ok(started < source.length / 4);
  await hangWorker(tab);
  await tab.enter("d12");
  assert.equal(await tab.text(".pw-result h2"), "d12");
});

test("a worker that dies gives a message, and the next keystroke works", async (t) => {
  const tab = await open(t, { source: "d4" });
  await tab.page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      throw new Error("on purpose");
    };
  });
  await tab.page.type(".cm-content", "0");
  assert.match(await tab.text('.pw-job[data-status="failed"]'), /broke off/);
  await tab.page.keyboard.type("0");
  await tab.settled();
  assert.equal(await tab.text(".pw-result h2"), "d400");
});

test("a worker that runs out of memory gives a message, keeps the text, and can try again", async (t) => {
  const tab = await open(t, { source: "d4" });
  await tab.page.workers()[0].evaluate(() => {
    const { postMessage } = self;
    self.postMessage = (reply) => postMessage(reply.status === "answered" ? new ArrayBuffer(2 ** 52) : reply);
  });
  await tab.page.type(".cm-content", "0");
  assert.match(await tab.text('.pw-job[data-status="failed"]'), /lack of memory/);
  assert.equal(await tab.source(), "d40");
  await tab.press("Try again");
  assert.equal(await tab.text(".pw-result h2"), "d40");
});

/** Runs `code` at the start of every worker that the page makes. */
function inWorkers(code) {
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [code, ";", ...parts] : parts, options);
    }
  };
}

const LACKS = {
  workers: [() => delete window.Worker],
  WebAssembly: [() => delete window.WebAssembly],
  "WebAssembly in workers": [inWorkers, "delete self.WebAssembly"],
  // Either shows as a module that does not compile.
  "SIMD or exceptions": [inWorkers, "WebAssembly.compile = WebAssembly.compile.bind(null, new Uint8Array(8))"],
};

for (const [feature, script] of Object.entries(LACKS)) {
  test(`a browser without ${feature} gets an explanation in its language`, async (t) => {
    const prepare = (page) => page.evaluateOnNewDocument(...script);
    for (const [language, message] of Object.entries({ en: /could not start/, zh: /无法启动/ })) {
      const tab = await open(t, { source: "d4", languages: [language], prepare });
      assert.match(await tab.text(".pw-job"), message);
      assert.equal(await tab.source(), "d4");
    }
  });
}

test("a browser that runs no script, or cannot read the page's, gets an explanation in both languages", async (t) => {
  const { page } = await open(t);
  // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts
  const shown = () => page.evaluate(() => document.body.innerText);
  assert.doesNotMatch(await shown(), /too old|needs JavaScript/);
  await page.setJavaScriptEnabled(false);
  await page.reload();
  assert.match(await shown(), /^Pipwise works out .* needs JavaScript.*\n.*需要 JavaScript[^\n]*\s*$/);
  await page.setJavaScriptEnabled(true);
  await page.goto("about:blank");
  const html = readFileSync(join(SITE, "index.html"), "utf8");
  await page.setContent(html.replace("<script>", '<script>throw new SyntaxError("on purpose");'));
  assert.match(await shown(), /^This browser is too old.*\n.*版本过旧/);
});

/** Leaves the address behind for good, as it is for a moment after each keystroke. */
function holdAddress({ page }) {
  return page.evaluate(() => {
    const { replaceState } = History.prototype;
    history.replaceState = (data, title, address) => address || replaceState.call(history, data, title);
  });
}

async function reload(tab) {
  await tab.page.reload();
  await tab.settled();
}

test("a reload keeps what the address does not hold yet, and brings the address up to date", async (t) => {
  const tab = await open(t, { source: "d4" });
  await holdAddress(tab);
  await tab.page.type(".cm-content", "0");
  await tab.press("At most", ".pw-choice");
  assert.match(tab.page.url(), /text=d4$/);
  await reload(tab);
  assert.equal(await tab.source(), "d40");
  await tab.page.waitForFunction(() => location.hash.endsWith("text=d40&mode=most"));
});

test("a reload keeps the first key, though the browser has not yet taken in any change of history", async (t) => {
  const tab = await open(t, { source: "d4" });
  await tab.page.evaluate(() => Object.assign(history, { replaceState() {} }).length);
  await tab.page.type(".cm-content", "0");
  await reload(tab);
  assert.equal(await tab.source(), "d40");
});

test("a reload that drops the entry's data keeps its draft, and takes no other entry's", async (t) => {
  const tab = await open(t, { source: "d4" });
  async function reloadBare() {
    await tab.page.evaluate(() => History.prototype.replaceState.call(history, null, ""));
    await reload(tab);
    return tab.source();
  }
  await holdAddress(tab);
  await tab.page.type(".cm-content", "0");
  assert.equal(await reloadBare(), "d40");
  await tab.page.goto(`${FILE_URL}#v=1&text=d6`);
  await tab.page.waitForSelector(".pw-result h2 ::-p-text(d6)");
  assert.equal(await reloadBare(), "d6");
});

test("Back and Forward keep a draft too, while a link that is followed shows its own text", async (t) => {
  const tab = await open(t, { source: "d4" });
  await holdAddress(tab);
  await tab.page.type(".cm-content", "0");
  await tab.page.goto(`${FILE_URL}#v=1&text=d6`);
  await tab.page.waitForSelector(".pw-result h2 ::-p-text(d6)");
  await tab.page.goBack();
  await tab.page.waitForSelector(".pw-result h2 ::-p-text(d40)");
  await tab.page.goto("about:blank");
  await tab.page.goto(`${FILE_URL}#v=1&text=d4`);
  await tab.settled();
  assert.equal(await tab.source(), "d4");
});

for (const [name, source] of Object.entries({
  "a program of 200 KB": `${"X: {1, 2} \\ a remark \\\n".repeat(9000)}output 3d6`,
  "a text too long for an address": `${`# ${"骰".repeat(98)}\n`.repeat(2500)}3d6`,
})) {
  test(`${name} outlives a reload, and Back from an example`, async (t) => {
    const tab = await open(t, { source: "" });
    const text = async () => new URLSearchParams(new URL(await tab.copiedBy("Copy link")).hash).get("text");
    await tab.paste(source);
    await reload(tab);
    assert.ok((await text()) === source, "after the reload");
    await tab.page.click(".examples li:nth-child(2) button");
    await tab.page.waitForSelector(".pw-verdict");
    await reload(tab);
    await tab.page.goBack();
    await tab.page.waitForSelector(".pw-statistics");
    assert.ok((await text()) === source, "after Back");
  });
}

test("a browser that runs the script but lacks what it uses is told that it is too old", async (t) => {
  const { page } = await open(t, { source: "d4" });
  await page.evaluateOnNewDocument(() => delete AbortSignal.prototype.throwIfAborted);
  await page.reload();
  const notice = await page.waitForSelector("#too-old", { visible: true });
  assert.match(await notice.evaluate(({ textContent }) => textContent), /too old.*版本过旧/s);
  assert.equal(await page.$(".pw-job"), null);
});

test("the editor shows its focus in a browser without :has()", async (t) => {
  const { page } = await open(t, { source: "d4" });
  await page.$$eval("style", (styles) => {
    for (const style of styles) style.textContent = style.textContent.replaceAll(":has(", ":unknown(");
  });
  const ring = () => page.$eval(".editor", (editor) => getComputedStyle(editor, "::after").boxShadow);
  await page.focus(".cm-content");
  assert.match(await ring(), /2px$/);
  await page.focus(".disclosure");
  assert.equal(await ring(), "none");
});

test("a worker that has grown large is ended once it has answered", async (t) => {
  const tab = await open(t, { source: "d4" });
  const ended = new Promise((resolve) => tab.page.once("workerdestroyed", resolve));
  await tab.paste("\n1900d100 vs 1900d99");
  await ended;
  await tab.enter("d6");
  assert.equal(await tab.text(".pw-result h2"), "d6");
});
