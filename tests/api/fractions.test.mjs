import assert from "node:assert/strict";
import { test } from "node:test";
import * as plain from "./plain_dice.mjs";
import { Formulas, less, OPERATORS, ROUNDINGS, whole } from "./random_formulas.mjs";
import { dice, errorOf, one } from "./support.mjs";

const { bind, certain, fraction, map, plus, times } = plain;
const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 600);
const minus = OPERATORS["-"];
const pair = ({ numerator, denominator }) => [numerator, denominator];
const ascending = (chance) => chance.toSorted(([x], [y]) => (less(x, y) ? -1 : 1));
const rowsOf = (table) =>
  Array.from(table.outcomes, (x) => [pair(table.fraction(x)), fraction(table.count(x), table.total)]);
const meanOf = (chance) => chance.reduce((sum, [x, p]) => plus(sum, times(x, p)), whole(0));
const both = (left, right, operate) => bind(left, (x) => map(right, (y) => operate(x, y)));

/** Formulas for the inside of `exact( )`. The large divisors leave no short common denominator. */
class Fractions extends Formulas {
  leaf(names) {
    const sure = (text, value) => ({ text, chance: () => certain(value) });
    const [sides, hundredths] = [this.between(2, 5), this.between(1, 399)];
    const divisor = this.pick([2, 3, 7, 1000003, 99999989, 4503599627370449]);
    const die = plain.uniform(Array.from({ length: sides }, (_, face) => whole(face + 1)));
    return this.pick([
      { text: `d${sides}`, chance: () => die },
      {
        text: `(2d${sides}/${divisor})`,
        chance: () => both(die, die, (x, y) => times(plus(x, y), [1n, BigInt(divisor)])),
      },
      sure(`${hundredths / 100}`, fraction(BigInt(hundredths), 100n)),
      sure(`(-${sides}/${divisor})`, fraction(BigInt(-sides), BigInt(divisor))),
      ...names.map((name) => ({ text: name, chance: (values) => certain(values[name]) })),
    ]);
  }

  term(names, size) {
    if (size === 0) return this.leaf(names);
    const [a, b] = [this.term(names, size - 1), this.term(names, this.between(0, size - 1))];
    const binary = (text, operate) => ({ text, chance: (values) => both(a.chance(values), b.chance(values), operate) });
    const unary = (text, change) => ({ text, chance: (values) => map(a.chance(values), change) });
    const [sign, rounding] = [this.pick(["+", "-", ...Object.keys(OPERATORS)]), this.pick(Object.keys(ROUNDINGS))];
    const name = `v${names.length}`;
    const named = () => {
      const body = this.term([...names, name], size - 1);
      const chance = (values) => bind(a.chance(values), (x) => body.chance({ ...values, [name]: x }));
      return { text: `(let ${name} = ${a.text} in ${body.text} - ${name} + ${name})`, chance };
    };
    return this.pick([
      ...Array(5).fill(() => binary(`(${a.text} ${sign} ${b.text})`, OPERATORS[sign])),
      () => binary(`max(${a.text}, ${b.text})`, (x, y) => (less(x, y) ? y : x)),
      () => binary(`min(${a.text}, ${b.text})`, (x, y) => (less(x, y) ? x : y)),
      () => binary(`(0 + (${a.text} < ${b.text}))`, (x, y) => whole(less(x, y))),
      () => unary(`(0 + (${a.text} is 1..2))`, (x) => whole(!less(x, whole(1)) && !less(whole(2), x))),
      () => unary(`${rounding}(${a.text})`, ROUNDINGS[rounding]),
      () => unary(`((${a.text})^2)`, (x) => times(x, x)),
      () => unary(`((${a.text})^-1)`, (x) => OPERATORS["/"](whole(1), x)),
      () => unary(`abs(-${a.text})`, ([above, below]) => [above < 0n ? -above : above, below]),
      () => ({
        text: `(if d3 = 1 then ${a.text} else ${b.text})`,
        chance: (values) => bind(plain.uniform([a, b, b].map(({ chance }) => chance)), (chance) => chance(values)),
      }),
      named,
    ])();
  }
}

