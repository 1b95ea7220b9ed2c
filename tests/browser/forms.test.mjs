/** A form speaks of its fields, and a text goes to a file and back. */
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { useBrowser, violations } from "./harness.mjs";
import { textIn, untilText, useHostSite, widget } from "./widget_host.mjs";

const open = useBrowser();
const embed = useHostSite();
const RULES = readRules();
const CONFLICT = "“Cards in the deck”, “Lands”, and “Copies” do not go together. Change one of them.";
const FULL_DECK = RULES.magic_turn.replace("lands = 24", "lands = 40");
const DECK_SIZE = 'input[aria-label="Cards in the deck"]';

// biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out
const seen = (page, selector) => page.$eval(selector, ({ innerText }) => innerText.trim());

test("a gacha takes a rate of 0.66%", async (t) => {
  const tab = await open(t, { source: RULES.gacha_pity });
  await tab.page.type(".rule input", "0.66%");
  await tab.settled();
  assert.deepEqual(await tab.texts(".error, .pw-number-note"), []);
  assert.equal((await tab.cells(".pw-result:last-of-type .pw-row"))[0][2], "0.66%");
});

test("fields that conflict are named in place of the code, until the rule is unfolded", async (t) => {
  const tab = await open(t, { source: FULL_DECK });
  await tab.page.type(DECK_SIZE, "40");
  await tab.page.waitForSelector(".error .pw-conflict:not(:empty)");
  assert.equal(await seen(tab.page, ".error"), CONFLICT);
  assert.deepEqual(await violations(tab), []);
  await tab.page.click(".pw-rule summary");
  await tab.page.waitForSelector(".error .quotation", { visible: true });
  assert.match(await seen(tab.page, ".error"), /^This number must be at least 0/);
});

test("a widget names them too", async (t) => {
  const page = await embed(t, widget("a", FULL_DECK));
  await textIn(page, "#a", DECK_SIZE);
  await page.type(`#a >>> ${DECK_SIZE}`, "40");
  await untilText(page, "#a", ".pw-conflict", "Copies");
  assert.equal(await seen(page, "#a >>> .pw-problem"), CONFLICT);
});

function folderFor(t) {
  const folder = mkdtempSync(join(tmpdir(), "pipwise-file-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function openFile(tab, path) {
  const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.press("Open a .dice file")]);
  await chooser.accept([path]);
}

const untilSource = ({ page }, text) =>
  page.waitForFunction((wanted) => document.querySelector(".cm-line").textContent === wanted, {}, text);

test("a saved file opens with its meaning, and Undo and Back each bring back what was typed", async (t) => {
  const folder = folderFor(t);
  const path = join(folder, "pipwise.avrae.dice");
  const first = await open(t, { source: "4d6k3" });
  await first.choose("Read as", "Avrae");
  await first.page.browserContext().setDownloadBehavior({ policy: "allow", downloadPath: folder });
  await first.press("Save as a .dice file");
  while (!existsSync(path)) await setTimeout(20, undefined, { signal: t.signal });
  assert.equal(readFileSync(path, "utf8"), "4d6k3");

  const tab = await open(t, { source: "" });
  await tab.enter("Mine: d7");
  for (const back of [() => tab.page.evaluate(() => history.back()), () => tab.press("Undo")]) {
    await openFile(tab, path);
    await untilSource(tab, "4d6k3");
    await tab.settled();
    assert.deepEqual([await tab.text(".syntax :checked"), await tab.text(".pw-statistics dd")], ["Avrae", "2"]);
    await back();
    await untilSource(tab, "Mine: d7");
  }
});

test("a file that is refused says why and leaves the text, and a game's file opens as its form", async (t) => {
  const path = join(folderFor(t), "mine.dice");
  const tab = await open(t, { source: "d7" });
  writeFileSync(path, "d6\n".repeat(100_000));
  await openFile(tab, path);
  assert.equal(
    await tab.text(".library [role=alert]"),
    "“mine.dice” was not opened: a text may have at most 262,144 characters.",
  );
  assert.equal(await tab.source(), "d7");
  writeFileSync(path, RULES.fate_outcomes.replaceAll("\n", "\r\n"));
  await openFile(tab, path);
  assert.equal(await tab.text(".rule h2"), "Fate · The four outcomes");
  assert.deepEqual(await tab.texts(".library [role=alert]"), []);
});
