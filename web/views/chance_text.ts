/** Between a chance and the text of its field: "0.26%", "0.0026", "1/381" or "1 in 381". */
import { placesIn, plainText, readNumber, writeNumber } from "./number_text.ts";

type Spelling = "" | "%" | "/" | " in ";

export interface Chance {
  /** Whole numbers, not reduced: "2.50%" is 250 over 10,000. */
  top: number;
  bottom: number;
  spelling: Spelling;
  /** As a formula has it. */
  text: string;
}

/** What a field for a chance goes by. */
export interface ChanceRule {
  /** The one in use. */
  value: string;
  /** Its ends and its step, as far as it has them. */
  range: string[];
  /** Whether its kind of spelling is part of what the text means. */
  fixed: boolean;
  /** Whether it must be from 0 to 1. */
  bounded: boolean;
}

/** Also as people type it: "1 / 5,000", "1 IN 50", "１／５０", "50分之1". Undefined if it is no number. */
export function readChance(typed: string): Chance | undefined {
  const plain = plainText(typed)
    .toLowerCase()
    .replace(/^(.+)\u5206\u4e4b(.+)$/, "$2/$1")
    .replace(/[\u00f7\u2044]/, "/");
  const [first = "", sign = "", second = "", more] = plain.split(/\s*(%|\/|in)\s*/);
  const spelling = (sign === "in" ? " in " : sign) as Spelling;
  const isRatio = sign !== "" && sign !== "%";
  if (more || (second && !isRatio)) return undefined;
  const [above, below = 0] = [readNumber(first), isRatio ? readNumber(second) : sign ? 100 : 1];
  if (above === undefined || below <= 0) return undefined;
  // Zeros at the end are kept, since they say how fine a step is.
  const places = Math.max(placesIn(above, below), /\.(\d*)/.exec(first)?.[1]?.length ?? 0);
  const [top, bottom] = [Math.round(above * 10 ** places), Math.round(below * 10 ** places)];
  if (!Number.isSafeInteger(top) || !Number.isSafeInteger(bottom)) return undefined;
  const text = isRatio ? writeNumber(above) + spelling + writeNumber(below) : above.toFixed(places) + sign;
  return { top, bottom, spelling, text };
}

export function sizeOf({ top, bottom }: Chance): number {
  return top / bottom;
}

/** A percentage and "1 in 50" mean the same in any formula, so the second stands in where the first has no end. */
function written(top: number, bottom: number, spelling: Spelling): string {
  const places = Math.log10(bottom) - (spelling ? 2 : 0);
  if (spelling.length > 1 || spelling === "/" || !Number.isInteger(places))
    return top + (spelling === "%" ? " in " : spelling || "/") + bottom;
  return ((spelling ? 100 * top : top) / bottom).toFixed(Math.max(places, spelling ? 0 : 1)) + spelling;
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** The numerators of some chances over one denominator, which comes first. */
function together(...chances: Chance[]): number[] {
  const unit = chances.reduce((all, { bottom }) => (all / gcd(all, bottom)) * bottom, 1);
  return [unit, ...chances.map(({ top, bottom }) => top * (unit / bottom))];
}

/** The ends and the step. */
export function boundsOf({ range, bounded }: ChanceRule): (Chance | undefined)[] {
  return (range.length === 0 && bounded ? ["0%", "100%"] : range).map(readChance);
}

/** What to write into the text for what was typed. Undefined if the rule does not allow it. */
export function allowedChance(rule: ChanceRule, typed: string): Chance | undefined {
  const [chance, own = ""] = [readChance(typed), readChance(rule.value)?.spelling];
  if (!chance) return undefined;
  const [min, max, step] = boundsOf(rule);
  const [size, { top, bottom, spelling }] = [sizeOf(chance), chance];
  const isChance = size >= 0 && size <= 1;
  // A decimal with no range may be a factor too, but then stays a decimal.
  if (min && max ? size < sizeOf(min) || size > sizeOf(max) : !isChance && spelling && !own) return undefined;
  if (min && step) {
    const [, at = 0, from = 0, stride = 1] = together(chance, min, step);
    if ((at - from) % stride !== 0) return undefined;
  }
  const kindOf = (one: Spelling): Spelling => (one === " in " ? "%" : one);
  if (rule.fixed && kindOf(spelling) !== kindOf(own)) return readChance(written(top, bottom, kindOf(own)));
  // A bare 0 or 1 would make a plain number of the definition.
  return isChance && bottom === 1 && !spelling ? readChance(written(top, 1, own && "%")) : chance;
}

/** One step up or down: the range's own, else the last digit, else from 1/381 to 1/380. It stops at the ends. */
export function steppedChance(rule: ChanceRule, steps: number): string {
  const chance = readChance(rule.value);
  if (!chance) return rule.value;
  const [min, max, step] = boundsOf(rule);
  const { top, bottom, spelling } = chance;
  const [unit = 1, at = 0, stride = 0] = step ? together(chance, step) : [bottom, top, 1];
  const isOneIn = !step && top === 1 && spelling !== "" && spelling !== "%" && bottom > steps;
  const [above, below] = isOneIn ? [1, bottom - steps] : [at + steps * stride, unit];
  if (min && above / below < sizeOf(min)) return min.text;
  return max && above / below > sizeOf(max) ? max.text : written(above, below, spelling);
}
