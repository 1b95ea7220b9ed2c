import { WRITERS } from "../../wasm/text/formats.ts";
import { dice } from "../api/support.mjs";
import { seeded } from "./seeded.mjs";

export function jobOf(source, changes) {
  const options = { locale: "en", decimals: 2, fractions: false, mode: "exactly", rows: 200 };
  return {
    source,
    ...dice.evaluate(source, { explodeDepth: changes?.explodeDepth }),
    ...options,
    decimalComma: false,
    figure() {},
    link: undefined,
    ...changes,
  };
}

export const write = (format, job) => [...WRITERS[format](job)].join("");
export const exported = (format, source, changes) => write(format, jobOf(source, changes));

/** The cells of each line of the Markdown tables. */
export const rows = (source, changes) =>
  exported("markdown", source, changes)
    .split("\n")
    .filter((line) => line.startsWith("| ") && !line.includes("--:"))
    .map((line) => line.slice(2, -2).split(" | "));

const PIECES = [
  ..."<>|{}[]()\"'`*_~=+-@#!&;:,.\\/$^% x1é骰😀\t\n\r\0\u2028\u202E\uD800\uFFFF",
  ...[
    "<b>",
    "</td>",
    "<!--",
    "]]>",
    "<img src=x>",
    "&amp;",
    "&#124;",
    "|}}",
    "{{PAGENAME}}",
    "[[x]]",
    "||",
    "!!",
    "|-",
  ],
  ...[
    "'''",
    "~~~~",
    "__TOC__",
    "-{a}-",
    "</nowiki>",
    "ISBN 0123456789",
    "RFC 1",
    "https://example.org",
    "www.example.org",
  ],
  ...["a@example.org", "[b]", "[/td]", "[url=x]", "**a**", "[a](b)", "1. ", "=1+1"],
];

/** The same labels on every run: each piece of markup alone, then `count` mixtures. */
export function hostileLabels(count, seed = 1) {
  const { below, pick } = seeded(seed);
  const mixture = () => Array.from({ length: 2 + below(6) }, () => pick(PIECES)).join("");
  return ["<b>|}}[[x]]", ...PIECES, ...Array.from({ length: count }, mixture)];
}

const PLACES = jobOf('if d2 = 1 then "a" else "b"\nd2 vs d3 vs d4\nfor a in 1..2, b in 1..2: d(a) vs d(b)');

/** A job with `label` in every place that holds a user's text, bypassing what the notation would refuse. */
export function jobLabelled(label) {
  const results = PLACES.results.map((result) => ({
    ...result,
    label,
    formula: label,
    notices: [{ code: "other-reading", message: label }],
    names: result.names?.map(() => label),
    sides: result.sides?.map((side) => ({ ...side, label })),
  }));
  return { ...PLACES, results };
}

/** Text as a reader sees it: without controls, word joiners or any difference in spacing. */
export const seen = (text) =>
  text
    .toWellFormed()
    .replaceAll("\uFFFF", "\uFFFD")
    .replace(/[\s\p{Cc}\u202E\u2060]/gu, "");

/** What a reader should see of `jobLabelled(label)`, from what they see of `jobLabelled("LABEL")`. */
export const relabelled = (plain, label) => seen(plain.replaceAll("LABEL", () => ` ${label} `));
