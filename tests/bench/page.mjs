/** The built page in Chromium, from disk. Times are taken inside the page and end once the frame has been drawn. */
import { setTimeout } from "node:timers/promises";
import { FILE_URL, launch } from "../browser/harness.mjs";
import { timeOf } from "./engine.mjs";
import { under } from "./report.mjs";
import { median } from "./timing.mjs";

const RUNS = 4;
/** Chromium is still loading its own interface for this long after it opens a window. */
const NEW_WINDOW_MS = 1000;
/** Each is put in without its last character, which is then typed. */
const EVERYDAY = [
  "3d6+2",
  "4d6kh3",
  "2d20kh1+7",
  "8d6+3",
  "d20+5 >= 15",
  "2d6+3 vs d12+3",
  "6d10cs>=8",
  "3d6!+1",
  "2d6+3\n1d12+3\n3d4+2",
];

/** Runs in the page. `probe.drawn` resolves with the time from the last input, or from opening, to its answer. */
export function installProbe() {
  const probe = { longest: 0 };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) probe.longest = Math.max(probe.longest, duration);
  }).observe({ type: "longtask" });
  probe.frame = () =>
    new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));
  const answer = () => document.querySelector('.pw-answer[aria-busy="false"]:not([inert])')?.textContent;
  function nextAnswer(since) {
    const before = answer();
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!answer() || answer() === before) return;
        observer.disconnect();
        probe.frame().then(() => resolve(performance.now() - since));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  }
  probe.drawn = nextAnswer(0);
  probe.expect = (type) => {
    probe.drawn = new Promise((resolve) => {
      addEventListener(type, ({ timeStamp }) => resolve(nextAnswer(timeStamp)), { capture: true, once: true });
    });
  };
  window.probe = probe;
}

async function timeInput(page, type, act) {
  await page.evaluate((name) => probe.expect(name), type);
  await act();
  return page.evaluate(() => probe.drawn);
}

async function paste(page, source) {
  await page.focus(".cm-content");
  await page.keyboard.press("a", { commands: ["SelectAll"] });
  return timeInput(page, "beforeinput", () => page.keyboard.sendCharacter(source));
}

/** The longest task during `work` and the frame after it; 0 if none took 50 ms, as shorter ones are not reported. */
export async function longestTask(page, work) {
  await page.evaluate(() => {
    probe.longest = 0;
  });
  await work();
  return page.evaluate(() =>
    probe
      .frame()
      .then(probe.frame)
      .then(() => probe.longest),
  );
}

async function typeEveryday(page) {
  const times = [];
  const task = await longestTask(page, async () => {
    for (const source of EVERYDAY) {
      await paste(page, source.slice(0, -1));
      times.push(await timeInput(page, "keydown", () => page.keyboard.type(source.at(-1))));
    }
  });
  return { usual: median(times), slowest: Math.max(...times), typingTask: task };
}

async function drawLarge(page) {
  let time;
  const task = await longestTask(page, async () => {
    time = await paste(page, "1000d100");
  });
  return {
    large: time,
    largeTask: task,
    logTask: await longestTask(page, () => page.click(".pw-chart + .pw-controls [type=checkbox]")),
  };
}

async function visit(browser) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  await page.evaluateOnNewDocument(installProbe);
  await setTimeout(NEW_WINDOW_MS);
  await page.goto(FILE_URL);
  const opening = await page.evaluate(() => probe.drawn);
  const openingTask = await page.evaluate(() => probe.longest);
  const figures = { opening, openingTask, ...(await typeEveryday(page)), ...(await drawLarge(page)) };
  await context.close();
  return figures;
}

function taskTarget(what, ms) {
  return { ...under(`Longest task, ${what}`, ms, 50, " ms"), ...(ms === 0 && { figure: "under 50 ms" }) };
}

export async function pageTargets() {
  const computing = timeOf({ source: "1000d100" });
  const browser = await launch("chromium");
  try {
    const visits = [];
    while (visits.length < RUNS) visits.push(await visit(browser));
    const least = (name) => Math.min(...visits.map((figures) => figures[name]));
    return [
      under("Page open to first table", least("opening"), 300, " ms"),
      under("Keystroke to new table, median formula", least("usual"), 50, " ms"),
      under("Keystroke to new table, slowest formula", least("slowest"), 50, " ms"),
      under("`1000d100` on screen, against computing it", least("large") / computing, 3, "×"),
      taskTarget("opening", least("openingTask")),
      taskTarget("typing", least("typingTask")),
      taskTarget("drawing `1000d100`", least("largeTask")),
      taskTarget("its log scale", least("logTask")),
    ];
  } finally {
    await browser.close();
  }
}
