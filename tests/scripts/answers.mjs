/** An evaluation in the words of a script. README.md defines the keys. */
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

export function lowestTerms(weights) {
  const divisor = weights.reduce(gcd, 0n);
  return weights.map((weight) => weight / divisor);
}

const spelt = ({ numerator, denominator }) => (denominator === 1n ? numerator : `${numerator}/${denominator}`);

function countsOf({ outcomes, names, count, fraction }) {
  const counts = lowestTerms(Array.from(outcomes, (outcome) => count(outcome)));
  return counts.map((each, row) => `${names?.[row] ?? spelt(fraction(outcomes[row]))}:${each}`).join(" ");
}

export function fingerprintOf(text) {
  return Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, 2166136261);
}

/** The values of each key. */
export function answersOf(source, { results, errors }) {
  const tables = results.filter(({ kind }) => kind === "distribution");
  const contests = results.filter(({ kind }) => kind === "contest");
  const notices = results.flatMap((result) => result.notices);
  const counts = tables.map(countsOf);
  return {
    counts,
    fingerprint: counts.map(fingerprintOf),
    total: tables.map(({ total }) => total),
    type: tables.map(({ type }) => type),
    contest: contests.map(({ win, tie, loss }) => lowestTerms([win, tie, loss]).join(" ")),
    label: results.map(({ label }) => label),
    reading: results.map(({ reading }) => reading),
    sweep: results.map(({ sweep = {}, sweepTexts = sweep }) =>
      Object.entries(sweepTexts)
        .map((pair) => pair.join("="))
        .join(" "),
    ),
    notice: notices.map(({ code }) => code),
    error: errors.map(({ kind }) => kind),
    marked: errors.map(({ span }) => source.slice(span.start, span.end)),
    message: [...notices, ...errors].map(({ message }) => message),
    fix: [...notices, ...errors].flatMap((each) => each.alternative ?? each.alternatives ?? []),
  };
}