function assertTable(table, expected, context) {
  assert.deepEqual(rowsOf(table), ascending(expected), context);
  const mean = meanOf(expected);
  assert.deepEqual(pair(table.exactMean), mean, context);
  assert.deepEqual(
    pair(table.exactVariance),
    meanOf(map(expected, (x) => times(minus(x, mean), minus(x, mean)))),
    context,
  );
  const common = expected.reduce((all, [[, below]]) => all * fraction(all, below)[1], 1n);
  assert.equal(table.denominator, common === 1n ? undefined : common, context);
  assert.equal(table.median, table.quantile(0.5), context);
}

/** Calls `check` for each seed whose roll can be listed, and is neither out of range nor too fine for doubles. */
function eachCase(make, check) {
  let checked = 0;
  for (let seed = 0; seed < ROUNDS; seed++) {
    plain.resetSteps();
    const { text, chance } = make(new Fractions(seed));
    try {
      const expected = chance();
      const { results, errors } = dice.evaluateAll(text);
      if (errors[0]?.limit === "outcome" && /\d{7}/.test(text)) continue;
      assert.deepEqual(errors, [], text);
      plain.resetSteps(-1e6);
      check(results[0], expected, text);
      checked++;
    } catch (error) {
      if (error instanceof plain.Refused) errorOf(text);
      else if (!(error instanceof plain.TooLong)) throw error;
    }
  }
  assert.ok(checked > ROUNDS * 0.7, `only ${checked} were checked`);
}

test("random arithmetic on fractions agrees with listing every roll", () => {
  const make = (random) => {
    const { text, chance } = random.term([], random.between(1, 3));
    return { text: `exact(${text} + d1)`, chance: () => map(chance({}), (x) => plus(x, whole(1))) };
  };
  eachCase(make, assertTable);
});

for (const isLinked of [false, true]) {
  test(`random contests of fractions agree with it, ${isLinked ? "with a shared roll" : "also through contest()"}`, () => {
    const make = (random) => {
      const sides = Array.from({ length: random.between(2, 3) }, () => random.term(isLinked ? ["r"] : [], 1));
      const rolls = (r) =>
        sides.reduce((all, side) => both(all, side.chance({ r }), (xs, x) => [...xs, x]), certain([]));
      const text = sides.map((side) => `exact(${side.text} ${isLinked ? "+ 0 * r" : "* d1"})`).join(" vs ");
      const shared = plain.uniform(isLinked ? [1n, 3n, 5n].map((halves) => [halves, 2n]) : [0]);
      return { text: isLinked ? `let r = d3 - 0.5 in ${text}` : text, chance: () => bind(shared, rolls) };
    };
    eachCase(make, (result, rolls, text) => {
      const leads = map(rolls, ([first, ...rest]) =>
        minus(
          first,
          rest.reduce((x, y) => (less(x, y) ? y : x)),
        ),
      );
      const share = (holds) => meanOf(map(leads, ([lead]) => whole(holds(lead))));
      for (const contest of isLinked ? [result] : [result, dice.contest(result.sides)]) {
        assert.deepEqual(
          fraction(contest.win, contest.total),
          share((lead) => lead > 0n),
          text,
        );
        assert.deepEqual(
          fraction(contest.tie, contest.total),
          share((lead) => lead === 0n),
          text,
        );
        for (const [at, side] of contest.sides.entries())
          assertTable(
            side,
            map(rolls, (totals) => totals[at]),
            text,
          );
        if (contest.margin) assertTable(contest.margin, leads, text);
        else assert.match(text, /\d{7}/);
      }
    });
  });
}

