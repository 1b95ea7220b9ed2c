/** Any label gives the same structure as a harmless one, and reads back as itself. HTML and SVG are tested in a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import MarkdownIt from "markdown-it";
import { readAddress } from "../../wasm/text/address.ts";
import { exported, hostileLabels, jobLabelled, relabelled, seen, write } from "./support.mjs";

const LABELS = hostileLabels(1500);
const markdown = new MarkdownIt({ html: true });

function assertStaysText(format, read) {
  const plain = read(write(format, jobLabelled("LABEL")));
  for (const label of LABELS.filter(seen)) {
    const { structure, text } = read(write(format, jobLabelled(label)));
    assert.deepEqual(structure, plain.structure, JSON.stringify(label));
    assert.equal(seen(text), relabelled(plain.text, label), JSON.stringify(label));
  }
}

test("Markdown", () => {
  assertStaysText("markdown", (source) => {
    const tokens = markdown.parse(source, {}).flatMap((token) => token.children ?? token);
    const texts = tokens.filter(({ type }) => type === "text");
    const structure = tokens.filter(({ type }) => type !== "text").map(({ type }) => type);
    return { structure: structure.join(), text: texts.map(({ content }) => content).join(" ") };
  });
});

test("MediaWiki", () => {
  // Tags and their styles, tables, links, templates, emphasis, signatures, switches and what is linked unasked.
  const markup = /<[^>]*>|style="[^"]*"|scope="\w+"|[<>[\]{}|!\n]|''|~~~|__|:\/\/|ISBN|RFC|PMID/g;
  const characters = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };
  const decoded = (text) =>
    text.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => characters[name] ?? String.fromCharCode(code));
  assertStaysText("mediawiki", (source) => ({
    structure: source.match(markup).join(),
    text: decoded(source.replace(/<[^>]*>/g, "")),
  }));
});

test("BBCode", () => {
  const markup = /\[\/?[a-z*][^\]]*\]|<[a-z/]|https?:\/\/|www\.|@\w|[:;]\)/gi;
  assertStaysText("bbcode", (source) => ({ structure: source.match(markup).join(), text: source.replace(markup, "") }));
});

test("CSV keeps its shape, and no cell starts a formula", () => {
  const read = (label) => parse(write("csv", jobLabelled(label)), { bom: true });
  const plain = read("LABEL");
  for (const label of LABELS) {
    const rows = read(label);
    assert.equal(rows.length, plain.length);
    for (const [at, cell] of rows.flat().entries()) {
      const wanted = relabelled(plain.flat()[at], label);
      const isNegativeTotal = /^-\d+$/.test(plain.flat()[at]);
      if (!isNegativeTotal) assert.doesNotMatch(cell, /^\s*[=+\-@]/);
      assert.equal(seen(cell.replace(/^'/, "")), wanted);
    }
  }
});

test("CSV marks as text what a spreadsheet would convert, and nothing else", () => {
  const firstCell = (label) => parse(write("csv", jobLabelled(label)), { bom: true })[1][0];
  for (const label of ["=1+1", "＝1", "7-9", "10+", "1/2", "1e3", "50%", "May 1", "3月4日", "TRUE", "#N/A"]) {
    assert.equal(firstCell(label), `'${label}`);
  }
  for (const label of ["2d6+3", "巨剑", "May", "Level 3"]) assert.equal(firstCell(label), label);
});

test("JSON keeps every character", () => {
  for (const label of LABELS) {
    const [named, contest] = JSON.parse(Buffer.from(write("json", jobLabelled(label))).toString()).results;
    assert.deepEqual([named.label, named.rows[0].name, contest.sides[2].label], [label, label, label]);
  }
});

test("an address cannot end its link", () => {
  const link = "https://example.org/a(b)[c]|''__TOC__~~~~/#v=1&text=d2";
  const href = markdown.render(exported("markdown", "d2", { link })).match(/href="(.*?)"/)[1];
  assert.equal(decodeURIComponent(href.replace("&amp;", "&")), link);
  assert.match(exported("bbcode", "d2", { link }), /\[url=[^[\]]*text=d2\]Calculated/);
});

test("a public address is completed, or refused", () => {
  assert.equal(readAddress(" example.org/dice "), "https://example.org/dice/");
  assert.equal(readAddress("https://example.org/dice/embed.js?v=2"), "https://example.org/dice/");
  assert.equal(readAddress("example.org/embed.js/"), "https://example.org/");
  assert.equal(readAddress("example.org/dice.js"), "https://example.org/dice.js/");
  assert.equal(readAddress("example.org:8080"), "https://example.org:8080/");
  assert.equal(readAddress("http://example.org/a/index.html?compact#v=1"), "http://example.org/a/index.html");
  for (const bad of [
    "",
    "javascript:void(0)",
    "file:///a.html",
    "C:\\a",
    "/a/b",
    "a b",
    "https://a:b@example.org",
    'a"b',
  ]) {
    assert.equal(readAddress(bad), undefined, bad);
  }
});
