/** Each meaning of a text is tried for the right line, and told in a few words. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { answersOf, doubtsOf, TRIAL_BUDGET, tryMeanings } from "../../wasm/text/meanings.ts";
import { shortAnswers } from "../../wasm/text/short_answers.ts";
import { entriesOf } from "../../wasm/text/sweeps.ts";
import { difference } from "../../web/client/difference.ts";
import { localClient } from "./engine.mjs";

const dice = await load();
const WRITER = { locale: "en", decimals: 2, fractions: false, padded: true, dress: String };

const short = (...lines) =>
  shortAnswers(entriesOf(dice.evaluate(lines.join("\n")).results), WRITER).map((parts) => parts.join(""));

async function answersTo(source, doubts, options = {}) {
  const { results } = dice.evaluateAll(source, options);
  const tried = await tryMeanings({ source, results }, doubts, {
    outline: (text) => dice.outline(text, options),
    evaluate: (text, only) => dice.evaluateAll(text, { ...options, ...only, budget: TRIAL_BUDGET }),
  });
  const answers = answersOf(tried, WRITER);
  return doubts.flatMap(({ edits }) => edits.map((edit) => answers.get(edit)?.join("")));
}

/** Of the fixes that the engine offers. */
const offered = (source, options) => answersTo(source, doubtsOf(source, dice.evaluateAll(source, options)), options);

/** Of any fix, for a doubt that stands at the `@`. */
async function answerTo(marked, fixed) {
  const [source, start] = [marked.replace("@", ""), marked.indexOf("@")];
  const { from, to, insert } = difference(source, fixed);
  const edits = [{ span: { start: from, end: to }, replacement: insert }];
  return (await answersTo(source, [{ span: { start, end: start + 1 }, edits }]))[0];
}

test("every kind of result has a short answer", () => {
  for (const [source, wanted] of [
    ["2d6", "Mean 7.00, from 2 to 12"],
    ["3 + 4", "Always 7"],
    ["d6 > 4", "Chance of yes 33.33%"],
    ["d4 vs d2", "d4 wins 62.50%, Tie 25.00%, d2 wins 12.50%"],
    ['d10 as {1: "a", 2..3: "b", 4..6: "c", else: "d"}', "d 40.00%, c 30.00%, b 20.00%, …"],
    ["2d{hit, hit, crit, 0}", "hit: Mean 1.00, crit: Mean 0.50"],
    ["for n in 1..5: (n)d6", "n = 1: Mean 3.50 … n = 5: Mean 17.50"],
    ["for n in 1..2: d4 > n", "n = 1: Chance of yes 75.00% · n = 2: Chance of yes 50.00%"],
    ["for n in {3}: d(n)", "n = 3: Mean 2.00, from 1 to 3"],
  ]) {
    assert.deepEqual(short(source), [wanted]);
  }
});

test("answers that differ look different, and those that do not stay short", () => {
  assert.deepEqual(short("d100000 > 50000", "d100000 > 50001"), ["Chance of yes 50.000%", "Chance of yes 49.999%"]);
  assert.deepEqual(short("2d6", "2*d6"), [
    "Mean 7.00, from 2 to 12, std. dev. 2.42",
    "Mean 7.00, from 2 to 12, std. dev. 3.42",
  ]);
  assert.deepEqual(short("2d6", "d6 + d6"), Array(2).fill("Mean 7.00, from 2 to 12"));
  const [straight, bent] = short("for n in 0..2: 2*n", "for n in 0..2: n*n");
  assert.deepEqual(
    [straight, bent].map((text) => text.split(" · ")[1]),
    ["n = 1: Always 2", "n = 1: Always 1"],
  );
});