test("a fraction goes by its nearest double", () => {
  const table = one("exact(2d6/3)");
  assert.deepEqual(
    [table.count(7 / 3), table.countAtLeast(2.4), table.countAtMost(1), table.count(7)],
    [6n, 15n, 3n, 0n],
  );
  assert.deepEqual([table.mean, table.median, table.modes, table.quantile(1)], [7 / 3, 7 / 3, [7 / 3], 4]);
  assert.deepEqual([table.fraction(4 / 3), table.fraction(1.3)], [{ numerator: 4n, denominator: 3n }, null]);
  assert.equal(table.hasWays, false);
  assert.throws(() => dice.ways("d6 + 0.5", 3), { kind: "value" });
  assert.deepEqual(one("2d6").fraction(7n), { numerator: 7n, denominator: 1n });
  assert.deepEqual(
    [...one("exact(-1/d300)").outcomes],
    Array.from({ length: 300 }, (_, row) => -1 / (row + 1)),
  );
});

test("a long chance is exact, and a number that is too large is refused on a small budget", () => {
  for (const [source, above, below, tries] of [
    ["1 - (1 - 1/5000)^10000", 4999n, 5000n, 10000n],
    ["1 - (1 - 0.007)^7", 993n, 1000n, 7n],
  ]) {
    const table = one(source);
    assert.equal(table.count(0) * below ** tries, table.total * above ** tries, source);
  }
  const grown = one("exact(1.05^30)");
  assert.deepEqual(grown.fraction(grown.median), { numerator: 21n ** 30n, denominator: 20n ** 30n });
  for (const source of ["1.5^1000000000", "exact(d6^9007199254740991)", "exact(2^d{1000000})"])
    assert.equal(errorOf(source, { budget: 1e6 }).limit, "bits", source);
});

test("outcomes that no double tells apart are refused", () => {
  const error = errorOf("exact(1 + d2/4503599627370449/1000)");
  assert.deepEqual([error.limit, /too close/.test(error.message)], ["outcome", true]);
});

test("one denominator keeps sums and comparisons within the budget of whole numbers", () => {
  for (const [fractions, wholes, budget] of [
    ["exact(1000d6/2 + 500d8/3)", "1000d6*3 + 500d8*2", 4e8],
    ["exact(1000d6/1000)", "1000d6", 2e7],
    ["d100000 + 0.5 > d100000", "d100000 >= d100000", 3e7],
  ]) {
    const [table, like] = [one(fractions, { budget }), one(wholes)];
    assert.deepEqual([table.total, table.probabilities], [like.total, like.probabilities], fractions);
  }
});

test("a sample roll is an outcome of its table, and a contest's verdict follows its totals", () => {
  const number = (text) => text.split("/").reduce((above, below) => above / below) * 1;
  for (let seed = 0; seed < 20; seed++) {
    for (const source of [
      "d6 + 0.5",
      "exact(1/d100)",
      "let x = d6 - 0.25 in x given x > 2",
      "(d3)d{0.5, 1..2}",
      "3d(d4 + 0.5)",
    ])
      assert.ok(one(source).count(number(dice.roll(source, { seed })[0].outcome)) > 0n, source);
    assert.match(dice.roll("1d6/4", { seed, dialect: "roll20" })[0].outcome, /^(0\.(25|5|75)|1(\.2?5)?)$/);
    const [{ outcome, steps }] = dice.roll("exact(d6/3) vs d2", { seed });
    const [first, second] = steps.slice(-2).map(({ value }) => number(value));
    assert.equal(outcome, first > second ? "win" : first < second ? "loss" : "tie");
  }
});

test("advice takes a total that is a fraction, or its dice", () => {
  const source = "let r = d6 + 0.5 in best(r, d6 + 0.25)";
  const first = (r) => dice.advise(source, { rolled: { r } }).map(({ choice, mean }) => [choice, mean])[0];
  assert.deepEqual(
    [first(4.5), first([4]), first(3.5)],
    [
      ["r", 4.5],
      ["r", 4.5],
      ["d6 + 0.25", 3.75],
    ],
  );
  assert.ok(one("d6 + 0.5").count(one(source).knows.r) > 0n);
  assert.throws(() => first(4), { kind: "value", hint: /from 1\.5 to 6\.5/ });
  assert.throws(() => dice.advise("let r = d6 in best(r, d6)", { rolled: { r: 1.5 } }), { kind: "value" });
});
