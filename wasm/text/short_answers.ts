/** The answer to a line in a few words, so that the meanings of a text can be told apart by their answers. */
import type { Distribution, Result } from "../api/types.ts";
import { byChance, valueText } from "./joint.ts";
import { chanceOf, deviationOf, endsOf, meanOf } from "./measures.ts";
import { finerBy } from "./outcomes.ts";
import { sharesOf } from "./shares.ts";
import { type Entry, placeOf, placeText } from "./sweeps.ts";
import { TERMS } from "./terms.ts";
import { chanceText, deviationText, meanText, plainTexts, rangeText, type Writing } from "./writing.ts";

/** How the page or the command writes. */
export interface Writer extends Writing {
  /** Whether a mean keeps the zeros at its end. */
  padded?: boolean;
}

/** A text in parts, between which it is best broken where it needs several lines. */
export type ShortAnswer = string[];

/** How much is said of each result. */
const DETAIL = { cell: 0, usual: 1, more: 2 };
/** At each level of detail, the most named outcomes, sides or fields. */
const MOST_LISTED = [1, 3, 6];
/** Answers that differ only further on are the same to any player. */
const MOST_DECIMALS = 8;

/** A name, a side or a line may be as long as the whole text. */
export function shortName(name: string): string {
  return name.replace(/\s+/g, " ").replace(/^(.{31}).{2,}$/u, "$1…");
}

function numberParts(roll: Distribution, detail: number, writer: Writer): string[] {
  const [terms, mean, ends, finer] = [TERMS[writer.locale], meanOf(roll), endsOf(roll), finerBy(roll)];
  const end = (outcome: number): string => valueText(roll, [outcome], terms, writer.dress);
  if (!mean || ends[0] === ends[1]) return [terms.always(plainTexts(roll, writer).decimal)];
  const span = ends.every(Number.isFinite)
    ? terms.span(end(ends[0]), end(ends[1]))
    : terms.openSpan(rangeText(roll, writer, ends));
  return [
    terms.meanOf(meanText(mean, writer, { padded: writer.padded, finer })),
    ...(ends.some(Number.isFinite) ? [span] : []),
    terms.deviationOf(deviationText(deviationOf(roll), writer, finer)),
  ].slice(0, detail + 1);
}

function resultText(result: Result, detail: number, writer: Writer): string {
  const terms = TERMS[writer.locale];
  const chance = (name: string, count: bigint): string => `${name} ${chanceText(chanceOf(result, count), writer)}`;
  function listed<T>(all: T[], text: (one: T) => string): string {
    const shown = all.slice(0, MOST_LISTED[detail]).map(text);
    return terms.list(shown.length < all.length && detail > DETAIL.cell ? [...shown, "…"] : shown);
  }
  if (result.total === 0n) return terms.noOutcomes;
  if (result.kind === "contest") {
    const shares = sharesOf(result, { ...terms, wins: (name) => terms.wins(shortName(name)) });
    return listed(shares, ({ name, count }) => chance(name, count));
  }
  const { fields, names, outcomes, type } = result;
  if (fields) {
    const inner = detail === DETAIL.more ? detail : DETAIL.cell;
    return listed(fields, ({ name, marginal }) => terms.labelled(shortName(name), resultText(marginal, inner, writer)));
  }
  if (names)
    return listed(byChance(result), (row) => chance(shortName(names[row] ?? ""), result.count(outcomes[row] ?? 0)));
  if (type === "boolean") return chance(terms.figures.yes, result.count(1));
  return terms.list(numberParts(result, detail, writer));
}

function entryText(entry: Entry, detail: number, writer: Writer): ShortAnswer {
  if (entry.kind !== "sweep") return [resultText(entry, detail, writer)];
  const { cells } = entry;
  const ends = [cells[0], detail === DETAIL.more ? cells[cells.length >> 1] : undefined, cells.at(-1)];
  const shown = [...new Set(ends)].filter((cell) => cell !== undefined);
  const level = cells.length === 1 || detail === DETAIL.more ? detail : DETAIL.cell;
  const gap = shown.length < cells.length ? " … " : " · ";
  return shown.map((cell) => {
    const place = placeText(placeOf(cell), writer.dress);
    return TERMS[writer.locale].labelled(place, resultText(cell, level, writer)) + (cell === shown.at(-1) ? "" : gap);
  });
}

const variety = (answers: ShortAnswer[]): number => new Set(answers.map(String)).size;

/** One for each entry, with the fewest digits and the least detail at which all that differ look different. */
export function shortAnswers(entries: Entry[], writer: Writer): ShortAnswer[] {
  let best: ShortAnswer[] = [];
  for (let decimals = writer.decimals; decimals <= Math.max(writer.decimals, MOST_DECIMALS); decimals++) {
    for (const detail of [DETAIL.usual, DETAIL.more]) {
      const texts = entries.map((entry) => entryText(entry, detail, { ...writer, decimals }));
      if (variety(texts) > variety(best)) best = texts;
      if (variety(best) === entries.length) return best;
    }
  }
  return best;
}
