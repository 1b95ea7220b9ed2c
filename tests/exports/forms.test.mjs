/** A text with a title and inputs is exported as its readers see it: in words, without its code. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { readRules } from "../../web/page/games/read_rules.mjs";
import { exported, jobOf, write } from "./support.mjs";

const RULE = `input "Attack bonus" attack_bonus = 5 in -5..20
input "=Weapon" weapon = "Axe" in {"Axe": d8, "Dagger": d4}
Damage: weapon + attack_bonus
Hit: for armour_class in 15..17 until < 55%: d20 + attack_bonus >= armour_class
By bonus: for attack_bonus in 1..2, armour_class in 10..11: d20 + attack_bonus >= armour_class`;
const FORM = `# Skirmish · Attack\n# One swing\n${RULE}`;
const TABLES = ["markdown", "mediawiki", "html", "bbcode"];
const csv = (source, changes) => parse(exported("csv", source, changes), { bom: true });
const filled = (rows) => rows.map((row) => row.filter(Boolean));

test("a form's tables open with its title, note and inputs, and have no code", () => {
  for (const format of TABLES) {
    const text = exported(format, FORM);
    assert.match(
      text,
      /^.{0,6}Skirmish \S+ Attack.*One swing\. With Attack bonus = 5, =Weapon = Axe\..*Damage/s,
      format,
    );
    assert.match(text, /armour class = 16 is the first.*Attack bonus\S+ armour class/s, format);
    assert.equal(text.match(/Weapon/g).length, 1, format);
    assert.doesNotMatch(text, /d20|weapon|_class|_bonus|&#95;/, format);
  }
});

test("a text that lacks a title or an input keeps its formulas and names", () => {
  assert.match(exported("html", RULE), /Damage: weapon \+ attack_bonus.*>armour_class</s);
  // The page lists plain numbers among the inputs.
  const inputs = [{ name: "my_bonus", label: "my_bonus", value: 2 }];
  const text = exported("html", "# Notes\nmy_bonus = 2\nHit: d20 + my_bonus", { inputs });
  assert.match(text, /^<table.*Hit: d20 \+ my_bonus.*With my_bonus = 2/s);
});

test("CSV ends with the title and the inputs", () => {
  const inputs = [
    ["Input", "Value"],
    ["Attack bonus", "5"],
    ["'=Weapon", "Axe"],
  ];
  assert.deepEqual(filled(csv(FORM).slice(-6)), [["Title"], ["Skirmish · Attack"], [], ...inputs]);
  assert.deepEqual(filled(csv(RULE).slice(-4)), [[], ...inputs]);
  assert.match(exported("csv", FORM), /^Roll,armour class,Chance of yes,/m);
  assert.match(exported("csv", "input x = 0.5 in 0.1..0.9\nd2", { decimalComma: true }), /^x;"0,5";/m);
});

test("JSON keeps a form's code and names, for programs", () => {
  const { results } = JSON.parse(exported("json", FORM));
  assert.deepEqual([results[0].formula, results[1].sweep], ["weapon + attack_bonus", { armour_class: 15 }]);
});

test("no game with a sweep has its code in an export", () => {
  for (const source of Object.values(readRules()).filter((rule) => rule.includes(": for "))) {
    const job = jobOf(source);
    const text = write("bbcode", job).replaceAll("\u2060", "");
    assert.ok(text.startsWith(`[b]${source.slice(2, source.indexOf("\n"))}[/b]`), source);
    for (const { label } of job.results) assert.ok(text.includes(`[b]${label}[/b]`), label);
    assert.doesNotMatch(text, /_/);
  }
});
