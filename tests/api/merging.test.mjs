// Running totals, and recursions and rounds that draw cards, in which equal states merge: against listing every case,
// and within small budgets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bind, certain, fraction, given, map, Refused, resetSteps, uniform } from "./plain_dice.mjs";
import { andThen, best, cardsLeft, changed, drawOne, just, withDeck } from "./plain_play.mjs";
import { Formulas } from "./random_formulas.mjs";
import { evaluateLiterally, odds, one } from "./support.mjs";

const ROUNDS = Number(process.env.PIPWISE_ROUNDS ?? 300);
const numbered = (count, write) => Array.from({ length: count }, (_, at) => write(at));
const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);

/** Whether the text has an answer. */
function compare(source, listed) {
  const { results, errors } = evaluateLiterally(source);
  resetSteps(-1e7);
  let expected;
  try {
    expected = map(listed(), Number).toSorted(([a], [b]) => a - b);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    assert.equal(errors[0]?.kind, "value", source);
    return false;
  }
  assert.deepEqual(errors, [], source);
  const [{ outcomes, names, count, total }] = results;
  const rows = Array.from(outcomes, (each, row) => [Number(names?.[row] ?? each), fraction(count(each), total)]);
  assert.deepEqual(
    rows.toSorted(([a], [b]) => a - b),
    expected,
    source,
  );
  return true;
}

function testRandom(name, make) {
  test(`random ${name} agree with listing every case`, () => {
    const answered = numbered(ROUNDS, (seed) => compare(...make(new Formulas(seed))));
    assert.ok(sum(answered) > ROUNDS / 2, `only ${sum(answered)} have an answer`);
  });
}

function quotient(top, bottom) {
  if (bottom === 0) throw new Refused();
  return Math.floor(top / bottom);
}

// A part of a text is its words and its meaning. Here `t` is the list of the totals, and `k` a name from before them.

/** A total from the one before, and from the faces that it lists. */
function nextTotal(random, at) {
  const last = `t${at - 1}`;
  const sums = [
    [`${last} + d3`, [1, 2, 3], (t, face) => t.at(-1) + face],
    [`d{0, 0, 5} - 2 + ${last}`, [0, 0, 5], (t, face) => t.at(-1) + face - 2],
    [`${last} - d2 + k`, [1, 2], (t, face, k) => t.at(-1) - face + k],
  ];
  const others = [
    [`max(0, ${last} + d3 - 2)`, [1, 2, 3], (t, face) => Math.max(0, t.at(-1) + face - 2)],
    [`d2 - ${last}`, [1, 2], (t, face) => face - t.at(-1)],
    [`${last} + t0 + d2`, [1, 2], (t, face) => t.at(-1) + t[0] + face],
    [`${last} + 4 // (d2 - k)`, [1, 2], (t, face, k) => t.at(-1) + quotient(4, face - k)],
  ];
  return random.pick(random.between(0, 7) ? sums : others);
}

function testOf(random, at) {
  const goal = random.between(0, 2 * at + 2);
  return random.pick([
    [`t${at} <= ${goal}`, (t) => t[at] <= goal],
    [`t${at} > ${goal}`, (t) => t[at] > goal],
    [`t${at} <> ${goal} + k`, (t, k) => t[at] !== goal + k],
    at > 0 ? [`t${at} > t${at - 1}`, (t) => t[at] > t[at - 1]] : ["t0 = 2", (t) => t[0] === 2],
    [`(t${at} <> 2 and 6 // (t${at} - 2) > 1)`, (t) => t[at] !== 2 && quotient(6, t[at] - 2) > 1],
    [`6 // (t${at} - ${goal}) > 1`, (t) => quotient(6, t[at] - goal) > 1],
  ]);
}

