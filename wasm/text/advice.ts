/** The ranked options of a choice, as a table for reading. */
import type { Result } from "../api/types.ts";
import type { Ranking } from "./job.ts";
import { formatFraction } from "./numbers.ts";
import { writeRoll } from "./rolled.ts";
import { placeOf, placeText } from "./sweeps.ts";
import { chanceText, meanText, type Style, type Table } from "./tables.ts";
import { WORDS } from "./words.ts";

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
    head: [words.option, chances ? words.chance : words.figures.mean, words.exactValue],
    length: ranking.options.length,
    row(index) {
      const { choice = "", exactMean: mean = { numerator: 0n, denominator: 1n } } = ranking.options[index] ?? {};
      const value = chances ? chanceText(mean.numerator, mean.denominator, rounded) : meanText(mean, rounded);
      return { name: choice, figures: [value, style.dress(formatFraction(mean))] };
    },
  };
}
