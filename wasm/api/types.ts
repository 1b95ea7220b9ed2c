/** The public types of the package. Every name here is permanent once released. */

export type Locale = "en" | "zh";
export type Language = "notation" | "anydice";
export type Dialect = "pipwise" | "roll20" | "foundry" | "avrae" | "seal" | "bcdice";
export type Method = "exact" | "auto" | "estimate";

export interface Options {
  /** The language of the source. Default: "auto". */
  language?: "auto" | Language;
  /** Reads the source as another tool does, whatever `language` says. Default: "pipwise". */
  dialect?: Dialect;
  /** A house rule: the most extra rolls that one exploding die gets. By default there is no cut-off. */
  explodeDepth?: number;
  /** Deterministic units of work that the call may spend. */
  budget?: number;
  /** The language of readings, notices and errors. Default: "en". */
  locale?: Locale;
  /** Values for the text's inputs, by name: a number, a chance such as "1 in 50", or the words of a choice. */
  inputs?: Record<string, number | string>;
  /** "exact" gives an exact or a close answer, or refuses; "auto" gives an estimate in place of that refusal. Default: "exact". */
  method?: Method;
  /** The rolls of each estimate. Default: at least 40,000. */
  rolls?: number;
  /** A whole number from 0 to 2^53 - 1. The same seed gives the same estimates within a release. Default: 0. */
  seed?: number;
  /** @internal Only these lines are computed, by their places in the outline, ascending. */
  lines?: number[];
  /** @internal Whether "estimate" gives `accuracy.proven` figures too, as "auto" does. */
  proves?: boolean;
}

/** UTF-16 offsets into the source as it was typed; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** An exact fraction in lowest terms, with a positive denominator. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/** @internal A change to the source. */
export interface Edit {
  span: Span;
  replacement: string;
  /** The roll that it leads to, in plain words. */
  reading?: string;
}

export interface Notice {
  code: "other-reading" | "cutoff" | "depth" | "rounded" | "estimate";
  message: string;
  /** The option that moves this cut-off, or that may turn this estimate into an exact answer. */
  option?: "explodeDepth" | "budget";
  /** A whole source text that says the other thing. */
  alternative?: string;
  /** @internal The change that makes `alternative`. */
  readonly edit?: Edit;
}

/**
 * How far a result's exact fractions are from the truth: proven bounds, or an estimate's 95% margins. Infinity where
 * none is known. A cut-off that an exact result tells of in a notice is part of its rule, and no error.
 */
export interface Accuracy {
  /** "close" where the table has no end, or its counts would be too long; "estimate" where it comes from rolls. */
  kind: "exact" | "close" | "estimate";
  /** Of any chance. */
  error: number;
  /** Of the mean; for a contest, of the mean of its margin. */
  meanError: number;
  /** Of an estimate. Its counts are of these rolls, so this is also its `total`. */
  rolls?: number;
  /** The ends of the table beyond which there may be outcomes that it does not list. */
  open?: "above" | "below" | "both";
  /** Of an estimate: the figures that are exact or close, as they do not come from its rolls. `meanError` is then proven. */
  proven?: "mean" | "meanAndDeviation";
}

export interface Common {
  /** The given name, else the formula. */
  label: string;
  /** The roll as it was typed, without its name or comment. */
  formula: string;
  /** Where `formula` stands in the source. */
  span: Span;
  /** The roll in plain words. */
  reading: string;
  notices: Notice[];
  /** Whether `accuracy.kind` is "exact". If not, there is a "rounded" or an "estimate" notice. */
  exact: boolean;
  accuracy: Accuracy;
  /** The values of this result's `for` names. */
  sweep?: Record<string, number>;
  /** The same in the spelling of the `for`, where one of them is such as "2.5%", "1/8" or "1 in 50". */
  sweepTexts?: Record<string, string>;
  /** The chance of the line's condition, if it has a `given`. */
  given?: Fraction;
  /** On every result of a sweep with `until`: true on the one that stops it. */
  reached?: boolean;
  /** Of a roll in a dialect: notation that gives the same answer. */
  translation?: string;
  /** @internal What stops that sweep: a chance that stands in the relation to the target, a share of 1. */
  until?: { relation: "=" | "<>" | "<" | "<=" | ">" | ">="; target: Fraction };
}

/** A definition that a reader can change. */
export interface Input {
  name: string;
  /** The name, if it has no label. */
  label: string;
  /** The whole definition. */
  span: Span;
  /** A number, or the words of a choice. */
  value: number | string;
  /** Of a number that has one. A step of 0 allows any number between the ends. */
  range?: { min: number; max: number; step: number };
  choices?: string[];
  /** Whether it is written as a chance, and takes only numbers from 0 to 1. */
  chance?: boolean;
  /** Of a number that takes "2%", "1/50" and "1 in 50" too. */
  spelling?: {
    /** As it was written or given. */
    value: string;
    /** Its ends and its step, as far as it has them. */
    range: string[];
    /** Whether the text would mean something else if a number were written into it in another spelling. */
    fixed: boolean;
  };
}