test("the fixes of an ambiguous line and of a notice are tried with the reader's options", async () => {
  assert.deepEqual(await offered("d4\n2d6 adv"), ["Mean 8.37, from 2 to 12", "Mean 4.47, from 1 to 6"]);
  assert.deepEqual(await offered("10d10>=8"), ["Mean 3.00, from 0 to 10"]);
  assert.deepEqual(await offered("input n = 1 in 1..9\nd2x2 + n", { inputs: { n: 5 }, explodeDepth: 1 }), [
    "Mean 8.00, from 7 to 9",
    "Mean 7.25, from 6 to 9",
  ]);
});

test("the meanings of a rule are answered", async () => {
  assert.deepEqual(await offered("roll = d20\nroll >= 5 and roll <= 15"), [
    "Chance of yes 55.00%",
    "Chance of yes 60.00%",
  ]);
  assert.deepEqual(await offered("both(hit) = hit and hit\nd4\nboth(1)\nboth(30%)"), [
    "For “both(30%)”: Chance of yes 30.00%",
    "For “both(30%)”: Chance of yes 9.00%",
  ]);
  assert.equal((await offered("d1 = d6\nd2 = d6\nSum: d1 + d2"))[0], "For “Sum”: Mean 7.00, from 2 to 12");
});

test("a definition is answered by the first line that depends on it, or else by itself", async () => {
  assert.equal((await offered("x = 3d6x5\ny = x + 1\nd4\nHit: y\nx"))[0], "For “Hit”: Mean 53.50, from 16 to 91");
  assert.equal((await offered("x = 3d6x5\nd4"))[0], "For “x”: Mean 52.50, from 15 to 90");
  assert.deepEqual(await offered("f(n) = 3d6x5 + n"), [undefined, undefined]);
});

test("the line in question is found however the fix moves it", async () => {
  const d8 = "Mean 4.50, from 1 to 8";
  for (const [marked, fixed, wanted] of [
    ["a = d4\na + 1\n@a\na + 2", "a = d8\na + 1\na\na + 2", `For “a”: ${d8}`],
    ["a = d4\na + 1\n@a", "b = d8\nc = b\nb + 1\nc", `For “c”: ${d8}`],
    ["d2\n@d4\nd6", "d2\nb = d8\nb\nd6", d8],
    ["a = @d4\nd2\na", "d2\nlet a = d8 in a", `For “let a = d8 in a”: ${d8}`],
    ["a = d4\nb = @a\na + 1\nb", "a = d8\nb = a\na + 1\nb", `For “b”: ${d8}`],
    ["d2\n@d4 > 2\nd6", "d2\nfor n in 1..3: d(n)\nd6", "n = 1: Always 1 … n = 3: Mean 2.00"],
    ["d2\n@d4 > 2\nd4 + 0", "d2\nb = d8\nb + 0", `For “b + 0”: ${d8}`],
  ]) {
    assert.equal(await answerTo(marked, fixed), wanted, fixed);
  }
});

test("a fix has no answer where its line is still in doubt or too heavy, whatever other lines are", async () => {
  assert.equal(await answerTo("@d4\nd6", "3d6x5\nd6"), undefined);
  assert.equal(await answerTo("a = 3d6x5\n@d4\nd6", "a = 3d6x5\nd4 + a\nd6"), undefined);
  assert.equal(await answerTo("@d4", "500000d1000"), undefined);
  assert.equal(await answerTo("a = 3d6x5\n@d4\n500000d1000", "a = 3d6x5\nd2\n500000d1000"), "Mean 1.50, from 1 to 2");
});

test("only so many fixes are tried, and none for a plain slip", async () => {
  assert.equal((await offered("3d6x5\n".repeat(100))).length, 24);
  assert.deepEqual(await offered("(2d6"), []);
});

test("a trial waits for every other job, however heavy", async () => {
  const order = [];
  const client = localClient(({ source }) => order.push(source));
  const { signal } = new AbortController();
  await Promise.all([
    client.evaluate("d2", { budget: 1e6 }, signal, { canWait: true }),
    client.evaluate("d4", {}, signal),
  ]);
  assert.deepEqual(order, ["d4", "d2"]);
});
