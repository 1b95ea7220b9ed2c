/** A linear scale. d3-scale's brings colour spaces and number formats, a sixth of the widget's code. */

export type Interval = [number, number];

export interface LinearScale {
  (value: number): number;
  invert(position: number): number;
}

function mapping([a, b]: Interval, [c, d]: Interval): (value: number) => number {
  return (value) => c + (d - c) * (a === b ? 0.5 : (value - a) / (b - a));
}

export function linearScale(domain: Interval, range: Interval): LinearScale {
  return Object.assign(mapping(domain, range), { invert: mapping(range, domain) });
}
