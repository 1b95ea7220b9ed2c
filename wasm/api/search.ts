/** Finding rows in a table that may have millions. */

/** The first index below `length` that passes a test which, once passed, stays passed; else `length`. */
export function firstPassing(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The first row whose outcome is `outcome` or more; the number of rows if there is none. */
export function rowFrom(outcomes: Float64Array, outcome: number): number {
  return firstPassing(outcomes.length, (row) => (outcomes[row] ?? 0) >= outcome);
}
