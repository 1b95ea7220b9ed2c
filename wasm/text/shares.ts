/** The results whose rows have names rather than totals. */
import type { Contest, Distribution } from "../api/types.ts";
import type { Terms } from "./terms.ts";

/** Some of a result's `total`. The shares of one result add up to it. */
export interface Share {
  name: string;
  count: bigint;
  /** Which side or outcome it is, and so its colour. Null for a tie. */
  look: number | null;
}

/** `looks` has one for each side, where those have colours of their own elsewhere. Without it they go in order. */
export type LookingContest = Contest & { looks?: number[] };

function sharesOfContest({ sides, outright, sharedTop, looks }: LookingContest, words: Terms): Share[] {
  const shares = sides.map(
    ({ label }, side): Share => ({ name: words.wins(label), count: outright[side] ?? 0n, look: looks?.[side] ?? side }),
  );
  if (sides.length === 2) shares.splice(1, 0, { name: words.tie, count: sharedTop, look: null });
  else shares.push({ name: words.sharedTop, count: sharedTop, look: null });
  return shares;
}

/** As many as the views tell apart. */
const LOOKS = 7;

/**
 * A named outcome is numbered by its place in the text, so it keeps its look while an input makes others impossible.
 * Where two would then look alike, the rows decide.
 */
export function lookOfRow({ outcomes }: Distribution, row: number): number {
  const isNarrow = (outcomes.at(-1) ?? 0) - (outcomes[0] ?? 0) < LOOKS;
  return isNarrow ? (outcomes[row] ?? 0) % LOOKS : row;
}

/** For a contest, a yes or no, or named outcomes. */
export function sharesOf(result: Contest | Distribution, words: Terms): Share[] {
  if (result.kind === "contest") return sharesOfContest(result, words);
  if (result.names)
    return result.names.map((name, row) => ({
      name,
      count: result.count(result.outcomes[row] ?? 0),
      look: lookOfRow(result, row),
    }));
  return [
    { name: words.yes, count: result.count(1), look: 0 },
    { name: words.no, count: result.count(0), look: null },
  ];
}