function bodyOf(random, length, styles = 8) {
  const tests = numbered(length, (at) => testOf(random, at));
  const [words, names] = [tests.map(([text]) => text), numbered(length, (at) => `t${at}`)];
  const passes = (t, k) => tests.map(([, holds]) => holds(t, k));
  const firstThat = (isSo, t, k) => tests.findIndex(([, holds]) => holds(t, k) === isSo);
  const ladder = (text, value) => [
    `${words.map((each, at) => `if ${each} then ${text(at)} else `).join("")}${text(0)}`,
    (t, k) => value(Math.max(0, firstThat(true, t, k)), t),
  ];
  const bodies = [
    [words.join(" and "), (t, k) => firstThat(false, t, k) < 0],
    [words.toReversed().join(" or "), (t, k) => tests.toReversed().some(([, holds]) => holds(t, k))],
    [words.map((each) => `(${each})`).join(" + "), (t, k) => sum(passes(t, k))],
    [`max(${names.join(", ")}) - min(${names.join(", ")})`, (t) => Math.max(...t) - Math.min(...t)],
    [`t0 - ${names.slice(1).join(" - ")}`, (t) => 2 * t[0] - sum(t)],
    ladder(String, Number),
    ladder((at) => `"${at}"`, Number),
    ladder(
      (at) => names[at],
      (at, t) => t[at],
    ),
  ];
  return random.pick(bodies.slice(0, styles));
}

testRandom("running totals", (random) => {
  const length = random.between(3, 5);
  const steps = numbered(length, (at) => (at > 0 ? nextTotal(random, at) : ["d3", [1, 2, 3], (_, face) => face]));
  const [opening, ks] = random.pick([
    ["0", [0]],
    ["d2 - 2", [-1, 0]],
    ["d2 - 1", [0, 1]],
  ]);
  const [text, value] = bodyOf(random, length);
  const [condition, holds] = random.between(0, 2) ? ["", () => true] : bodyOf(random, length, 2);
  const rollsOf = (k) =>
    steps.reduce(
      (rolls, [, faces, next]) => bind(rolls, (t) => map(uniform(faces), (face) => [...t, next(t, face, k)])),
      certain([]),
    );
  const ends = () => bind(uniform(ks), (k) => map(rollsOf(k), (t) => (holds(t, k) ? [value(t, k), true] : [0, false])));
  const lets = steps.map(([each], at) => `t${at} = ${each}`).join(", ");
  return [
    `let k = ${opening}, ${lets} in ${text}${condition && ` given ${condition}`}`,
    () => given(ends(), ([, passed]) => passed).map(([[each], chance]) => [each, chance]),
  ];
});

test("an operand of and or or hides no mistake of one before it", () => {
  for (const lets of ["a = d2, b = a - d2, c = b + d2", "a = d2, b = d2 - 1, c = d2", "b = d2 - 1, c = d2, a = d2"]) {
    for (const body of [
      "a > 7 or 6 // b > 1 or c > -9",
      "a < 7 and 6 // b > 1 and c < -9",
      "a > 7 or 6 // b > 1 or a > 0 or c > b",
      "a > 7 or 6 // (d2 - 1) > 1 or a + b + c > -9",
      "if a > 7 or 6 // b > 1 or c > -9 then 1 else 2",
      "if a > 7 then 1 else if 6 // b > 1 then 2 else if c > -9 then 3 else 4",
      "if a > 7 then 1 else if b = 0 then 6 // b else if c > -9 then 3 else 4",
    ]) {
      const source = `let ${lets} in ${body}`;
      assert.match(evaluateLiterally(source).errors[0]?.message ?? "", /divided by zero/, source);
    }
    assert.equal(one(`let ${lets} in a > 7 or c > -9 or 6 // b > 1`).mean, 1);
  }
});

