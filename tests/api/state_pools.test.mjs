/** Pools in the state of rounds, whose faces are merged where no test tells them apart. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../exports/seeded.mjs";
import { counts, evaluateLiterally, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 80);

function randomRule({ pick, below }) {
  const face = () => pick([1, 2, 3, 4, 5, "t"]);
  const relation = () => pick(["<", "<=", ">", ">=", "=", "<>"]);
  const passes = () =>
    pick([`${relation()} ${face()}`, `${relation()} ${face()}`, `is {${face()}, ${face()}}`, "is not 2..4"]);
  const die = pick(["d5", "d6", "d{1, 1, 2, 4, 6}"]);
  const start = pick([`3${die}`, `3${die}`, `(d3)${die}`, `3${die}ro1`, "{d{1, 3, 5} + 2d{2, 4, 6}}", "q"]);
  const change = () =>
    pick([
      `reroll(p ${passes()})`,
      `reroll(p ${passes()}, ${1 + below(2)})`,
      `p ro<${2 + below(4)}`,
      `p rr=${1 + below(4)}`,
      `only(p ${passes()})`,
      `{only(p ${passes()}) + ${die}}`,
      `{p + ${die}}${pick(["kh", "kl"])}2`,
      "p dl1",
      `if count(p ${passes()}) > 1 then p else reroll(p)`,
      `let r = reroll(p ${passes()}) in if count(r ${passes()}) = 0 then p else r`,
    ]);
  const question = () =>
    pick([
      `count(p ${passes()})`,
      `count(p ${passes()})`,
      `count(p kh2 ${passes()})`,
      `count(reroll(p ${passes()}) >= 4)`,
      `(${pick(["lowest(p)", "highest(p)", "nth(p, 2)"])} ${passes()})`,
      `(${face()} ${relation()} lowest(p))`,
      pick(["highest(p)", "matches(p)", "count(p > n)"]),
    ]);
  const round = `p = ${change()}, n += ${question()}${below(3) ? "" : `, p = ${change()}`}`;
  const until = `count(p ${passes()}) = ${below(4)} or rounds = 2`;
  const [t, give] = [2 + below(3), `10 * n + ${question()}`];
  return (more) =>
    `let t = d{${t}, ${t + 1}}, q = 3${die} in from p = ${start}, n = 0 repeat ${round} until ${until} give ${give}${more}`;
}

test("random rules keep the chances that they have with every sorted roll", () => {
  let answered = 0;
  for (let seed = 0; seed < ROUNDS; ++seed) {
    const rule = randomRule(seeded(seed));
    // The total tells all faces apart.
    const [merged, whole] = [rule(""), rule(" + 0 * p")].map((text) => evaluateLiterally(text));
    if (whole.errors.length > 0) continue;
    assert.deepEqual(merged.errors, [], rule(""));
    const [own, truth] = [merged.results[0], whole.results[0]];
    assert.deepEqual(own.outcomes, truth.outcomes, rule(""));
    const scaled = (table, other) => counts(table).map((count) => count * other.total);
    assert.deepEqual(scaled(own, truth), scaled(truth, own), rule(""));
    ++answered;
  }
  assert.ok(answered > ROUNDS / 2, `${answered} were answered`);
});

test("a hundred dice are rolled until all are sixes, however that is spelt", () => {
  let mean = 0;
  for (let rolls = 1; rolls < 400; ++rolls) mean += 1 - (1 - (5 / 6) ** rolls) ** 100;
  for (const rule of [
    "from p = 100d6 repeat p = reroll(p < 6) until count(p = 6) = count(p)",
    "from p = 100d6 repeat p = reroll(p <> 3) until count(p = 3) = 100",
    "from p = 100d60 repeat p = p ro<=50 until lowest(p) > 50",
    "from p = 100d6, n = count(p = 6) repeat p = reroll(p < 6), n = count(p = 6) until n = 100",
    "from p = 100d6 repeat p = {only(p = 6) + (count(p < 6))d6} until count(p < 6) = 0",
    "for t in {11}: from p = 100d12 repeat p = reroll(p < t) until count(p >= t) = 100",
  ])
    assert.ok(Math.abs(one(rule).mean / mean - 1) < 1e-9, rule);
});
