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