/** The statistics are null only for an empty distribution, which has no outcomes and a total of 0n. */
export interface Distribution extends Common {
  kind: "distribution";
  /** A boolean's outcomes are 0 and 1. */
  type: "number" | "boolean" | "named";
  /** Ascending, each with a chance above zero. One that is a fraction stands here, and in all else, as the nearest double. */
  outcomes: Float64Array;
  /** The least common denominator of the outcomes. Absent where all are whole. */
  denominator?: bigint;
  /** The exact value of one of the `outcomes`; null for any other number. */
  fraction(outcome: number | bigint): Fraction | null;
  /** One for each outcome, only where the type is "named". */
  names?: string[];
  /** The chance of each outcome. In these three columns 0 never occurs, and 1 only for what is certain. */
  probabilities: Float64Array;
  atLeast: Float64Array;
  atMost: Float64Array;
  /** The number of equally likely rolls: 1296 for 4d6. */
  total: bigint;
  /** How many of the `total` rolls give this outcome; 0n where it cannot occur. */
  count(outcome: number | bigint): bigint;
  countAtLeast(outcome: number | bigint): bigint;
  countAtMost(outcome: number | bigint): bigint;
  mean: number | null;
  variance: number | null;
  exactMean: Fraction | null;
  exactVariance: Fraction | null;
  /** The standard deviation. */
  deviation: number | null;
  /** The same as `quantile(0.5)`. */
  median: number | null;
  /** Every outcome with the greatest count, ascending. */
  modes: number[];
  /** The lowest outcome whose at-most chance reaches `level`, which is from 0 to 1 and read as the decimal it prints as. */
  quantile(level: number): number | null;
  /** Whether `formula` is a sum of dice, so that `ways(formula, total)`, in the same dialect, can list its rolls. */
  hasWays: boolean;
  /** Of a joint table. Its type is "named", each outcome is one row, and `names` spell the rows. */
  fields?: Field[];
  /** @internal Of a joint table: the counts of its rows, added up in groups from 0. Any other group is left out. */
  tally?(groups: number, groupOf: (row: number) => number): bigint[];
  /** True where each chance is a share of all rounds in the long run, as `forever` gives. */
  isLongRun?: true;
  /** @internal True where the outcomes are numbers of rounds or of tries. */
  countsRounds?: true;
  /** @internal True where they are of tries. */
  countsTries?: true;
  /** @internal Where the formula opens with a choice: the names that the choice knows, each with a roll that it can have. */
  knows?: Rolled;
}

/** One symbol of a joint table, or one field of its records. */
export interface Field {
  name: string;
  /** `values[i]` is the outcome in `marginal` of row `i`. */
  values: Float64Array;
  marginal: Distribution;
}

/** What was rolled, by name: a number, or the dice of a pool. */
export type Rolled = Record<string, number | number[]>;

export interface AdviceOptions extends Options {
  /** The place of the result among those of `evaluate`. Default: 0. */
  result?: number;
  /** The names that the choice knows. For `best(k of 5d6: …)`, the pool goes under `k`. */
  rolled?: Rolled;
}

/** One option of a choice. */
export interface Advice {
  /** As it was typed, or such as "n = 2" or "k = {6, 6}". */
  choice: string;
  /** The dice that it keeps, from the highest, where the choice is of dice. */
  kept?: number[];
  mean: number;
  exactMean: Fraction;
}

export interface RollOptions extends Options {
  /** A whole number from 0 to 2^53 - 1, which repeats its rolls within a release. Default: a random one. */
  seed?: number;
}

/** One roll of a result. */
export interface Sample {
  label: string;
  span: Span;
  /** A number such as "7", "3.5" or "1/3" ("1" and "0" for yes and no), one of the table's `names`, or "win", "tie" or "loss". */
  outcome: string;
  /** In the order rolled. An AnyDice program has none. */
  steps: Step[];
}

export interface Step {
  /** What was rolled, which may stand in a definition. */
  span: Span;
  /** The name that it was given. */
  name?: string;
  /** Inside rounds, from 1. */
  round?: number;
  /** The faces of a pool. */
  dice?: string[];
  /** The value, or a pool's total. */
  value: string;
}

/** Two sides of a contest on their own, from the point of view of `first`. */
export interface Pairing {
  /** Indexes into the contest's `sides`; `first` is less than `second`. */
  first: number;
  second: number;
  win: bigint;
  tie: bigint;
  loss: bigint;
  total: bigint;
}

export interface Contest extends Common {
  kind: "contest";
  sides: Distribution[];
  /** The first side against the best of the others, out of `total`. */
  win: bigint;
  tie: bigint;
  loss: bigint;
  total: bigint;
  /** `win / (win + loss)`: the chance when a tie of the first side is rolled again. Null if every roll is one. */
  winRerollingTies: Fraction | null;
  /** The first side less the best of the others; null if that table alone would pass a limit. */
  margin: Distribution | null;
  /** For each side, the rolls out of `total` in which it alone is highest. */
  outright: bigint[];
  /** The rolls out of `total` in which two or more sides share the top. */
  sharedTop: bigint;
  pairings: Pairing[];
}

export type Result = Distribution | Contest;

export interface Evaluation {
  results: Result[];
  language: Language;
  /** Absent if the text has none. */
  inputs?: Input[];
}

export interface WaysOptions extends Pick<Options, "budget" | "locale" | "dialect"> {
  /** Rows to skip. Default: 0. */
  offset?: number;
  /** The most rows to return. Default: 100. */
  limit?: number;
  /** List every order of the dice as a row of its own. Default: false. */
  ordered?: boolean;
}

export interface Way {
  /** One face for each die, group by group; a subtracted die's face is negated. With `bonus` they add up to the total. */
  faces: number[];
  /** The number of rolls that show these faces. */
  count: bigint;
}

export interface Ways {
  /** In ascending order of `faces`. */
  rows: Way[];
  /** Whether rows follow this page. */
  more: boolean;
  /** The number of dice in each group of like dice, in the order written. */
  groups: number[];
  /** The fixed part of the sum. */
  bonus: number;
}
