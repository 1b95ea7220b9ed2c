import assert from "node:assert/strict";
import { test } from "node:test";
import { fraction, map, Refused, resetSteps, TooLong } from "./plain_dice.mjs";
import { Formulas } from "./random_formulas.mjs";
import { NamedFormulas } from "./random_names.mjs";
import { Rules } from "./random_rules.mjs";
import { evaluateLiterally } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 1200);

function assertTable(table, expected, context) {
  const got = Array.from(table.outcomes, (outcome) => [outcome, fraction(table.count(outcome), table.total)]);
  assert.deepEqual(
    got,
    expected.toSorted(([a], [b]) => a - b),
    context,
  );
}

const chanceThat = (chance, holds) => map(chance, holds).find(([yes]) => yes)?.[1] ?? [0n, 1n];

/** A line with opening names, whose chance is of a list of its sides' totals. */
function assertLine(result, expected, verdicts, context) {
  const rolls = map(expected, (values) => values.map(([value]) => Number(value)));
  const { numerator, denominator } = result.given ?? { numerator: 1n, denominator: 1n };
  assert.deepEqual([numerator, denominator], chanceThat(verdicts({}), Boolean), context);
  for (const [at, side] of (result.sides ?? [result]).entries())
    assertTable(
      side,
      map(rolls, (totals) => totals[at]),
      context,
    );
  if (!result.sides) return;
  const lead = (totals, at) => totals[at] - Math.max(...totals.toSpliced(at, 1));
  const assertShare = (count, total, holds) =>
    assert.deepEqual(fraction(count, total), chanceThat(rolls, holds), context);
  assertTable(
    result.margin,
    map(rolls, (totals) => lead(totals, 0)),
    context,
  );
  assertShare(result.win, result.total, (totals) => lead(totals, 0) > 0);
  assertShare(result.tie, result.total, (totals) => lead(totals, 0) === 0);
  assertShare(result.sharedTop, result.total, (totals) => totals.every((_, at) => lead(totals, at) <= 0));
  for (const [at, count] of result.outright.entries())
    assertShare(count, result.total, (totals) => lead(totals, at) > 0);
  for (const { first, second, win, loss, total } of result.pairings) {
    assertShare(win, total, (totals) => totals[first] > totals[second]);
    assertShare(loss, total, (totals) => totals[first] < totals[second]);
  }
}

/** Whether the formula was small enough to list, and so was compared. */
function compare({ text, chance, verdicts }, explodeDepth) {
  const { results, errors } = evaluateLiterally(text, { explodeDepth, budget: 2e8 });
  const context = `${text} at depth ${explodeDepth}: ${errors[0]?.message}`;
  let expected;
  try {
    expected = chance({});
    resetSteps(-1e6);
  } catch (error) {
    if (error instanceof Refused) assert.ok(["value", "limit"].includes(errors[0]?.kind), context);
    else if (!(error instanceof TooLong)) throw error;
    return false;
  }
  // The engine refuses a reroll that could never end even where no die happens to need it.
  if (errors[0]?.message.includes("never end") && text.includes("rr")) return false;
  assert.deepEqual(errors, [], context);
  if (verdicts) assertLine(results[0], expected, verdicts, context);
  else
    assertTable(
      results[0],
      map(expected, ([value]) => Number(value)),
      context,
    );
  return true;
}

for (const [name, make, Maker = Formulas] of [
  ["chains of modifiers", (formulas) => formulas.question([], 3)],
  ["questions of a named pool", (formulas) => formulas.let([], 2, false)],
  ["formulas", (formulas) => formulas.formula([], 2)],
  ["nested, shadowed and reused names", (formulas) => formulas.let([], 2, false), NamedFormulas],
  ["names that meet in several formulas", (formulas) => formulas.meeting(), NamedFormulas],
  ["definitions and tables", (rules) => rules.text(() => rules.formula([], 2, false, 3)), Rules],
  [
    "conditions and linked sides",
    (rules) => rules.text(() => rules.opened([], rules.between(1, 3), rules.between(0, 1))),
    Rules,
  ],
]) {
  test(`random ${name} agree with listing every roll`, () => {
    let compared = 0;
    for (let seed = 0; seed < ROUNDS; seed++) {
      resetSteps();
      const formulas = new Maker(seed);
      if (compare(make(formulas), formulas.depth)) compared++;
    }
    assert.ok(compared > ROUNDS / 2, `only ${compared} were compared`);
  });
}
