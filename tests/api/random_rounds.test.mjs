/** Random rounds with no last one, against playing them far deeper. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../exports/seeded.mjs";
import { assertWithin, played, SLACK, sum } from "./played_rounds.mjs";
import { errorOf, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 150);

/** A die's text, and its faces with their chances. */
function die(faces, { below }) {
  const weights = faces.map(() => 1 + below(4));
  const text = `d{${faces.map((face, at) => `${face}:${weights[at]}`).join(", ")}}`;
  return { text, faces: faces.map((face, at) => [face, weights[at] / sum(weights)]) };
}

function exploding(sides) {
  const faces = Array.from({ length: 45 * sides }, (_, at) => [at + 1, sides ** -Math.ceil((at + 1) / sides)]);
  return { text: `d${sides}!`, faces: faces.filter(([face]) => face % sides > 0) };
}

/** Each game has two names, `a` and `b`. Its `next` gives their next values, with the chances of those. */
const GAMES = {
  "a few states and a running total"(random) {
    const last = 1 + random.below(3);
    const dice = Array.from({ length: last }, (_, at) => die([random.below(at + 1), at + 1, last], random));
    const [added, add] = random.pick([
      ["a", (a) => a],
      ["(a = 0)", (a) => Number(a === 0)],
      ["1 - a", (a) => 1 - a],
    ]);
    const moves = dice.map(({ text }, at) => `${at}: ${text}`).join(", ");
    return {
      text: `a = 0, b = 1 repeat a = a as {${moves}}, b = b + ${added} until a = ${last}`,
      start: [0, 1],
      next: (a, b) => dice[a].faces.map(([face, chance]) => [face, b + add(face), chance]),
      stops: (a) => a === last,
    };
  },
  "a walk that drifts to its goal"(random) {
    const [first, step] = [1 + random.below(9), die([-1, 0, 3, 4, 5], random)];
    return {
      text: `a = ${first}, b = 0 repeat b = ${step.text}, a = a - b until a <= 0`,
      start: [first, 0],
      next: (a) => step.faces.map(([face, chance]) => [a - face, face, chance]),
      stops: (a) => a <= 0,
    };
  },
  "exploding damage that may miss"(random) {
    const [first, hit, harm] = [1 + random.below(12), die([0, 1, 1], random), exploding(6 + random.below(3))];
    return {
      text: `a = ${first}, b = 0 repeat b = ${hit.text}, a = a - b * ${harm.text} until a <= 0`,
      start: [first, 0],
      next: (a) => hit.faces.flatMap(([b, one]) => harm.faces.map(([face, other]) => [a - b * face, b, one * other])),
      stops: (a) => a <= 0,
    };
  },
  "two counts that must both be reached"(random) {
    const [needed, found] = [1 + random.below(3), die([0, 1, 1, 2, 2, 3, 3], random)];
    return {
      text: `a = 0, b = 0 repeat r = ${found.text}, a = a + r % 2, b = b + (r > 1) until a >= ${needed} and b > 0`,
      start: [0, 0],
      next: (a, b) => found.faces.map(([face, chance]) => [a + (face % 2), b + (face > 1), chance]),
      stops: (a, b) => a >= needed && b > 0,
    };
  },
};

const ANSWERS = [
  ["rounds", (_a, _b, rounds) => rounds],
  ["rounds * rounds", (_a, _b, rounds) => rounds * rounds],
  ["rounds % 3", (_a, _b, rounds) => rounds % 3],
  ["a", (a) => a],
  ["b", (_a, b) => b],
  ["a + b - rounds", (a, b, rounds) => a + b - rounds],
];

for (const [name, gameOf] of Object.entries(GAMES)) {
  test(`close rounds lie within their bounds: ${name}`, () => {
    for (let seed = 1; seed <= ROUNDS / 8; seed++) {
      const random = seeded(seed);
      const game = gameOf(random);
      const [written, answer] = ANSWERS[seed % ANSWERS.length];
      const least = random.pick([0, 0, 3, 40]);
      const text = `from ${game.text} give ${written}${least > 0 ? ` given rounds >= ${least}` : ""}`;
      assertWithin(one(text), played(game, answer, least), text);
    }
  });
}

