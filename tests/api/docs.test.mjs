import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { group } from "d3-array";
import { formatDecimal, formatPercent } from "../../wasm/text/numbers.ts";
import { dice, errorOf, one } from "./support.mjs";

const read = (page) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");

/** The rows under every table whose last heading is this one, as [example, last cell]. */
function examples(page, heading, section) {
  const text = section
    ? read(page)
        .split("\n## ")
        .find((part) => part.startsWith(section))
    : read(page);
  const tables = text.replace(/ +\|/g, " |").split("\n\n");
  const rows = tables
    .filter((table) => table.split("\n")[0].endsWith(`| ${heading} |`))
    .flatMap((table) => table.trim().split("\n").slice(2));
  assert.ok(rows.length > 0, `${page} has no table of ${heading}`);
  return rows.map((row) => [
    row.match(/^\| `(.+?)` \|/)[1].replaceAll("\\|", "|"),
    row.slice(0, -2).split(" | ").at(-1).replaceAll("`", ""),
  ]);
}

function gives(results) {
  const [result] = results;
  if (results.length > 1) return `${results.length} results`;
  if (result.kind === "contest") return `wins ${formatPercent(result.win, result.total, 2)}`;
  if (result.fields) return `${result.outcomes.length} rows`;
  if (result.type === "number") return `mean ${formatDecimal(result.exactMean, 2)}`;
  const [name, outcome] = result.names ? [result.names[0], result.outcomes[0]] : ["yes", 1];
  return `${name} ${formatPercent(result.count(outcome), result.total, 2)}`;
}

for (const [source, expected] of ["notation.md", "pools.md"].flatMap((page) => examples(page, "Gives"))) {
  test(`${source} gives ${expected}`, () => assert.equal(gives(dice.evaluate(source).results), expected));
}

for (const [page, count] of Object.entries({ "rules.md": 7, "chances.md": 8, "pools.md": 4, "rounds.md": 11 })) {
  test(`each text in ${page} gives what its comments say, notices too`, () => {
    const texts = Array.from(read(page).matchAll(/^```\n(.*?)^```/gms), (match) => match[1]);
    assert.equal(texts.length, count);
    for (const source of texts) {
      const lines = group(dice.evaluate(source).results, ({ span }) => span.start).values();
      const codesOf = (results) => results.flatMap(({ notices }) => notices.map(({ code }) => code));
      const answers = Array.from(lines, (results) => [gives(results), ...new Set(codesOf(results))].join(", "));
      assert.deepEqual(answers, source.match(/(?<=# ).*/g));
    }
  });
}

test("each dialect's examples give what its table says", () => {
  const sections = { Roll20: "roll20", Foundry: "foundry", Avrae: "avrae", SealDice: "seal", BCDice: "bcdice" };
  for (const [heading, dialect] of Object.entries(sections)) {
    for (const [source, expected] of examples("dialects.md", "Gives", heading))
      assert.equal(gives(dice.evaluate(source, { dialect }).results), expected, source);
  }
});

for (const [source, offered] of ["notation.md", "dialects.md"].flatMap((page) => examples(page, "Offered"))) {
  test(`${source} offers ${offered}`, () => {
    const [{ code, alternative }] = one(source).notices;
    assert.deepEqual([code, alternative], ["other-reading", offered]);
    dice.evaluate(offered);
  });
}

for (const [source, offered] of ["notation.md", "chances.md"].flatMap((page) => examples(page, "Offered first"))) {
  test(`${source} is refused, and offers ${offered}`, () => {
    const { kind, alternatives } = errorOf(source);
    assert.deepEqual([kind, alternatives[0]], ["ambiguous", offered]);
    for (const each of alternatives) dice.evaluate(each);
  });
}

for (const [source, fix] of examples("notation.md", "First fix")) {
  test(`${source} is mended as ${fix}`, () => assert.equal(errorOf(source).alternatives[0], fix));
}
