/** The page's line cache, in front of the real worker script. Its answers must be those of the whole text. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { LineCache } from "../../web/client/line_cache.ts";
import { seeded } from "../exports/seeded.mjs";
import { localClient } from "./engine.mjs";

const signal = () => new AbortController().signal;

/** For each call, the places of the lines that the worker was asked to compute. */
const asked = [];

const client = localClient(({ call, options }) => call === "evaluate" && asked.push(options.lines));

/** Results without their methods, and errors with their messages. */
function dataOf(report) {
  return JSON.parse(
    JSON.stringify(report, (_, value) => {
      if (value instanceof Error) return { ...value, message: value.message };
      return typeof value === "bigint" ? `${value}n` : value;
    }),
  );
}

/** Gives a function that enters a text, checks its answer, and returns it with the lines that were computed. */
function editing() {
  const cache = new LineCache(client);
  return async function enter(source, options = {}) {
    const { language, lines, definitions } = await client.outline(source, undefined, options, signal());
    asked.length = 0;
    const report = await cache.evaluate(source, lines, { ...options, language }, signal());
    const textOf = (line) => source.slice(lines[line].span.start, lines[line].span.end);
    const isRoll = (line) => !definitions.some((definition) => definition.line === line);
    const computed = asked.includes(undefined)
      ? source.split("\n")
      : [...new Set(asked.flat())].filter(isRoll).map(textOf);
    assert.deepEqual(dataOf(report), dataOf(await client.evaluate(source, options, signal())), source);
    return { ...report, computed };
  };
}

test("only new lines are computed, wherever the others go", async () => {
  const enter = editing();
  const first = await enter("a: 3d6\n2d8 vs d20");
  assert.deepEqual(first.computed, ["a: 3d6", "2d8 vs d20"]);
  const second = await enter("a: 3d6\n🎲：ｄ４\n2d8 vs d20");
  assert.deepEqual(second.computed, ["🎲：ｄ４"]);
  assert.equal(second.results[0], first.results[0]);
  const third = await enter("# moved\n2d8 vs d20\n\na: 3d6\na: 3d6");
  assert.deepEqual(third.computed, []);
  const contest = await client.contest([third.results[0].sides[0], third.results[1]], {}, signal());
  assert.equal(contest.total, 64n * 216n);
  assert.deepEqual((await enter("b: 3d6")).computed, ["b: 3d6"]);
});

test("sweeps, lines that wrap, notices and fixes follow the text around them", async () => {
  const enter = editing();
  const lines = ["for n in 1..3: (n)d6", "(d6 +\n d8)", "d20>15", "5d10>7", "4d6d1", "3d6x5", "2d6 +", "d6/0"];
  const { results, errors } = await enter(lines.join("\n"));
  assert.ok(results.some(({ sweep }) => sweep));
  assert.ok(results.some(({ notices }) => notices.some(({ alternative }) => alternative)));
  assert.ok(errors.some(({ alternatives }) => alternatives?.length));
  assert.deepEqual((await enter([...lines, "d4"].join("\n"))).computed, ["d4"]);
  assert.deepEqual((await enter(["d12", ...lines.toReversed()].join("\n"))).computed, ["d12"]);
  assert.deepEqual((await enter(["d12", "7d10>7", ...lines].join("\n"))).computed, ["7d10>7"]);
});

test("a byte order mark does not shift a fix", async () => {
  const enter = editing();
  await enter("\uFEFFd4\nd66");
  assert.equal((await enter("d66")).results[0].notices[0].alternative, "1d66");
});

test("an answer is kept by its line's key alone", async () => {
  const cache = new LineCache(client);
  async function computed(key) {
    asked.length = 0;
    await cache.evaluate("d6", [{ span: { start: 0, end: 2 }, key, uses: [] }], { language: "notation" }, signal());
    return asked.length;
  }
  assert.deepEqual([await computed("one"), await computed("one"), await computed("other")], [1, 0, 1]);
});

test("other options compute every line again", async () => {
  const enter = editing();
  await enter("d6!");
  assert.deepEqual((await enter("d6!", { explodeDepth: 2 })).computed, ["d6!"]);
  assert.deepEqual((await enter("d6!", { explodeDepth: 2, locale: "zh" })).computed, ["d6!"]);
});

test("a line that ran out of a budget of its own is tried again only with another", async () => {
  const enter = editing();
  const options = { budget: 1e5 };
  assert.equal((await enter("d6\n500d100", options)).errors[0].limit, "work");
  assert.deepEqual((await enter("d6\n500d100\nd8", options)).computed, ["d8"]);
  assert.deepEqual((await enter("d6\n500d100\nd8", { budget: 2e5 })).computed, ["500d100"]);
});

/** The lines that are pending at each step, and the report. */
async function steps(source, budget, raised) {
  const options = { budget, language: "notation" };
  const { lines } = await client.outline(source, undefined, options, signal());
  const pending = [];
  asked.length = 0;
  const onProgress = (_, places) => pending.push(places.join(" "));
  const report = await new LineCache(client).evaluate(source, lines, options, signal(), { raised, onProgress });
  return { ...report, pending: [...new Set(pending)] };
}

test("quick lines come first, then each slow one, and last those with a raised budget", async () => {
  const { pending, results } = await steps("400d100\n100d100\nd6\n101d100\nd8", 1e7, new Map([[0, 1e9]]));
  assert.deepEqual(pending, ["0 1 2 3 4", "0 1 3", "0 3", "0"]);
  assert.equal(results.length, 5);
});

test("a raised budget is for its line alone", async () => {
  const { results, errors } = await steps("400d100\n401d100", 1e7, new Map([[1, 1e9]]));
  assert.deepEqual([results.map(({ formula }) => formula), errors.map(({ limit }) => limit)], [["401d100"], ["work"]]);
});

