/** The widget as a guest: under policies, among many others, and in pages that change or have styles of their own. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { POLICIES, textIn, textsIn, useHostSite, widget } from "./widget_host.mjs";

const embed = useHostSite();
const NUMBER = { view: "number" };
/** Within a worker's budget but not the main thread's, and within the engine's default but not a worker's. */
const [HEAVY, TOO_HEAVY] = ["300d20kh150", "600d20kh300"];

const workerCount = (page) => page.evaluate(() => window.workers.length);
const computed = (page) =>
  page.evaluate(() =>
    window.workers[0].requests.flatMap(({ call, source, options }) =>
      call === "evaluate" && options.method !== "estimate" ? source : [],
    ),
  );
const styleOf = (page, selector, names) =>
  page.$eval(selector, (element, names) => names.map((name) => getComputedStyle(element)[name]), names);

test("it runs from another origin under the strict policy, without breaking it or asking for more", async (t) => {
  const requests = [];
  const page = await embed(t, widget("a", "2d6", { view: "chart", edit: "numbers" }), {
    async prepare(page) {
      page.on("request", (request) => request.url().startsWith("http") && requests.push(new URL(request.url())));
      await page.evaluateOnNewDocument(() => {
        window.refused = [];
        addEventListener("securitypolicyviolation", (event) => window.refused.push(event.violatedDirective));
      });
    },
  });
  assert.equal((await textsIn(page, "#a", ".pw-chart rect")).length, 11);
  assert.deepEqual(await styleOf(page, "#a >>> .pw", ["borderRadius"]), ["14px"]);
  assert.deepEqual(await page.evaluate(() => window.refused), []);
  assert.deepEqual(
    requests.map(({ pathname }) => pathname),
    ["/", "/embed.js"],
  );
  assert.notEqual(requests[0].origin, requests[1].origin);
});

test("without workers it runs on the main thread, with a smaller budget", async (t) => {
  const page = await embed(t, widget("heavy", HEAVY, NUMBER) + widget("a", "2d2"), { policy: POLICIES.noWorkers });
  assert.deepEqual(await textsIn(page, "#a", ".pw-row th"), ["2", "3", "4"]);
  assert.match(await textIn(page, "#heavy", ".pw-number"), /±/);
  await page.click("#a >>> .pw-row button");
  assert.deepEqual(await textsIn(page, "#a", ".pw-face"), ["1", "1"]);
});

test("without WebAssembly the original content stays", async (t) => {
  const body = '<div id="a" class="pipwise" data-edit="formula"><code>3d6</code> averages 10.5</div>';
  const page = await embed(t, body, { policy: POLICIES.noWebAssembly });
  await page.waitForFunction(() => window.workers.length > 0);
  await textIn(page, "#a", "slot:only-child:not(.pw-waiting)");
  assert.equal(await page.$eval("#a", ({ textContent }) => textContent), "3d6 averages 10.5");
  assert.ok(await (await page.$("#a code")).isVisible());
  assert.ok((await page.$eval("#a", ({ offsetHeight }) => offsetHeight)) < 30);
});

test("a hundred widgets share one worker, and each computes only when it nears the view", async (t) => {
  const page = await embed(t, Array.from({ length: 100 }, (_, at) => widget(`w${at}`, `d2+${at}`)).join(""));
  await textIn(page, "#w0", ".pw-row");
  assert.ok((await computed(page)).length < 10);
  for (let at = 0; at < 100; at++) {
    await page.$eval(`#w${at}`, (element) => element.scrollIntoView());
    assert.equal(await textIn(page, `#w${at}`, ".pw-row th"), String(at + 1));
  }
  assert.deepEqual([await workerCount(page), (await computed(page)).length], [1, 100]);
});

test("heavy formulas wait for light ones, and one past the widget's budget is estimated", async (t) => {
  const heavy = [1, 2, 3].map((at) => widget(`heavy${at}`, `${HEAVY}+${at}`, NUMBER));
  const page = await embed(t, heavy.join("") + widget("huge", TOO_HEAVY, NUMBER) + widget("light", "d6", NUMBER), {
    // A light widget is added just as the first heavy formula begins its full run.
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
          if (message.call === "evaluate" && message.options.method === "auto" && !window.held) {
            window.held = () => postMessage.call(this, message);
            document.body.insertAdjacentHTML("beforeend", '<pipwise-odds id="late" view="number">d8</pipwise-odds>');
          } else postMessage.call(this, message);
        };
      }),
  });
  assert.equal(await textIn(page, "#light", ".pw-number"), "3.5");
  // An observer that is created later reports later, so the widget's own has then seen the element.
  await page.waitForSelector("#late");
  await page.$eval("#late", (late) => new Promise((seen) => new IntersectionObserver(() => seen()).observe(late)));
  await page.evaluate(() => window.held());
  assert.match(await textIn(page, "#heavy3", ".pw-number"), /^\d{4}\.\d\d$/);
  assert.match(await textIn(page, "#huge", ".pw-number"), /±/);
  const order = await computed(page);
  assert.deepEqual(order.slice(4), ["d6", `${HEAVY}+1`, "d8", `${HEAVY}+2`, `${HEAVY}+3`, TOO_HEAVY]);
});

