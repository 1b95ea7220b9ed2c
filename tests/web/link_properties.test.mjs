/** What holds for any link, tried on seeded random states. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import MarkdownIt from "markdown-it";
import { SYNTAXES } from "../../wasm/text/syntaxes.ts";
import { decodeLink, encodeLink } from "../../web/page/state/link.ts";
import { MODES } from "../../web/views/settings.ts";
import { OUTCOME_FIGURES, PLAIN_FIGURES } from "../../web/views/sweep/figure.ts";
import { seeded } from "../exports/seeded.mjs";
import { hostileLabels } from "../exports/support.mjs";

const { below, pick } = seeded(7);
const some = (least, most, make) => Array.from({ length: least + below(most - least + 1) }, make);
const flag = () => below(2) === 1;
const outcome = () => pick([below(41) - 20, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER]);
const perResult = (make) => Object.fromEntries(some(0, 3, () => [below(10_000), make()]));

/** The editor holds no carriage return, and UTF-8 no half of a character. */
const TEXTS = hostileLabels(500, 3).map((label) => label.toWellFormed().replaceAll("\r", ""));

function randomState() {
  return {
    source: some(0, 3, () => pick(TEXTS)).join("\n"),
    syntax: pick(SYNTAXES),
    cutoff: pick([null, 10, below(1001)]),
    settings: { mode: pick(MODES), log: flag(), decimals: below(11), fractions: flag(), ordered: flag() },
    locale: pick([null, "en", "zh"]),
    contest: pick([null, [below(99), below(99)]]),
    row: pick([null, { result: below(99), outcome: outcome() }]),
    tables: perResult(() => 1 + below(32)),
    figures: perResult(() =>
      pick([{ kind: pick(PLAIN_FIGURES) }, { kind: pick(OUTCOME_FIGURES), outcome: outcome() }]),
    ),
    places: perResult(() => some(1, 4, outcome)),
    charted: perResult(() => below(7)),
    asks: perResult(() =>
      pick([
        {
          bounds: ["x", "剑x1", "exactly"].map((name) => ({ name, mode: pick(MODES), value: outcome() })),
          sorted: true,
        },
        { down: "xp", across: "max", chart: "1x" },
        { round: below(99) },
      ]),
    ),
    skipped: pick([null, some(0, 3, () => below(99))]),
  };
}

const STATES = Array.from({ length: 500 }, randomState);
const NOISE = [..."%&=+#x019Aaf .)-\n\0骰\uD800", "%E5", "%0D", "&amp;", "&text=", "&v=2", "&check=", "&__proto__=1"];

/** Drops, replaces, inserts or repeats a few characters, or cuts off an end. */
function mutated(link) {
  const from = below(link.length);
  const to = from + below(4);
  const [head, tail] = [link.slice(0, from), link.slice(to)];
  return pick([head + tail, head + pick(NOISE) + tail, link.slice(0, to) + link.slice(from), head, tail]);
}

test("any state comes back from its link", () => {
  for (const state of STATES) assert.deepEqual(decodeLink(encodeLink(state)), { state, problem: null });
});

test("a changed link is reported or means the same, and what is recovered makes a good link", () => {
  for (const original of STATES) {
    const link = encodeLink(original);
    for (const changed of some(20, 20, () => mutated(link))) {
      const { state, problem } = decodeLink(changed);
      // A text written over the checksum's name makes a good link, of the kind that is written by hand.
      const byHand = /^v=1&\w{0,4}&text=/.test(changed);
      assert.ok(problem || byHand || isDeepStrictEqual(state, original), `${link}\n${changed}`);
      assert.equal(decodeLink(encodeLink(state)).problem, null, changed);
    }
  }
});

test("a link comes whole out of Markdown and of a sentence in chat", () => {
  const markdown = new MarkdownIt({ linkify: true, typographer: true });
  for (const state of STATES.slice(0, 100)) {
    const link = `https://example.org/#${encodeLink(state)}`;
    for (const text of [`[odds](${link})`, `<${link}>`, `See ${link}.`, `(${link}), or`, `Is it ${link}?`]) {
      const found = markdown.parseInline(text, {})[0].children.find(({ type }) => type === "link_open");
      assert.deepEqual(decodeLink(new URL(found.attrGet("href")).hash.slice(1)), { state, problem: null }, text);
    }
  }
});