test("many lines take few calls, whether they are cheap or share a roll", async () => {
  for (const [count, lineOf] of [
    [9000, (n) => `d6 + ${n}`],
    [1000, () => "8d10!!kh4"],
  ]) {
    const { results } = await steps(Array.from({ length: count }, (_, n) => lineOf(n)).join("\n"), 5e9);
    assert.equal(results.length, count);
    assert.ok(asked.length <= 11, `${asked.length} calls`);
  }
});

test("a mistake in a definition is reported once, whichever calls meet it", async () => {
  const source = "bad(x) = 1 / (x - 200)\nbad(100d100)\nbad(101d100)\nd6";
  assert.equal((await steps(source, 1e7)).errors.length, 1);
  assert.ok(asked.length > 2);
});

test("a kept line that wraps does not change the number of the line that used up the budget", async () => {
  const cache = new LineCache(client);
  const options = { budget: 1e7, language: "notation" };
  async function enter(source) {
    const { lines } = await client.outline(source, undefined, options, signal());
    return cache.evaluate(source, lines, options, signal());
  }
  await enter("(d6 +\n d8)");
  const { errors } = await enter(`(d6 +\n d8)\nfor n in 1..2000: (n)d6${"\n100d100".repeat(9)}`);
  assert.match(errors.at(-1).message, /line 3/);
});

test("a kept line still parts the brackets of its neighbours", async () => {
  const enter = editing();
  await enter("[d6");
  assert.equal((await enter("(d4\n[d6\n+ d8)")).errors.length, 3);
});

test("no more than 2,000 results are kept", async () => {
  const enter = editing();
  const lines = ["for n in 1..2000: n", "d2"];
  await enter(lines.join("\n"));
  assert.deepEqual((await enter(lines.join("\n"))).computed, ["d2"]);
});

test("a program is computed whole", async () => {
  const enter = editing();
  await enter("X: 2\noutput Xd6");
  assert.deepEqual((await enter("X: 3\noutput Xd6")).computed, ["X: 3", "output Xd6"]);
});

test("a changed definition computes exactly the lines that reach it", async () => {
  const enter = editing();
  const rolls = ["a", "b + 1", "c", "let a = d4 in a", "d6"];
  const text = (a, c) => [`a = ${a}`, "b = a + a", ...rolls, `c = ${c}`].join("\n");
  await enter(text("d6", "d8"));
  assert.deepEqual((await enter(text("d10", "d8"))).computed, ["a", "b + 1"]);
  assert.deepEqual((await enter(text("d10", "2d8r1"))).computed, ["c"]);
  assert.deepEqual((await enter(`e = 3\n${text("d10", "2d8r1")}`)).computed, []);
});

test("under random edits, the answers are always those of the whole text", async () => {
  const lines = [
    ...[
      "a = d6",
      "a = 2d4r1",
      "a = 3",
      "b = a + a",
      "b = 1 / (a - 3)",
      "b = missing",
      "c = b > 4",
      "as = 2",
      "adv = d4",
    ],
    ...["f(x) = x + x", "f(fresh x) = x + x", "f(x) = if x < 1 then a else f(x - 1)", 'input "N" n = 2 in 1..3'],
    ...[
      'w = d3 as {1: "low", else: "high"}',
      'if d2 = 1 then "high" else w',
      "w",
      "a",
      "a + b",
      "2 b",
      "3d(a)",
      "(d2) adv",
    ],
    ...["c", "f(d4)", "f(n) vs a", "let a = d4 in a + a", "let b = d2 in b vs b", "d6 as {..3: 0, else: a}", "4d6d4"],
    ...[
      "  + 1",
      "  * a",
      "  given a > 2",
      "d8 +",
      "Name:",
      "  a = 5",
      "for k in 1..4 until 50%: (k) a > 6",
      "",
      "# note",
    ],
  ];
  let state = 1;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const enter = editing();
  const text = [];
  let reused = 0;
  for (let edit = 0; edit < 800; edit++) {
    const added = text.length < 9 ? [lines[below(lines.length)]] : [];
    text.splice(below(text.length + 1), below(3) === 0 ? 1 : 0, ...added);
    const { results, computed } = await enter(text.join("\n"));
    reused += results.filter(({ formula }) => !computed.some((line) => line.includes(formula))).length;
  }
  assert.ok(reused > 200, `only ${reused} results were kept`);
});

test("symbols, decks, rounds and choices follow the other lines too", async () => {
  const lines = [
    ...[
      "2d{hit, crit, 0}",
      "d{crit, surge, hit}",
      "red = d{hit, miss}",
      "2 red",
      "hit = 2",
      "crit = d2",
      "(surge: d2, b: d3)",
    ],
    ...["let r = d{hit, 0} in r.surge", "let r = d{hit, 0} in r.b", "d{hit, 0} = miss", "hit + crit", "d{Hit, 0}"],
    ...["draw(2, deck{hit:2, miss})", "for n in 1..2: (n) red", 'd{"b", "a"}', '(name: d{"a", "b"}, n: d2)'],
    ...[
      "from x = 0 repeat x = x + d2 until x > 2",
      "rounds = 1",
      "let r = d4 in best(r, d4)",
      "best(a, b) = a",
      "draw = 3",
      "",
    ],
  ];
  const { below, pick } = seeded(13);
  const enter = editing();
  const text = [];
  for (let edit = 0; edit < 500; edit++) {
    text.splice(below(text.length + 1), Number(below(3) === 0), ...(text.length < 6 ? [pick(lines)] : []));
    await enter(text.join("\n"));
  }
});
