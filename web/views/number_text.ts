/** Between a number and the text of its field. */
import { readOutcome } from "../../wasm/text/outcomes.ts";

/** A double tells apart all decimals of this many digits. */
export const MOST_DIGITS = 15;
export const LARGEST_NUMBER = 10 ** MOST_DIGITS - 1;

/** What ends a round number in a range or on an axis, in either language. */
const POWERS: Record<string, number> = { K: 3, M: 6, B: 9, T: 12, "\u4e07": 4, "\u4ebf": 8 };

/** The text in ASCII, from any keyboard or input method. */
export function plainText(typed: string): string {
  return typed
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2212\u2013\u2014\u30fc]/, "-")
    .replace("\u3002", ".")
    .trim();
}

/** The number that a reader typed; undefined if it is none. */
export function readNumber(typed: string): number | undefined {
  const plain = plainText(typed);
  // Commas stand only between thousands, as in a table, so that "1,5" is not taken for 15.
  const [, sign, grouped] = /^([+-]?)\s*((?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)$/.exec(plain) ?? [];
  const digits = grouped?.replaceAll(",", "");
  if (digits === undefined || digits.replace(/^0+|\./g, "").length > MOST_DIGITS) return undefined;
  return Number(sign + digits) || 0;
}

/** The same for an outcome, which may also be a fraction: "7/2", "3 1/2", "3½" or "3又1/2", or short for a round number: "2.5B". */
export function readTypedOutcome(typed: string): number | undefined {
  const plain = plainText(typed)
    .replace(/[\u00bc-\u00be\u2150-\u215e]/, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[\s\u53c8]+/g, " ")
    .replace("\u2044", "/")
    .replace(/^(?:\+|(-))? ?/, "$1");
  const power = POWERS[plain.slice(-1).toUpperCase()];
  const size = power ? readNumber(plain.slice(0, -1)) : undefined;
  return readNumber(size !== undefined ? `${Number(`${size}e${power}`)}` : typed) ?? readOutcome(plain);
}

/** In plain digits, since a formula would read the e of 1e-7 as an explosion. */
export function writeNumber(value: number): string {
  const [mantissa = "", exponent] = String(value).split("e-");
  return exponent ? value.toFixed(Number(exponent) + mantissa.replace(/\D/g, "").length - 1) : mantissa;
}

/** The most digits that any of them has after the point. */
export function placesIn(...numbers: number[]): number {
  return Math.max(...numbers.map((number) => writeNumber(number).split(".")[1]?.length ?? 0));
}

/** So many steps on from `value`, without the stray digits of binary arithmetic. */
export function stepped(value: number, step: number, steps = 1): number {
  return Number((value + steps * step).toFixed(placesIn(value, step)));
}

/** The nearest number from `min` to `max`. With a `step`, it is a whole number of those from `min`. */
export function nearestIn(number: number, min: number, max: number, step?: number): number {
  const within = Math.max(min, Math.min(max, number));
  if (step === undefined) return within;
  const nearest = stepped(min, step, Math.round((within - min) / step));
  return nearest > max ? stepped(nearest, -step) : nearest;
}
