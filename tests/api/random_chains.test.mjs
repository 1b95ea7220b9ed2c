/** Random small chains against linear algebra in fractions, alone and beside a large part that has no bearing. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, hasCycle, hasTrap, moments, numberOf, shares, splits } from "./plain_chains.mjs";
import { fraction, plus } from "./plain_dice.mjs";
import { assertWithin, played } from "./played_rounds.mjs";
import { randomChain } from "./random_chains.mjs";
import { errorOf, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 90);

/** Each keeps w even, which no bound can show, so a test of `w = 1` multiplies the states and changes no answer. */
const BALLAST = [
  "(w + 2 * step) % 2000",
  "(w + 4 * step + 1994) % 2000",
  "(3 * w + 2 * step) % 2000",
  "max(0, w - 2 * step)",
];
/** Its long weights rule out exact fractions. */
const STEP = "step = d{1: 100000007, 2: 99999989}";

function textOf({ from, repeat, until, pick }, give, { isLarge, forever } = {}) {
  if (!isLarge) return `from ${from} repeat ${repeat} ${forever ? "forever" : `until ${until}`} give ${give}`;
  const end = forever ? `forever give ${give} + (w = 1)` : `until ${until} or w = 1 give ${give}`;
  return `from w = 2 * d999, ${from} repeat ${repeat}, ${STEP}, w = ${pick(BALLAST)} ${end}`;
}

/** Checks so many chains that `suits` accepts. A check gives the kind of its answer, and `kind` must be usual. */
function property(name, count, kind, check, suits, form = {}) {
  test(name, () => {
    const kinds = [];
    for (let seed = 1; kinds.length < count; seed++) {
      const chain = randomChain(seed, form);
      if (chain.nodes.length > 3 && chain.nodes.length < 40 && suits(chain)) kinds.push(check(chain, form));
    }
    assert.ok(kinds.filter((each) => each === kind).length >= count / 3, `${kinds}`);
  });
}

function answerOf(text, options) {
  try {
    return one(text, options);
  } catch (error) {
    assert.fail(`${text}: ${error.message}`);
  }
}

function checkShares(chain, form) {
  const [give, outcomeOf] = chain.pick([
    [chain.state.map((name, at) => `${10 ** at} * ${name}`).join(" + "), ({ a, b, c }) => a + 10 * b + 100 * c],
    [chain.state.at(-1), (values) => values[chain.state.at(-1)]],
  ]);
  const truth = new Map();
  for (const [at, share] of shares(chain.nodes).entries()) {
    const outcome = outcomeOf(chain.nodes[at].values);
    if (share[0] > 0n) truth.set(outcome, plus(share, truth.get(outcome) ?? fraction(0n)));
  }
  const text = textOf(chain, give, form);
  const table = answerOf(text);
  const { kind, error } = table.accuracy;
  assert.ok(
    kind === "exact" ? error === 0 : error <= 1e-10 && (form.isLarge || chain.hasEndlessClock),
    `${text}: ${kind}`,
  );
  assert.deepEqual(new Set(table.outcomes), new Set(truth.keys()), text);
  for (const [outcome, share] of truth) assertNear([table.count(outcome), table.total], share, error, text);
  return kind;
}

/** What may be given, and how much of it an edge adds. */
function totalOf({ nodes, pick, tallies }) {
  return pick([
    ["t", ({ gains }) => gains.t],
    [tallies.at(-1), ({ gains }) => gains[tallies.at(-1)]],
    ["rounds", ({ gains }) => gains.rounds],
    [tallies.join(" + "), ({ gains }) => gains.t + gains.u],
    ["t + a", ({ gains, to }) => gains.t + (nodes[to].edges.length > 0 ? 0 : nodes[to].values.a)],
  ]);
}

function checkMean(chain, form) {
  const [give, gainOf] = totalOf(chain);
  const text = `mean(${textOf(chain, give, form)})`;
  const { exactMean, accuracy } = answerOf(text);
  const { mean } = moments(chain.nodes, gainOf);
  assertNear([exactMean.numerator, exactMean.denominator], mean, accuracy.meanError, text);
  assert.ok(accuracy.meanError <= 1e-9 * (Math.abs(numberOf(mean)) || 1), `${text}: within ${accuracy.meanError}`);
  assert.ok(accuracy.kind === "exact" || form.isLarge, `${text}: not exact`);
  return accuracy.kind;
}

