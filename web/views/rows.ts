/** The ends of a table. */

export function lowest(outcomes: Float64Array): number {
  return outcomes[0] ?? 0;
}

export function highest(outcomes: Float64Array): number {
  return outcomes.at(-1) ?? 0;
}
