/** Random formulas of each dialect, rolled many times by the tool itself or, where that is not on npm, die by die. */
import assert from "node:assert/strict";
import { test } from "node:test";
import bcdice from "bcdice";
import parser from "dice-roller-parser";
import { avrae, foundry, seal } from "./plain_tools.mjs";
import { dice } from "./support.mjs";

const FORMULAS = Number(process.env.PIPWISE_ROUNDS ?? 60);

function seeded(seed) {
  let state = seed;
  const random = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
  const from = (least, most) => least + Math.floor(random() * (most - least + 1));
  return { random, from, pick: (...choices) => choices[from(0, choices.length - 1)] };
}

/** Every roll is possible, and the mean and the cumulative shares are within about 4.5 standard errors. */
function compare(source, dialect, roll, times) {
  const [table] = dice.evaluate(source, { dialect, explodeDepth: 25 }).results;
  const about = `${source}, translated as ${table.translation}`;
  const rolls = Array.from({ length: times }, roll);
  for (const total of rolls) assert.ok(table.count(total) > 0n, `${about}, gave ${total}`);
  const mean = rolls.reduce((sum, total) => sum + total, 0) / times;
  const slack = (4.5 * table.deviation + 1) / Math.sqrt(times);
  assert.ok(Math.abs(mean - table.mean) <= slack, `${about}: mean ${table.mean}, but ${mean} when rolled`);
  for (const [row, outcome] of table.outcomes.entries()) {
    const share = rolls.filter((total) => total <= outcome).length / times;
    assert.ok(Math.abs(share - table.atMost[row]) < 2.4 / Math.sqrt(times), `${about}: at most ${outcome}`);
  }
}

function bcdiceCommand({ from, pick }) {
  const test = (most) => `${pick(">=", ">", "<=", "<", "=", "<>", "=>", "=<", "!=", "==")}${from(2, most)}`;
  const pools = (kind) => `${from(1, 3)}${kind}6${pick("", `+${from(1, 2)}${kind}8`)}`;
  const term = () =>
    `${from(2, 4)}D${pick("", 4, 6, 10, 66)}${pick("", "", "KH2", "KL", "DH1", "DL", "MAX", "MIN")}${pick("", "", "*2", "*-1")}`;
  const divided = (value) => `${value}/${pick(2, 3, -2, "(1D3-1)")}${pick("", "U", "C", "R", "F")}`;
  return pick(
    () => `${pick("", "S")}${term()}${pick("+", "-")}${pick(term(), from(1, 9))}${pick("", test(12))}`,
    () => divided(`(${term()}-${from(1, 12)})`),
    () => `${divided(term())}+1 -3`,
    () => `${pools("B")}${test(6)}`,
    () => `${pools("R")}${pick(">=5", "[6]>=4", "[>4]<=3", ">3@6", "[1]<3", "=2")}`,
    () => `${pools("U")}${pick("[6]>=7", "[5]+2>8", "-1<=4@6")}`,
    () => `D66${pick("", "N", "A", "S", "D")}`,
  )();
}

test("BCDice rolls what its translations say", async () => {
  const DiceBot = await new bcdice.DynamicLoader().dynamicLoad("DiceBot");
  const chance = seeded(1);
  let seededRolls = 0;
  const outcomeOf = (command) => {
    const bot = new DiceBot(command);
    bot.randomizer.$random = (sides) => {
      seededRolls++;
      return chance.from(1, sides);
    };
    const { text, success, failure } = bot.eval();
    return success || failure ? Number(success) : Number(text.match(/-?\d+$/)[0]);
  };
  for (let round = 0; round < FORMULAS / 2; round++) {
    const command = bcdiceCommand(chance);
    compare(command, "bcdice", () => outcomeOf(command), 200);
  }
  assert.ok(seededRolls > 0);
});

/** Without what the imitation gets wrong: `!!`, a bare `!` before a sign, several rerolls, a target on arithmetic in braces, and a count that is not a plain number. */
function roll20Formula({ from, pick }) {
  const pool = () => `${from(2, 4)}d${pick(4, 6, 8)}`;
  const keep = () => pick("", "kh2", "k1", "kl1", "dl1", "d1", "dh1");
  const target = () => pick("", "", ">3", "<2", "=4", ">4f1", ">3f<2");
  const term = () => `${pool()}${pick("", "", "!4", "!>4", "r", "r<2", "ro1", "ro>4")}${keep()}`;
  return pick(
    () => `${term()}${target()}`,
    () => `${term()}${pick("+", "-", "*")}${pick(term(), from(1, 5), "4dF")}`,
    () => `${pool()}${pick("cs>4", "cf1", "sd", "sa")}+2`,
    () => `${pick("floor", "ceil", "round", "abs", "")}((${pool()}-7)/${from(2, 4)})*2`,
    () => `(${pool()}-9)%${from(2, 4)}+${pool()}/2`,
    () => `{${pool()}+1,${pool()},${from(4, 9)}}${pick(keep(), ">7", "<6")}`,
    () => `{${pool()}+${pool()}}${pick("k3", "kl2", "d1")}`,
    () => `1d4**2`,
  )();
}

test("dice-roller-parser rolls what Roll20's translations say", () => {
  const chance = seeded(2);
  const roller = new parser.DiceRoller(chance.random);
  for (let round = 0; round < 2 * FORMULAS; round++) {
    const formula = roll20Formula(chance);
    const parsed = roller.parse(formula);
    compare(formula, "roll20", () => roller.rollParsed(parsed).value + 0, 1500);
  }
});

for (const [dialect, tool] of Object.entries({ foundry, avrae, seal })) {
  test(`${dialect}, rolled die by die, agrees with its translations`, () => {
    const chance = seeded(3);
    let refused = 0;
    for (let round = 0; round < 4 * FORMULAS; round++) {
      const { text, roll } = tool(chance);
      const [error] = dice.evaluateAll(text, { dialect, explodeDepth: 25, budget: 1e8 }).errors;
      if (!error) compare(text, dialect, roll, 2000);
      else assert.ok(error.kind === "limit" || /cannot be translated/.test(error.message), `${text}: ${error.message}`);
      if (error) refused++;
      if (error && process.env.SHOW) console.log(text, error.message);
    }
    assert.ok(refused < 0.6 * FORMULAS, `${refused} were refused`);
  });
}
