/** The results whose rows have names rather than totals. */
import type { Contest, Distribution } from "../api/types.ts";
import type { Words } from "./words.ts";

/** Some of a result's `total`. The shares of one result add up to it. */
export interface Share {
  name: string;
  count: bigint;
}

function sharesOfContest({ sides, outright, sharedTop }: Contest, words: Words): Share[] {
  const shares = sides.map(({ label }, side) => ({ name: words.wins(label), count: outright[side] ?? 0n }));
  if (sides.length === 2) shares.splice(1, 0, { name: words.tie, count: sharedTop });
  else shares.push({ name: words.sharedTop, count: sharedTop });
  return shares;
}

/** For a contest, a yes or no, or named outcomes. */
export function sharesOf(result: Contest | Distribution, words: Words): Share[] {
  if (result.kind === "contest") return sharesOfContest(result, words);
  if (result.names) return result.names.map((name, row) => ({ name, count: result.count(result.outcomes[row] ?? 0) }));
  return [
    { name: words.yes, count: result.count(1) },
    { name: words.no, count: result.count(0) },
  ];
}