testRandom("recursions that draw cards", (random) => {
  const cards = numbered(random.between(4, 7), () => random.between(1, 5));
  const goal = random.between(2, 6);
  const card = drawOne(0);
  const [worth, worthOf] = random.pick([
    ["c", (c) => c],
    ["min(c, 2)", (c) => Math.min(c, 2)],
    ["1 + c % 2", (c) => 1 + (c % 2)],
    ["(if c = 1 then 3 else 1)", (c) => (c === 1 ? 3 : 1)],
    ["(if t > 9 then 6 // (c - 2) else 1)", () => 1],
    ["1 + (c > t)", (c, t) => 1 + (c > t)],
  ]);
  const left = (read) => (decks) => just(read(decks[0]))(decks);
  const again = `f(s, t + ${worth})`;
  const [more, moreOf] = random.pick([
    [again, (_, next) => next],
    [`1 + ${again}`, (_, next) => changed(next, (n) => n + 1)],
    [`if c = 4 then 0 else ${again}`, (c, next) => (c === 4 ? just(0) : next)],
    [`best(t + 1, ${again} - 1)`, (_, next, t) => best([just(t + 1), changed(next, (n) => n - 1)])],
    [`if draw(1, s) > 3 then 0 else ${again}`, (_, next) => andThen(card, (c) => (c > 3 ? just(0) : next))],
    [`if draw(1, s) = c then 0 else ${again}`, (c, next) => andThen(card, (other) => (other === c ? just(0) : next))],
    [
      `count(without(s, c)) + ${again}`,
      (c, next) =>
        andThen(
          left((rest) => rest.length - rest.includes(c)),
          (size) => changed(next, (n) => n + size),
        ),
    ],
  ]);
  const [end, endOf] = random.pick([
    ["t", just],
    ["t", just],
    ["count(s)", () => cardsLeft(0)],
    ["count(s = 3)", () => left((rest) => sum(rest.map((each) => each === 3)))],
  ]);
  const f = (t) => (t >= goal ? endOf(t) : andThen(card, (c) => moreOf(c, (decks) => f(t + worthOf(c, t))(decks), t)));
  const [line, play] = random.pick([
    ["f(s, 0)", f(0)],
    ["f(s, 0)", f(0)],
    ["10 * f(s, 1) + draw(1, s)", andThen(f(1), (n) => changed(card, (c) => 10 * n + c))],
    ["f(s, 2) - f(s, 1)", andThen(f(2), (n) => changed(f(1), (m) => n - m))],
  ]);
  return [
    `f(s, t) = if t >= ${goal} then ${end} else let c = draw(1, s) in ${more}\nlet s = deck{${cards.join(", ")}} in ${line}`,
    () => map(withDeck(cards, () => play)([]), ({ value }) => value),
  ];
});

