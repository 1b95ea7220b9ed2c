import assert from "node:assert/strict";
import { test } from "node:test";
import { cardsOf, kindName, writeCards } from "../../web/page/builder/cards.ts";
import { targetsAt } from "../../web/page/builder/targets.ts";
import { PAGE_TEXT } from "../../web/page/text.ts";
import { one } from "../api/support.mjs";
import { seeded } from "../exports/seeded.mjs";
import { outliner } from "./engine.mjs";

const { below, pick } = seeded(14);
const choose = (n, k) => (k < 0 || k > n ? 0n : k === 0 ? 1n : (choose(n - 1, k - 1) * BigInt(n)) / BigInt(k));

const read = (formula, words) => cardsOf(targetsAt(`d6\nMana: ${formula} # 7 cards`, 3, outliner).typed, words);

function randomCards() {
  const kinds = ["land", "land_2", "_2_drop", "闪电"].slice(below(4)).map((name) => {
    const least = below(3);
    return { name, copies: 2 + below(9), least, most: pick([Infinity, least + below(3)]) };
  });
  const size = kinds.reduce((sum, { copies }) => sum + copies, pick([0, below(30)]));
  return { size, drawn: 1 + below(Math.min(size, 8)), kinds };
}

/** The hands that have what is wanted, by the hypergeometric formula. */
function hands([kind, ...kinds], size, drawn) {
  if (!kind) return choose(size, drawn);
  let sum = 0n;
  for (let taken = kind.least; taken <= Math.min(kind.most, drawn); taken++) {
    sum += choose(kind.copies, taken) * hands(kinds, size - kind.copies, drawn - taken);
  }
  return sum;
}

test("what the builder writes has the hypergeometric chance, and is read back", () => {
  for (let round = 0; round < 200; round++) {
    const [cards, words] = [randomCards(), pick(Object.values(PAGE_TEXT)).cards];
    const formula = writeCards(cards, words);
    assert.deepEqual(read(formula, words), cards, formula);
    const result = one(formula);
    const yes = result.fields ? result.total : result.count(1);
    assert.equal(
      yes * choose(cards.size, cards.drawn),
      hands(cards.kinds, cards.size, cards.drawn) * result.total,
      formula,
    );
  }
});

test("a formula that says anything more is not the builder's", () => {
  const hand = "let hand = draw(7, deck{land:24, other:36}) in hand.land >= 2";
  assert.equal(read(hand, PAGE_TEXT.en.cards).size, 60);
  for (const formula of [
    `${hand} or d6 = 6`,
    `not ${hand}`,
    hand.replace(">=", ">"),
    "draw(2, deck{1..4:2})",
    "draw(2, deck{a:NaN})",
    hand.replace("24", "2.5"),
    hand.replace("24", "24000"),
    hand.replace("other", "land"),
    `${hand} and hand.land <= 4`,
    "",
  ]) {
    assert.equal(read(formula, PAGE_TEXT.en.cards), undefined, formula);
  }
});

test("a kind's name is one word, and not taken", () => {
  for (const typed of ["LAND", "Land!", "+", ""]) assert.equal(kindName(typed, ["land"]), undefined, typed);
  for (const [typed, name] of [
    [" Sol Ring ", "Sol_Ring"],
    ["Urza's Saga", "Urzas_Saga"],
    ["Jace, the Mind-Sculptor", "Jace_the_Mind_Sculptor"],
    ["Fire // Ice", "Fire_Ice"],
    ["Lim-Du\u0302l’s Vault", "Lim_Dûls_Vault"],
    ["２-drop", "_2_drop"],
    ["克撒·传", "克撒_传"],
  ]) {
    assert.equal(kindName(typed, ["land"]), name);
    assert.equal(one(`draw(1, deck{${name}:1, other:3}).${name} = 1`).probabilities[1], 0.25, name);
  }
});
