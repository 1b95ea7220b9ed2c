/** What `given` and `until` have to say, in sentences for the views and the exports. */
import type { Fraction, Result } from "../api/types.ts";
import { toDouble } from "./doubles.ts";
import { formatFraction, typeset } from "./numbers.ts";
import { formatOutcome } from "./outcomes.ts";
import { type Entry, measure, placeOf, placeText } from "./sweeps.ts";
import type { Terms } from "./terms.ts";

/** A sweep over several names stops once for each value of the others, and its table shows the rest. */
const MOST_STOPS = 10;
const MOST_GIVEN = 6;

export interface Wording {
  terms: Terms;
  chance(count: bigint, total: bigint): string;
  dress?(number: string): string;
}

const minus = (a: Fraction, b: Fraction): Fraction => ({
  numerator: a.numerator * b.denominator - b.numerator * a.denominator,
  denominator: a.denominator * b.denominator,
});

const size = ({ numerator, denominator }: Fraction): Fraction => ({
  numerator: numerator < 0n ? -numerator : numerator,
  denominator,
});

/** The first of those whose figure is least. */
function least<T>(items: T[], figure: (item: T) => Fraction): T {
  return items.reduce((best, item) => (minus(figure(item), figure(best)).numerator < 0n ? item : best));
}

function chanceOfGoal(cell: Result): Fraction {
  return measure(cell, { kind: cell.kind === "contest" ? "win" : "yes" }) ?? { numerator: 0n, denominator: 1n };
}

/** The cells differ only in their last name. */
function stopText(cells: Result[], { terms, chance, dress = typeset }: Wording): string[] {
  const stop = cells.find(({ reached }) => reached);
  const gap = (cell: Result): Fraction => size(minus(chanceOfGoal(cell), cell.until?.target ?? chanceOfGoal(cell)));
  const shown = stop ?? least(cells, gap);
  if (!shown.until) return [];
  const { relation, target } = shown.until;
  const percent = formatOutcome(toDouble({ ...target, numerator: 100n * target.numerator }));
  const goal = terms.goals[relation](dress(/^[\d.]+$/.test(percent) ? `${percent}%` : formatFraction(target)));
  const values = placeOf(shown);
  const { numerator, denominator } = chanceOfGoal(shown);
  const say = stop ? terms.firstTo : terms.nearest;
  const sentence = say(placeText(values.slice(-1), dress), goal, chance(numerator, denominator));
  return [values.length > 1 ? terms.where(placeText(values.slice(0, -1), dress), sentence) : sentence];
}

function stopTexts(cells: Result[], wording: Wording): string[] {
  const runs = new Map<string, Result[]>();
  for (const cell of cells) {
    const others = Object.values(cell.sweep ?? {})
      .slice(0, -1)
      .join();
    if (!runs.has(others)) runs.set(others, []);
    runs.get(others)?.push(cell);
  }
  const texts = [...runs.values()].slice(0, MOST_STOPS).flatMap((run) => stopText(run, wording));
  return runs.size > MOST_STOPS ? [...texts, wording.terms.moreStops] : texts;
}

function givenText(chances: Fraction[], { terms, chance }: Wording): string {
  const extremes = [
    least(chances, (each) => each),
    least(chances, (each) => ({ ...each, numerator: -each.numerator })),
  ];
  const [low = "", high = ""] = extremes.map(({ numerator, denominator }) => chance(numerator, denominator));
  return terms.given(low === high ? low : terms.between(low, high));
}

/** A few values get a sentence each if their chances differ. More get the range, and each result has its own. */
function givenTexts(cells: Result[], wording: Wording): string[] {
  const chances = cells.flatMap(({ given }) => given ?? []);
  const [first] = chances;
  if (!first) return [];
  const alike = chances.every((chance) => minus(chance, first).numerator === 0n);
  if (alike || cells.length > MOST_GIVEN) return [givenText(chances, wording)];
  return cells.flatMap((cell) =>
    cell.given ? wording.terms.where(placeText(placeOf(cell), wording.dress), givenText([cell.given], wording)) : [],
  );
}

/** Where a sweep stops, then the chance of a condition. Nothing for an entry with neither. */
export function conditionTexts(entry: Entry, wording: Wording): string[] {
  const cells = entry.kind === "sweep" ? entry.cells : [entry];
  return [
    ...(entry.kind === "sweep" && entry.first.until ? stopTexts(cells, wording) : []),
    ...givenTexts(cells, wording),
  ];
}
