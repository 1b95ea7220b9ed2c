/** The ranked options of a choice, as a table for reading. */
import type { Advice, Result } from "../api/types.ts";
import type { Ranking } from "./job.ts";
import { worthOf } from "./measures.ts";
import { formatFraction } from "./numbers.ts";
import { writeRoll } from "./rolled.ts";
import { placeOf, placeText } from "./sweeps.ts";
import type { Style, Table } from "./tables.ts";
import { WORDS } from "./words.ts";
import { chanceText, meanText } from "./writing.ts";

/** The values of a sweep's names, then what was rolled: "n = 3, k = 6 6 2". */
export function situationText(result: Result, { rolled }: Ranking): string {
  const rolls = Object.entries(rolled).map(([name, roll]): [string, string] => [name, writeRoll(roll)]);
  return placeText([...placeOf(result), ...rolls], String);
}

export function adviceTable(result: Result, ranking: Ranking, style: Style): Table {
  const words = WORDS[style.locale];
  const chances = result.kind === "distribution" && result.type === "boolean";
  const rounded = { ...style, fractions: false };
  const situation = situationText(result, ranking);
  return {
    caption: situation ? words.where(situation, words.bestFirst) : words.bestFirst,
    head: [words.option, chances ? words.chance : words.figures.mean, ...(result.exact ? [words.exactValue] : [])],
    length: ranking.options.length,
    row(index) {
      const option = ranking.options[index] as Advice;
      const worth = worthOf(option, result);
      const value = chances ? chanceText(worth, rounded) : meanText(worth, rounded, { padded: true });
      return { name: option.choice, figures: result.exact ? [value, style.dress(formatFraction(worth))] : [value] };
    },
  };
}
