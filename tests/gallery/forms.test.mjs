/** Each game's form has an answer for whatever its fields allow, or names the fields that conflict. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { ruleIn } from "../../web/page/games/translation.ts";
import { fieldsIn } from "../../web/views/conflict.tsx";
import { nearestIn, stepped } from "../../web/views/number_text.ts";
import { seeded } from "../exports/seeded.mjs";
import { outlineOf, outliner } from "../web/engine.mjs";

const dice = await load();
const RULES = readRules();
const MOST_CORNERS = 32;
const INNER_SETTINGS = 8;

/** The only settings that have no answer, and what the reader is then told. */
const REFUSED = {
  magic_turn: {
    when: ({ cards, lands, copies }) => lands + copies > cards,
    told: "Cards in the deck,Lands,Copies",
  },
  // One small die that barely hurts, against many hit points: over 1,500 attacks on average.
  dnd_kill: {
    when: ({ hit_points, dice, die, damage_bonus }) =>
      hit_points > 100 && dice === 1 && ["d4", "d6"].includes(die) && damage_bonus < -1,
    told: "work",
  },
};

/** All that a field can come to hold, whatever is typed: on its steps, between them, or beyond its ends. */
function valuesOf({ choices, range }) {
  if (choices) return choices;
  // A chance with no step may be anything between its ends.
  const { min, max } = range;
  const step = range.step || min || 0.01;
  const typed = Array.from({ length: (4 * (max - min)) / step + 9 }, (_, at) => stepped(min, step / 4, at - 4));
  return [...new Set(typed.map((number) => nearestIn(number, min, max, step)))];
}

/** Every way to put each field at an end, or a sample of those, and some ways between. */
function settingsOf(inputs) {
  const { below, pick } = seeded(22);
  const values = inputs.map(valuesOf);
  const all = 2 ** inputs.length;
  const corners = Array.from({ length: Math.min(all, MOST_CORNERS) }, (_, at) =>
    all > MOST_CORNERS ? below(all) : at,
  );
  return [
    ...corners.map((corner) => values.map((each, field) => each.at(-((corner >> field) & 1)))),
    ...Array.from({ length: INNER_SETTINGS }, () => values.map(pick)),
  ].map((setting) => Object.fromEntries(inputs.map(({ name }, field) => [name, setting[field]])));
}

for (const [id, source] of Object.entries(RULES)) {
  const { inputs } = dice.evaluate(source);

  test(`${id} takes every number that a field allows`, () => {
    for (const input of inputs.filter(({ range }) => range)) {
      const alone = `${source.slice(input.span.start, input.span.end)}\nd2`;
      for (const value of valuesOf(input)) {
        assert.equal(dice.evaluate(alone, { inputs: { [input.name]: value } }).inputs[0].value, value);
      }
    }
  });

  test(`${id} answers its fields in any mixture`, () => {
    for (const setting of settingsOf(inputs)) {
      for (const error of dice.evaluateAll(source, { inputs: setting }).errors) {
        const about = `${JSON.stringify(setting)}: ${error.message}`;
        assert.ok(REFUSED[id]?.when(setting), about);
        assert.equal(error.limit ?? fieldsIn(error.span, source, outlineOf(source)).join(), REFUSED[id].told, about);
      }
    }
  });
}

test("a gacha's rate counts to its last digit", () => {
  for (const rate of [0.01, 0.07, 0.29, 0.66, 9.99]) {
    const [, pulls] = dice.evaluate(RULES.gacha_pity, { inputs: { rate: `${rate}%` } }).results;
    assert.equal(pulls.count(1) * 10000n, pulls.total * BigInt(Math.round(100 * rate)));
  }
});

test("conflicting fields are found through definitions, and in Chinese", () => {
  const named = (source, inputs) =>
    fieldsIn(dice.evaluateAll(source, { inputs }).errors[0].span, source, outlineOf(source));
  const head = 'input "A" a = 1 in 1..9\ninput "B" b = 1 in 1..9\ninput "C" c = 5 in 1..9\n';
  assert.deepEqual(named(`${head}left = C - used\nused = a\n(left)d6 + b`, { a: 9 }), ["A", "C"]);
  assert.deepEqual(named(`${head}(1 - 2)d6 + b`), []);
  const chinese = ruleIn(RULES, "magic_turn", "zh", outliner);
  const [cards, lands, copies] = dice.evaluate(chinese).inputs;
  assert.deepEqual(named(chinese, { [cards.name]: 40, [lands.name]: 40 }), [cards.label, lands.label, copies.label]);
});
