/**
 * Prints the main thread's longest task, in milliseconds, for each of the largest texts. It is no test, as it measures
 * time. After a build: node tests/browser/large_timing.mjs [part of a text's name]
 */
import { FILE_URL, launch, Tab } from "./harness.mjs";
import { LARGE_TEXTS } from "./large_texts.mjs";
import { EMBED, textIn, widget } from "./widget_host.mjs";

const FORMATS = ["Widget", "iframe", "MediaWiki", "Markdown", "HTML", "BBCode", "CSV", "JSON", "SVG", "PNG"];

async function longestTask(page, action) {
  await page.evaluate(() => {
    window.tasks = [0];
    const note = (list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await action();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100))));
  return page.evaluate(() => Math.round(Math.max(...window.tasks)));
}

/** Puppeteer finds buttons through the accessibility tree, which is itself slow to build. */
async function click(tab, name) {
  await tab.page.evaluate((text) => {
    [...document.querySelectorAll("button")].find(({ textContent }) => textContent === text)?.click();
    return new Promise(requestAnimationFrame);
  }, name);
  await tab.settled();
}

async function measure(page, source) {
  const tab = new Tab(page);
  await page.goto(`${FILE_URL}#v=1&text=`);
  await tab.settled();
  const paste = await longestTask(page, () => tab.paste(source));
  const key = await longestTask(page, () => page.type(".cm-content", " ").then(() => tab.settled()));
  const contest = await longestTask(page, () => click(tab, "Set two against each other"));
  const share = await longestTask(page, async () => {
    for (const name of ["Share", ...FORMATS]) await click(tab, name);
  });
  await page.goto("about:blank");
  await page.addScriptTag({ path: EMBED });
  const embedded = await longestTask(page, async () => {
    const markup = widget("a", source, { edit: "numbers" });
    await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), markup);
    await textIn(page, "#a", ".pw-card");
  });
  return { paste, key, contest, share, widget: embedded };
}

const browser = await launch("chromium");
for (const [name, source] of Object.entries(LARGE_TEXTS)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  console.log(name, JSON.stringify(await measure(page, source)));
  await page.close();
}
await browser.close();
