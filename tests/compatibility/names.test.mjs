/** The public names, which other people's programs and pages depend on. Add to these; never take one away. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as pipwise from "../../dist/index.js";
import { splitArguments } from "../../wasm/cli/arguments.ts";
import { settingsOf } from "../../wasm/cli/settings.ts";
import { inRoot } from "../../wasm/toolchain/shell.mjs";
import { dice, errorOf, one } from "../api/support.mjs";

const read = (path) => readFileSync(inRoot(path), "utf8");
const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

/** Each of the `names`, which are separated by spaces, is among those `found`. There may be more. */
function assertAmong(found, names) {
  const missing = names.split(/\s+/).filter((name) => !found.includes(name));
  assert.deepEqual(missing, []);
}

function assertFields(object, names) {
  assertAmong(
    Object.getOwnPropertyNames(object).filter((name) => object[name] !== undefined),
    names,
  );
}

test("the package's exports, types and methods", () => {
  assertFields(pipwise, "load DiceError");
  assertFields(dice, "evaluate evaluateAll contest ways advise roll");
  assertFields(JSON.parse(read("package.json")).exports, ". ./site/* ./package.json");
  assertAmong(
    matches(read("dist/index.d.ts") + read("dist/types.d.ts"), /export (?:interface|type) (\w+)/g),
    `Dice Locale Language Options Span Fraction Notice Common Distribution Pairing Contest Result Evaluation
     WaysOptions Way Ways`,
  );
});

test("the fields of results", () => {
  const common = "kind label formula span reading notices exact";
  const [roll, contest] = [one("2d6"), one("d4 vs d6")];
  assertFields(dice.evaluate("d6"), "results language");
  assertFields(dice.evaluateAll("d6"), "results language errors");
  assertFields(
    roll,
    `${common} type outcomes probabilities atLeast atMost total count countAtLeast countAtMost mean variance exactMean
     exactVariance deviation median modes quantile hasWays`,
  );
  assertFields(contest, `${common} sides win tie loss total winRerollingTies margin outright sharedTop pairings`);
  assertFields(contest.pairings[0], "first second win tie loss total");
  assertFields(roll.span, "start end");
  for (const { accuracy } of [roll, contest]) assertFields(accuracy, "kind error meanError");
  assertFields(roll.exactMean, "numerator denominator");
  assertFields(one('if d2 = 1 then "a" else "b"'), "names");
  assertFields(one("from x = 0 repeat x = d2 forever give x"), "isLongRun");
  assertFields(one("for n in 1..1: d(n)"), "sweep");
  assertFields(one("d66").notices[0], "code message alternative");
  assertFields(dice.ways("2d6", 7), "rows more groups bonus");
  assertFields(dice.ways("2d6", 7).rows[0], "faces count");
});

test("the values that tell results, notices and errors apart", () => {
  const each = (sources, field) => sources.map(field).join(" ");
  const kinds = each(["d6", "d6 > 1", 'if d2 = 1 then "a" else "b"', "d4 vs d6"], (source) => {
    const { kind, type } = one(source);
    return [kind, type ?? []].flat().join(":");
  });
  assert.equal(kinds, "distribution:number distribution:boolean distribution:named contest");
  const noticed = [
    "d66",
    "output [explode d6]",
    "function: f { result: 1 + [f] } output [f]",
    "D: d{0, 1, 1} loop N over {1..16} { D: D * D } output D",
  ];
  assert.equal(
    each(noticed, (source) => one(source).notices[0].code),
    "other-reading cutoff depth rounded",
  );
  assert.equal(
    each(["2d6 +", "1 / 0", "2d6 d8", "d9999999"], (source) => errorOf(source).kind),
    "syntax value ambiguous limit",
  );
});

test("the fields of errors", () => {
  assertFields(errorOf("d9999999"), "name message kind span limit hint");
  assertFields(errorOf("2d6 d8"), "alternatives");
  assert.equal(errorOf("2d6 +").name, "DiceError");
});

test("every option still has its effect", () => {
  assert.equal(dice.evaluate("output 1", { language: "auto" }).language, "anydice");
  assert.equal(dice.evaluateAll("output 1", { language: "notation" }).language, "notation");
  assert.equal(dice.evaluateAll("d6", { language: "anydice" }).language, "anydice");
  assert.deepEqual([...one("d2!", { explodeDepth: 1 }).outcomes], [1, 3, 4]);
  assert.equal(errorOf("100d100", { budget: 1 }).limit, "work");
  assert.match(one("d6", { locale: "zh" }).reading, /骰/);
  assert.match(one("d6", { locale: "en" }).reading, /die/);
  const { rows } = dice.ways("2d6", 7, { offset: 4, limit: 1, ordered: true });
  assert.deepEqual(rows[0].faces, [5, 2]);
  assert.equal(rows.length, 1);
});

test("the names of the limits", () => {
  assertAmong(
    matches(read("core/support/limits.hpp"), /\bLimit \w+\s*\{\s*"(\w+)"/g),
    "source nesting outcome rows bits memory sides results pool explodeDepth sequence recursion page work",
  );
});

test("the command's options and their values", () => {
  const given = `-h --help --version --fractions --decimal-comma --file=- --encoding=gbk --explode-depth=0 --budget=5e9
    --language=auto --language=notation --language=anydice --locale=en --locale=zh --decimals=10 --rows=all --rows=5
    --format=text --format=mediawiki --format=markdown --format=html --format=bbcode --format=csv --format=json
    --mode=exactly --mode=least --mode=most --site=example.org --figure=mean --figure=yes --figure=no --figure=win
    --figure=tie --figure=loss --figure=least:1 --figure=most:1 --figure=exactly:1 --figure=name:hit
    --advise --roll --seed=7 --method=auto --method=exact --method=estimate --rolls=1e6`;
  for (const option of given.split(/\s+/)) {
    const split = splitArguments([option]);
    assert.deepEqual([split.options.size, split.mistakes], [1, []], option);
    assert.doesNotThrow(() => settingsOf(split), option);
  }
});

test("the command's name and exit statuses", () => {
  const command = inRoot(JSON.parse(read("package.json")).bin.pipwise);
  const statuses = ["d6", "2d6 +", "--nothing"].map((arg) => spawnSync(process.execPath, [command, arg]).status);
  assert.deepEqual(statuses, [0, 1, 2]);
});

test("the widget's style variables", () => {
  assertAmong(
    matches(read("dist/site/embed.js"), /--pipwise-([\w-]+)/g),
    `background panel text muted border border-strong accent selection error code-font radius max-width margin
     series-1 series-2 series-3 series-4 series-5 series-6 series-7`,
  );
});
