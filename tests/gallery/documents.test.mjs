/** The gallery's documents in both languages, its search, and the reference's examples. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { referenceIn } from "../../web/locales/reference.ts";
import { withSettings } from "../../web/page/editor/settings.ts";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { searchRules } from "../../web/page/games/search.ts";
import { retranslated, ruleIn } from "../../web/page/games/translation.ts";
import { outlineOf, outliner } from "../web/engine.mjs";

const dice = await load();
const RULES = readRules();
const WIDGET_BUDGET = 1e9;

/** The chances of each result, which must have no mistake and no other reading. */
function cleanAnswer(source, inputs = {}) {
  const { results, errors } = dice.evaluateAll(source, { inputs });
  const doubts = results.flatMap(({ notices }) => notices.filter(({ code }) => code === "other-reading"));
  assert.deepEqual(
    [...errors, ...doubts].map(({ message }) => `${source}\n${JSON.stringify(inputs)}: ${message}`),
    [],
  );
  assert.ok(results.length > 0, source);
  return results.map(({ probabilities }) => probabilities);
}

/** The words of a text's own choosing that are in Latin letters. Dice, `rounds` and the titles of games are none. */
function englishIn(source) {
  return outlineOf(source)
    .tokens.filter(({ kind }) => ["name", "label", "quoted", "comment"].includes(kind))
    .map(({ span }) => source.slice(span.start, span.end))
    .filter((word) => !word.includes(" · ") && /[a-z]/i.test(word.replace(/d\d+|^rounds$/gi, "")));
}

const endsOf = ({ range, choices }) => (range ? [range.min, range.max] : choices);
const filled = (source, valueFor) => {
  const { definitions } = outlineOf(source);
  const controls = definitions.flatMap(({ control }) => control ?? []);
  return withSettings(source, definitions, (index) => valueFor(controls[index]));
};

for (const [id, english] of Object.entries(RULES)) {
  test(`${id} has one reading at each end of each input, and with all at either end, and fits a widget`, () => {
    for (const input of dice.evaluate(english).inputs) {
      for (const value of endsOf(input)) cleanAnswer(english, { [input.name]: value });
    }
    assert.deepEqual(dice.evaluateAll(english, { budget: WIDGET_BUDGET }).errors, []);
    for (const end of [0, -1]) cleanAnswer(filled(english, (input) => endsOf(input).at(end)));
  });

  test(`${id} is all Chinese in Chinese, and keeps its answers and settings between the languages`, () => {
    const chinese = ruleIn(RULES, id, "zh", outliner);
    assert.deepEqual(englishIn(chinese), []);
    assert.deepEqual(cleanAnswer(chinese), cleanAnswer(english));
    const [en, zh] = [english, chinese].map((source) => filled(source, (input) => endsOf(input).at(-1)));
    assert.equal(retranslated(RULES, en, "zh", outliner), zh);
    assert.equal(retranslated(RULES, zh, "en", outliner), en);
  });
}

test("a rule that was edited is not translated", () => {
  const source = RULES.dnd_advantage;
  for (const edited of [`${source} # mine`, source.replace("2d20", "3d20"), source.replace("..20", "..30"), ""]) {
    assert.equal(retranslated(RULES, edited, "zh", outliner), edited);
  }
});

test("every example of the reference has one reading, and is all Chinese in Chinese", () => {
  const [english, chinese] = ["en", "zh"].map((locale) =>
    referenceIn(locale, outliner.functions(locale)).flatMap(({ examples }) => examples),
  );
  assert.ok(english.some(({ source }) => source === "straight(5d6)"));
  for (const [at, { source, meaning }] of chinese.entries()) {
    assert.deepEqual(cleanAnswer(source), cleanAnswer(english[at].source));
    assert.deepEqual(englishIn(source), []);
    assert.notEqual(meaning, english[at].meaning);
  }
});

test("search finds what people type", () => {
  const ofGame = (game) => Object.keys(RULES).filter((id) => id.startsWith(`${game}_`));
  for (const [queries, found] of [
    ["dnd5e|D&D 5e|d & d|DnD 5th edition|dungeons & dragons|龙与地下城", ofGame("dnd")],
    ["coc7|call of cthulhu 7e|克苏鲁7版|CoC 第七版|cthul", ofGame("cthulhu")],
    ["armor class|armour class|护甲等级", ["dnd_attack", "dnd_weapons"]],
    ["warhammer 40,000|warhammer 40000|40k|战锤40k", ofGame("warhammer")],
    ["元年引擎|year zero engine", ["zero_push"]],
    ["吸血鬼：避世潜藏|vtm|v5", ["vampire_hunger"]],
    ["L5R", ["rings_keep"]],
    [" ＣｏＣ 奖励 |coc bonus dice", ["cthulhu_check"]],
    ["liars dice|liar's|大话骰", ["liar_bid"]],
    ["axis and allies|Axis & Allies", ["axis_battle"]],
    ["x-wing|xwing|x wing", ["xwing_attack"]],
    ["mtg|magic the gathering|万智牌", ofGame("magic")],
    ["博饼", ["bobing_prizes"]],
    ["sneak attack", ["dnd_damage_per_round"]],
    ["chess", []],
  ]) {
    for (const query of queries.split("|")) assert.deepEqual(searchRules(RULES, query), found, query);
  }
  assert.deepEqual(searchRules(RULES, "").sort(), Object.keys(RULES).sort());
});

test("the README's first example has the answer that it states", () => {
  for (const file of ["README.md", "README.zh-CN.md"]) {
    const [, source] = readFileSync(inRoot(file), "utf8").split("```\n");
    assert.equal(dice.evaluate(source).results[0].mean.toFixed(2), source.trim().split(" ").at(-1));
  }
});
