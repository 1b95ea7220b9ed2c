import assert from "node:assert/strict";
import { test } from "node:test";
import { fraction, given, kindOf, map, Refused, resetSteps, rolled, TooLong, uniform } from "./plain_dice.mjs";
import { exceeds, followed, just, meanOf } from "./plain_play.mjs";
import { choicesOf, withGames } from "./random_games.mjs";
import { LargePools } from "./random_large_pools.mjs";
import { PickedDecks, PoolTests } from "./random_picks.mjs";
import { made, Pools } from "./random_pools.mjs";
import { FIELDS, fieldOf, recordOf, Symbols } from "./random_symbols.mjs";
import { dice, evaluateLiterally } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 60);
const [Games, SymbolGames] = [withGames(Pools), withGames(Symbols)];

const byOutcome = (rows) => rows.toSorted(([a], [b]) => a - b);
const chanceThat = (chance, holds) => map(chance, holds).find(([yes]) => yes)?.[1] ?? [0n, 1n];

function assertTable({ outcomes, fields, count, total }, expected, context) {
  const outcomeOf = (row) =>
    recordOf(FIELDS.map((field) => fields.find(({ name }) => name === field)?.values[row] ?? 0));
  const rows = Array.from(outcomes, (each, row) => [fields ? outcomeOf(row) : each, fraction(count(each), total)]);
  assert.deepEqual(byOutcome(rows), byOutcome(expected), context);
  for (const { name, marginal } of fields ?? []) {
    const chance = map(expected, (record) => fieldOf(record, FIELDS.indexOf(name)));
    assertTable(marginal, chance, `${name} of ${context}`);
  }
}

/** The chance is of a list: two sides, and whether the condition holds. */
function assertContest(result, chance, context) {
  const passed = given(chance, ([, , holds]) => holds);
  const { numerator, denominator } = result.given ?? { numerator: 1n, denominator: 1n };
  assert.deepEqual(
    [numerator, denominator],
    chanceThat(chance, ([, , holds]) => holds > 0),
    context,
  );
  for (const at of [0, 1])
    assertTable(
      result.sides[at],
      map(passed, (sides) => sides[at]),
      context,
    );
  assertTable(
    result.margin,
    map(passed, ([a, b]) => a - b),
    context,
  );
  assert.deepEqual(
    fraction(result.win, result.total),
    chanceThat(passed, ([a, b]) => a > b),
    context,
  );
}

const valuesOf = (part) => map(part.play({})([]), ({ value }) => value);

/** Whether the text was small enough to list, and so was compared. */
function compare(maker, { text, expect, check = assertTable, ...part }) {
  const source = [...maker.lines, text].join("\n");
  const evaluate = () => evaluateLiterally(source, { explodeDepth: maker.depth, budget: 5e8 });
  let expected;
  try {
    expected = expect ? expect() : valuesOf(part);
    resetSteps(-1e6);
  } catch (error) {
    if (error instanceof Refused) assert.ok(["value", "limit"].includes(evaluate().errors[0]?.kind), source);
    else if (!(error instanceof TooLong)) throw error;
    return false;
  }
  const { results, errors } = evaluate();
  if (maker.mayLeaveKindOpen && errors[0]?.message.includes("which die")) return false;
  assert.deepEqual(
    errors.map(({ message }) => message),
    [],
    source,
  );
  check(results[0], expected, `${source} at depth ${maker.depth}`, source);
  return true;
}

const number = (maker, types, size) => maker.let([], types, 1, (scope) => maker.number(scope, size));
const inSequence = (maker, types) =>
  maker.let([], types, 0, (scope) => maker.combined(maker.number(scope, 1), maker.number(scope, 1)));

const twoQuestions = (maker) =>
  maker.let([], ["pool"], 0, (scope) => maker.combined(maker.question(scope, 0), maker.question(scope, 1)));

/** Several names that draw from one deck, of which the formula uses only some, or only in a branch. */
function dealt(maker) {
  const types = Array.from({ length: 3 }, () => maker.pick(["pool", "number"]));
  return maker.let([], ["deck", ...types], 1, (all) => {
    const scope = all.filter(({ type }) => type !== "deck" || maker.oneIn(3));
    const part = () => maker.number(scope, 0);
    return maker.combined(maker.branch(maker.comparison(scope, -1), part(), part()), part());
  });
}

function contest(maker, types) {
  const line = maker.let([], types, 0, (scope) => {
    const parts = [maker.number(scope, 1), maker.number(scope, 1), maker.comparison(scope, 0)];
    const [a, b, condition] = parts.map(({ text }) => text);
    return made(`(${a}) vs (${b}) given ${condition}`, parts, (...values) => values.slice(0, 3));
  });
  function expect() {
    const chance = valuesOf(line);
    if (!chance.some(([[, , holds]]) => holds)) throw new Refused();
    return chance;
  }
  return { text: line.text.slice(1, -1), expect, check: assertContest };
}

/** The number of rounds and the first name of the state, in a chain that may go on for ever. */
function unbounded(maker) {
  const { text, solve } = maker.chain([], 0, 0, () => ({ text: "rounds * 100 + state0" }));
  const play = () => solve(followed, {}, (values) => just(values.at(-1) * 100 + values[0]));
  function check({ outcomes, count, total }, expected, context) {
    const chances = new Map(expected);
    for (const outcome of new Set([...outcomes, ...chances.keys()])) {
      const [a, b] = chances.get(outcome) ?? [0n, 1n];
      assert.equal(((count(outcome) * b - a * total) * 10n ** 9n) / (total * b), 0n, `${outcome} of ${context}`);
    }
  }
  return { text, play, check };
}