testRandom("rounds that draw cards", (random) => {
  const cards = numbered(random.between(4, 7), () => random.between(1, 5));
  const goal = random.between(2, 5);
  const card = drawOne(0);
  const left = (read) => (decks) => just(read(decks[0]))(decks);
  // A round gives the next total and the last card.
  const plain = (worth) => (t, last) => changed(card, (c) => [t + worth(c, t, last), c]);
  const [round, roundOf] = random.pick([
    ["c = draw(1, s), t += min(c, 2)", plain((c) => Math.min(c, 2))],
    ["c = draw(1, s), t += 1 + c % 2", plain((c) => 1 + (c % 2))],
    ["c = draw(1, s), t += 1 + (c > t)", plain((c, t) => 1 + (c > t))],
    ["c = draw(1, s), t += if t > 9 then 6 // (c - 2) else 1", plain(() => 1)],
    ["c = draw(1, s), t += if c > 3 then 1 + 0 // (c - 5) else 2", plain((c) => (c > 3 ? 1 + quotient(0, c - 5) : 2))],
    ["x = draw(1, s), t += 1 + (x > c), c = x", plain((c, _, last) => 1 + (c > last))],
    ["t += 1 + (c = 2), c = draw(1, s)", plain((_c, _t, last) => 1 + (last === 2))],
    ["t += 1 + (draw(1, s) = 1)", (t, last) => changed(card, (c) => [t + 1 + (c === 1), last])],
    [
      "c = draw(1, s), t += 2 + (draw(1, s) > 3)",
      (t) => andThen(card, (c) => changed(card, (other) => [t + 2 + (other > 3), c])),
    ],
    [
      "c = draw(1, s), t += if c = 1 then min(draw(1, s), 3) else 1",
      (t) => andThen(card, (c) => (c === 1 ? changed(card, (other) => [t + Math.min(other, 3), c]) : just([t + 1, c]))),
    ],
  ]);
  const [stop, stops] = random.pick([
    ["", () => false],
    [" or c = 4", (c) => c === 4],
    [" or count(s) < 3", (_, rest) => rest.length < 3],
    [" or count(s = 2) = 0", (_, rest) => !rest.includes(2)],
  ]);
  const [end, endOf] = random.pick([
    ["t", just],
    ["rounds", (_t, _c, rounds) => just(rounds)],
    ["c", (_, c) => just(c)],
    ["t + 10 * (c > 2)", (t, c) => just(t + 10 * (c > 2))],
    ["count(s)", () => cardsLeft(0)],
    ["t + draw(1, s)", (t) => changed(card, (c) => t + c)],
    ["(draw(1, s) = 3) + count(s)", () => andThen(card, (c) => changed(cardsLeft(0), (size) => (c === 3) + size))],
  ]);
  const play = (t, c, rounds) =>
    andThen(
      left((rest) => t >= goal || stops(c, rest)),
      (ends) => (ends ? endOf(t, c, rounds) : andThen(roundOf(t, c), (next) => play(...next, rounds + 1))),
    );
  const deck = `s = deck{${cards.join(", ")}}`;
  const rest = `repeat ${round} until t >= ${goal}${stop} give ${end}`;
  const [text, all] = random.pick([
    [`from ${deck}, t = 0, c = 0 ${rest}`, play(0, 0, 0)],
    [`from ${deck}, t = 0, c = draw(1, s) ${rest}`, andThen(card, (c) => play(0, c, 0))],
    [
      `let ${deck} in 100 * (from t = 1, c = 0 ${rest}) + draw(1, s)`,
      andThen(play(1, 0, 0), (n) => changed(card, (c) => 100 * n + c)),
    ],
  ]);
  return [text, () => map(withDeck(cards, () => all)([]), ({ value }) => value)];
});

test("rounds merge the cards that they cannot tell apart, within a small budget", () => {
  for (const [deck, merged, rest] of [
    ["1..13:4", "1:4, 2:48", "aces = 0 repeat aces += draw(1, s) = 1 until aces = 2"],
    ["1..13:4", "1:4, 2:44, 13:4", "n = 0 repeat c = draw(1, s), n += (c = 1) - (c = 13) until n <> 0 give n"],
    ["1..13:4", "1..9:4, 10:16", "t = 10 repeat t += min(draw(1, s), 10) until t >= 17 give t"],
    ["a:4, b:8, c:9, e:7, f:9, g:9", "a:4, b:42", "n = 0 repeat n += count(draw(1, s) = a) until n = 2"],
  ]) {
    const text = (cards) => `from s = deck{${cards}}, ${rest}`;
    assert.deepEqual(odds(text(deck), { budget: 5e6 }), odds(text(merged)), rest);
  }
});

