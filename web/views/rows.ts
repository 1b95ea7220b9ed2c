/** Finding rows in a table that may have millions. */

/** The first row whose outcome is `outcome` or more; the number of rows if there is none. */
export function rowFrom(outcomes: Float64Array, outcome: number): number {
  let [low, high] = [0, outcomes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((outcomes[middle] ?? 0) >= outcome) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function lowest(outcomes: Float64Array): number {
  return outcomes[0] ?? 0;
}

export function highest(outcomes: Float64Array): number {
  return outcomes.at(-1) ?? 0;
}
