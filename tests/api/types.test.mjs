// The checking pass at sizes that a script cannot show. Its rules are tested in tests/scripts/types.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, errorOf, marked, odds } from "./support.mjs";

const numbered = (count, write) => Array.from({ length: count }, (_, at) => write(at));

test("a name's dice are found to be wanted however long the formula", () => {
  const long = `let p = if d2 = 1 then 2d2 else 3d2 in ${"0 * p + ".repeat(2500)}highest(p)`;
  assert.deepEqual(odds(long), odds("highest(if d2 = 1 then 2d2 else 3d2)"));
});

test("types come through a chain of as many definitions as there may be", () => {
  const chain = (last) => [...numbered(999, (at) => `f${at}(x) = (f${at + 1}(x))`), `f999(x) = ${last}`].join("\n");
  assert.deepEqual(odds(`${chain("x + 1")}\nf0(d2)`), odds("d2 + 1"));
  const source = `${chain("x")}\nif 1 then 1 else f0("a") * 2`;
  assert.equal(marked(source, errorOf(source)), 'f0("a")');
});

test("a mistake of type does not wait for the input that reaches it", () => {
  const pieces = ['"a"', "d6", "0", "d{hit, 0}", "2d4", "d2 = 1", "(a: d2)", "deck{1..4}", '2d{"a", "b"}kh1'];
  const forms = ["$ + £", "$ = £", "$ > £", "max($, £)", "count($ = £)", "{$, £}", "if $ then £ else 0", "draw($, £)"];
  let refused = 0;
  for (const form of forms) {
    for (const [left, right] of pieces.flatMap((left) => pieces.map((right) => [left, right]))) {
      const formula = form.replace("$", () => left).replace("£", () => right);
      const source = `input x = 1 in 1..2\nif x = 1 then (${formula}) else 0`;
      const [taken, passed] = [1, 2].map((x) => dice.evaluateAll(source, { inputs: { x } }).errors[0]?.message);
      // How many cards are left, and how many faces are added, is known only by computing.
      if (!/deck (can )?run|cards|cannot be added up/.test(taken ?? "")) assert.equal(passed, taken, formula);
      if (passed) refused++;
    }
  }
  assert.ok(refused > 200 && refused < 600, `${refused} were refused`);
});

test("a guard holds, wherever the plan puts what it guards", () => {
  const names = '{"a", "b"}';
  const mixed = odds('d{"a", "b", "mixed", "mixed"}');
  assert.deepEqual(odds(`let p = unique(2d${names}) in if count(p) = 1 then p else "mixed"`), mixed);
  assert.deepEqual(odds(`let p = unique(2d${names}) in count(p) = 1 and p = "a"`), odds("d4 = 1"));
  assert.deepEqual(odds(`let p = draw(d2, deck${names}) in if count(p) = 1 then p else "mixed"`), mixed);
  assert.deepEqual(odds('let p = (d2)d{(k: "a"), (k: "b")} in if count(p) = 1 then p.k else "mixed"'), mixed);
  assert.deepEqual(odds('let p = (d2)d{(k: "a"), (k: "b")} in count(p) = 1 and p = (k: "a")'), odds("d4 = 1"));
  assert.deepEqual(odds("big = 0\nlet a = d6 in a > 1 and big and a + 500d100kh250 > 1"), odds("d6 > 6"));
  const huge = "(1 + (b - 1) * 4000000000000000)";
  assert.deepEqual(odds(`let b = d2, a = d2 in a > 0 and b = 1 and a * ${huge} * ${huge} > 1`), odds("d4 = 1"));
});

test("a recursion with many flags has few instances", () => {
  const flags = [..."abcdefghijkl"].map((letter) => `p${letter}`);
  const bands = flags.map((_, at) => `${at + 1}: f(n - 1, ${flags.with(at, 1)})`);
  const rule = `f(n, ${flags}) = if n = 0 then ${flags.join(" + ")} else d12 as {${bands}}`;
  assert.deepEqual(odds(`${rule}\nf(3, ${flags.map(() => 0)})`), odds("count(unique(3d12))"));
});

test("a line's answer may be a name or a number under a condition and in a recursion too", () => {
  assert.deepEqual(odds('m = 2\nlet r = d6 in if m = 1 then "a" else r given r > 2'), odds("d4 + 2"));
  assert.deepEqual(odds('m = 1\nlet r = d6 in if m = 1 then "a" else r given r > 2'), odds('"a"'));
  const rule = 'f(n) = if n = 4 then "too many" else if n = 0 then d6 else f(n - 1)';
  assert.deepEqual(odds(`${rule}\nf(3)`), odds("d6"));
  assert.deepEqual(odds(`${rule}\nf(7)`), odds('"too many"'));
  assert.match(errorOf(`${rule}\nf(d6)`).message, /mixed/);
});
