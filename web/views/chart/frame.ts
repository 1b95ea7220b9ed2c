/** A chart's scales, ticks and margins. */
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { typeset } from "../../../wasm/text/numbers.ts";
import { integerText } from "../figures.ts";
import type { Point } from "./points.ts";

export const FONT_SIZE = 12;
/** A generous width for one digit; text cannot be measured before it is drawn. */
const DIGIT_WIDTH = 7.2;
const MARGIN = { top: 12, right: 8, bottom: 26 };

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
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  xTicks: Tick[];
  yTicks: Tick[];
}

/** What a point's height is: a chance, the decimal logarithm of one, or any number. */
export type Scale = "chance" | "log" | "number";

/** The least and the greatest. There may be too many to spread into `Math.min`. */
export function bounds(values: number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}

function powerLabel(exponent: number): string {
  if (exponent >= -3) return `${(10 ** exponent).toFixed(Math.max(0, -exponent))}%`;
  return typeset(`1e${exponent}%`).replace("1×", "");
}

/** The labels are percentages, so it is their exponents, two above those of the chances, that should be round. */
function logTicks(y: Frame["y"]): Tick[] {
  const exponents = scaleLinear()
    .domain(y.domain().map((end) => end + 2))
    .ticks(5)
    .filter(Number.isInteger);
  return exponents.map((exponent) => ({ at: y(exponent - 2), label: powerLabel(exponent) }));
}

function verticalAxis(heights: number[], scale: Scale, range: number[]): Pick<Frame, "y" | "yTicks"> {
  const [low, high] = bounds(heights);
  if (scale === "log") {
    // The floor lies under the lowest point, so that its bar still has a height. A deep chart reaches up to 100%.
    const y = scaleLinear([Math.floor(low - 0.05), Math.min(0, Math.ceil(high - low / 50))], range);
    return { y, yTicks: logTicks(y) };
  }
  const y = scaleLinear([Math.min(0, low), low === 0 && high === 0 ? 1 : Math.max(0, high)], range).nice(5);
  const format = y.tickFormat(5, scale === "chance" ? "%" : "f");
  return { y, yTicks: y.ticks(5).map((tick) => ({ at: y(tick), label: format(tick) })) };
}

export function frameOf(points: Point[], scale: Scale, width: number): Frame {
  const height = Math.round(Math.min(260, Math.max(190, width * 0.4)));
  const [top, bottom, right] = [MARGIN.top, height - MARGIN.bottom, width - MARGIN.right];
  const heights = points.map((point) => point.height);
  const { y, yTicks } = verticalAxis(heights, scale, [bottom, top]);
  const left = 12 + DIGIT_WIDTH * Math.max(...yTicks.map(({ label }) => label.length + 0.5));

  const [low, high] = bounds(points.map(({ outcome }) => outcome));
  const padding = Math.max(0.6, (high - low) / 80);
  const x = scaleLinear([low - padding, high + padding], [left, right]);
  const labelWidth = DIGIT_WIDTH * Math.max(String(low).length, String(high).length);
  // d3 may give up to 1.6 times the ticks asked for.
  const xTicks = x
    .ticks(Math.max(1, Math.min(24, (right - left) / (1.6 * labelWidth + 12))))
    .filter((tick) => Number.isInteger(tick) && x(tick) + labelWidth / 2 <= width)
    .map((tick) => ({ at: x(tick), label: integerText(tick) }));
  return { width, height, left, right, top, bottom, x, y, xTicks, yTicks };
}
