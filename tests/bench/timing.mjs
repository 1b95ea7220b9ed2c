const LEAST_MS = 400;
const LEAST_RUNS = 5;
/** No run starts after this, however few there have been. */
const MOST_MS = 2000;

/**
 * The milliseconds of the fastest of several runs, which leaves out warming up and most of a busy machine's noise.
 * `prepare` runs before each, outside the clock.
 */
export function bestTime(work, prepare) {
  const begun = performance.now();
  const elapsed = () => performance.now() - begun;
  let best = Number.POSITIVE_INFINITY;
  for (let runs = 0; elapsed() < (runs < LEAST_RUNS ? MOST_MS : LEAST_MS); runs++) {
    prepare?.();
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
