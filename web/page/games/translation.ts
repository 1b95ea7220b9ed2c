/** The gallery's rules are written once, in English. In Chinese, each name, label and comment in them is replaced. */
import type { Locale } from "../../../wasm/api/types.ts";
import { type Caption, captionOf } from "../../../wasm/text/form.ts";
import type { Outliner } from "../../client/outliner.ts";
import type { Game } from "../../locales/games_en.ts";
import { GAMES_ZH, WORDS_ZH } from "../../locales/games_zh.ts";
import { RULES_ZH } from "../../locales/rules_zh.ts";
import { controlsOf, withSettings } from "../editor/settings.ts";

/** English documents by their ids. */
export type Rules = Record<string, string>;

const LOCALES = ["en", "zh"] as const;

export function gameOf(id: string): Game {
  return id.split("_")[0] as Game;
}

/** Its title is the game's name and the rule's, with a dot between. */
export function captionIn(rules: Rules, id: string, locale: Locale): Caption {
  const [title = "", note = ""] = RULES_ZH[id] ?? [];
  const english = locale === "en" && captionOf(rules[id] ?? "");
  return english || { title: `${GAMES_ZH[gameOf(id)][0]} · ${title}`, note };
}

export function ruleIn(rules: Rules, id: string, locale: Locale, outliner: Outliner): string {
  const english = rules[id] ?? "";
  if (locale === "en") return english;
  const words = new Map(Object.entries({ ...WORDS_ZH, ...RULES_ZH[id]?.[2] }));
  const inChinese = (word: string): string => words.get(word.toLowerCase().replaceAll("_", " ")) ?? word;
  const { title, note } = captionIn(rules, id, locale);
  const body = english.split("\n").slice(2).join("\n");
  const translated = outliner(body, { start: 0, end: body.length }, "notation")
    .tokens.filter(({ kind }) => ["name", "label", "quoted", "comment"].includes(kind))
    .reduceRight(
      (text, { span: { start, end } }) =>
        text.slice(0, start) + text.slice(start, end).replace(/[^"# ][^"]*/, inChinese) + text.slice(end),
      body,
    );
  return `# ${title}\n# ${note}\n${translated}`;
}

/** A rule of the gallery in which only the inputs were changed, in another language. Any other text stays as it is. */
export function retranslated(rules: Rules, source: string, to: Locale, outliner: Outliner): string {
  const title = captionOf(source)?.title;
  const definitionsOf = (text: string) => outliner(text, { start: 0, end: 0 }, "notation").definitions;
  const controls = controlsOf(definitionsOf(source));
  function filled(text: string): string {
    const definitions = definitionsOf(text);
    const own = controlsOf(definitions);
    return withSettings(text, definitions, (index) => {
      const { choices, value, spelling } = controls[index] ?? {};
      return choices ? own[index]?.choices?.[choices.indexOf(String(value))] : (spelling?.value ?? value);
    });
  }
  for (const id of Object.keys(rules)) {
    const from = LOCALES.find((locale) => captionIn(rules, id, locale).title === title);
    if (from && from !== to && filled(ruleIn(rules, id, from, outliner)) === filled(source))
      return filled(ruleIn(rules, id, to, outliner));
  }
  return source;
}