function checkTable(chain, form) {
  const [give, gainOf] = totalOf(chain);
  const moves = chain.nodes.map(({ edges }) => edges.map((edge) => [edge.to, gainOf(edge), numberOf(edge.chance)]));
  const game = {
    start: [0, 0],
    next: (at, sum) => moves[at].map(([to, gain, chance]) => [to, sum + gain, chance]),
    stops: (at) => moves[at].length === 0,
  };
  // The step from node 0 is not a round.
  const truthFrom = (least) => played(game, (_, sum) => sum, least + 1);
  const wanted = chain.pick([0, 0, 3, form.isLarge ? 0 : 30]);
  const least = wanted > 0 && truthFrom(wanted).size > 0 ? wanted : 0;
  const text = textOf(chain, least > 0 ? `${give} given rounds >= ${least}` : give, form);
  const [table, truth] = [answerOf(text), truthFrom(least)];
  assertWithin(table, truth, text);
  if (!chain.signs.includes(-1)) {
    assert.equal(table.outcomes[0], Math.min(...truth.keys()), text);
    assert.ok(
      least > 0 || give === "t + a" || [undefined, "above"].includes(table.accuracy.open),
      `${text}: it is open below`,
    );
  }
  return table.accuracy.kind;
}

function checkEstimate(chain) {
  const text = textOf(chain, "t");
  const table = answerOf(text, { method: "auto", rolls: 200, budget: 5e7 });
  const { mean, variance } = moments(chain.nodes, ({ gains }) => gains.t);
  assert.ok(Math.abs(table.mean - numberOf(mean)) <= 1e-9 * (Math.abs(numberOf(mean)) || 1), `${text}: mean`);
  assert.ok(Math.abs(table.variance - numberOf(variance)) <= 2e-8 * (numberOf(variance) || 1), `${text}: variance`);
  return table.accuracy.kind;
}

function checkTrap(chain, form) {
  const text = textOf(chain, chain.pick(["a", "t", "rounds"]), form);
  const { kind, message } = errorOf(text);
  assert.equal(kind, "value", `${text}: ${message}`);
  return kind;
}

const ends = ({ nodes }) => !hasTrap(nodes);
const goesRound = (chain) => ends(chain) && hasCycle(chain.nodes) && !chain.hasEndlessClock;
const isShort = (chain) => ends(chain) && numberOf(moments(chain.nodes, ({ gains }) => gains.rounds).variance) < 12;
const isTrapped = (chain) => !ends(chain) && !chain.hasEndlessClock;
const hasMean = (chain) => ends(chain) && !chain.hasEndlessClock;

property("where a chain ends", ROUNDS, "exact", checkShares, ends);
property("the long run", ROUNDS / 2, "exact", checkShares, () => true, { forever: true });
property("the long run of a chain that splits", ROUNDS / 1.5, "exact", checkShares, ({ nodes }) => splits(nodes), {
  forever: true,
});
property("the mean of a tally", ROUNDS, "exact", checkMean, hasMean);
property("the table of a tally", ROUNDS / 3, "close", checkTable, (chain) => hasMean(chain) && isShort(chain));
property("true figures beside an estimate", ROUNDS / 15, "estimate", checkEstimate, goesRound, { isWide: true });
property("a trap is a mistake", ROUNDS / 3, "value", checkTrap, isTrapped);

const LARGE = { isLarge: true };
const few = Math.floor(ROUNDS / 20);
property("where a large chain ends", few, "close", checkShares, goesRound, LARGE);
property("the long run of a large chain", few, "close", checkShares, () => true, { ...LARGE, forever: true });
property("the mean of a tally in a large chain", few, "close", checkMean, goesRound, LARGE);
property("its table in a large chain", few, "close", checkTable, (chain) => goesRound(chain) && isShort(chain), LARGE);
property("a trap in a large chain", few, "value", checkTrap, isTrapped, LARGE);
