/**
 * Flat code against the exact tables. An estimate runs the rewritten plan, with tables for its small steps. A sample
 * roll runs the plan as written, die by die.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { fits, rowsOf, tally } from "./fit.mjs";
import { Formulas } from "./random_formulas.mjs";
import { withGames } from "./random_games.mjs";
import { NamedFormulas } from "./random_names.mjs";
import { PickedDecks, PoolTests } from "./random_picks.mjs";
import { Pools } from "./random_pools.mjs";
import { Rules } from "./random_rules.mjs";
import { Symbols } from "./random_symbols.mjs";
import { dice, errorOf, marked, one } from "./support.mjs";

const TEXTS = Number(process.env.PIPWISE_ROUNDS ?? 6);
const [ROLLS, SAMPLES] = [4000, 80];
const ESTIMATE = { method: "estimate", rolls: ROLLS };

function assertFit(estimate, exact, context) {
  const seen = new Map(rowsOf(estimate).map(([name, chance]) => [name, Math.round(chance * ROLLS)]));
  assert.ok(fits(seen, rowsOf(exact), context), context);
}

/** Whether the text has a quick answer, and so was compared. An ambiguous one is taken literally. */
function compare(source, options) {
  const { results, errors } = dice.evaluateAll(source, { ...options, budget: 1e8 });
  if (errors[0]?.kind === "ambiguous") return compare(errors[0].alternatives.at(-1), options);
  const [exact] = results;
  if (!exact || (exact.given && exact.given.numerator * 100n < exact.given.denominator)) return false;
  assertFit(one(source, { ...options, ...ESTIMATE }), exact, source);
  const start = source.lastIndexOf("\n", exact.span.start) + 1;
  const samples = dice.roll(`${source.slice(0, start)}for sample in 1..${SAMPLES}: ${source.slice(start)}`, options);
  const outcomes = samples.map(({ outcome }) => (/^-?\d+[./]/.test(outcome) ? `${nearest(outcome)}` : outcome));
  assert.ok(fits(tally(outcomes), rowsOf(exact), source), source);
  return true;
}

const nearest = (fraction) => fraction.split("/").reduce((above, below) => above / below);

const [Games, SymbolGames] = [withGames(Pools), withGames(Symbols)];
const numberOf = (types) => (maker) => maker.let([], types, 1, (scope) => maker.number(scope, 1));

for (const [name, Maker, make, extras = []] of [
  ["chains of modifiers", Formulas, (maker) => maker.question([], 3)],
  ["formulas", Formulas, (maker) => maker.formula([], 2)],
  ["names", NamedFormulas, (maker) => maker.let([], 2, false)],
  ["stages of a pool", Games, (maker) => maker.question([], 3)],
  ["named pools", Games, numberOf(["pool", "pool"])],
  ["draws in definitions", Games, numberOf(["deck", "pool"]), ["call", "copies", "recursion"]],
  ["picked decks", PickedDecks, numberOf(["deck", "deck", "deck"]), ["choice", "chain", "recursion"]],
  ["faces among a pool", PoolTests, numberOf(["pool", "pool"])],
  ["symbols", SymbolGames, numberOf(["bag", "tray"]), ["call", "copies"]],
  ["rounds", Games, (maker) => maker.chain([], 1), ["choice", "call", "chain"]],
  ["choices", Games, (maker) => maker.let([], ["pool", "number"], 0, (scope) => maker.choice(scope, 1)), ["choice"]],
  ["conditions and contests", Rules, (maker) => maker.text(() => maker.opened([], 2, maker.between(0, 1)))],
]) {
  test(`rolls of random ${name} fit their tables, and meet no mistake`, () => {
    let compared = 0;
    for (let seed = 0; seed < TEXTS; seed++) {
      const maker = new Maker(seed, extras);
      const { text } = make(maker);
      const source = [...(Maker === Rules ? [] : (maker.lines ?? [])), text].join("\n");
      if (compare(source, seed % 2 ? { explodeDepth: maker.depth } : {})) compared++;
    }
    assert.ok(compared >= TEXTS / 3, `only ${compared} were compared`);
  });
}

test("estimates of the gallery's rules fit their tables", () => {
  for (const [id, source] of Object.entries(readRules())) {
    // A sweep with `until` may end at another place.
    if (/for .* until/.test(source)) continue;
    const { results } = dice.evaluate(source);
    for (const [at, estimate] of dice.evaluate(source, ESTIMATE).results.entries()) {
      if (estimate.accuracy.kind === "estimate") assertFit(estimate, results[at], `${id}, result ${at}`);
    }
  }
});

const RISK = "repeat x = (min(a, 3))d6, y = (min(b, 2))d6, a = a - pairs(x <= y), b = b - pairs(x > y)";
const HANDS = "let s = deck{0..51}, a = draw(13, s), b = draw(13, s) in";

// Each mean follows from symmetry, or from the means of the parts.
for (const [source, mean] of [
  ["50d100dh5dl5", 2020],
  ["let p = 300d6! in highest(p, 150) + lowest(p, count(p) - 150)", 300 * 4.2],
  ["200d1000000000dh50dl50", 100 * 500_000_000.5],
  ["(d1000)d1000 * d1000", 500.5 ** 3],
  ["d2000000!", (1_000_000.5 * 2e6) / (2e6 - 1)],
  ["d9000000000000 - d9000000000000", 0],
  ["100d1000r<990 dh10 dl10", 80 * 995],
  ["let p = 3d(50d100dh5dl5) in middle(reroll(p, 3))", 2020],
  ["draw(5, deck{0:1000000000, 1:3000000000, 2..1000:0})", 3.75],
  [`${HANDS} matches(each(c in a: c % 4)) + straight(a) - matches(each(c in b: c % 4)) - straight(b) + a`, 13 * 25.5],
  [`from a = 500, b = 500 ${RISK} until rounds = 200 give a`, 500 - (200 * (2611 + 2 * 2275)) / 7776],
  ["from red = 1, all = 2 repeat red = red + (if red/all then 1 else 0), all = all + 1 until all = 600 give red", 300],
  ["walk(n, x) = if n = 0 then x else walk(n - 1, x + d1000)\nwalk(1000, 0)", 500_500],
]) {
  test(`${source.replaceAll("\n", "; ")} is rolled with no table of the whole`, () => {
    const { mean: found, deviation } = one(source, ESTIMATE);
    assert.ok(Math.abs(found - mean) < (5 * deviation) / Math.sqrt(ROLLS), `${found}`);
  });
}

test("a rare face keeps its chance", () => {
  const { mean } = one("1000000d{0: 999999, 1: 1}", { method: "estimate", rolls: 100 });
  assert.ok(Math.abs(mean - 1) < 0.5, `${mean}`);
});

test("a mistake deep in a large roll is found, and marked", () => {
  for (const [ending, text, words] of [
    ["d6 / (x % 2)", "(x % 2)", /zero/],
    ["(x % 2 - 1)d6", "(x % 2 - 1)", /negative/],
    ["draw(x, deck{1..6})", "draw(x, deck{1..6})", /run out/],
    ["d6r<(x)", "r<(x)", /never end/],
    ["d6!<(x)", "!<(x)", /never end/],
    ["x * x * x * x * x", "x", /limit/],
  ]) {
    const source = `let x = 50d100dh5dl5 in ${ending}`;
    const error = errorOf(source, ESTIMATE);
    assert.match(error.message, words, source);
    assert.equal(marked(source, error), text);
  }
});
