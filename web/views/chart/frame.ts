/** A chart's scales, ticks and margins. */

import { nice, tickStep, ticks } from "d3-array";
import { typeset } from "../../../wasm/text/numbers.ts";
import { ascending } from "../../../wasm/text/sweeps.ts";
import { roundText, type Wording } from "../../../wasm/text/writing.ts";
import { numberText } from "../figures.ts";
import type { Point } from "./points.ts";
import { type Interval, type LinearScale, linearScale } from "./scale.ts";

export const FONT_SIZE = 12;
/** A generous width for one digit; text cannot be measured before it is drawn. */
const DIGIT_WIDTH = 7.2;
const WIDE_LETTER = /[\u4e00-\u9fff]/g;
const MARGIN = { top: 12, right: 8, bottom: 26 };
const Y_TICKS = 5;
const MOST_TICKS = 24;
const ENOUGH_TICKS = 4;
/** An axis that is so long has ticks such as "50B". */
const LONG_AXIS = 1e6;

interface Tick {
  at: number;
  label: string;
}

export interface Frame {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The least and the greatest outcome. */
  extent: Interval;
  x: LinearScale;
  y: LinearScale;
  xTicks: Tick[];
  yTicks: Tick[];
}

type VerticalAxis = Pick<Frame, "y" | "yTicks">;

/** What a point's height is: a chance, the decimal logarithm of one, or any number. */
type Scale = "chance" | "log" | "number";

/** The least and the greatest. There may be too many to spread into `Math.min`. */
export function bounds(values: number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}

function powerLabel(exponent: number): string {
  if (exponent >= -3) return `${(10 ** exponent).toFixed(Math.max(0, -exponent))}%`;
  return typeset(`1e${exponent}%`).replace("1×", "");
}

function logAxis([low, high]: Interval, range: Interval): VerticalAxis {
  // The floor lies under the lowest point, so that its bar still has a height. A deep chart reaches up to 100%.
  const [floor, ceiling] = [Math.floor(low - 0.05), Math.min(0, Math.ceil(high - low / 50))];
  const y = linearScale([floor, ceiling], range);
  // The labels are percentages, so it is their exponents, two above those of the chances, that should be round.
  const exponents = ticks(floor + 2, ceiling + 2, Y_TICKS).filter(Number.isInteger);
  return { y, yTicks: exponents.map((exponent) => ({ at: y(exponent - 2), label: powerLabel(exponent) })) };
}

function verticalAxis(heights: number[], scale: Scale, range: Interval, wording: Wording): VerticalAxis {
  const [low, high] = bounds(heights);
  if (scale === "log") return logAxis([low, high], range);
  const domain = nice(Math.min(0, low), low === 0 && high === 0 ? 1 : Math.max(0, high), Y_TICKS);
  const y = linearScale(domain, range);
  const [factor, unit] = scale === "chance" ? [100, "%"] : [1, ""];
  const exponent = Math.floor(Math.log10(factor * tickStep(...domain, Y_TICKS)) + 1e-9);
  const decimals = Math.max(0, Math.min(20, -exponent));
  const label = (tick: number): string =>
    domain[1] - domain[0] >= LONG_AXIS ? roundText(tick, wording) : typeset((factor * tick).toFixed(decimals)) + unit;
  return { y, yTicks: ticks(...domain, Y_TICKS).map((tick) => ({ at: y(tick), label: label(tick) })) };
}

/** The least distance between two of the ascending places. */
function leastGap(places: number[]): number {
  return bounds(places.slice(1).map((place, before) => place - (places[before] ?? 0)))[0];
}

/** Round numbers, and whole ones where those do. A few fractions are their own ticks, where they have the room. */
function horizontalAxis(
  points: Point[],
  [left, right]: Interval,
  width: number,
  textOf: (place: number) => string,
): Pick<Frame, "extent" | "x" | "xTicks"> {
  const widthOf = (some: number[]): number =>
    DIGIT_WIDTH * Math.max(...some.map((place) => textOf(place).replace(WIDE_LETTER, "00").length));
  const places = ascending(points.map(({ outcome }) => outcome));
  const [low, high] = bounds(places);
  const whole = places.every(Number.isInteger);
  const padding = Math.max(0.6 * (whole ? 1 : Math.min(1, leastGap(places))), (high - low) / 80);
  const domain: Interval = [low - padding, high + padding];
  const x = linearScale(domain, [left, right]);
  const own = !whole && places.length <= MOST_TICKS && x(low + leastGap(places)) - x(low) >= widthOf(places) + 8;
  const labelWidth = widthOf(
    whole && high - low < LONG_AXIS ? [low, high] : own ? places : ticks(...domain, MOST_TICKS / 2),
  );
  // d3 may give up to 1.6 times the ticks asked for.
  const round = ticks(...domain, Math.max(1, Math.min(MOST_TICKS, (right - left) / (1.6 * labelWidth + 12))));
  const wholeTicks = round.filter(Number.isInteger);
  const xTicks = (own ? places : whole || wholeTicks.length >= ENOUGH_TICKS ? wholeTicks : round)
    .filter((tick) => x(tick) + labelWidth / 2 <= width)
    .map((tick) => ({ at: x(tick), label: textOf(tick) }));
  return { extent: [low, high], x, xTicks };
}

export function frameOf(
  points: Point[],
  scale: Scale,
  width: number,
  wording: Wording,
  ownText?: (place: number) => string,
): Frame {
  const [low, high] = bounds(points.map(({ outcome }) => outcome));
  const textOf =
    ownText ?? ((place: number) => (high - low < LONG_AXIS ? numberText(place) : roundText(place, wording)));
  const height = Math.round(Math.min(260, Math.max(190, width * 0.4)));
  const [top, bottom, right] = [MARGIN.top, height - MARGIN.bottom, width - MARGIN.right];
  // On a log scale a margin may reach down without end.
  const heights = points.flatMap(({ height, margin = [] }) => [height, ...margin.slice(scale === "log" ? 1 : 0)]);
  const { y, yTicks } = verticalAxis(heights, scale, [bottom, top], wording);
  const left = 12 + DIGIT_WIDTH * Math.max(...yTicks.map(({ label }) => label.length + 0.5));
  return {
    width,
    height,
    left,
    right,
    top,
    bottom,
    y,
    yTicks,
    ...horizontalAxis(points, [left, right], width, textOf),
  };
}
