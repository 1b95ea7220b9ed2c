/** Rebuilds results from their plain form, on either side of a worker. */
import { Counts } from "./counts.ts";
import type { DiceError } from "./error.ts";
import { reviveError, reviveNotice } from "./fixes.ts";
import { checkedOutcome, checkLevel } from "./options.ts";
import type { Answer, PlainContest, PlainDistribution, PlainEvaluation, PlainField } from "./plain.ts";
import { rowName } from "./row_names.ts";
import { firstPassing, rowFrom } from "./search.ts";
import type { Accuracy, Contest, Distribution, Evaluation, Fraction, Notice } from "./types.ts";

/** The members of a plain distribution that its rebuilt form has in another way. */
const REBUILT = ["counts", "fields", "numerators", "statistics"];

const plainForms = new WeakMap<Distribution, PlainDistribution>();

const exactly = (): Accuracy => ({ kind: "exact", error: 0, meanError: 0 });

/** A level as the decimal that it prints as, so that 0.1 is one tenth and not the nearest double. */
function decimalFraction(level: number): [bigint, bigint] {
  checkLevel(level);
  const [mantissa = "", exponent] = level.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  return [BigInt(digits), 10n ** BigInt(digits.length - 1 - Number(exponent))];
}

function fractionAt({ outcomes, numerators, denominator = 1n }: PlainDistribution, row: number): Fraction {
  const numerator = numerators?.[row] ?? BigInt(Math.round((outcomes[row] ?? 0) * Number(denominator)));
  let [divisor, rest] = [denominator, numerator < 0n ? -numerator : numerator];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** A joint table may have a million rows, so they are spelt only when `names` is read. */
function addFields(table: Distribution, counts: Counts, plainFields: PlainField[], source: string): void {
  const fields = plainFields.map((field) => ({ ...field, marginal: reviveDistribution(field.marginal, source) }));
  let names: string[] | undefined;
  table.fields = fields;
  table.tally = (groups, groupOf) => counts.tally(groups, groupOf);
  Object.defineProperty(table, "names", {
    enumerable: true,
    get: () => (names ??= Array.from(table.outcomes, (_, row) => rowName(fields, row))),
  });
}

export function reviveDistribution(plain: PlainDistribution, source: string): Distribution {
  const { outcomes, total, fields, statistics } = plain;
  const counts = new Counts(plain.counts, outcomes.length);
  // Spreading `plain` would take a sixth of a small call.
  const distribution: Distribution = {
    kind: plain.kind,
    label: plain.label,
    formula: plain.formula,
    span: plain.span,
    reading: plain.reading,
    exact: plain.exact,
    accuracy: plain.accuracy ?? exactly(),
    type: plain.type,
    outcomes,
    probabilities: plain.probabilities,
    atLeast: plain.atLeast,
    atMost: plain.atMost,
    total,
    hasWays: plain.hasWays,
    mean: statistics.mean,
    variance: statistics.variance,
    exactMean: statistics.exactMean,
    exactVariance: statistics.exactVariance,
    deviation: statistics.deviation,
    median: statistics.median,
    modes: statistics.modes,
    notices: plain.notices.map((notice) => reviveNotice(notice, source)),
    count(given) {
      const outcome = checkedOutcome(given);
      const row = rowFrom(outcomes, outcome);
      return outcomes[row] === outcome ? counts.at(row) : 0n;
    },
    fraction(given) {
      const outcome = checkedOutcome(given);
      const row = rowFrom(outcomes, outcome);
      return outcomes[row] === outcome ? fractionAt(plain, row) : null;
    },
    countAtLeast: (outcome) => total - counts.before(rowFrom(outcomes, checkedOutcome(outcome))),
    countAtMost(given) {
      const outcome = checkedOutcome(given);
      return counts.before(firstPassing(outcomes.length, (row) => (outcomes[row] ?? 0) > outcome));
    },
    quantile(level) {
      const [numerator, denominator] = decimalFraction(level);
      const reaches = (row: number): boolean => counts.before(row + 1) * denominator >= total * numerator;
      return outcomes[firstPassing(outcomes.length, reaches)] ?? null;
    },
  };
  for (const key in plain) {
    if (!(key in distribution) && !REBUILT.includes(key)) Reflect.set(distribution, key, Reflect.get(plain, key));
  }
  if (fields) addFields(distribution, counts, fields, source);
  plainForms.set(distribution, plain);
  return distribution;
}

function reviveContest(plain: PlainContest, source: string): Contest {
  return {
    ...plain,
    accuracy: plain.accuracy ?? exactly(),
    notices: plain.notices.map((notice) => reviveNotice(notice, source)),
    sides: plain.sides.map((side) => reviveDistribution(side, source)),
    margin: plain.margin && reviveDistribution(plain.margin, source),
  };
}

export function reviveEvaluation(
  { results, errors, ...rest }: PlainEvaluation,
  source: string,
): Evaluation & { errors: DiceError[] } {
  return {
    results: results.map((plain) =>
      plain.kind === "contest" ? reviveContest(plain, source) : reviveDistribution(plain, source),
    ),
    errors: errors.map((plain) => reviveError(plain, source)),
    ...rest,
  };
}

export function valueOrThrow<T>(answer: Answer<T>, source: string): T {
  if (answer.error) throw reviveError(answer.error, source);
  return answer.value;
}

/** The sides may come from different sources, so the contest takes their own notices, which know theirs. */
export function reviveContestOf(sides: Distribution[], answer: Answer<PlainContest>): Contest {
  const contest = reviveContest(valueOrThrow(answer, ""), "");
  for (const [index, side] of contest.sides.entries()) side.notices = [...(sides[index]?.notices ?? [])];
  const isOfRolls = ({ code }: Notice) => code === "estimate";
  const theirs = sides.flatMap(({ notices }) => notices).filter((notice) => !isOfRolls(notice));
  return { ...contest, notices: [...theirs, ...contest.notices.filter(isOfRolls)] };
}

/** The plain form that a distribution was rebuilt from. It shares the distribution's buffers: copy it, never transfer it. */
export function plainFormOf(distribution: Distribution): PlainDistribution {
  const plain = plainForms.get(distribution);
  if (!plain) throw new TypeError("Expected a distribution that evaluate() returned");
  return plain;
}

export function plainSides(sides: Distribution[]): PlainDistribution[] {
  if (!Array.isArray(sides)) throw new TypeError("The sides must be an array");
  // Unlike `map`, this visits the holes too.
  return Array.from(sides, plainFormOf);
}
