/** The Share dialog, and the exports that only a browser can judge. */
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { serve } from "../../web/serve.mjs";
import { exported, hostileLabels, jobLabelled, relabelled, seen, write } from "../exports/support.mjs";
import { FILE_URL, PHONE, SITE, useBrowser } from "./harness.mjs";

const open = useBrowser();
const HOSTILE = "<b>|}}[[x]]";
const EVERYTHING = `${HOSTILE}: 2d6\nd4 vs d6 vs d8\nd20 > 5\n=1+1: if d2 = 1 then "<img src=x>" else "未中"\nfor a in 1..2, b in 1..2: (a)d(b)\nfor n in 1..3: (n)d6`;

async function share(t, options) {
  const tab = await open(t, options);
  await tab.press(options.languages ? "分享" : "Share");
  return tab;
}

async function copied(tab, format) {
  await tab.press(format, "dialog");
  return tab.copiedBy("Copy");
}

function refusesCopy({ page }) {
  return page.waitForFunction(() => document.querySelector("dialog").textContent.includes("too long to copy"));
}

async function download(t, tab, name) {
  const folder = mkdtempSync(join(tmpdir(), "pipwise-download-"));
  t.after(() => rmSync(folder, { recursive: true }));
  await tab.page.browserContext().setDownloadBehavior({ policy: "allow", downloadPath: folder });
  await tab.press("Download");
  for (let tries = 0; tries < 1200 && !existsSync(join(folder, name)); tries++) await sleep(50);
  return readFileSync(join(folder, name));
}

test("each text format is copied as the writer gives it, and hostile labels stay text in the page", async (t) => {
  const tab = await share(t, { source: EVERYTHING });
  for (const name of ["CSV", "JSON", "MediaWiki", "Markdown", "HTML", "BBCode"]) {
    assert.equal(await copied(tab, name), exported(name.toLowerCase(), EVERYTHING).replace("\uFEFF", ""));
  }
  assert.equal(await tab.text("dialog caption"), `${HOSTILE}: 2d6`);
  assert.equal(await tab.text(".pw-result h2 span"), HOSTILE);
  assert.equal(await tab.page.$('img[src="x"]'), null);
  await tab.choose("Results", "d20 > 5");
  assert.equal(await copied(tab, "Markdown"), exported("markdown", "d20 > 5"));
});

test("exports follow the page's settings and a sweep's figure", async (t) => {
  const text = encodeURIComponent("d2\nfor n in 4..5: d(n)");
  const tab = await share(t, { url: `${FILE_URL}#v=1&decimals=1&figures=2xleastx4&text=${text}` });
  assert.match(await copied(tab, "Markdown"), /Chance of at least 4 .*\| 5 \| 40\.0% \|/s);
});