test("thirty running totals cost about thirty joint tables", () => {
  const lets = (die) => `let ${numbered(30, (at) => `t${at} = ${at > 0 ? `t${at - 1} + ` : ""}${die}`).join(", ")} in`;
  const all = numbered(30, (at) => `t${at} <= 1500`).join(" and ");
  const ladder = (value) => `${numbered(30, (at) => `if t${at} >= 30 then ${value(at)} else `).join("")}0`;
  const rounds = (round) => `from t = 0, m = -9, n = 0 repeat ${round} until rounds = 30 give`;
  for (const [source, budget, same] of [
    [`${lets("d6")} ${ladder((at) => at + 1)}`, 3e7, "from t = 0 repeat t += d6 until t >= 30"],
    [`${lets("d6")} ${ladder((at) => `t${at}`)}`, 3e7, "from t = 0 repeat t += d6 until t >= 30 give t"],
    [
      `${lets("d3 - 2")} max(${numbered(30, (at) => `t${at}`).join(", ")})`,
      3e7,
      `${rounds("t += d3 - 2, m = max(m, t)")} m`,
    ],
    [
      `${lets("d3 - 2")} ${numbered(30, (at) => `(t${at} > 0)`).join(" + ")}`,
      3e7,
      `${rounds("t += d3 - 2, n += (t > 0)")} n`,
    ],
    [`${lets("d100")} ${all}`, 1e8, "30d100 <= 1500"],
    [`${lets("d100")} t29 given ${all}`, 1e8, "let t = 30d100 in t given t <= 1500"],
  ]) {
    assert.deepEqual(odds(source, { budget }), odds(same), same);
  }
});

test("totals of long tables are added table by table", () => {
  const source = "let a = 100d6, b = a + 100d6, c = b + 100d6 in a < 1000 and b < 1000 and c < 1000";
  // Past 999 by the second total is past it by the third.
  assert.deepEqual(odds(source, { budget: 5e7 }), odds("300d6 < 1000"));
});

test("totals whose formulas would hand on as many rows are not carried", () => {
  for (const [body, holds] of [
    ["a * b > c * 20", (a, b, c) => a * b > c * 20],
    ["a * 100 + b > c * 20", (a, b, c) => a * 100 + b > c * 20],
    ["b - a > c - b", (a, b, c) => b - a > c - b],
  ]) {
    const overFaces = (count) => sum(numbered(200, (at) => count(at + 1)));
    const ways = overFaces((a) => overFaces((x) => overFaces((y) => holds(a, a + x, a + x + y))));
    const { count, total } = one(`let a = d200, b = a + d200, c = b + d200 in ${body}`);
    assert.deepEqual(fraction(count(1), total), fraction(BigInt(ways), 200n ** 3n), body);
  }
});

test("totals that are more than sums hand on only the last", () => {
  const lets = numbered(12, (at) => `t${at} = ${at > 0 ? `max(0, t${at - 1} + d6 - 3)` : "d6"}`).join(", ");
  const ladder = numbered(11, (at) => `if t${at} >= 9 then t${at} else `).join("");
  assert.deepEqual(
    odds(`let ${lets} in ${ladder}t11`, { budget: 1e7 }),
    odds("from t = d6 repeat t = max(0, t + d6 - 3) until t >= 9 or rounds = 11 give t"),
  );
});

test("a recursion draws from a deck within a small budget, and merges the cards that it cannot tell apart", () => {
  const dealer = "dealer(s, t) = if t >= 17 then t else dealer(s, t + min(draw(1, s), 10))";
  const rounds = "from s = deck{1..9:4, 10:16}, t = 10 repeat t += draw(1, s) until t >= 17 give";
  assert.deepEqual(odds(`${dealer}\ndealer(deck{1..13:4}, 10)`, { budget: 5e6 }), odds(`${rounds} t`));
  assert.deepEqual(
    odds(`${dealer}\nlet s = deck{1..9:4, 10:16} in dealer(s, 10) + draw(1, s)`, { budget: 2e7 }),
    odds(`${rounds} t + draw(1, s)`),
  );
  assert.equal(one(`${dealer}\ndealer(deck{1..13:24}, 0)`, { budget: 6e7 }).outcomes.length, 10);
  // Four aces cut the other 48 cards into five runs, which are alike.
  const ace = "ace(s) = if draw(1, s) = 1 then 1 else 1 + ace(s)\nace(deck{1..13:4})";
  assert.equal(one(ace, { budget: 5e6 }).mean, 1 + 48 / 5);
});
