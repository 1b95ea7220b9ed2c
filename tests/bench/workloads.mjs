/** The workloads, and the check of an answer against the one recorded with each. */
import { readFileSync } from "node:fs";

const PRIME = 2n ** 61n - 1n;

export const WORKLOADS = readFileSync(new URL("workloads.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function powerOfThree(exponent) {
  if (exponent === 0) return 1n;
  return (powerOfThree(exponent >> 1) ** 2n * (exponent & 1 ? 3n : 1n)) % PRIME;
}

/** The sum of count × 3^(outcome − lowest) modulo the prime, by Horner's rule. */
function checksumOf({ outcomes, count }) {
  return outcomes.reduceRight((sum, outcome, row) => {
    const gap = (outcomes[row + 1] ?? outcome) - outcome;
    return (sum * powerOfThree(gap) + count(outcome)) % PRIME;
  }, 0n);
}

/** What identifies a result. The Python peers print the same fields. */
export function summaryOf(result) {
  if (result.kind === "contest") return result;
  const { outcomes, total } = result;
  const checksum = checksumOf({ outcomes, count: (outcome) => result.count(outcome) });
  return { rows: outcomes.length, min: outcomes[0], total, checksum };
}

/** A recorded fingerprint is the checksum divided by the total, so it does not depend on how the counts are scaled. */
export function isRight({ expect: [expected] }, summary) {
  const total = BigInt(summary.total);
  if (total % PRIME === 0n) return false;
  if (expected.fingerprint) {
    const sameCounts = (BigInt(expected.fingerprint) * total) % PRIME === BigInt(summary.checksum);
    return sameCounts && summary.rows === expected.rows && summary.min === expected.min;
  }
  const ends = ["win", "tie", "loss"];
  const whole = ends.reduce((sum, end) => sum + BigInt(expected[end]), 0n);
  return ends.every((end) => BigInt(summary[end]) * whole === BigInt(expected[end]) * total);
}
