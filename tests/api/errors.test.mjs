import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, errorOf, marked } from "./support.mjs";

// The source, the kind, the text marked, a part of the message, and the first alternative.
const MISTAKES = [
  ["2d", "syntax", "2d", "no number of sides"],
  ["3d6+", "syntax", "", "missing"],
  ["2d6 vs", "syntax", "", "missing"],
  ["Sword:", "syntax", "", "missing"],
  ["3d6+*2", "syntax", "*", "should stand"],
  ["(2d6", "syntax", "(", "never closed", "(2d6)"],
  ["2d6)", "syntax", ")", "closes no bracket", "2d6"],
  ["2d6 3d6", "syntax", "3", "Nothing joins", "2d6 + 3d6"],
  ["2d6 d8", "ambiguous", "d8", "Nothing joins", "2d6 + d8"],
  ["2d6 [8]", "ambiguous", "[8]", "could be a label", "2d6 + [8]"],
  ["1,000d6+1", "syntax", "1,000d6", "comma", "1000d6+1"],
  ["🎲：２d6 🎲", "syntax", "🎲", "not understood"],
  ["(d6 vs d8)", "syntax", "vs", "part of a formula"],
  ["[d4,d6]", "syntax", "d", "only numbers"],
  ["2+d0", "value", "d0", "at least one face"],
  ["[4,0]", "value", "0", "at least one face"],
  ["d{}", "value", "d{}", "at least one face"],
  ["d{6..1}", "value", "6..1", "backward"],
  ["d{1..6 step 0}", "value", "0", "at least 1"],
  ["d{d4}", "value", "d4", "fixed number"],
  ["d6/(d2-1)", "value", "(d2-1)", "divided by zero"],
  ["2d6+str", "syntax", "str", "not a known name"],
  ["let bonus = 2 in d20+bonsu", "syntax", "bonsu", "not a known name", "let bonus = 2 in d20+bonus"],
  ["hihgest(4d6)", "syntax", "hihgest", "not a known name", "highest(4d6)"],
  ["/r 2d20kh1 + @{strength_mod}", "syntax", "@{strength_mod}", "virtual tabletop", "/r 2d20kh1 + 0"],
  ["1d20+?{Bonus|2}+d4", "syntax", "?{Bonus|2}", "virtual tabletop", "1d20+2+d4"],
  ["1d20+@abilities.str.mod+2", "syntax", "@abilities.str.mod", "virtual tabletop", "1d20+0+2"],
  ["&{template:default} {{attack=[[1d20+5]]}}", "syntax", "&", "Roll20 template"],
  ["[[4d6kh3]", "syntax", "[[", "never closed", "[[4d6kh3]]"],
  ["/rol 2d6+3", "syntax", "/rol", "not understood", "/roll 2d6+3"],
  ["ld20+5", "syntax", "l", "not understood", "1d20+5"],
  ["1d2O+5", "syntax", "O", "not understood", "1d20+5"],
  ["2dd6", "syntax", "dd", "not understood", "2d6"],
  ["2d6 v d12", "syntax", "v", "not understood", "2d6 vs d12"],
  ["ouput 3d6", "syntax", "ouput", "not understood", "output 3d6"],
  ["4d6hk3", "syntax", "hk", "not a known modifier", "4d6kh3"],
  ["1d8 fire", "syntax", "fire", "not a known modifier", "1d8 [fire]"],
  ["for n in 1..2: nd6", "syntax", "n", "needs brackets", "for n in 1..2: (n)d6"],
  ["for n in 1..2, n in 1..2: n", "syntax", "n", "twice"],
  ["let d6 = 1 in 2", "syntax", "d6", "A name should"],
  ["if d2 = 1 then 3", "syntax", "", "“else” is missing", "if d2 = 1 then 3 else 0"],
  ["d20 => 5", "syntax", "=>", "not understood", "d20 >= 5"],
  ["2d6ro", "syntax", "ro", "which faces"],
  ["nth(3d6)", "syntax", "nth(3d6)", "something else"],
  ["10d10>7f1", "ambiguous", "f1", "only a total", "10d10cs>7f1"],
  ["d20>10 ? 2d6 : 0", "ambiguous", "d20>10 ? 2d6", "read as a name", "if d20>10 then 2d6 else 0"],
  [".r 6#4d6kh3", "ambiguous", "6#4d6kh3", "starts a comment", ".r 4d6kh3"],
  ["for k in 1..3: 4d6kh k", "syntax", "k", "Nothing joins", "for k in 1..3: 4d6kh(k)"],
  ["let p = d6 in (p)!", "ambiguous", "!", "only a total", "let p = d6 in p!"],
  ["2d6 x -1", "ambiguous", "x", "could mean times", "2d6 * -1"],
  ["d6!!!", "syntax", "!", "not understood"],
  ["d6>3&&d6>3", "syntax", "&&", "not understood", "d6>3 and d6>3"],
  ["4d6cs>4cs>5", "syntax", "cs>5", "only a total"],
  ['for n in 0..1: if n then "a" else 2', "value", 'for n in 0..1: if n then "a" else 2', "both named"],
  ["d6rr<7", "value", "rr<7", "never end"],
  ["(d4-3)d6", "value", "(d4-3)", "can be negative"],
  ["{d6+d8}kh1!", "value", "!", "unlike dice"],
  ["d6+1.5", "value", "1.5", "not a whole number"],
  ['if d2 = 1 then "miss" else 3', "value", "3", "cannot be mixed"],
  ['"hit" vs 3', "value", '"hit"', "not a number"],
];

for (const [source, kind, text, message, alternative] of MISTAKES) {
  test(`${source} is refused`, () => {
    const error = errorOf(source);
    assert.deepEqual([error.kind, marked(source, error)], [kind, text]);
    assert.ok(error.message.includes(message), error.message);
    assert.ok(error.hint);
    assert.equal(error.alternatives?.[0], alternative);
    for (const each of error.alternatives ?? []) dice.evaluate(each);
    const chinese = errorOf(source, { locale: "zh" });
    for (const words of [chinese.message, chinese.hint]) assert.match(words, /\p{Script=Han}/u);
  });
}

test("a bad line leaves the others alone, even with an open bracket", () => {
  const source = "d4\n(2d6\nd8 +\n1000000d1000000\nd12";
  const { results, errors } = dice.evaluateAll(source);
  assert.deepEqual(
    results.map(({ label }) => label),
    ["d4", "d12"],
  );
  assert.deepEqual(
    errors.map(({ span }) => span.start),
    [3, 12, 13],
  );
  assert.equal(errors[0].alternatives[0], source.replace("(2d6", "(2d6)"));
});

test("an inline roll does not make a text with a mistake in it AnyDice", () => {
  const { language, results } = dice.evaluateAll("d6+[[max(1,2)]]\n2d");
  assert.deepEqual([language, results.length], ["notation", 1]);
});

test("a lone surrogate or a NUL does not move the spans", () => {
  assert.deepEqual(errorOf("\uD83D: d6 ?").span, { start: 6, end: 7 });
  assert.deepEqual(errorOf("d6\0+1").span, { start: 2, end: 3 });
});
