/** Reads a widget's element. The names and values of its options are permanent: they are stored in other people's pages. */

import { DIALECTS } from "../../wasm/api/options.ts";
import type { Locale } from "../../wasm/api/types.ts";
import { readOutcome } from "../../wasm/text/outcomes.ts";
import { isDialect, SYNTAXES } from "../../wasm/text/syntaxes.ts";
import { SPELLINGS, type Spelling } from "../views/choices.ts";
import { DEFAULT_SETTINGS, MODES, MOST_DECIMALS } from "../views/settings.ts";
import type { Figure } from "../views/sweep/figure.ts";
import { WIDGET_TEXT } from "./text.ts";

/** The engine's limit on `explodeDepth`. */
const MOST_CUTOFF = 1000;

export type Markup = ReturnType<typeof readMarkup>;

/** An empty option counts as absent, since that is what a wiki template writes for one that was left out. */
function optionOf(element: Element, name: string): string | undefined {
  const bare = element.localName === "pipwise-odds" ? element.getAttribute(name) : null;
  return (element.getAttribute(`data-${name}`) || bare)?.trim().toLowerCase() || undefined;
}

function localeOf(element: Element): Locale {
  const tag = optionOf(element, "lang") ?? element.closest("[lang]")?.getAttribute("lang") ?? "";
  return /^zh(?![a-z])/i.test(tag) ? "zh" : "en";
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  return node.nodeName === "BR" ? "\n" : [...node.childNodes].map(textOf).join("");
}

/** The text of the `code` elements, a line each, or else all the text; without the indentation of the HTML. */
function sourceOf(element: Element): string {
  const codes = [...element.querySelectorAll("code")];
  // MediaWiki turns the spaces beside some punctuation into no-break spaces.
  const text = (codes.length > 0 ? codes : [element]).map(textOf).join("\n").replaceAll("\u00a0", " ");
  const indentation = text.match(/^\s*\n([ \t]*)/)?.[1] ?? "";
  return text.replaceAll(`\n${indentation}`, "\n").trim();
}

export function lendsDefinitions(element: Element): boolean {
  return optionOf(element, "view") === "definitions";
}

/** `problems` describes each option that has a value which is not allowed. */
export function readMarkup(element: Element) {
  const locale = localeOf(element);
  const text = WIDGET_TEXT[locale];
  const problems: string[] = [];

  function choice<const T extends string>(name: string, choices: readonly T[]): T | undefined {
    const value = optionOf(element, name);
    const found = choices.find((one) => one === value);
    if (value && !found) problems.push(text.badChoice(name, value, choices));
    return found;
  }
  function whole(name: string, most: number): number | undefined {
    const value = optionOf(element, name);
    if (!value) return undefined;
    const number = Number(value);
    if (/^-?\d{1,15}$/.test(value) && number >= 0 && number <= most) return number;
    problems.push(text.badNumber(name, value, most));
    return undefined;
  }
  function spelt<T>(name: string, { read }: Pick<Spelling<T>, "read">, example: string): T | undefined {
    const value = optionOf(element, name);
    // A list may be copied from a link, which has "+" for a space.
    const found = value === undefined ? undefined : read(value.replace(/[\s+]+/g, " "));
    if (value && found === undefined) problems.push(text.badSpelling(name, value, example));
    return found;
  }
  const [syntax, dialect] = [choice("syntax", SYNTAXES), choice("dialect", ["pipwise", ...DIALECTS])];

  return {
    source: sourceOf(element),
    locale,
    view: choice("view", ["table", "chart", "contest", "number", "definitions"]),
    mode: choice("mode", MODES) ?? DEFAULT_SETTINGS.mode,
    decimals: whole("decimals", MOST_DECIMALS) ?? DEFAULT_SETTINGS.decimals,
    fractions: choice("fractions", ["0", "1"]) === "1",
    log: choice("log", ["0", "1"]) === "1",
    ordered: choice("ordered", ["0", "1"]) === "1",
    total: spelt("total", { read: readOutcome }, "10.5"),
    contest: spelt("contest", SPELLINGS.contest, "1x2") ?? null,
    figures: spelt("figures", SPELLINGS.figures, "1xtie 2xleastx10") ?? {},
    row: spelt("row", SPELLINGS.row, "1x14") ?? null,
    tables: spelt("tables", SPELLINGS.tables, "1x2") ?? {},
    skipped: spelt("skip", SPELLINGS.skip, "2 5") ?? null,
    places: spelt("cells", SPELLINGS.cells, "1x3x2") ?? {},
    charted: spelt("charted", SPELLINGS.charted, "1x1 9x2") ?? {},
    asks: spelt("ask", SPELLINGS.ask, "1xleastx2xhit 1xsorted") ?? {},
    theme: choice("theme", ["light", "dark", "auto"]) ?? "auto",
    edit: choice("edit", ["formula", "numbers"]),
    cutoff: whole("cutoff", MOST_CUTOFF),
    syntax: isDialect(dialect) ? dialect : syntax,
    problems,
  };
}

/** The figure that the markup asks of the entry at `index`, if any. */
export function figureAt({ figures, mode, total }: Markup, index: number): Figure | undefined {
  return figures[index] ?? (total === undefined ? undefined : { kind: mode, outcome: total });
}