test("a condition that is met only past the first cut is followed further", () => {
  const wait = "from r = 0 repeat r = d6 until r = 1 give rounds";
  for (const least of [150, 1000]) {
    const { mean, outcomes, accuracy } = one(`${wait} given rounds >= ${least}`);
    assert.ok(Math.abs(mean - least - 5) <= accuracy.meanError + SLACK * mean && accuracy.meanError < 1e-7);
    assert.deepEqual([outcomes[0], accuracy.open], [least, "above"]);
  }
  const late = one("u = from x = 0 repeat x = d97 <= 3 until x\nlet x = u in x > 880 given x > 850");
  assert.ok(Math.abs(late.mean - (94 / 97) ** 30) <= late.accuracy.error + SLACK);
  assert.equal(one("from r = 0 repeat r = d6! until r >= 200 give r").outcomes[0], 200);
});

test("a table of endless rounds starts at its least outcome, and has a proven mean", () => {
  for (const [text, least, mean] of [
    ["from t = 0, r = 0 repeat r = d6, t += r until r = 6 give t", 6, 21],
    ["from t = 0, r = 0 repeat r = d2, t += d6! until r = 1 give t", 1, 8.4],
    ["from t = 0, r = 0 repeat r = d3, t += rounds until r = 1 give t", 0, 6],
    ["from t = 0 repeat t += d6! until rounds = 5 give t", 5, 21],
    ["from t = 0 repeat t = 2 * t + d6! until rounds = 3 give t", 7, 29.4],
    ["from r = 0 repeat r = d6! until r = 1", 1, 6],
    ["from r = 0 repeat r = d6! until r % 6 = 1", 1, 5],
    ["from x = 0, t = 0 repeat x = d4, t += if x = 2 then 50000 else 1 until x = 1 give t", 1, 50003],
    ["from r = 1 repeat r = d6 until r = 1 and rounds > 0", 1, 6],
    ["from left = d6! repeat left -= d2 - 1 until left = 0", 1, 8.4],
    ["from cash = 10 repeat cash += (if 40% then 1 else -1) until cash = 0", 10, 50],
    ["from have = 0 repeat have += d{arm, leg, 0:8} until have.arm >= 1 and have.leg >= 1", 2, 15],
    ["from have = (arm: 1) repeat have += d{arm, leg, 0:2} until have.arm = 3 give have.leg", 0, 2],
    ["from left = (arm: 2) repeat left -= d{arm, leg, 0:2} until left.arm <= 0", 2, 8],
    ["from have = 0 repeat have += d{arm, leg, 0:8} until have.arm and have.leg", 2, 15],
    ["from a = 0, b = 0 repeat r = d10, a += r = 1, b += r = 2 until min(a, b) >= 2", 4, 27.5],
    ["from a = 2, b = 2 repeat r = d10, a -= r = 1, b -= r = 2 until 0 >= max(a, b)", 4, 27.5],
    ["let b = d2 in from t = 0 repeat t += (d2 - 1) * b until t >= 10", 5, 15],
    [
      "from have = 0 repeat have += (d60 > have) until have = 60",
      60,
      sum([...Array(60).keys()].map((n) => 60 / (n + 1))),
    ],
  ]) {
    const { outcomes, accuracy, mean: ours } = one(text);
    assert.deepEqual([outcomes[0], accuracy.open], [least, "above"], text);
    assert.ok(Math.abs(ours - mean) <= accuracy.meanError + SLACK * mean && accuracy.meanError < 1e-9 * mean, text);
  }
});

test("a doubling stake has no proven mean, and no overflow that only looking ahead meets", () => {
  const game = "from stake = 1, won = 0 repeat won = d37 <= 18, stake = if won then stake else 2 * stake until won";
  assert.ok(Math.abs(one(game).mean - 37 / 18) < 1e-11);
  assert.equal(one(`${game} give stake`).accuracy.meanError, Infinity);
  assert.equal(errorOf(`${game.replace("18", "3")} give stake`).limit, "outcome");
});

test("a long wait fits a widget's budget, and one that cannot fit is given up early", () => {
  const wait = (odds) => `from x = 0 repeat x = 1/${odds} until x`;
  const { mean, accuracy } = one(wait(32768), { budget: 1e9 });
  assert.ok(Math.abs(mean - 32768) <= accuracy.meanError && accuracy.meanError < 1e-9 * mean);
  for (const odds of [1e5, 1e9]) {
    const { limit, message } = errorOf(wait(odds), { budget: 2e8 });
    assert.equal(limit, "rows");
    assert.ok(message.includes(`about ${odds.toLocaleString("en")} on average`), message);
  }
});

test("rounds that are too many for doubles say so", () => {
  const { limit, hint } = errorOf("from x = 0 repeat x = (x + d6) % 10 until rounds = 300000 give x");
  assert.equal(limit, "bits");
  assert.match(hint, /so many rounds/);
});
