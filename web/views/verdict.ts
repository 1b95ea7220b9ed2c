import type { Contest } from "../../wasm/api/types.ts";
import { chanceOf, exceeds } from "../../wasm/text/measures.ts";
import { chanceText, type Writing } from "../../wasm/text/writing.ts";
import type { ViewText } from "../locales/views_en.ts";
import { clipped } from "./clipped.ts";

/** Who is favoured, in one sentence. It is decided on the counts, never on rounded figures, and only beyond their errors. */
export function verdictOf(contest: Contest, writing: Writing, text: ViewText): string {
  const sides = contest.sides.map(({ label }, side) => {
    const chance = chanceOf(contest, contest.outright[side] ?? 0n);
    return { name: clipped(label), chance, percent: chanceText(chance, { ...writing, fractions: false }) };
  });
  const best = sides.reduce((top, side) => (side.chance.numerator > top.chance.numerator ? side : top));
  const { numerator, kind } = best.chance;
  if (contest.exact && numerator === 0n) return text.alwaysTied;
  const leaders = sides.filter(({ chance }) => !exceeds(best.chance, chance));
  if (kind === "estimate" && leaders.length > 1)
    return text.tooClose(leaders.map(({ name, percent }) => text.winsSoOften(name, percent)));
  if (sides.length > 2)
    return text.leads(
      leaders.map(({ name }) => name),
      best.percent,
    );
  const loser = sides.find((side) => !leaders.includes(side));
  if (!loser) return text.even(best.percent);
  if (contest.exact && numerator === contest.total) return text.alwaysWins(best.name, loser.name);
  return text.favoured(best.name, loser.name, best.percent, loser.percent);
}
