import type { Contest } from "../../wasm/api/types.ts";
import type { ViewText } from "../locales/views_en.ts";
import { clipped } from "./clipped.ts";
import { percentText } from "./figures.ts";

/** Who is favoured, in one sentence. It is decided on the exact counts, never on rounded ones. */
export function verdictOf({ sides, outright, total }: Contest, decimals: number, text: ViewText): string {
  const percent = (count: bigint): string => percentText(count, total, decimals);
  // biome-ignore lint/complexity/useMathMinMax: Math.max throws on a bigint
  const best = outright.reduce((most, count) => (count > most ? count : most));
  if (best === 0n) return text.alwaysTied;
  const leaders = sides.filter((_, side) => outright[side] === best).map(({ label }) => clipped(label));
  if (sides.length > 2) return text.leads(leaders, percent(best));
  if (leaders.length === 2) return text.even(percent(best));
  const trailing = outright[0] === best ? 1 : 0;
  const [winner, loser] = [leaders[0] ?? "", clipped(sides[trailing]?.label ?? "")];
  if (best === total) return text.alwaysWins(winner, loser);
  return text.favoured(winner, loser, percent(best), percent(outright[trailing] ?? 0n));
}
