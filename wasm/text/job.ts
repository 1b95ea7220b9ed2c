/** What every export is given. */
import type { Advice, Dialect, Edit, Evaluation, Locale, Result, Rolled } from "../api/types.ts";
import type { Ask } from "./joint.ts";
import type { Entry, Figure, Sweep } from "./sweeps.ts";

/** The options of a result's choice, best first, for one roll. */
export interface Ranking {
  rolled: Rolled;
  options: Advice[];
}

export interface ExportJob extends Evaluation {
  /** The text and the options that gave the results. */
  source: string;
  explodeDepth: number | undefined;
  dialect?: Dialect | undefined;
  /** Of the estimates or of one roll, if it was given. */
  seed?: number | undefined;
  locale: Locale;
  decimals: number;
  /** Chances and means as exact fractions. */
  fractions: boolean;
  /** The column that the bars draw. */
  mode: "exactly" | "least" | "most";
  /**
   * A table for reading with more totals than this has them grouped into ranges. From `ROWS.least` up.
   * Without it a sparse table has a few dozen ranges, and any other `ROWS.pasted`.
   * Only with Infinity are the thin ends of rounds and of an endless table listed too.
   */
  rows: number | undefined;
  /** CSV for spreadsheets that write 0,5 and so separate by semicolons. */
  decimalComma: boolean;
  /** The figure wanted of a sweep. One that does not suit it is ignored. */
  figure(sweep: Sweep): Figure | undefined;
  /** What the reader asked of a joint table, a sweep of them, or a table of rounds. */
  ask?(entry: Entry): Ask | undefined;
  /** If given, it has one for each of `results`. Except in JSON, these take the place of their tables. */
  advice?: Map<Result, Ranking>;
  /** What to say after a notice that has a fix. No export has any. */
  describeFix?(edit: Edit): string[];
  /** Where readers can open the same rolls. */
  link: string | undefined;
}

/**
 * `pasted` is the default for a wiki or a forum: it keeps every total of d100 + d100. `printed` stands for that of
 * a terminal, which differs in listing every total of an exact table that is not sparse.
 */
export const ROWS = { least: 5, pasted: 200, printed: Number.MAX_VALUE };
