/** Rebuilds results from their plain form, on either side of a worker. */
import { Counts } from "./counts.ts";
import type { PlainContest, PlainDistribution, PlainResult } from "./plain.ts";
import { firstPassing, rowFrom } from "./search.ts";
import type { Contest, Distribution, Result } from "./types.ts";

const plainForms = new WeakMap<Distribution, PlainDistribution>();

/** A level as the decimal that it prints as, so that 0.1 is one tenth and not the nearest double. */
function decimalFraction(level: number): [bigint, bigint] {
  if (typeof level !== "number" || !(level >= 0 && level <= 1)) {
    throw new RangeError(`A quantile's level must be from 0 to 1, not ${level}`);
  }
  const [mantissa = "", exponent] = level.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  return [BigInt(digits), 10n ** BigInt(digits.length - 1 - Number(exponent))];
}

export function reviveDistribution(plain: PlainDistribution): Distribution {
  const { counts: plainCounts, ...fields } = plain;
  const { outcomes, total } = plain;
  const counts = new Counts(plainCounts, outcomes.length);
  const distribution: Distribution = {
    ...fields,
    count(outcome) {
      const row = rowFrom(outcomes, outcome);
      return outcomes[row] === outcome ? counts.at(row) : 0n;
    },
    countAtLeast: (outcome) => total - counts.before(rowFrom(outcomes, outcome)),
    countAtMost: (outcome) => counts.before(firstPassing(outcomes.length, (row) => (outcomes[row] ?? 0) > outcome)),
    quantile(level) {
      const [numerator, denominator] = decimalFraction(level);
      const reaches = (row: number): boolean => counts.before(row + 1) * denominator >= total * numerator;
      return outcomes[firstPassing(outcomes.length, reaches)] ?? null;
    },
  };
  plainForms.set(distribution, plain);
  return distribution;
}

export function reviveContest(plain: PlainContest): Contest {
  return {
    ...plain,
    sides: plain.sides.map(reviveDistribution),
    margin: plain.margin && reviveDistribution(plain.margin),
  };
}

export function revive(plain: PlainResult): Result {
  return plain.kind === "contest" ? reviveContest(plain) : reviveDistribution(plain);
}

/** The plain form that a distribution was rebuilt from. It shares the distribution's buffers: copy it, never transfer it. */
export function plainFormOf(distribution: Distribution): PlainDistribution {
  const plain = plainForms.get(distribution);
  if (!plain) throw new TypeError("Expected a distribution that evaluate() returned");
  return plain;
}
