/** What `given` and `until` have to say, in sentences for the views and the exports. */
import type { Result } from "../api/types.ts";
import { toDouble } from "./doubles.ts";
import { chanceOf, exactly, exceeds, givenOf, isLongRun, type Measure, minus } from "./measures.ts";
import { formatFraction } from "./numbers.ts";
import { formatOutcome } from "./outcomes.ts";
import { type Entry, measure, placeOf, placeText } from "./sweeps.ts";
import { TERMS } from "./terms.ts";
import { chanceText, type Writing } from "./writing.ts";

/** A sweep over several names stops once for each value of the others, and its table shows the rest. */
const MOST_STOPS = 10;
const MOST_GIVEN = 6;

const negated = (figure: Measure): Measure => ({ ...figure, numerator: -figure.numerator });
const size = (figure: Measure): Measure => (figure.numerator < 0n ? negated(figure) : figure);
const differ = (a: Measure, b: Measure): boolean => exceeds(a, b) || exceeds(b, a);

/** The first of those whose figure is least. */
function least<T>(items: T[], figure: (item: T) => Measure): T {
  return items.reduce((best, item) => (minus(figure(item), figure(best)).numerator < 0n ? item : best));
}

function chanceOfGoal(cell: Result): Measure {
  return measure(cell, { kind: cell.kind === "contest" ? "win" : "yes" }) ?? chanceOf(cell, 0n, 1n);
}

/** The cells differ only in their last name. */
function stopText(cells: Result[], writing: Writing): string[] {
  const { until } = cells[0] ?? {};
  if (!until) return [];
  const [terms, { dress }, target] = [TERMS[writing.locale], writing, exactly(until.target)];
  const stop = cells.find(({ reached }) => reached);
  const shown = stop ?? least(cells, (cell) => size(minus(chanceOfGoal(cell), target)));
  const percent = formatOutcome(toDouble({ ...target, numerator: 100n * target.numerator }));
  const goal = terms.goals[until.relation](dress(/^[\d.]+$/.test(percent) ? `${percent}%` : formatFraction(target)));
  const values = placeOf(shown);
  const say = stop ? terms.firstTo : terms.nearest;
  const claim = say(placeText(values.slice(-1), dress), goal, chanceText(chanceOfGoal(shown), writing));
  const inDoubt = cells.map(chanceOfGoal).some((chance) => chance.kind === "estimate" && !differ(chance, target));
  const sentence = inDoubt ? terms.inDoubt(claim) : claim;
  return [values.length > 1 ? terms.where(placeText(values.slice(0, -1), dress), sentence) : sentence];
}

function stopTexts(cells: Result[], writing: Writing): string[] {
  const runs = new Map<string, Result[]>();
  for (const cell of cells) {
    const others = Object.values(cell.sweep ?? {})
      .slice(0, -1)
      .join();
    if (!runs.has(others)) runs.set(others, []);
    runs.get(others)?.push(cell);
  }
  const texts = [...runs.values()].slice(0, MOST_STOPS).flatMap((run) => stopText(run, writing));
  return runs.size > MOST_STOPS ? [...texts, TERMS[writing.locale].moreStops] : texts;
}

function givenText(chances: Measure[], writing: Writing): string {
  const terms = TERMS[writing.locale];
  const extremes = [least(chances, (each) => each), least(chances, negated)];
  const [low = "", high = ""] = extremes.map((chance) => chanceText(chance, writing));
  return terms.given(low === high ? low : terms.between(low, high));
}

/** A few values get a sentence each if their chances differ. More get the range, and each result has its own. */
function givenTexts(cells: Result[], writing: Writing): string[] {
  const chances = cells.flatMap((cell) => givenOf(cell) ?? []);
  const [first] = chances;
  if (!first) return [];
  if (cells.length > MOST_GIVEN || !chances.some((chance) => differ(chance, first)))
    return [givenText(chances, writing)];
  return cells.flatMap((cell) => {
    const given = givenOf(cell);
    return given
      ? TERMS[writing.locale].where(placeText(placeOf(cell), writing.dress), givenText([given], writing))
      : [];
  });
}

/** Where a sweep stops, the chance of a condition, and that chances are long-run shares, as far as each applies. */
export function conditionTexts(entry: Entry, writing: Writing): string[] {
  const cells = entry.kind === "sweep" ? entry.cells : [entry];
  return [
    ...(entry.kind === "sweep" && entry.first.until ? stopTexts(cells, writing) : []),
    ...givenTexts(cells, writing),
    ...(cells.every(isLongRun) ? [TERMS[writing.locale].longRun] : []),
  ];
}