test("loading the script twice is harmless", async (t) => {
  const page = await embed(t, `${widget("a", "d2")}<pipwise-odds id="b">d3</pipwise-odds>`, { copies: 2 });
  assert.deepEqual(await textsIn(page, "#a", "h2"), ["d2"]);
  assert.deepEqual(await textsIn(page, "#b", "h2"), ["d3"]);
  assert.equal(await workerCount(page), 1);
});

test("elements that are added, changed, or removed and put back are followed", async (t) => {
  const page = await embed(t, "");
  assert.equal(await workerCount(page), 0);
  await page.$eval(
    "main",
    (main, html) => main.insertAdjacentHTML("beforeend", html),
    `<p>${widget("a", "d6", NUMBER)}</p>`,
  );
  assert.equal(await textIn(page, "#a", ".pw-number"), "3.5");
  await page.$eval("#a code", (code) => code.replaceChildren("d8"));
  assert.equal(await textIn(page, "#a", ".pw-number"), "4.5");
  await page.$eval("#a", (element) => element.setAttribute("data-total", "1"));
  assert.equal(await textIn(page, "#a", ".pw-number"), "12.50%");
  const paragraph = await page.$("p");
  await paragraph.evaluate((element) => element.remove());
  assert.equal(await paragraph.evaluate(({ firstChild }) => firstChild.shadowRoot.textContent), "");
  await paragraph.evaluate((element) => document.body.append(element));
  assert.equal(await textIn(page, "#a", ".pw-number"), "12.50%");
});

test("it takes the host's font and variables and no other style, and leaks none", async (t) => {
  const hostile = `<style>
    * { color: #600 !important; font: italic 900 40px/3 cursive !important; letter-spacing: 9px; direction: rtl;
        text-transform: uppercase; white-space: pre; text-align: center; --pw-text: lime }
    table, button, svg, h2, .pw, .pw-row { display: none !important }
    :root { --pipwise-accent: rgb(1, 2, 3) }
  </style>`;
  const page = await embed(t, `${hostile}<p class="pw-muted pw-card">Own</p>${widget("a", "d4")}`, { policy: null });
  await textIn(page, "#a", ".pw-row");
  const names = ["fontFamily", "fontSize", "fontStyle", "color", "letterSpacing", "textTransform", "direction"];
  const wanted = ["cursive", "14px", "normal", "rgb(29, 30, 38)", "normal", "none", "ltr"];
  assert.deepEqual(await styleOf(page, "#a >>> .pw-row td", names), wanted);
  assert.deepEqual(await styleOf(page, "#a >>> .pw-row button", ["color", "height"]), ["rgb(1, 2, 3)", "26px"]);
  assert.deepEqual(await styleOf(page, "p", ["display", "padding"]), ["block", "0px"]);
});

test("the automatic theme follows the page as it changes, not the system", async (t) => {
  const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  const page = await embed(t, widget("a", "d4"), { prepare });
  await textIn(page, "#a", '[data-theme="light"]');
  for (const [colour, theme] of [
    ["#eee", "dark"],
    ["oklch(0.2 0.02 250)", "light"],
    ["color(display-p3 0.9 0.9 0.9)", "dark"],
  ]) {
    await page.$eval("body", ({ style }, colour) => style.setProperty("color", colour), colour);
    await textIn(page, "#a", `[data-theme="${theme}"]`);
  }
});

test("printing starts the widgets that are far from the view", async (t) => {
  const page = await embed(t, `${widget("near", "d4")}${"<br>".repeat(300)}${widget("far", "d2")}`);
  await textIn(page, "#near", ".pw-row");
  assert.ok(await page.$("#far >>> .pw-waiting"));
  await page.pdf();
  assert.deepEqual(await textsIn(page, "#far", "tbody .pw-chance"), ["50.00%", "50.00%"]);
});
