/** Reads a widget's element. The names and values of its options are permanent: they are stored in other people's pages. */
import type { Locale } from "../../wasm/api/types.ts";
import { DEFAULT_SETTINGS, MODES, MOST_DECIMALS } from "../views/settings.ts";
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
  function whole(name: string, most?: number): number | undefined {
    const value = optionOf(element, name);
    if (!value) return undefined;
    const number = Number(value);
    if (/^-?\d{1,15}$/.test(value) && (most === undefined || (number >= 0 && number <= most))) return number;
    problems.push(text.badNumber(name, value, most));
    return undefined;
  }

  return {
    source: sourceOf(element),
    locale,
    view: choice("view", ["table", "chart", "contest", "number"]),
    mode: choice("mode", MODES) ?? DEFAULT_SETTINGS.mode,
    decimals: whole("decimals", MOST_DECIMALS) ?? DEFAULT_SETTINGS.decimals,
    total: whole("total"),
    theme: choice("theme", ["light", "dark", "auto"]) ?? "auto",
    edit: choice("edit", ["formula", "numbers"]),
    cutoff: whole("cutoff", MOST_CUTOFF),
    syntax: choice("syntax", ["notation", "anydice", "auto"]),
    problems,
  };
}