/** A choice after a roll of 3d3: among formulas that know it, or of its dice. */
function advice(maker) {
  const [[roll], isOfDice] = [maker.pick(rolled(kindOf(uniform([1, 2, 3])), 3)), maker.oneIn(2)];
  const parts = Array.from({ length: isOfDice ? 1 : 3 }, () => maker.number([{ text: "k", type: "pool" }], 1));
  const texts = parts.map(({ text }) => text);
  const facesOf = (kept) => kept.map(({ face }) => face);
  const meanFor = (part, k) => meanOf(part.play({ k })([]));
  function expect() {
    const options = isOfDice
      ? choicesOf(roll).map((kept) => [facesOf(kept), meanFor(parts[0], kept)])
      : parts.map((part) => [part.text, meanFor(part, roll)]);
    return options.sort(([, a], [, b]) => exceeds(b, a) - exceeds(a, b));
  }
  function check(_, expected, context, source) {
    const options = dice.advise(source, { rolled: { k: facesOf(roll) }, explodeDepth: maker.depth });
    const got = options.map(({ choice, kept, exactMean }) => [
      kept ?? choice,
      fraction(exactMean.numerator, exactMean.denominator),
    ]);
    assert.deepEqual(got, expected, `${context} after ${facesOf(roll)}`);
  }
  return { text: isOfDice ? `best(k of 3d3: ${texts})` : `let k = 3d3 in best(${texts.join(", ")})`, expect, check };
}

for (const [name, make, extras = [], Maker = Games] of [
  ["stages of a pool", (maker) => maker.question([], maker.between(1, 3))],
  ["questions of a named pool", (maker) => number(maker, ["pool"], 2)],
  ["questions of two named pools", (maker) => number(maker, ["pool", "pool"], 2)],
  ["stages of a large pool", (maker) => maker.question([], maker.between(1, 2)), [], LargePools],
  ["questions of a large named pool", twoQuestions, [], LargePools],
  ["hands of one deck", (maker) => number(maker, ["deck", "pool", "pool"], 1)],
  ["names that draw from one deck", dealt],
  ["draws from two decks", (maker) => inSequence(maker, ["deck", "deck"])],
  ["draws in definitions", (maker) => inSequence(maker, ["deck"]), ["call", "copies", "recursion"]],
  ["draws in rounds and choices", (maker) => inSequence(maker, ["deck", "number"]), ["choice", "chain"]],
  ["contests and conditions over a deck", (maker) => contest(maker, ["deck", "pool"]), ["call", "choice"]],
  ["draws from picked decks", (maker) => inSequence(maker, ["deck", "deck", "deck"]), [], PickedDecks],
  [
    "picked decks in definitions",
    (maker) => inSequence(maker, ["deck", "deck", "deck"]),
    ["call", "recursion"],
    PickedDecks,
  ],
  [
    "picked decks in rounds and choices",
    (maker) => inSequence(maker, ["deck", "deck", "deck"]),
    ["choice", "chain"],
    PickedDecks,
  ],
  [
    "decks that rounds exchange",
    (maker) => maker.let([], ["deck", "deck"], 0, (scope) => maker.piles(scope)),
    [],
    PickedDecks,
  ],
  ["faces among a pool", (maker) => maker.question([], maker.between(1, 2)), [], PoolTests],
  ["faces among a named pool", (maker) => number(maker, ["pool", "pool"], 1), [], PoolTests],
  ["faces among cards", (maker) => number(maker, ["deck", "pool"], 1), ["call"], PoolTests],
  ["records", (maker) => maker.record([], 2), [], SymbolGames],
  ["questions of named symbols", (maker) => number(maker, ["tray"], 2), ["call", "copies"], SymbolGames],
  [
    "symbols from a deck",
    (maker) => maker.let([], ["bag", "tray", "record"], 1, (scope) => maker.record(scope, 2)),
    [],
    SymbolGames,
  ],
  ["chains", (maker) => maker.chain([], maker.between(0, 1)), ["choice", "call"]],
  ["chains inside chains", (maker) => maker.chain([], 1), ["chain"]],
  ["chains of records", (maker) => maker.chain([], 0), [], SymbolGames],
  ["chains that are cut off", unbounded],
  ["choices", (maker) => maker.let([], ["pool", "number"], 0, (scope) => maker.choice(scope, 1)), ["choice"]],
  [
    "choices that know the cards",
    (maker) => maker.let([], ["deck", "number"], 0, (scope) => maker.choice(scope, 1)),
    ["choice", "recursion"],
  ],
  ["lists of advice", advice, ["choice"]],
]) {
  test(`random ${name} agree with listing every case`, () => {
    let compared = 0;
    for (let seed = 0; seed < ROUNDS; seed++) {
      resetSteps();
      const maker = new Maker(seed, extras);
      if (compare(maker, make(maker))) compared++;
    }
    assert.ok(compared > ROUNDS / 3, `only ${compared} were compared`);
  });
}
