/** The core's catalogues agree with each other and with the code, and hold all its Chinese. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../wasm/toolchain/shell.mjs";

const files = readdirSync(inRoot("core"), { recursive: true, encoding: "utf8" })
  .filter((name) => /\.[ch]pp$/.test(name))
  .sort()
  .map((name) => ({ name, text: readFileSync(inRoot("core", name), "utf8") }));

const STRING = /R"\((.*?)\)"|"((?:[^"\\\n]|\\.)*)"/g;
const COMMENT = /\/\/.*|\/\*.*?\*\//g;
const ENTRY = new RegExp(
  String.raw`^(?:ENGLISH|CHINESE)\(\s*(?<id>\w+),(?<strings>(?:\s*(?:${STRING.source}))+)\);`,
  "gm",
);
const PLURAL = /\{\d\|(?:[^{|}]|\{\d\})*\|(?:[^{|}]|\{\d\})*\}/g;

const stringsIn = (code) => Array.from(code.matchAll(STRING), ([, raw, plain]) => raw ?? plain);

function catalogue(locale) {
  return files.flatMap(({ name, text }) => {
    const topic = name.match(`^messages/${locale}/(\\w+)`)?.[1];
    if (!topic) return [];
    const entries = Array.from(text.matchAll(ENTRY), ({ groups }) => groups);
    assert.equal(entries.length, text.match(/^(ENGLISH|CHINESE)\(/gm).length, name);
    return entries.map(({ id, strings }) => ({ topic, id, wording: stringsIn(strings).join("") }));
  });
}

const english = catalogue("en");
const chinese = catalogue("zh");
const code = files.filter(({ name }) => !name.startsWith("messages/"));

test("the catalogues have the same ids, under the same topics, with the same arguments", () => {
  const shapes = (entries) =>
    entries
      .map(({ topic, id, wording }) => {
        const used = new Set(wording.match(/(?<=\{)\d(?=[|}])|\$\d/g));
        return `${topic}: ${id}(${[...used].sort()})`;
      })
      .sort();
  assert.ok(english.length > 0);
  assert.deepEqual(shapes(chinese), shapes(english));
});

test("a plural has two forms, and holds no brace but its arguments'", () => {
  const broken = [...english, ...chinese].filter(({ wording }) => /\{\d\|/.test(wording.replace(PLURAL, "")));
  assert.deepEqual(broken, []);
});

test("every id is used", () => {
  const byName = new Map(code.map(({ name, text }) => [name, text]));
  const includes = (text, header) =>
    Array.from(text.matchAll(/^#include "(.+)"/gm)).some(
      ([, name]) => name === header || includes(byName.get(name) ?? "", header),
    );
  const namesSeeing = (topic) =>
    new Set(
      code
        .filter(({ text }) => includes(text, `messages/en/${topic}.hpp`))
        .flatMap(({ text }) =>
          text
            .replace(STRING, "")
            .replace(COMMENT, "")
            .match(/(?<![\w.]|->)\w+/g),
        ),
    );
  const used = new Map([...new Set(english.map(({ topic }) => topic))].map((topic) => [topic, namesSeeing(topic)]));
  assert.deepEqual(
    english.filter(({ topic, id }) => !used.get(topic).has(id)).map(({ id }) => id),
    [],
  );
});

test("outside the Chinese catalogue, the core has Chinese only as single words that users may type", () => {
  const sentences = files
    .filter(({ name }) => !name.startsWith("messages/zh/"))
    .flatMap(({ name, text }) => stringsIn(text).map((string) => `${name}: ${string}`))
    .filter((string) => /\p{sc=Han}{5}|\p{sc=Han}[，。：；？]|\p{sc=Han} ?\{\d\}|\{\d\} ?\p{sc=Han}/u.test(string));
  assert.deepEqual(sentences, []);
});
