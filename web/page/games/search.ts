import { RULES, type Rule } from "./rules.ts";
import { GAME_TEXT } from "./template.ts";

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

/** The rules that have every word of `query` in their game's names, title or note, in any language. */
export function searchRules(query: string): Rule[] {
  const words = folded(query).split(/\s+/);
  return RULES.filter(({ id, game }) => {
    const about = Object.values(GAME_TEXT).flatMap(({ games, rules }) => [...games[game], ...rules[id]]);
    return words.every((word) => folded(about.join(" ")).includes(word));
  });
}
