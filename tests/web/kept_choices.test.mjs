/** Choices stay with what they point at, through the edits of a text. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Answerer } from "../../web/client/answerer.ts";
import { NO_CHOICES } from "../../web/views/choices.ts";
import { KeptChoices } from "../../web/views/results/kept_choices.ts";
import { localClient } from "./engine.mjs";

const client = localClient();

/** Opens a text with these choices, and gives a function that returns them as they are after an edit. */
async function opened(source, choices) {
  const answerer = new Answerer(client);
  const kept = new KeptChoices(() => ({ ...NO_CHOICES, skipped: null, ...choices }));
  const enter = async (text) => kept.meet(await answerer.answer(text, {}, new AbortController().signal)).shown;
  await enter(source);
  return Object.assign(enter, { kept });
}

const bands = (...names) => `d6 as {${names.map((name, at) => `${at + 1}: "${name}"`).join(", ")}, else: "rest"}`;
const rowOf = (outcome) => ({ row: { result: 0, outcome } });

test("a name is followed when it moves or is renamed, and never passes to another", async () => {
  const enter = await opened(bands("a", "b"), rowOf(1));
  for (const [names, outcome] of [
    [["b", "a"], 0],
    [["x", "a", "b"], 2],
    [["x", "a"], undefined],
    [["x", "y", "z", "a"], undefined],
    [["a", "b"], 1],
    [["甲", "乙"], 1],
    [["丙", "甲", "乙"], 2],
  ]) {
    assert.equal((await enter(bands(...names))).row?.outcome, outcome, names.join());
  }
});

test("a name that cannot occur for a while is still known after a band is added", async () => {
  const enter = await opened(bands("a", "b"), rowOf(1));
  assert.equal((await enter(bands("a", "b").replace("d6", "d1"))).row, null);
  assert.equal((await enter(bands("x", "a", "b"))).row.outcome, 2);
});

test("a total does not become a name, a row of a joint table or a margin", async () => {
  const enter = await opened("d6", rowOf(1));
  for (const source of [bands("a", "b"), "2d{hit, crit}", "d6 vs d4"]) assert.equal((await enter(source)).row, null);
  assert.deepEqual((await enter("d8")).row, { result: 0, outcome: 1 });
});

test("a row of a joint table goes by its fields' values, in any order of the fields", async () => {
  const enter = await opened("(a: d2, b: d3)", rowOf(2));
  assert.equal((await enter("(b: d3, a: d2)")).row.outcome, 4);
  assert.equal((await enter("(b: d2, a: d2)")).row, null);
  assert.equal((await enter("(b: d3, a: d2, c: d2)")).row, null);
});

test("a row of a sweep of joint tables keeps its values in another cell", async () => {
  const { kept } = await opened("for n in 2..3: (a: d2, b: d(n))", { ...rowOf(2), places: { 0: [2] } });
  kept.choose({ places: { 0: [3] } });
  assert.equal(kept.shown.row.outcome, 3);
});

test("a bound waits for its name or its field, and the others hold meanwhile", async () => {
  const bound = (name, value) => ({ name, mode: "exactly", value });
  const record = (...names) => `(band: ${bands(...names)}, n: d4)`;
  const enter = await opened(record("a", "b"), { asks: { 0: { bounds: [bound("band", 1), bound("n", 2)] } } });
  for (const source of [record("a"), "(band: d6, n: d4)", "(other: d6, n: d4)"])
    assert.deepEqual((await enter(source)).asks[0].bounds, [bound("n", 2)], source);
  assert.deepEqual((await enter(record("x", "a", "b"))).asks[0].bounds, [bound("band", 2), bound("n", 2)]);
});

test("a sweep's open cell goes by the names of its values", async () => {
  const enter = await opened("for a in 1..3, b in 1..3: a + b", { places: { 0: [1, 3] } });
  assert.deepEqual((await enter("for b in 1..3, a in 1..3: a + b")).places[0], [3, 1]);
  assert.deepEqual((await enter("for b in 1..3, a in 1..3, c in 1..2: a + b")).places[0], [3]);
  assert.deepEqual((await enter("for b in 1..3, x in 1..3: x + b")).places[0], [3, 1]);
});

test("a contest's table stays with its side, and its open row goes with it", async () => {
  const enter = await opened("d4 vs d6", { ...rowOf(2), tables: { 0: 2 } });
  const moved = await enter("d8 vs d4 vs d6");
  assert.deepEqual([moved.tables, moved.row.outcome], [{ 0: 3 }, 2]);
  const gone = await enter("d8 vs d4");
  assert.deepEqual([gone.tables, gone.row], [{}, null]);
  enter.kept.choose(rowOf(1));
  assert.equal(enter.kept.shown.row.outcome, 1);
});
