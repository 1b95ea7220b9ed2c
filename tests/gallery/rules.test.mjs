/**
 * Each rule of the gallery against its referee: some settings of the inputs, and a function from all the inputs to the
 * odds of each result, or to a play that gives them.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { everyWay } from "./enumerate.mjs";
import d20 from "./referees_d20.mjs";
import roleplaying from "./referees_roleplaying.mjs";
import table from "./referees_table.mjs";

const dice = await load();
const RULES = readRules();
const REFEREES = { ...d20, ...roleplaying, ...table };
/** The referees add doubles, and stop rounds with no bound at 10⁻¹⁴. */
const TOLERANCE = 1e-11;

function oddsOf({ outcomes, probabilities, names, fields }) {
  const nameOf = (row) => fields?.map(({ values }) => values[row]).join() ?? names?.[row] ?? outcomes[row];
  return new Map(Array.from(probabilities, (chance, row) => [nameOf(row), chance]));
}

test("there are at least fifty rules, and each referee has one", () => {
  assert.deepEqual(Object.keys(REFEREES).sort(), Object.keys(RULES).sort());
  assert.ok(Object.keys(RULES).length >= 50);
});

for (const [id, source] of Object.entries(RULES)) {
  test(`${id} agrees with playing it in every way`, () => {
    const [settings, referee] = REFEREES[id];
    for (const inputs of settings) {
      const { results, inputs: all } = dice.evaluate(source, { inputs });
      const played = referee(Object.fromEntries(all.map(({ name, value }) => [name, value])));
      assert.equal(results.length, played.length);
      for (const [index, play] of played.entries()) {
        const [ours, theirs] = [oddsOf(results[index]), play instanceof Map ? play : everyWay(play)];
        for (const outcome of new Set([...ours.keys(), ...theirs.keys()])) {
          const [a, b] = [ours.get(outcome) ?? 0, theirs.get(outcome) ?? 0];
          assert.ok(
            Math.abs(a - b) < TOLERANCE,
            `${JSON.stringify(inputs)}, result ${index}, ${outcome}: ${a}, not ${b}`,
          );
        }
      }
    }
  });
}

test("the rules give their well-known values", () => {
  for (const [id, outcome, count, total] of [
    ["dnd_ability_scores", 18, 21n, 1296n],
    ["risk_roll", 2, 2890n, 7776n],
    ["craps_pass", 1, 244n, 495n],
    ["yahtzee_advice", 1, 347897n, 7558272n],
  ]) {
    const [result] = dice.evaluate(RULES[id]).results;
    assert.equal(result.count(outcome) * total, result.total * count, id);
  }
});