test("from a file, links use the address given, which is remembered", async (t) => {
  const tab = await share(t, { source: "2d6" });
  assert.ok((await copied(tab, "Link")).startsWith(`${FILE_URL}#v=1`));
  assert.doesNotMatch((await copied(tab, "MediaWiki")) + (await copied(tab, "iframe")), /file:/);
  await tab.page.type("dialog input[type=url]", "not an address");
  assert.match(await tab.text("#share-address-help"), /not a web address/);
  await tab.page.locator("dialog input[type=url]").fill("example.org/dice");
  await tab.page.reload();
  await tab.settled();
  await tab.press("Share");
  assert.match(await copied(tab, "Link"), /^https:\/\/example\.org\/dice\/#v=1&.*text=2d6$/);
  assert.match(await copied(tab, "MediaWiki"), /\[https:\/\/example\.org\/dice\/#v=1\S+ Calculated with Pipwise\]/);
  assert.match(await copied(tab, "Widget"), /src="https:\/\/example\.org\/dice\/embed\.js"/);
});

test("the widget and iframe snippets work when pasted into a page", async (t) => {
  const server = await serve({ folder: SITE, port: 0 });
  t.after(() => server.close());
  const tab = await share(t, {
    url: `${server.url}#v=1&decimals=3&text=${encodeURIComponent(`${HOSTILE}: 2d6\nd4 < 2`)}`,
  });
  const snippets = (await copied(tab, "Widget")) + (await copied(tab, "iframe"));
  const host = await tab.page.browserContext().newPage();
  await host.setViewport({ width: 900, height: 3000 });
  await host.goto(`${server.url}no-such-page`);
  await host.setContent(snippets);
  await host.waitForFunction(() =>
    [...document.querySelectorAll("*")].some(({ shadowRoot }) => shadowRoot?.textContent.includes("16.667%")),
  );
  assert.equal(await host.$eval(".pipwise code", (code) => code.textContent), `${HOSTILE}: 2d6\nd4 < 2`);
  await (await (await host.$("iframe")).contentFrame()).waitForSelector("::-p-text(16.667%)");
});

test("a widget keeps the figure chosen for a sweep, in HTML and in wikitext", async (t) => {
  const source = "for n in 1..3: (n)d6";
  const tab = await share(t, { url: `${FILE_URL}#v=1&figures=1xleastx4&text=${encodeURIComponent(source)}` });
  assert.match(await copied(tab, "Widget"), / data-figures="1xleastx4" data-lang="en">/);
  assert.equal(
    await copied(tab, "Wiki widget"),
    `{{Pipwise|<nowiki>${source}</nowiki>|view=table|figures=1xleastx4|lang=en}}`,
  );
  assert.deepEqual(await tab.texts("dialog .pw-field:first-child option"), ["Table", "Chart"]);
});

test("any label stays text in HTML", async (t) => {
  const { page } = await open(t, { source: "d2" });
  const labels = hostileLabels(300);
  const [plain, ...others] = await page.evaluate(
    (sources) =>
      sources.map((source) => {
        const { body } = new DOMParser().parseFromString(source, "text/html");
        return { tags: [...body.querySelectorAll("*")].map(({ tagName }) => tagName).join(), text: body.textContent };
      }),
    ["LABEL", ...labels].map((label) => write("html", jobLabelled(label))),
  );
  for (const [index, { tags, text }] of others.entries()) {
    assert.deepEqual([tags, seen(text)], [plain.tags, relabelled(plain.text, labels[index])]);
  }
});

test("the SVG is well-formed with any label, and the PNG is the same picture", async (t) => {
  const labels = hostileLabels(80, 2)
    .slice(-80)
    .map((label) => label.replace(/["\n\r\u2028\uD800]/gu, ""));
  const names = [...new Set(labels.filter((label) => seen(label) && label.length < 16))].slice(0, 30);
  const named = `let r = d${names.length + 1} in ${names.map((name, row) => `if r = ${row + 1} then "${name}" else `).join("")}"end"`;
  const tab = await share(t, { source: `${EVERYTHING}\nNames: ${named}` });
  await tab.press("SVG");
  const svg = (await download(t, tab, "pipwise-b-x.svg")).toString();
  const { tags, texts, width } = await tab.page.evaluate((source) => {
    const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    const tags = [...new Set([...root.querySelectorAll("*")].map(({ tagName }) => tagName))].sort();
    return {
      tags,
      texts: [...root.querySelectorAll("text")].map((text) => text.textContent),
      width: root.width.baseVal.value,
    };
  }, svg);
  assert.deepEqual(tags, ["g", "path", "rect", "svg", "text", "title"]);
  for (const text of [`${HOSTILE}: 2d6`, "<img src=x>", "未中", "75.00%", "a↓ b→", ...names]) {
    assert.ok(texts.map(seen).includes(seen(text)), JSON.stringify(text));
  }
  await tab.press("PNG");
  const png = await download(t, tab, "pipwise-b-x.png");
  assert.equal(png.readUInt32BE(16), 2 * width);
  const hasBars = await tab.page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, 600).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return new Uint32Array(canvas.getImageData(0, 0, image.width, 600).data.buffer).includes(0xffdd633f);
  }, png.toString("base64"));
  assert.ok(hasBars);
});

test("100,000 rows are grouped for a wiki, and downloaded whole as CSV", async (t) => {
  const tab = await share(t, { source: "剑: d100000" });
  assert.match(await copied(tab, "MediaWiki"), /100,000 totals are grouped/);
  await tab.press("CSV");
  await refusesCopy(tab);
  assert.equal((await download(t, tab, "pipwise-剑.csv")).toString(), exported("csv", "剑: d100000"));
});

test("a long download leaves the page free to stop it", async (t) => {
  const tab = await share(t, { source: "1000d100" });
  await tab.press("JSON");
  await tab.press("Download");
  await tab.press("Stop", "dialog");
  await refusesCopy(tab);
});

test("mistakes are pointed out, and Escape returns to the button", async (t) => {
  const tab = await share(t, { source: "2d6+" });
  await tab.press("CSV");
  assert.match(await tab.text("dialog"), /mistakes are left out.*no result to export/);
  await tab.page.keyboard.press("Escape");
  await tab.page.waitForSelector("dialog", { hidden: true });
  assert.equal(await tab.page.evaluate(() => document.activeElement.ariaLabel), "Share");
});

for (const [theme, options, link] of [
  ["light", {}, "Widget"],
  ["dark", { viewport: PHONE, languages: ["zh"] }, "小组件"],
]) {
  test(`the ${theme} dialog fits, and has no violations of accessibility`, async (t) => {
    const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
    const tab = await share(t, { source: "for a in 1..3, b in 1..9: (a)d(b)\nd30", prepare, ...options });
    await tab.page.evaluate(axe.source);
    for (const name of [link, "HTML", "CSV", "PNG"]) {
      await tab.press(name, "dialog");
      await tab.page.waitForSelector(".share-actions :is(.pw-copy, .share-copy)");
      const { violations } = await tab.page.evaluate(() => window.axe.run("dialog"));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.ok(await tab.page.$eval("dialog", (dialog) => dialog.scrollWidth <= dialog.clientWidth));
    }
  });
}
