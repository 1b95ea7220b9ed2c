/** Checks the arguments that programs pass. A wrong one is the program's bug, so it is never a DiceError. */
import type { Options, WaysOptions } from "./types.ts";

/** What the core allows a call that names no `budget`. */
export const DEFAULT_BUDGET = 5e9;

function checkChoice(name: string, value: unknown, choices: string[]): void {
  if (value === undefined || choices.includes(value as string)) return;
  throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${String(value)}`);
}

function checkCount(name: string, value: unknown): void {
  if (value === undefined || (Number.isSafeInteger(value) && (value as number) >= 0)) return;
  throw new RangeError(`${name} must be a whole number from 0, not ${String(value)}`);
}

export function checkOptions(options: Options & WaysOptions): void {
  if (typeof options !== "object" || options === null) throw new TypeError("The options must be an object");
  checkChoice("language", options.language, ["auto", "notation", "anydice"]);
  checkChoice("locale", options.locale, ["en", "zh"]);
  checkCount("explodeDepth", options.explodeDepth);
  checkCount("offset", options.offset);
  checkCount("limit", options.limit);
  const { budget } = options;
  if (budget !== undefined && !(typeof budget === "number" && budget >= 0)) {
    throw new RangeError(`budget must be a number from 0, not ${String(budget)}`);
  }
}

const LONE_SURROGATE = /\p{Surrogate}/gu;

/** The source as the core can take it: UTF-8 has no lone surrogates, and their replacement is equally long. */
export function checkedSource(source: string): string {
  if (typeof source !== "string") throw new TypeError(`The source must be a string, not ${typeof source}`);
  return source.replace(LONE_SURROGATE, "\uFFFD");
}
